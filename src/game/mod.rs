//! The rules: boards, moves, notation and seeded deals. Nothing here does I/O.
//!
//! ```
//! use froglet::game::{Position, Rules, Side};
//!
//! let mut position = Position::from_fen(Rules::default(), "1g2/y1r1/gb2/4 w 0 0")?;
//! position.play(&"a2a4c4c2a2".parse()?)?;
//! assert_eq!(position.points(Side::White), 10);
//! assert_eq!(position.fen(), "4/4/g3/4 b 10 0");
//! assert!(position.is_over());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod bits;
mod board;
pub(crate) mod cpu;
mod deal;
mod frog;
mod legal;
mod moves;
pub(crate) mod notation;
mod perft;
mod position;
mod route;
mod rules;
mod serde;
mod simple_player;
mod square;
mod trace;

pub use board::Board;
pub(crate) use deal::Rng;
pub use frog::Frog;
pub use moves::Move;
pub use notation::ParseError;
pub use position::{Position, SetupError, Side, Verdict};
pub use rules::Rules;
pub(crate) use rules::{Scope, Switch};
pub(crate) use simple_player::SimplePlayer;
pub use square::{Size, SizeError, Square};
pub use trace::{IllegalMove, MoveListError, Trace};
