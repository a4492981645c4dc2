//! The characters that a diagram is drawn with.

use super::cell;

/// A line without its comment and margins.
pub(super) fn content(line: &str) -> &str {
    line.split('#').next().unwrap_or(line).trim_matches(is_spacing)
}

pub(super) fn is_spacing(mark: char) -> bool {
    mark.is_whitespace() || is_delimiter(mark)
}

/// Cells pasted from a spreadsheet come with tabs or commas, and those of a drawn grid with bars.
pub(super) fn is_delimiter(mark: char) -> bool {
    matches!(mark, '\t' | '|' | '\u{2502}' | ',' | ';')
}

pub(super) fn is_square(mark: char) -> bool {
    cell(mark.encode_utf8(&mut [0; 4])).is_ok()
}
