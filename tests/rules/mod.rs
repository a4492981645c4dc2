//! The rules of the game, pinned through the public API.

mod answers;
mod generator;
mod notation;
mod outcomes;
mod values;
