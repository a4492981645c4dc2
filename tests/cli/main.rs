//! The command line and the files that it reads and writes, tested through the built program.

#[path = "../common/mod.rs"]
mod common;

mod help;
