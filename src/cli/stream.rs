//! Buffered output to stdout, a pipe or a device, which never leaves its reader waiting.
//!
//! A write for each line would cost more than solving it. So text is buffered, and flushed before the program
//! waits for input, before it writes to stderr, and on a timer for the sake of slow results.

use std::io::{self, BufWriter, Write};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::Duration;

use super::progress;
use super::sync::lock;

const BUFFER_BYTES: usize = 64 * 1024;
const FLUSH_EVERY: Duration = Duration::from_millis(50);

static OPEN_STREAM: Mutex<Weak<Mutex<Buffer>>> = Mutex::new(Weak::new());

pub(super) struct Stream {
    buffer: Arc<Mutex<Buffer>>,
    pub(super) is_terminal: bool,
}

struct Buffer {
    writer: BufWriter<Box<dyn Write + Send>>,
    /// What went wrong in a flush that had nobody to tell.
    failure: Option<io::Error>,
}

impl Stream {
    pub(super) fn new(writer: impl Write + Send + 'static, is_terminal: bool) -> Self {
        let writer = BufWriter::with_capacity(BUFFER_BYTES, Box::new(writer) as Box<_>);
        let buffer = Arc::new(Mutex::new(Buffer { writer, failure: None }));
        if !is_terminal {
            let weak = Arc::downgrade(&buffer);
            lock(&OPEN_STREAM).clone_from(&weak);
            thread::spawn(move || {
                while weak.strong_count() > 0 {
                    thread::sleep(FLUSH_EVERY);
                    flush_if_open(&weak);
                }
            });
        }
        Self { buffer, is_terminal }
    }

    pub(super) fn write(&self, bytes: &[u8]) -> io::Result<()> {
        if self.is_terminal {
            progress::above_the_bar(|| {
                self.with_writer(|out| out.write_all(bytes).and_then(|()| out.flush()))
            })
        } else {
            self.with_writer(|out| out.write_all(bytes))
        }
    }

    pub(super) fn flush(&self) -> io::Result<()> {
        self.with_writer(|out| out.flush())
    }

    fn with_writer(&self, action: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let mut buffer = lock(&self.buffer);
        buffer.failure.take().map_or_else(|| action(&mut buffer.writer), Err)
    }
}

impl Drop for Stream {
    /// The results before an error are still good.
    fn drop(&mut self) {
        self.flush().ok();
    }
}

/// Sends the results so far on their way. A failure is reported by the next write.
pub(super) fn flush_stream() {
    let open = lock(&OPEN_STREAM).clone();
    flush_if_open(&open);
}

fn flush_if_open(buffer: &Weak<Mutex<Buffer>>) {
    if let Some(buffer) = buffer.upgrade() {
        let mut buffer = lock(&buffer);
        if let Err(error) = buffer.writer.flush() {
            buffer.failure = Some(error);
        }
    }
}
