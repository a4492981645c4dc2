//! From a stream of text to records. YAML, JSON and CSV go to their libraries, and the rest to one grammar.

mod caption;
mod csv;
mod grammar;
pub(super) mod json;
mod reader;
mod rows;
mod title;
mod typed;
mod yaml;

pub use self::reader::Reader;
