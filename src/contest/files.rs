//! Makes files, and overwrites none.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};

/// Whether the file was new. One that exists is left as it is.
pub fn create(path: &Path, content: impl AsRef<[u8]>) -> Result<bool> {
    path.parent().map(create_folder).transpose()?;
    match File::create_new(path).and_then(|mut file| file.write_all(content.as_ref())) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(error) => Err(error).with_context(|| format!("cannot write {}", path.display())),
    }
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot make the folder {}", path.display()))
}
