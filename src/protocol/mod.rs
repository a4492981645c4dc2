//! The engine's text protocol, UCI's words and UGI's, over any reader and writer ([`serve`]) or a line at
//! a time ([`Session`]).
//!
//! ```
//! let commands = "position fen gy2/4/4/4\ngo solve\nmoves a4c4\nquery result\n";
//! let replies = froglet::protocol::serve(commands.as_bytes(), Vec::new())?;
//! assert!(replies.ends_with(b"bestmove a4c4\nresponse p1win\n"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod command;
mod inbox;
mod output;
mod parse;
mod perft;
mod puzzle;
mod reply;
mod session;
mod think;
mod view;

use std::io::{self, Read, Write};
use std::sync::Arc;
use std::thread;

use self::inbox::Inbox;
use self::output::{Output, SharedWriter};
use self::session::Activity;
pub use self::session::Session;
use crate::text::Decoded;
use crate::ugi::lines::read_line;

/// Obeys the commands on `input` until `quit` or the end of input, then gives `output` back.
///
/// A [`Session`] runs on the calling thread. One more thread reads `input`, so that `stop` and `isready`
/// are heard during a search.
///
/// # Errors
///
/// A bad command is answered and is no error; only failing to read or write is. If a write fails
/// this returns at once, and the reading thread ends at its next line.
pub fn serve<R, W>(input: R, output: W) -> io::Result<W>
where
    R: Read + Send + 'static,
    W: Write + Send + 'static,
{
    let mut session = Session::new().map_err(io::Error::other)?;
    let output = Arc::new(SharedWriter::new(output));
    let (inbox, listeners_output) = (Arc::clone(&session.inbox), Arc::clone(&output));
    thread::Builder::new()
        .name("listener".into())
        .spawn(move || inbox.end(listen(input, &inbox, &*listeners_output)))?;
    let outcome = loop {
        match session.advance(&*output, None) {
            Ok(Activity::Busy | Activity::Waiting) => session.inbox.wait_for_work(),
            ended => break ended,
        }
    };
    session.inbox.end(Ok(()));
    outcome.and(output.reclaim())
}

fn listen(input: impl Read, inbox: &Inbox, output: &dyn Output) -> io::Result<()> {
    let mut input = Decoded::new(input);
    while let Some(line) = read_line(&mut input)? {
        let Some(command) = parse::parse(&line) else { continue };
        if !inbox.put(command, line.text().len(), output)? {
            break;
        }
    }
    Ok(())
}

/// Reads and parses every line without carrying any out, for the fuzzer.
#[cfg(feature = "fuzzing")]
pub(crate) fn parse_every_line(bytes: &[u8]) -> Vec<String> {
    let mut input = Decoded::new(bytes);
    let lines = std::iter::from_fn(|| read_line(&mut input).ok()?);
    lines.filter_map(|line| parse::parse(&line)).map(|command| format!("{command:?}")).collect()
}
