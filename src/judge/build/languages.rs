//! How each language is built and run: five built in, and whatever `grundy.toml` adds or changes.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use crate::config;
pub use crate::config::NAME as CONFIG_NAME;

const BUILT_IN: &str = include_str!("languages.toml");

#[derive(Deserialize)]
struct Config {
    #[serde(default)]
    languages: BTreeMap<String, Settings>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    extensions: Option<Vec<String>>,
    build: Option<String>,
    run: Option<String>,
}

/// The languages that get more than their commands say.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Rust,
    C,
    Cpp,
    Java,
    Other,
}

#[derive(Default)]
pub struct Language {
    pub name: String,
    extensions: Vec<String>,
    /// The words of a command; none if the language is not compiled.
    pub build: Vec<String>,
    pub run: Vec<String>,
}

impl Language {
    pub fn kind(&self) -> Kind {
        match self.name.as_str() {
            "rust" => Kind::Rust,
            "c" => Kind::C,
            "cpp" => Kind::Cpp,
            "java" => Kind::Java,
            _ => Kind::Other,
        }
    }

    fn update(&mut self, settings: Settings) -> Result<()> {
        let words = |key: &str, command: String| {
            shlex::split(&command).with_context(|| format!("`{key}` has an unclosed quote"))
        };
        if let Some(extensions) = settings.extensions {
            self.extensions = extensions.iter().map(|e| e.trim_start_matches('.').into()).collect();
        }
        if let Some(command) = settings.build {
            self.build = words("build", command)?;
        }
        if let Some(command) = settings.run {
            self.run = words("run", command)?;
        }
        if self.run.is_empty() {
            self.run = vec!["{program}".into()];
        }
        let names = |words: &[String], hole| words.iter().any(|word| word.contains(hole));
        if self.build.is_empty() {
            ensure!(names(&self.run, "{source}"), "without `build`, `run` must name {{source}}");
            return Ok(());
        }
        ensure!(names(&self.build, "{source}"), "`build` must name {{source}}");
        ensure!(
            names(&self.build, "{program}") || names(&self.build, "{folder}"),
            "`build` must name {{program}} or {{folder}}, where its result goes"
        );
        Ok(())
    }
}

/// The one changed last comes last, and wins an extension that two claim.
pub struct Languages(Vec<Language>);

impl Languages {
    /// Built-in languages, then the user's config, then the nearest one at or above this folder.
    pub fn load() -> Result<Self> {
        let mut languages = Self::built_in();
        for file in config::files(None)? {
            languages.apply(&file.text).with_context(|| file.path.display().to_string())?;
        }
        Ok(languages)
    }

    fn built_in() -> Self {
        let mut languages = Self(Vec::new());
        languages.apply(BUILT_IN).expect("the built-in table is well formed");
        languages
    }

    fn apply(&mut self, config: &str) -> Result<()> {
        for (name, settings) in toml::from_str::<Config>(config)?.languages {
            let name = name.to_lowercase();
            let mut language = match self.0.iter().position(|known| known.name == name) {
                Some(index) => self.0.remove(index),
                None if settings.extensions.is_some() => Language { name, ..Language::default() },
                None => bail!("[languages.{name}] is not built in, so it needs `extensions`"),
            };
            language.update(settings).with_context(|| format!("[languages.{}]", language.name))?;
            self.0.push(language);
        }
        Ok(())
    }

    /// Letter case counts only where it must: `.C` is C++, and `.CPP` is too.
    pub fn of(&self, file: &Path) -> Option<&Language> {
        let extension = file.extension()?.to_str()?;
        let claiming = |wanted: String| self.0.iter().rfind(|l| l.extensions.contains(&wanted));
        claiming(extension.into()).or_else(|| claiming(extension.to_lowercase()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::random::property_config;

    fn with(config: &str) -> Result<Languages> {
        let mut languages = Languages::built_in();
        languages.apply(config).map(|()| languages)
    }

    #[test]
    fn the_manual_shows_the_built_in_table() {
        assert!(include_str!("../../../docs/running.md").contains(BUILT_IN));
    }

    #[test]
    fn a_config_changes_only_what_it_names() {
        let languages = with("[languages.Cpp]\nbuild = 'cc {source} -o {program}'").unwrap();
        for (file, compiler) in [("a.cc", "cc"), ("A.CPP", "cc"), ("a.C", "cc"), ("a.c", "gcc")] {
            assert_eq!(languages.of(Path::new(file)).unwrap().build[0], compiler, "{file}");
        }
    }

    #[test]
    fn a_new_language_can_take_over_an_extension() {
        let languages = with("languages.pypy = { extensions = ['.py'], run = 'pypy3 {source}' }");
        assert_eq!(languages.unwrap().of(Path::new("a.py")).unwrap().name, "pypy");
    }

    #[test]
    fn each_fault_is_named() {
        let error = |config| format!("{:#}", with(config).err().unwrap());
        assert!(error("[languages.go]").contains("needs `extensions`"));
        assert!(error("[languages.c]\nflags = ''").contains("unknown field `flags`"));
        assert_eq!(error("languages.c.build = 'cc'"), "[languages.c]: `build` must name {source}");
        assert!(error("languages.c.build = 'cc {source}'").contains("{program} or {folder}"));
        assert!(error("languages.c.build = 'cc \"'").contains("unclosed quote"));
        assert!(error("languages.python.run = ''").contains("`run` must name {source}"));
    }

    proptest! {
        #![proptest_config(property_config())]

        #[test]
        fn a_printed_command_is_read_back(word in "[ -~é]{0,8}") {
            let command = shlex::try_join([&word, "{source}"]).unwrap();
            let config = format!("languages.python.run = {}", toml::Value::from(command));
            let languages = with(&config).unwrap();
            prop_assert_eq!(&languages.of(Path::new("a.py")).unwrap().run, &[&word, "{source}"]);
        }

        #[test]
        fn any_command_is_whole_or_refused(run in r#"(\{source\}|[ "'\\#a]){0,6}"#) {
            let config = format!("languages.python.run = {}", toml::Value::from(run));
            if let Ok(languages) = with(&config) {
                let run = languages.of(Path::new("a.py")).unwrap().run.concat();
                prop_assert!(run.contains("{source}"), "{}", run);
            }
        }
    }
}
