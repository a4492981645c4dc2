//! Remembers the files that a run reads, so that writing one of them can be done with care.

use std::fs::{self, Metadata};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use super::sync::lock;

/// Each input as it was when it was opened. Stdin has no path.
static INPUTS: Mutex<Vec<(Option<PathBuf>, Stamp)>> = Mutex::new(Vec::new());
/// What came through a pipe may have come from any file.
static HAS_READ_A_PIPE: AtomicBool = AtomicBool::new(false);

/// Enough about a file to tell that it has been changed or replaced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stamp {
    device_and_inode: Option<(u64, u64)>,
    bytes: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    /// None unless the path leads to an ordinary file.
    pub(super) fn of(path: &Path) -> Option<Self> {
        Self::new(&fs::metadata(path).ok()?)
    }

    fn new(file: &Metadata) -> Option<Self> {
        #[cfg(unix)]
        let device_and_inode = {
            use std::os::unix::fs::MetadataExt;
            Some((file.dev(), file.ino()))
        };
        #[cfg(not(unix))]
        let device_and_inode = None;
        file.is_file().then(|| Self { device_and_inode, bytes: file.len(), modified: file.modified().ok() })
    }

    pub(super) fn is_empty(self) -> bool {
        self.bytes == 0
    }

    /// The file as this run first read it, if it did.
    pub(super) fn when_read(path: &Path) -> Option<Self> {
        let now = Self::of(path);
        let path = path.canonicalize().ok();
        let inputs = lock(&INPUTS);
        let found =
            inputs.iter().find(|(name, stamp)| (name.is_some() && *name == path) || Some(*stamp) == now);
        found.map(|&(_, stamp)| stamp)
    }
}

pub(super) fn may_have_read(path: &Path) -> bool {
    // No command reads these, and a backup would leave an old page's answers on a site.
    let is_published = path
        .extension()
        .is_some_and(|own| ["html", "svg", "pdf"].iter().any(|kind| own.eq_ignore_ascii_case(kind)));
    (HAS_READ_A_PIPE.load(Ordering::Relaxed) && !is_published) || Stamp::when_read(path).is_some()
}

pub(super) fn remember_input(path: &Path, file: &fs::File) {
    remember(path.canonicalize().ok(), file);
}

/// The shell may have opened a file for it.
pub(super) fn remember_stdin() {
    #[cfg(unix)]
    let stdin = std::os::fd::AsFd::as_fd(&std::io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let stdin = std::os::windows::io::AsHandle::as_handle(&std::io::stdin()).try_clone_to_owned();
    if let Ok(stdin) = stdin {
        remember(None, &stdin.into());
    }
}

fn remember(path: Option<PathBuf>, file: &fs::File) {
    match file.metadata().ok().and_then(|file| Stamp::new(&file)) {
        Some(stamp) => lock(&INPUTS).push((path, stamp)),
        None if file.is_terminal() => {}
        None => HAS_READ_A_PIPE.store(true, Ordering::Relaxed),
    }
}
