//! An engine and puzzle generator for Froglet, the 12x12 form of Murray's Leap-frog.

pub mod capture;
pub mod cli;
#[cfg(fuzzing)]
pub mod fuzzing;
pub mod game;
#[cfg(feature = "gui")]
mod gui;
mod play;
pub mod protocol;
pub mod puzzle;
mod records;
mod render;
pub mod search;
mod text;
