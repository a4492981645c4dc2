//! A file is written as `FILE.partial`, which is renamed on success and left there by anything else.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, ErrorKind, LineWriter, Seek, Write};
use std::path::{Path, PathBuf};

use crate::cli::stamp::{self, Stamp};
use crate::cli::{report, signals};

const MAX_LINKS: usize = 40;

pub(super) struct Partial {
    /// Every record ends a line, and so reaches the file at once.
    pub(super) file: LineWriter<File>,
    path: PathBuf,
    target: PathBuf,
    /// The target as it was at the start.
    old: Option<Stamp>,
    /// Whether `--resume` can continue it.
    pub(super) can_resume: bool,
}

impl Partial {
    /// Starts an empty one. That of another run, whether running or ended, is left alone.
    pub(super) fn create(target: &Path) -> io::Result<Self> {
        let target = follow_links(target)?;
        // A rename would get past a write-protected file, so ask first.
        let old = match OpenOptions::new().write(true).open(&target) {
            Ok(old) => Some(old.metadata()?),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let _turn = lock_folder(&target);
        let usual = beside(&target, "partial", 1);
        if open_exclusive(&usual, false).and_then(|file| file.metadata()).is_ok_and(|file| file.len() == 0) {
            fs::remove_file(&usual)?;
        }
        let path = unused_name(&target, "partial");
        let file = open_exclusive(&path, true)?;
        if path != usual {
            let (usual, path) = (usual.display(), path.display());
            report::note(format_args!("{usual} belongs to another run, so this one writes {path}"));
        }
        if let Some(old) = old {
            // Only root can give a file away, and some file systems have neither owners nor modes.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                fchown(&file, Some(old.uid()), Some(old.gid())).ok();
            }
            file.set_permissions(old.permissions()).ok();
        }
        Ok(Self::new(file, path, target))
    }

    /// Takes over `file`, which is open at `path`, and writes on from where it stands.
    pub(super) fn new(file: File, path: PathBuf, target: PathBuf) -> Self {
        signals::survive_file_size_limit();
        Self { file: LineWriter::new(file), path, old: Stamp::of(&target), target, can_resume: false }
    }

    pub(super) fn commit(mut self) -> io::Result<()> {
        self.file.flush()?;
        sync(self.file.get_ref())?;
        let _turn = lock_folder(&self.target);
        if let Some(now) = Stamp::of(&self.target) {
            // This is what a failed command earlier in a pipe leads to.
            if self.is_empty() && !now.is_empty() {
                return Err(io::Error::other(
                    "there is nothing to put in its place, so it is left as it was",
                ));
            }
            let has_changed = Some(now) != Stamp::when_read(&self.target).or(self.old);
            if has_changed && self.differs_from_target()? {
                let conflict = unused_name(&self.target, "conflict");
                fs::rename(&self.path, &conflict)?;
                self.path = conflict;
                self.can_resume = false;
                return Err(io::Error::other("it changed during this run, and is left as it now is"));
            }
            if stamp::may_have_read(&self.target) && self.differs_from_target()? {
                back_up(&self.target)?;
            }
        }
        fs::rename(&self.path, &self.target)?;
        self.path.clear();
        Ok(())
    }

    fn is_empty(&self) -> bool {
        self.file.get_ref().metadata().is_ok_and(|file| file.len() == 0)
    }

    fn differs_from_target(&self) -> io::Result<bool> {
        let mut new = BufReader::new(self.file.get_ref());
        let mut old = BufReader::new(File::open(&self.target)?);
        new.rewind()?;
        loop {
            let (ours, theirs) = (new.fill_buf()?, old.fill_buf()?);
            let length = ours.len().min(theirs.len());
            if length == 0 || ours[..length] != theirs[..length] {
                return Ok(ours != theirs);
            }
            new.consume(length);
            old.consume(length);
        }
    }
}

impl Drop for Partial {
    fn drop(&mut self) {
        if self.path.as_os_str().is_empty() {
            return;
        }
        self.file.flush().ok();
        if self.is_empty() {
            fs::remove_file(&self.path).ok();
        } else {
            let advice = if self.can_resume { "; the same command with --resume continues it" } else { "" };
            report::after_the_error(format!("the output is kept in {}{advice}", self.path.display()));
        }
    }
}

/// Copies a file that is about to be overwritten to `FILE.bak`.
pub(super) fn back_up(path: &Path) -> io::Result<()> {
    let backup = unused_name(path, "bak");
    fs::copy(path, &backup)?;
    report::note(format_args!("the old {} is kept in {}", path.display(), backup.display()));
    Ok(())
}

/// Some file systems cannot sync, which is no reason to fail. A disk that is full or broken is.
fn sync(file: &File) -> io::Result<()> {
    let is_lost = |error: &io::Error| {
        #[cfg(unix)]
        if error.raw_os_error() == Some(libc::EIO) {
            return true;
        }
        matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
    };
    file.sync_all().err().filter(is_lost).map_or(Ok(()), Err)
}

/// `FILE.ENDING`, then `FILE.ENDING2` and so on.
pub(super) fn beside(target: &Path, ending: &str, number: u32) -> PathBuf {
    let mut name = target.as_os_str().to_owned();
    name.push(if number == 1 { format!(".{ending}") } else { format!(".{ending}{number}") });
    name.into()
}

fn unused_name(target: &Path, ending: &str) -> PathBuf {
    let mut names = (1..).map(|number| beside(target, ending, number));
    names.find(|name| name.symlink_metadata().is_err()).expect("some name is free")
}

/// The file that a symbolic link leads to is replaced, or created; the link stays.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(next);
    }
    Err(io::Error::other("too many symbolic links"))
}

pub(super) fn folder_of(target: &Path) -> &Path {
    target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Opens a partial file, which no other run can then do until this one ends.
pub(super) fn open_exclusive(path: &Path, is_new: bool) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(windows)]
    {
        const SHARE_READ_AND_RENAME: u32 = 1 | 4;
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, SHARE_READ_AND_RENAME);
    }
    let file = options.read(true).write(true).create_new(is_new).open(path)?;
    if is_locked_by_another(&file) { Err(io::Error::other("another run is writing it")) } else { Ok(file) }
}

/// Keeps two runs from both finding a file unchanged, and then both replacing it. The wait is bounded, as the lock
/// may be another program's.
fn lock_folder(target: &Path) -> Option<File> {
    use std::time::{Duration, Instant};
    let folder = File::open(folder_of(target)).ok()?;
    let deadline = Instant::now() + Duration::from_secs(2);
    while is_locked_by_another(&folder) && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(1));
    }
    Some(folder)
}

/// If it is not, the lock is ours until the file is closed.
#[cfg(unix)]
fn is_locked_by_another(file: &File) -> bool {
    use rustix::fs::{FlockOperation, flock};
    flock(file, FlockOperation::NonBlockingLockExclusive) == Err(rustix::io::Errno::WOULDBLOCK)
}

#[cfg(not(unix))]
fn is_locked_by_another(_: &File) -> bool {
    false
}
