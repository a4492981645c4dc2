//! `froglet` with no command.

use std::io;

use super::error::Result;
use crate::protocol;

pub(super) fn run() -> Result {
    protocol::serve(io::stdin(), io::stdout())?;
    Ok(())
}
