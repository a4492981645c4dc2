//! Engines that are other programs. All processes and threads of this module's parent are here.

mod bot;
mod process;

pub(super) use bot::Bot;
pub(crate) use process::EngineCommand;
#[cfg(feature = "gui")]
pub(crate) use process::{Process, Replies};
