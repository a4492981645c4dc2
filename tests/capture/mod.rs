//! The maximum-capture solver and the `solve` command.

mod cases;
mod command;
