//! The maximum-capture solver and the `solve` command.

#[path = "../common/mod.rs"]
mod common;

mod cases;
mod command;
