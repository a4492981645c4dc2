//! Files of puzzles, positions and games: reading, writing, solving, verifying and merging their records.
//!
//! ```
//! use froglet::game::Rules;
//! use froglet::puzzle::Solver;
//! use froglet::records::{Reader, Verified, Writer};
//! use froglet::stop::Never;
//!
//! let file = "title: The pond\nboard: 1g2/y1r1/gb2/4\n";
//! let (mut solver, mut writer) = (Solver::new(), Writer::yaml(Vec::new()));
//! for entry in Reader::new(file.as_bytes(), Rules::default()) {
//!     let solved = entry?.record.solve(&mut solver, &Never)?.record;
//!     assert_eq!(solved.verify(&Never)?, Verified::Proven);
//!     writer.write(&solved)?;
//! }
//! let written = String::from_utf8(writer.into_inner())?;
//! assert!(written.contains("points: 10\n") && written.ends_with("title: The pond\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod body;
mod decode;
mod emit;
mod encode;
mod error;
mod fields;
mod keys;
mod merge;
mod node;
mod note;
mod picture;
mod read;
mod record;
mod revise;
mod values;
mod verify;

pub use self::body::{Body, Snapshot};
pub use self::encode::Writer;
pub use self::error::{Fault, ReadError, ReadErrorKind};
pub use self::merge::{Admission, Identity, Merger};
pub use self::note::Note;
pub use self::read::Reader;
pub use self::record::{Entry, Record};
pub use self::revise::Revised;
pub(crate) use self::revise::proof_word;
pub use self::verify::Verified;
