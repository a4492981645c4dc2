//! `export --out-dir`: a file for each record, in a folder that may have been used before.
//!
//! Nothing in the folder is ever deleted or overwritten. What has to make way is moved to `DIR.bak`, beside it.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::error::{Result, doing};
use super::report;
use crate::render::Answers;
use crate::render::files::{export_extension, file_name, is_superseded};
use crate::text::counted;

/// The new files wait elsewhere until all are made, so that a failed export leaves the folder as it was.
pub(super) struct OutDir<'a> {
    folder: &'a Path,
    extension: &'a str,
    staging: TempDir,
    names: Vec<String>,
}

impl<'a> OutDir<'a> {
    pub(super) fn new(folder: &'a Path, extension: &'a str) -> Result<Self> {
        fs::create_dir_all(folder)
            .map_err(|error| doing(format_args!("make the folder {}", folder.display()), error))?;
        let staging = tempfile::tempdir().map_err(|error| doing("make a temporary folder", error))?;
        Ok(Self { folder, extension, staging, names: Vec::new() })
    }

    pub(super) fn add(&mut self, id: Option<&str>, content: &[u8]) -> Result {
        let name = file_name(self.names.len() + 1, id, self.extension);
        fs::write(self.staging.path().join(&name), content)
            .map_err(|error| doing("write a temporary file", error))?;
        self.names.push(name);
        Ok(())
    }

    pub(super) fn finish(self, answers: Answers) -> Result {
        let folder = self.folder.display();
        self.make_way(answers)
            .map_err(|error| doing(format_args!("move the old files of {folder} aside"), error))?;
        for name in &self.names {
            let path = self.folder.join(name);
            fs::copy(self.staging.path().join(name), &path)
                .map_err(|error| doing(format_args!("write {}", path.display()), error))?;
        }
        report::note(format_args!("wrote {} to {folder}", counted(self.names.len() as u64, "file")));
        Ok(())
    }

    fn make_way(&self, answers: Answers) -> io::Result<()> {
        let mut old = Vec::new();
        for entry in fs::read_dir(self.folder)? {
            let name = entry?.file_name();
            if self.is_in_the_way(&name.to_string_lossy(), answers) {
                old.push(name);
            }
        }
        if old.is_empty() {
            return Ok(());
        }
        let backup = new_backup_folder(self.folder)?;
        for name in &old {
            fs::rename(self.folder.join(name), backup.join(name))?;
        }
        report::note(format_args!("moved {} to {}", counted(old.len() as u64, "old file"), backup.display()));
        Ok(())
    }

    /// Whether a file would be overwritten, or is left over from an export that this one replaces.
    fn is_in_the_way(&self, name: &str, answers: Answers) -> bool {
        let Some(extension) = export_extension(name) else { return false };
        let old = fs::read(self.folder.join(name)).unwrap_or_default();
        match fs::read(self.staging.path().join(name)) {
            Ok(new) => new != old,
            Err(_) => is_superseded(extension, &String::from_utf8_lossy(&old), self.extension, answers),
        }
    }
}

/// The first of `DIR.bak/1`, `DIR.bak/2` and so on that is free.
fn new_backup_folder(folder: &Path) -> io::Result<PathBuf> {
    let mut backups = OsString::from(fs::canonicalize(folder)?);
    backups.push(".bak");
    let mut numbered = (1..).map(|number: u64| Path::new(&backups).join(number.to_string()));
    let backup = numbered.find(|path| !path.exists()).expect("a number is free");
    fs::create_dir_all(&backup)?;
    Ok(backup)
}
