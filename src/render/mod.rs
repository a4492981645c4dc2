//! Records as things to publish: a playable page that prints as a book, pictures and tables.
//!
//! [`position_svg`] and [`puzzle_svg`] draw one board. An [`Exporter`] does all that `froglet export` does:
//!
//! ```
//! use froglet::game::{Position, Rules};
//! use froglet::puzzle::{Kind, Puzzle};
//! use froglet::render::{self, Catalogue, Exporter, Format, Language, Options};
//! use froglet::stop::Never;
//!
//! let position = Position::from_fen(Rules::default(), "1g2/y1r1/gb2/4")?;
//! let puzzle = Puzzle::new(Kind::Capture, position, 10, vec!["a2a4c4c2a2".parse()?]);
//! assert!(render::puzzle_svg(&puzzle).contains("Take 10 points"));
//!
//! let mut options = Options::default();
//! options.catalogue = Catalogue::new(Language::German);
//! let (mut exporter, mut page) = (Exporter::new(Format::Html, &options), Vec::new());
//! exporter.add(&puzzle.into(), &mut page, &Never)?;
//! exporter.finish(&mut page)?;
//! assert!(String::from_utf8(page)?.contains("Hole 10 Punkte"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod caption;
pub(crate) mod catalogue;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod coach;
mod csv;
mod diagram;
mod document;
pub(crate) mod entry;
mod error;
mod exporter;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod files;
mod html;
mod lesson;
mod modules;
mod options;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod pdf;
mod positions;
pub(crate) mod proof;
mod replay;
mod svg;
mod tree;
mod walkthrough;
mod wording;

pub use catalogue::{Catalogue, Language, TranslationError};
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
pub(crate) use document::Document;
pub use error::ExportError;
pub use exporter::Exporter;
pub use options::{Answers, Chapters, Date, DateError, Format, Options, Paper};
pub use svg::{position_svg, puzzle_svg};
pub use walkthrough::walkthrough;
