//! The options of the last stress run, kept as a `[[stress]]` table.
//!
//! The file is the user's. It is changed by splicing, so every byte outside those values stays.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use toml::de::DeTable;
use toml::{Table, Value};

use super::{Manifest, NAME, Rules};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// Whose it is, in a folder that problems share.
    pub solution: Option<String>,
    /// The largest inputs have a table of their own, as no brute force could answer them.
    pub max: bool,
    pub input: Option<String>,
    pub brute: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub generator_args: Option<String>,
    pub validator: Option<PathBuf>,
    pub validator_args: Option<String>,
    #[serde(flatten)]
    pub rules: Rules,
}

impl Setup {
    pub fn has_inputs(&self) -> bool {
        self.input.is_some() || self.generator.is_some()
    }

    pub(super) fn is_for(&self, solution: Option<&str>, max: bool) -> bool {
        self.solution.as_deref() == solution && self.max == max
    }

    /// These options, and those of `last` where they are silent.
    pub fn or(self, last: Self) -> Self {
        let kept_validator_args = last.validator_args.filter(|_| self.validator.is_none());
        Self {
            brute: self.brute.or(last.brute),
            generator_args: self.generator_args.or(last.generator_args),
            validator: self.validator.or(last.validator),
            validator_args: self.validator_args.or(kept_validator_args),
            rules: self.rules.or(last.rules),
            ..last
        }
    }

    pub(super) fn programs_mut(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        let own = [&mut self.brute, &mut self.generator, &mut self.validator];
        own.into_iter().flatten().chain(self.rules.programs_mut())
    }

    /// An error if one of its helper programs is not there.
    pub fn check_programs(&self) -> Result<()> {
        self.clone().programs_mut().try_for_each(|path| {
            path.metadata().map(drop).with_context(|| format!("cannot read {}", path.display()))
        })
    }

    /// The keys that say something.
    pub fn keys(&self) -> Result<Table> {
        let mut keys = Table::try_from(self)?;
        keys.retain(|_, value| *value != Value::Boolean(false));
        for (_, value) in keys.iter_mut() {
            if let Some(whole) = value.as_float().filter(|x| x.fract() == 0.0 && x.abs() < 1e15) {
                *value = Value::Integer(whole as i64);
            }
        }
        Ok(keys)
    }

    /// Writes it to the `problem.toml` in `folder`, in place of the last of its kind.
    pub fn remember(mut self, folder: &Path) -> Result<()> {
        let path = folder.join(NAME);
        let mut write = || {
            fs::create_dir_all(folder)?;
            self.programs_mut()
                .try_for_each(|path| seen_from(folder, path).map(|it| *path = it))?;
            let old = match fs::read_to_string(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
                text => text?,
            };
            let new = self.written_into(&old)?;
            if new == old { Ok(()) } else { replace(&path, &new) }
        };
        write().with_context(|| format!("the options are not kept in {}", path.display()))
    }

    fn written_into(&self, file: &str) -> Result<String> {
        let text = file.trim_start_matches('\u{feff}');
        let (mark, keys) = (&file[..file.len() - text.len()], self.keys()?);
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let is_ours = |old: &Self| old.is_for(self.solution.as_deref(), self.max);
        let edited = match Manifest::parse(text)?.stress.iter().find_position(|old| is_ours(old)) {
            Some((index, old)) => updated(text, index, &old.keys()?, &keys, newline)?,
            None => {
                let gap = [!text.is_empty() && !text.ends_with('\n'), !text.is_empty()];
                let gap = newline.repeat(gap.into_iter().filter(|&wanted| wanted).count());
                let lines = keys.iter().map(|(key, value)| format!("{key} = {value}{newline}"));
                format!("{text}{gap}[[stress]]{newline}{}", lines.format(""))
            }
        };
        match Manifest::parse(&edited) {
            Ok(read) if read.stress.contains(self) => Ok(mark.to_owned() + &edited),
            _ => bail!("`stress` must be written as `[[stress]]` tables there"),
        }
    }
}

/// `text`, with its `[[stress]]` table of that `index` changed from `old` to `new`.
fn updated(text: &str, index: usize, old: &Table, new: &Table, newline: &str) -> Result<String> {
    let document = DeTable::parse(text)?;
    let table = document.get_ref().get("stress").and_then(|tables| tables.get_ref().get(index));
    let table = table.context("there is no such table")?;
    let pairs = table.get_ref().as_table().context("it is not a table")?;
    let line_end = |at: usize| text[at..].find(['\r', '\n']).map_or(text.len(), |rest| at + rest);

    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    for (key, value) in pairs {
        let (name, span) = (&**key.get_ref(), value.span());
        match new.get(name) {
            same if same == old.get(name) => {}
            Some(value) => edits.push((span, value.to_string())),
            // A comment after the value stays.
            None if line_end(span.end) > span.end => {
                edits.push((key.span().start..span.end, String::new()));
            }
            None => {
                let before = text[..key.span().start].trim_end_matches([' ', '\t']);
                edits.push((
                    before.strip_suffix(newline).unwrap_or(before).len()..span.end,
                    "".into(),
                ));
            }
        }
    }
    let added = new.iter().filter(|(key, _)| !pairs.contains_key(key.as_str()));
    let last = pairs.values().map(|value| value.span().end).max().unwrap_or(table.span().end);
    let end = line_end(last);
    edits.push((end..end, added.map(|(key, value)| format!("{newline}{key} = {value}")).collect()));

    let mut text = text.to_owned();
    for (span, replacement) in edits.into_iter().sorted_by_key(|(span, _)| Reverse(span.start)) {
        text.replace_range(span, &replacement);
    }
    Ok(text)
}

/// The file is whole at every moment, and keeps its permissions and any link to it.
fn replace(path: &Path, text: &str) -> Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut copy = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    copy.write_all(text.as_bytes())?;
    if let Ok(old) = path.metadata() {
        ensure!(!old.permissions().readonly(), "it is read-only");
        copy.as_file().set_permissions(old.permissions())?;
    }
    copy.persist(&path)?;
    Ok(())
}

/// The way from `folder` to `file`, with `/` on every system so that the folder can travel.
pub(super) fn seen_from(folder: &Path, file: &Path) -> Result<PathBuf> {
    let file = std::path::absolute(file)?;
    let (Some(parent), Some(name)) = (file.parent(), file.file_name()) else { return Ok(file) };
    let way = pathdiff::diff_paths(parent.canonicalize()?.join(name), folder.canonicalize()?);
    Ok(match way.filter(|way| way.is_relative()) {
        Some(way) => way.iter().map(|part| part.to_string_lossy()).join("/").into(),
        None => file,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::random::property_config;

    fn with_spec(spec: &str) -> Setup {
        Setup { input: Some(spec.into()), ..Setup::default() }
    }

    #[test]
    fn only_the_values_that_changed_are_touched() {
        let old = "\u{feff}title='A' # mine\n\n[[stress]]\n# small\ninput  =  'n=1..3' # why\n\
                   strict = true # lines\nvalidator = 'v.py'\nbrute='b.py'\n\n# the end";
        let new = "\u{feff}title='A' # mine\n\n[[stress]]\n# small\ninput  =  \"n=1..9\" # why\n \
                   # lines\nbrute='b.py'\ngenerator = \"g.py\"\n\n# the end";
        let (brute, generator) = (Some("b.py".into()), Some("g.py".into()));
        let setup = Setup { brute, generator, ..with_spec("n=1..9") };
        for end in ["\n", "\r\n"] {
            assert_eq!(
                setup.written_into(&old.replace('\n', end)).unwrap(),
                new.replace('\n', end)
            );
        }
    }

    #[test]
    fn a_new_table_follows_all_else() {
        let largest = Setup { max: true, ..with_spec("9") };
        let old = "[[stress]]\ninput = '1' # mine";
        let new = format!("{old}\n\n[[stress]]\ninput = \"9\"\nmax = true\n");
        assert_eq!(largest.written_into(old).unwrap(), new);
        assert!(largest.written_into("stress = [{ input = '1' }]").is_err());
    }

    proptest! {
        #![proptest_config(property_config())]

        #[test]
        fn any_run_can_follow_any_other(runs: [(String, Option<String>, bool, bool); 3]) {
            let mut text = "title = 'A' # mine".to_owned();
            for (spec, validator_args, max, strict) in runs {
                let rules = Rules { strict, ..Rules::default() };
                let setup = Setup { max, validator_args, rules, ..with_spec(&spec) };
                text = setup.written_into(&text).unwrap();
                let read = Manifest::parse(&text).unwrap();
                prop_assert_eq!(read.last_stress(None, max), Some(&setup));
                prop_assert!(text.starts_with("title = 'A' # mine\n"));
            }
        }
    }
}
