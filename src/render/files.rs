//! A file for each record, in a folder that may have been used before.
//!
//! Nothing in the folder is ever deleted or overwritten. What has to make way is moved to `DIR.bak`, beside it.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::Answers;
use crate::text::{counted, doing};

const LONGEST_NAME: usize = 100;
/// By extension, text that every export of that format has.
const SIGNATURES: [(&str, &str); 5] = [
    ("html", r#"<g id="frog-g""#),
    ("svg", r#"id="frog-g""#),
    ("csv", ",FEN,Moves,"),
    ("jsonl", r#"{"format":"#),
    ("tsv", "rules\tfen\tmove\t"),
];

/// The new files wait elsewhere until all are made, so that a failed export leaves the folder as it was.
pub(crate) struct OutDir<'a> {
    folder: &'a Path,
    extension: &'a str,
    staging: TempDir,
    names: Vec<String>,
}

impl<'a> OutDir<'a> {
    pub(crate) fn new(folder: &'a Path, extension: &'a str) -> io::Result<Self> {
        fs::create_dir_all(folder)
            .map_err(|error| doing(format_args!("make the folder {}", folder.display()), error))?;
        let staging = tempfile::tempdir().map_err(|error| doing("make a temporary folder", error))?;
        Ok(Self { folder, extension, staging, names: Vec::new() })
    }

    pub(crate) fn add(&mut self, id: Option<&str>, content: &[u8]) -> io::Result<()> {
        let name = file_name(self.names.len() + 1, id, self.extension);
        fs::write(self.staging.path().join(&name), content)
            .map_err(|error| doing("write a temporary file", error))?;
        self.names.push(name);
        Ok(())
    }

    /// Returns what was done, in words.
    pub(crate) fn finish(self, answers: Answers) -> io::Result<Vec<String>> {
        let folder = self.folder.display();
        let mut notes = self
            .make_way(answers)
            .map_err(|error| doing(format_args!("move the old files of {folder} aside"), error))?;
        for name in &self.names {
            let path = self.folder.join(name);
            fs::copy(self.staging.path().join(name), &path)
                .map_err(|error| doing(format_args!("write {}", path.display()), error))?;
        }
        notes.push(format!("wrote {} to {folder}", counted(self.names.len() as u64, "file")));
        Ok(notes)
    }

    fn make_way(&self, answers: Answers) -> io::Result<Vec<String>> {
        let mut old = Vec::new();
        for entry in fs::read_dir(self.folder)? {
            let name = entry?.file_name();
            if self.is_in_the_way(&name.to_string_lossy(), answers) {
                old.push(name);
            }
        }
        if old.is_empty() {
            return Ok(Vec::new());
        }
        let backup = new_backup_folder(self.folder)?;
        for name in &old {
            fs::rename(self.folder.join(name), backup.join(name))?;
        }
        Ok(vec![format!("moved {} to {}", counted(old.len() as u64, "old file"), backup.display())])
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

/// The number keeps the input's order and tells equal ids apart. It also means that no name is hidden, looks like
/// a flag or is one of Windows's devices.
fn file_name(number: usize, id: Option<&str>, extension: &str) -> String {
    let words =
        id.unwrap_or_default().split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut name = words.fold(format!("{number:04}"), |name, word| name + "-" + word);
    name.truncate(LONGEST_NAME);
    format!("{name}.{extension}")
}

/// The extension of a name that [`file_name`] could have made.
fn export_extension(name: &str) -> Option<&str> {
    let (stem, extension) = name.split_once('.')?;
    let (number, id) = stem.split_once('-').unwrap_or((stem, ""));
    let is_number = number.len() >= 4 && number.bytes().all(|byte| byte.is_ascii_digit());
    let is_id = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let is_known = SIGNATURES.iter().any(|&(known, _)| known == extension);
    (is_number && is_id && is_known).then_some(extension)
}

/// Whether a file is an export that a new one replaces: it has the same format, or answers that are now withheld.
fn is_superseded(extension: &str, text: &str, new_extension: &str, answers: Answers) -> bool {
    let is_export =
        SIGNATURES.iter().any(|&(known, signature)| known == extension && text.contains(signature));
    let gives_away = answers == Answers::Withheld && has_answer(extension, text);
    is_export && (extension == new_extension || gives_away)
}

fn has_answer(extension: &str, text: &str) -> bool {
    match extension {
        "html" => !text.contains(r#""answer":null"#) && !text.contains(r#""kind":"game""#),
        "svg" => text.contains(r#"class="origin""#),
        "csv" => {
            text.contains("PuzzleId,")
                && text.lines().nth(1).and_then(|row| row.split(',').nth(2)) != Some("")
        }
        _ => text.contains(r#""solution":"#),
    }
}
