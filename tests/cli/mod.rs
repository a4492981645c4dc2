//! The command line and the files that it reads and writes, tested through the built program.

mod commands;
#[cfg(unix)]
mod docs;
mod errors;
mod faults;
mod frozen;
#[cfg(unix)]
mod help;
mod layers;
#[cfg(unix)]
mod nothing_lost;
mod resume;
mod show;
mod streams;
mod verify;

use crate::common::{FEN, PUZZLE};
