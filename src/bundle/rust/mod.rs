//! Turns a Rust solution into one file to submit: its own text, then the snippets that it uses.

mod carry;
mod outline;
#[cfg(test)]
mod tests;
mod usage;

use std::path::Path;

use anyhow::{Result, ensure};

use crate::catalog::Entry;
use crate::terminal::grouped;
use crate::text;
use outline::Outline;
use usage::Usage;

/// The smallest limit on a source file among the big judges.
const SOURCE_LIMIT: usize = 64 * 1024;

pub struct Bundle {
    /// Starts with the source, byte for byte, so that line numbers stay true.
    pub text: String,
    /// The snippets that the source names, in the catalog's order.
    pub snippets: Vec<&'static Entry>,
    /// Why a judge may refuse `text`.
    pub warnings: Vec<String>,
}

/// Bundles the file at `path`, or standard input for `-`.
pub fn bundle_file(path: &Path) -> Result<Bundle> {
    let name = text::source_name(path);
    let is_rust = path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("rs"));
    ensure!(is_rust, "{name} is not a Rust source, and only those are bundled");
    let source = text::read(path, 16 * text::MEBIBYTE)?;
    // `grundy bundle a.rs > a.rs` ends here, and must not pass for a success.
    ensure!(!source.trim().is_empty(), "{name} is empty");
    Ok(bundle(&source))
}

/// Never fails: a source with a syntax error goes on to the compiler, which explains it best.
pub fn bundle(source: &str) -> Bundle {
    let mut bundle = Bundle { text: source.to_owned(), snippets: Vec::new(), warnings: Vec::new() };
    match Outline::of(source) {
        Ok(outline) => {
            let usage = Usage::of(&outline);
            bundle.warnings = carry::warnings(&outline, &usage);
            if !outline.is_bundle && !usage.snippets.is_empty() {
                bundle.text += &appendix(source, &outline, &usage.snippets);
            }
            bundle.snippets = usage.snippets;
        }
        Err(line) => bundle.warnings.push(format!(
            "line {line}: a bracket, string or comment is not closed properly, \
             so no snippet was added"
        )),
    }
    if bundle.text.len() > SOURCE_LIMIT {
        let size = grouped(bundle.text.len() as u64);
        bundle.warnings.push(format!("the bundle has {size} bytes; some judges take only 64 KB"));
    }
    bundle
}

/// What makes `grundy::snippets` name `snippets` when it follows `source`.
fn appendix(source: &str, outline: &Outline, snippets: &[&Entry]) -> String {
    let texts: Vec<String> = snippets.iter().map(|entry| without_doctests(entry.source)).collect();
    let module = format!("pub mod snippets {{\n{}}}\n", texts.join("\n"));
    let gap = if source.ends_with('\n') { "\n" } else { "\n\n" };
    let top_imports = || outline.imports.iter().filter(|import| import.at_top);
    // A crate can neither import its own root whole nor have two top items of one name.
    if outline.top_modules.contains("snippets")
        || top_imports().any(|import| import.path == ["grundy"] && !import.is_renamed())
    {
        format!("{gap}mod grundy {{\n{module}}}\n")
    } else if top_imports().any(|import| import.binding.as_deref() == Some("snippets")) {
        format!("{gap}extern crate self as grundy;\nuse bundled::*;\nmod bundled {{\n{module}}}\n")
    } else {
        format!("{gap}extern crate self as grundy;\n{module}")
    }
}

/// A snippet's text without the fenced examples of its doc comments.
pub fn without_doctests(snippet: &str) -> String {
    let mut kept: Vec<&str> = Vec::new();
    let mut in_example = false;
    for line in snippet.lines() {
        if line.trim_start().starts_with("/// ```") {
            in_example = !in_example;
            kept.pop_if(|last| last.trim() == "///");
        } else if !in_example {
            kept.push(line);
        }
    }
    kept.join("\n") + "\n"
}
