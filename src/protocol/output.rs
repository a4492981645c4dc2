//! The writer that two threads share.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use super::reply::Reply;

pub(super) trait Output: Sync {
    /// Writes the replies in one piece and flushes them, so that lines never interleave.
    fn send(&self, replies: &[Reply]) -> io::Result<()>;
}

/// Holds the writer until the session is over.
pub(super) struct SharedWriter<W>(Mutex<Option<W>>);

impl<W> SharedWriter<W> {
    pub(super) fn new(writer: W) -> Self {
        Self(Mutex::new(Some(writer)))
    }

    /// Takes the writer back. Later replies fail as on a closed pipe.
    pub(super) fn reclaim(&self) -> io::Result<W> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take().ok_or_else(closed)
    }
}

impl<W: Write + Send> Output for SharedWriter<W> {
    fn send(&self, replies: &[Reply]) -> io::Result<()> {
        let text: String = replies.iter().map(|reply| reply.to_string() + "\n").collect();
        let mut slot = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let writer = slot.as_mut().ok_or_else(closed)?;
        writer.write_all(text.as_bytes())?;
        writer.flush()
    }
}

fn closed() -> io::Error {
    io::ErrorKind::BrokenPipe.into()
}
