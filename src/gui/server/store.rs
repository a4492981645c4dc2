//! The folder in which the page's games are kept, a file each.
//!
//! A file is records that any command reads, after one line of comment with what only the page needs. That
//! line also marks the file as ours: any other is only ever read.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tempfile::NamedTempFile;

const HEAD: &str = "# froglet gui ";
const ENDING: &str = ".yaml";
const LONGEST_ID: usize = 40;
pub(super) const MAX_FILE_BYTES: usize = 16 << 20;

pub(crate) struct Store {
    folder: PathBuf,
}

/// The `Store` of web/board/host.js says what each does.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub(super) enum Request {
    List,
    Get { id: Id },
    Put { id: Id, item: Item },
    Remove { id: Id, revision: u64 },
}

/// Small letters and digits, so that it can name no other place.
#[derive(Deserialize, Serialize)]
#[serde(try_from = "String")]
pub(super) struct Id(String);

#[derive(Deserialize, Serialize)]
pub(super) struct Item {
    #[serde(flatten)]
    head: Head,
    text: String,
}

#[derive(Deserialize, Serialize)]
struct Head {
    /// Counts the writings from 1, so that one which has not seen the last is refused.
    revision: u64,
    summary: Value,
    state: Value,
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        let is_plain = id.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        let is_id = is_plain && (8..=LONGEST_ID).contains(&id.len());
        if is_id { Ok(Self(id)) } else { Err("an id is 8 to 40 small letters and digits") }
    }
}

impl Store {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Whether games can be written.
    pub(crate) fn check(&self) -> io::Result<()> {
        self.locked(|| NamedTempFile::new_in(&self.folder).map(drop))
    }

    /// The error has only the kind of fault, as the page is told no path.
    pub(super) fn answer(&self, request: Request) -> Result<Value, String> {
        let answer = match request {
            Request::List => self.list(),
            Request::Get { id } => self.get(&id),
            Request::Put { id, item } => self.locked(|| self.put(&id, &item)).map(Value::from),
            Request::Remove { id, revision } => self.locked(|| self.remove(&id, revision)).map(Value::from),
        };
        answer.map_err(|error| error.kind().to_string())
    }

    fn path(&self, Id(id): &Id) -> PathBuf {
        self.folder.join(format!("{id}{ENDING}"))
    }

    /// Other servers may use the same folder.
    fn locked<T>(&self, work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        fs::create_dir_all(&self.folder)?;
        let file = File::options().create(true).append(true).read(true).open(self.folder.join(".lock"))?;
        let mut lock = fd_lock::RwLock::new(file);
        // Where files cannot be locked, the revisions still stop all but a simultaneous writing.
        let _held = lock.write().ok();
        work()
    }

    /// A file that is not ours is listed with no summary.
    fn list(&self) -> io::Result<Value> {
        let Some(entries) = if_present(fs::read_dir(&self.folder))? else { return Ok(json!([])) };
        let files = entries.flatten().filter(|entry| entry.path().is_file());
        let names = files.filter_map(|entry| entry.file_name().into_string().ok());
        let ids = names.filter_map(|name| Id::try_from(name.strip_suffix(ENDING)?.to_owned()).ok());
        let listed = ids.filter_map(|id| {
            let head = self.head(&id).transpose()?.ok();
            let (revision, summary) = head.map(|head| (head.revision, head.summary)).unzip();
            Some(json!({ "id": id, "revision": revision, "summary": summary }))
        });
        Ok(listed.collect())
    }

    fn head(&self, id: &Id) -> io::Result<Option<Head>> {
        let Some(file) = if_present(File::open(self.path(id)))? else { return Ok(None) };
        let mut line = String::new();
        BufReader::new(file.take(MAX_FILE_BYTES as u64)).read_line(&mut line)?;
        parse_head(&line).map(Some)
    }

    /// A file that is not ours gives its text alone.
    fn get(&self, id: &Id) -> io::Result<Value> {
        let path = self.path(id);
        let Some(metadata) = if_present(fs::metadata(&path))? else { return Ok(Value::Null) };
        if metadata.len() > MAX_FILE_BYTES as u64 && self.head(id).is_err() {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let file = fs::read_to_string(path)?;
        let (line, text) = file.split_once('\n').unwrap_or_default();
        Ok(match parse_head(line) {
            Ok(head) => json!(Item { head, text: text.to_owned() }),
            Err(_) => json!({ "text": file }),
        })
    }

    /// Whether the file has this revision, or is absent and that is 0. One that is not ours has none.
    fn is_at(&self, id: &Id, revision: u64) -> bool {
        self.head(id).is_ok_and(|head| head.map_or(0, |head| head.revision) == revision)
    }

    fn put(&self, id: &Id, Item { head, text }: &Item) -> io::Result<bool> {
        if !head.revision.checked_sub(1).is_some_and(|last| self.is_at(id, last)) {
            return Ok(false);
        }
        let mut file = NamedTempFile::new_in(&self.folder)?;
        file.write_all(format!("{HEAD}{}\n{text}", ascii_json(head)?).as_bytes())?;
        // Some file systems refuse to sync, and lose nothing by it.
        if let Err(error) = file.as_file().sync_data()
            && matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
        {
            return Err(error);
        }
        file.persist(self.path(id))?;
        Ok(true)
    }

    fn remove(&self, id: &Id, revision: u64) -> io::Result<bool> {
        Ok(self.is_at(id, revision) && if_present(fs::remove_file(self.path(id)))?.is_some())
    }
}

fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

fn parse_head(line: &str) -> io::Result<Head> {
    line.strip_prefix(HEAD)
        .and_then(|json| serde_json::from_str(json).ok())
        .ok_or(ErrorKind::InvalidData.into())
}

/// YAML has line breaks beyond ASCII, which would end the comment.
fn ascii_json(head: &Head) -> io::Result<String> {
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ ..0x7f) => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    Ok(serde_json::to_string(head)?.encode_utf16().map(escaped).collect())
}
