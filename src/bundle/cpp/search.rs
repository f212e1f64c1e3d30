//! What an `#include` names.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde::Deserialize;

use crate::catalog::{self, Language};
use crate::config;

/// What may follow a snippet's name.
const ENDINGS: [&str; 4] = [".h", ".hpp", ".cpp", ""];

/// Each `grundy/NAME` that [`snippet`] knows, as a header for a compiler.
pub fn snippet_headers() -> Vec<(String, String)> {
    let mut headers = Vec::new();
    for entry in catalog::ENTRIES {
        let (name, Some(text)) = (entry.name, entry.source_in(Language::Cpp)) else { continue };
        let guard = format!("#ifndef GRUNDY_{name}\n#define GRUNDY_{name}\n");
        let header = format!("{guard}#line 1 \"grundy/{name}\"\n{text}#endif\n");
        headers.push((format!("grundy/{name}.h"), header));
        let spellings = [name.to_owned(), name.replace('_', "-")].into_iter().dedup();
        for other in spellings.cartesian_product(ENDINGS).map(|(name, end)| name + end).skip(1) {
            headers.push((format!("grundy/{other}"), format!("#include \"{name}.h\"\n")));
        }
    }
    headers
}

/// The C++ text of the snippet that `grundy/NAME` stands for, with the snippet's own name.
pub fn snippet(name: &str) -> Result<(&'static str, &'static str)> {
    let bare = ENDINGS.iter().find_map(|e| name.strip_suffix(e)).unwrap_or(name);
    let (entry, text) = catalog::select(&[bare.to_owned()], Language::Cpp)?[0];
    if entry.name != bare.replace('-', "_") {
        bail!("the snippet `{bare}` is spelt `{}`", entry.name);
    }
    Ok((entry.name, text))
}

#[derive(Deserialize)]
struct Config {
    #[serde(default)]
    languages: HashMap<String, Commands>,
}

#[derive(Deserialize)]
struct Commands {
    build: Option<String>,
}

/// Where the build of `source` looks for the user's headers, besides the including file's folder:
/// what the `build` command of `grundy.toml` names, and then the compiler's variables.
pub fn include_folders(source: &Path) -> Result<Vec<PathBuf>> {
    let (language, variable) = match source.extension().is_some_and(|extension| extension == "c") {
        true => ("c", "C_INCLUDE_PATH"),
        false => ("cpp", "CPLUS_INCLUDE_PATH"),
    };
    let mut command = None;
    for file in config::files(None)? {
        let config: Config =
            toml::from_str(&file.text).with_context(|| file.path.display().to_string())?;
        let mut tables = config.languages.into_iter();
        let table = tables.find(|(name, _)| name.eq_ignore_ascii_case(language));
        command = table.and_then(|(_, commands)| commands.build).or(command);
    }
    let mut words = command.as_deref().and_then(shlex::split).unwrap_or_default().into_iter();
    let mut folders = Vec::new();
    while let Some(word) = words.next() {
        match ["-I", "-iquote", "-isystem"].iter().find_map(|flag| word.strip_prefix(flag)) {
            Some("") => folders.extend(words.next().map(PathBuf::from)),
            folder => folders.extend(folder.map(PathBuf::from)),
        }
    }
    for list in ["CPATH", variable].into_iter().filter_map(std::env::var_os) {
        folders.extend(std::env::split_paths(&list));
    }
    // The compiler runs in the source's folder.
    Ok(folders.into_iter().map(|folder| source.parent().unwrap_or(source).join(folder)).collect())
}
