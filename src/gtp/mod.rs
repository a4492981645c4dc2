//! The Go Text Protocol with GoGui's `gogui-rules` extension, by which GoGui can show a game that it does not know.
//!
//! A GTP move is one click: the frog, and then each square that it lands on. `pass` stops a chain early. Black moves
//! first in GTP, so GTP's Black is our White.

mod clicks;
mod parse;
mod session;
mod view;

use std::io::{self, BufRead, Write};

pub(crate) use self::session::Session;
use crate::ugi::lines::{Line, read_line};

/// Answers each command on `input`, until `quit` or the end of input.
pub(crate) fn serve(mut session: Session, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    while let Some(line) = read_line(&mut input)? {
        let (Line::Whole(text) | Line::Overlong(text)) = &line;
        let Some(parse::Request { id, command }) = parse::request(text) else { continue };
        let command =
            if matches!(line, Line::Whole(_)) { command } else { Err("the line is too long".into()) };
        let is_last = command == Ok(parse::Command::Quit);
        match command.and_then(|command| session.obey(command)) {
            Ok(answer) => write!(output, "={id} {answer}\n\n")?,
            Err(cause) => write!(output, "?{id} {cause}\n\n")?,
        }
        output.flush()?;
        if is_last {
            break;
        }
    }
    Ok(())
}
