//! The rules of the game, pinned through the public API.

#[path = "../common/mod.rs"]
mod common;

mod answers;
mod notation;
mod outcomes;
mod values;
