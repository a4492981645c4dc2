//! The command line and the files that it reads and writes, tested through the built program.

#[path = "../common/mod.rs"]
mod common;

mod commands;
#[cfg(unix)]
mod docs;
mod errors;
mod frozen;
mod help;
#[cfg(unix)]
mod nothing_lost;
mod streams;
mod verify;

/// A small puzzle, as froglet writes it.
const PUZZLE: &str = "---
format: 1
kind: capture
id: pond
rules: froglet+4x4
board: |
  .g..
  y.r.
  gb..
  ....
points: 10
solution:
- a2a4c4c2a2
";
const FEN: &str = "1g2/y1r1/gb2/4 w 0 0";
