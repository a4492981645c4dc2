//! A file written under a temporary name and renamed when complete, and its rescue after Ctrl-C.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once};

use tempfile::NamedTempFile;

use crate::cli::stamp::Stamp;
use crate::cli::stream::BUFFER_BYTES;
use crate::cli::{lock, report, signals};
use crate::text::counted;

const PARTIAL: &str = "partial";
const MAX_LINKS: usize = 40;
const MAX_FILES_BESIDE: usize = 10_000;

/// A command writes one file at a time. It is kept here so that a signal can save it, whatever the command's
/// own threads are waiting for.
static DRAFT: Mutex<Option<Draft>> = Mutex::new(None);

/// The right to write the current draft.
pub(super) struct Replacement {
    /// The file that was there at the start.
    old: Option<Stamp>,
    pub(super) supersedes_input: bool,
}

pub(super) type ResumeFlags = Box<dyn Fn(u64) -> String + Send>;

struct Draft {
    file: BufWriter<NamedTempFile>,
    target: PathBuf,
    records: u64,
    resume: Option<ResumeFlags>,
}

enum Way {
    Clear,
    /// Another program has written the file meanwhile.
    Changed,
}

impl Replacement {
    pub(super) fn begin(path: &Path) -> io::Result<Self> {
        static SIGNALS: Once = Once::new();
        SIGNALS.call_once(|| {
            signals::before_dying(rescue_draft);
            signals::survive_file_size_limit();
        });
        let target = follow_links(path)?;
        let mut draft = lock(&DRAFT);
        assert!(draft.is_none(), "a command writes one file at a time");
        let file = BufWriter::with_capacity(BUFFER_BYTES, temporary_twin(&target)?);
        let old = Stamp::of(&target);
        *draft = Some(Draft { file, target, records: 0, resume: None });
        Ok(Self { old, supersedes_input: false })
    }

    pub(super) fn resume_with(&self, flags: ResumeFlags) {
        if let Some(draft) = lock(&DRAFT).as_mut() {
            draft.resume = Some(flags);
        }
    }

    pub(super) fn write(&self, bytes: &[u8], records: u64) -> io::Result<()> {
        let mut slot = current_draft();
        let draft = slot.as_mut().ok_or_else(abandoned)?;
        draft.records += records;
        // After a failed write the last record may be torn, so the draft is not worth keeping.
        draft.file.write_all(bytes).inspect_err(|_| *slot = None)
    }

    pub(super) fn commit(self) -> io::Result<()> {
        let mut slot = current_draft();
        let draft = slot.take().ok_or_else(abandoned)?;
        let file = on_disk(draft.file)?;
        // This is what a failed command earlier in a pipe leads to.
        if file.as_file().metadata()?.len() == 0 && fs::metadata(&draft.target).is_ok_and(|old| old.len() > 0)
        {
            return Err(io::Error::other("there is nothing to put in its place, so it is left as it was"));
        }
        let _turn = lock_folder(&draft.target);
        let (file, ending, error) = match self.make_way(&draft.target) {
            Ok(Way::Clear) => match file.persist(&draft.target) {
                Ok(_) => return Ok(()),
                Err(refused) => (refused.file, PARTIAL, refused.error),
            },
            Ok(Way::Changed) => {
                (file, "conflict", io::Error::other("it changed during this run, and is left as it now is"))
            }
            Err(error) => (file, PARTIAL, error),
        };
        if let Ok(kept) = keep_beside(file, &draft.target, ending) {
            report::note(format_args!("the whole output is kept in {}", kept.display()));
        }
        Err(error)
    }

    /// Sees to it that nothing is lost with the file that is about to be replaced.
    fn make_way(&self, target: &Path) -> io::Result<Way> {
        let (read, now) = (Stamp::when_read(target), Stamp::of(target));
        if now.is_some() && now != read.or(self.old) {
            return Ok(Way::Changed);
        }
        if read.is_some() && !self.supersedes_input {
            let mut copy = temporary_twin(target)?;
            io::copy(&mut File::open(target)?, copy.as_file_mut())?;
            copy.as_file().sync_all()?;
            let kept = keep_beside(copy, target, "bak")?;
            report::note(format_args!("the output replaces its input, which is kept in {}", kept.display()));
        }
        Ok(Way::Clear)
    }
}

impl Drop for Replacement {
    /// A long run that fails keeps its finished records, as an interrupted one does.
    fn drop(&mut self) {
        if let Some(draft) = lock(&DRAFT).take().filter(|draft| draft.resume.is_some() && draft.records > 0) {
            report::note(format_args!("stopped: {}", draft.rescue()));
        }
    }
}

impl Draft {
    /// Keeps the finished records beside the target, and tells the user where things stand.
    fn rescue(self) -> String {
        let untouched = format!("{} was not written", self.target.display());
        if self.records == 0 {
            return untouched;
        }
        let records = counted(self.records, "finished record");
        let kept = match on_disk(self.file).and_then(|file| keep_beside(file, &self.target, PARTIAL)) {
            Ok(partial) => format!("{untouched}; {records} kept in {}", partial.display()),
            Err(error) => return format!("{untouched}, and {records} could not be kept: {error}"),
        };
        match self.resume {
            Some(flags) => {
                let flags = flags(self.records);
                format!(
                    "{kept}\nfor the rest, run the command again with {flags}\nthat writes only the rest, so join the parts afterwards"
                )
            }
            None => kept,
        }
    }
}

fn abandoned() -> io::Error {
    io::Error::other("an earlier write failed")
}

fn on_disk(file: BufWriter<NamedTempFile>) -> io::Result<NamedTempFile> {
    let file = file.into_inner()?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Renames to `TARGET.ENDING`, with a number if an earlier run has left one.
fn keep_beside(mut file: NamedTempFile, target: &Path, ending: &str) -> io::Result<PathBuf> {
    for number in 1..=MAX_FILES_BESIDE {
        let mut name = target.as_os_str().to_owned();
        name.push(if number == 1 { format!(".{ending}") } else { format!(".{ending}{number}") });
        match file.persist_noclobber(&name) {
            Ok(_) => return Ok(name.into()),
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => file = taken.file,
            Err(failed) => return Err(failed.error),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// The file that a symbolic link leads to is replaced, or created; the link stays.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(next);
    }
    Err(io::Error::other("too many symbolic links"))
}

fn folder_of(target: &Path) -> &Path {
    target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Keeps two runs from both finding a file unchanged, and then both replacing it. The wait is bounded, as the lock
/// may be another program's. Without it, that can only happen within the moment between the look and the rename.
#[cfg(unix)]
fn lock_folder(target: &Path) -> Option<File> {
    use rustix::fs::{FlockOperation, flock};
    use std::time::{Duration, Instant};
    let (folder, deadline) = (File::open(folder_of(target)).ok()?, Instant::now() + Duration::from_secs(2));
    while flock(&folder, FlockOperation::NonBlockingLockExclusive) == Err(rustix::io::Errno::WOULDBLOCK)
        && Instant::now() < deadline
    {
        std::thread::sleep(Duration::from_millis(1));
    }
    Some(folder)
}

#[cfg(not(unix))]
fn lock_folder(_: &Path) -> Option<File> {
    None
}

/// An empty file in the target's folder, with the permissions that the target has or would get.
fn temporary_twin(target: &Path) -> io::Result<NamedTempFile> {
    // A rename would get past a write-protected file, so ask first.
    let old = match OpenOptions::new().write(true).open(target) {
        Ok(old) => Some(old.metadata()?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let file =
        tempfile::Builder::new().prefix(".froglet-").suffix(".tmp").make_in(folder_of(target), create)?;
    if let Some(old) = old {
        // Only root can give a file away, and some file systems have neither owners nor modes.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            fchown(file.as_file(), Some(old.uid()), Some(old.gid())).ok();
        }
        file.as_file().set_permissions(old.permissions()).ok();
    }
    Ok(file)
}

fn rescue_draft() {
    let mut slot = lock(&DRAFT);
    if let Some(draft) = slot.take() {
        report::note(format_args!("interrupted: {}", draft.rescue()));
    }
    // The lock is held to the end, so no other thread writes again.
    std::mem::forget(slot);
}

/// Ctrl-C may reach child engines too, and their deaths must not become records.
fn current_draft() -> MutexGuard<'static, Option<Draft>> {
    signals::die_if_signalled();
    lock(&DRAFT)
}
