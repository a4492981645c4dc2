//! An engine and puzzle generator for Froglet, the 12x12 form of Murray's Leap-frog.
//!
//! | To | Start at |
//! |---|---|
//! | Deal a board, read a FEN, and list, check or play moves | [`game::Position`] |
//! | Prove the move that captures most | [`capture::solve`] |
//! | Choose a move, or prove an endgame | [`search::Engine`], [`search::Endgame`] |
//! | Compose or verify a puzzle | [`puzzle::Composer`], [`puzzle::Puzzle`] |
//! | Solve, grade or improve a board of your own | [`puzzle::Solver`] |
//! | Read and write files of records | [`records::Reader`], [`records::Writer`] |
//! | Play a match and get its statistics | [`play::Match`], [`play::Summary`] |
//! | Draw a board, or export a page | [`render::position_svg`], [`render::Exporter`] |
//! | Stop any of this early | [`stop::Stop`] |
//! | Speak UGI and UCI over any streams | [`protocol::serve`] |
//!
//! This plays a whole game on a seed's deal, in which White searches and Black takes the most it can:
//!
//! ```
//! use froglet::capture;
//! use froglet::game::{Position, Side, Verdict};
//! use froglet::search::{Engine, Limits, Settings};
//! use froglet::stop::Never;
//!
//! let mut position = Position::deal("froglet+8x8".parse()?, 42);
//! let mut engine = Engine::new(Settings::default())?;
//! let mut limits = Limits::default();
//! limits.nodes = Some(5_000);
//! while !position.is_over() {
//!     let chosen = match position.side() {
//!         Side::White => engine.search_until(&position, &limits, &Never, |_| {}).best_move().cloned(),
//!         Side::Black => capture::solve(&position).best,
//!     };
//!     position.play(&chosen.ok_or("a game that is not over has a move")?)?;
//! }
//! assert_eq!(position.verdict(), Some(Verdict::Win(Side::White)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A library user can leave out the program's web server with `default-features = false`.

#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "only the command line uses it")
)]

pub mod capture;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub mod clock;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
mod clock;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
pub mod game;
#[cfg(not(target_family = "wasm"))]
mod gtp;
#[cfg(any(feature = "gui", feature = "wasm"))]
mod gui;
pub mod play;
pub mod protocol;
pub mod puzzle;
pub mod records;
pub mod render;
pub mod search;
pub mod stop;
mod text;
mod ugi;
#[cfg(feature = "wasm")]
mod wasm;

#[cfg(test)]
extern crate self as froglet;
#[cfg(test)]
#[path = "../tests/common/boards.rs"]
mod testing;
