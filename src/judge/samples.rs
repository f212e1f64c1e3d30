//! A folder of samples: `NAME.in` with `NAME.ans` or `NAME.out`, and an optional `problem.toml`.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::text::{self, MEBIBYTE};

const FILE_LIMIT: u64 = 256 * MEBIBYTE;
const SAVED_PREFIX: &str = "stress-";

pub struct SampleFolder(pub PathBuf);

pub struct Sample {
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

impl SampleFolder {
    /// `tests/STEM/` beside the solution if there is one, else `tests/`. For `a_brute.rs`,
    /// `tests/a/` comes between the two.
    pub fn beside(solution: &Path) -> Self {
        let shared = solution.with_file_name("tests");
        let stem = solution.file_stem().unwrap_or_default();
        let problem = stem.to_str().and_then(|stem| Some(stem.rsplit_once('_')?.0.as_ref()));
        let mut own = [stem].into_iter().chain(problem).map(|name| shared.join(name));
        Self(own.find(|folder| folder.is_dir()).unwrap_or(shared))
    }

    /// In natural order. A folder that does not exist has none.
    pub fn samples(&self) -> Result<Vec<Sample>> {
        let listing = match self.0.read_dir() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            listing => listing.with_context(|| format!("cannot read {}", self.0.display()))?,
        };
        let mut files = std::collections::HashMap::new();
        for item in listing {
            let path = item?.path();
            let (Some(stem), Some(extension)) = (path.file_stem(), path.extension()) else {
                continue;
            };
            let name = stem.to_string_lossy().into_owned();
            // Editors and macOS leave hidden companions, such as `._1.in`.
            if !name.starts_with('.') {
                files.insert((name, extension.to_string_lossy().to_lowercase()), path);
            }
        }
        let file = |name: &str, extension: &str| files.get(&(name.into(), extension.into()));
        let inputs = files.iter().filter(|((_, extension), _)| extension == "in");
        let mut samples: Vec<Sample> = inputs
            .map(|((name, _), input)| Sample {
                name: name.clone(),
                input: input.clone(),
                expected: file(name, "ans").or(file(name, "out")).cloned(),
            })
            .collect();
        samples.sort_by(|a, b| natord::compare(&a.name, &b.name).then(a.name.cmp(&b.name)));
        Ok(samples)
    }

    /// The cases that [`Self::save`] wrote.
    pub fn saved(&self) -> Result<Vec<Sample>> {
        Ok(self.samples()?.into_iter().filter(|s| s.name.starts_with(SAVED_PREFIX)).collect())
    }

    /// Writes a failing case under a name that is free, unless it is there already.
    pub fn save(&self, input: &[u8], expected: Option<&[u8]>) -> Result<PathBuf> {
        for sample in self.saved()? {
            if sample.expected.is_some() >= expected.is_some() && sample.read_input()? == input {
                return Ok(sample.input);
            }
        }
        let unwritable = || format!("cannot write in {}", self.0.display());
        std::fs::create_dir_all(&self.0).with_context(unwritable)?;
        let mut names = (1..).map(|number| self.0.join(format!("{SAVED_PREFIX}{number}.in")));
        loop {
            let path = names.next().expect("numbers do not run out");
            if ["out", "ans"].iter().any(|extension| path.with_extension(extension).exists()) {
                continue;
            }
            let write = |path: &Path, content| File::create_new(path)?.write_all(content);
            match write(&path, input) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                written => written.with_context(unwritable)?,
            }
            if let Some(expected) = expected {
                write(&path.with_extension("out"), expected).with_context(unwritable)?;
            }
            return Ok(path);
        }
    }
}

impl Sample {
    pub fn read_input(&self) -> Result<Vec<u8>> {
        read_as_on_a_judge(&self.input)
    }

    pub fn read_expected(&self) -> Result<Option<Vec<u8>>> {
        self.expected.as_deref().map(read_as_on_a_judge).transpose()
    }
}

fn read_as_on_a_judge(path: &Path) -> Result<Vec<u8>> {
    Ok(as_on_a_judge(text::read(path, FILE_LIMIT)?).into())
}

/// Ends every line with `\n`, and undoes the no-break spaces of a sample copied from a page.
pub fn as_on_a_judge(mut text: String) -> String {
    for (typed, plain) in [("\r\n", "\n"), ("\r", "\n"), ("\u{a0}", " ")] {
        if text.contains(typed) {
            text = text.replace(typed, plain);
        }
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::random::property_config;

    #[test]
    fn a_case_is_saved_once_and_over_nothing() {
        let root = tempfile::tempdir().unwrap();
        let folder = SampleFolder(root.path().into());
        std::fs::write(root.path().join("stress-1.in"), "mine\n").unwrap();
        std::fs::write(root.path().join("stress-2.out"), "mine\n").unwrap();
        for _ in 0..2 {
            assert!(folder.save(b"1\n", Some(b"2\n")).unwrap().ends_with("stress-3.in"));
        }
        let read = |name| std::fs::read_to_string(root.path().join(name)).unwrap();
        let contents = ["stress-1.in", "stress-2.out", "stress-3.out"].map(read);
        assert_eq!(contents, ["mine\n", "mine\n", "2\n"]);
    }

    proptest! {
        #![proptest_config(property_config())]

        #[test]
        fn any_line_ending_reads_the_same(text in "([1 ]{0,3}\n){0,3}1", end in "\r|\r\n") {
            prop_assert_eq!(as_on_a_judge(text.replace('\n', &end)), text + "\n");
        }
    }
}
