//! The protocol, spoken to the real program over pipes.
//!
//! Nothing here pins the move, score or node count of a search that is not exact, so that the engine is
//! free to get stronger. Nothing is timed either: tests/bench/latency.py measures that.

mod bad_input;
mod clients;
mod frozen;
mod lattices;
mod live;
mod order;
mod random_commands;
mod searches;
mod session;
mod transcripts;
