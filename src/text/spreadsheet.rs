//! Keeps a spreadsheet from running a user's text as a formula.

/// Where a cell may start, besides after a comma. Quotes protect only commas, as a spreadsheet that splits at
/// anything else does not see them at the start of a cell.
const CELL_BREAKS: [char; 4] = [';', '\t', '\r', '\n'];

/// The text with an apostrophe at each place where a formula could start.
pub(crate) fn guard_formulas(text: &str) -> String {
    let mut guarded = String::from(if starts_with_control(text) { "'" } else { "" });
    for part in text.split_inclusive(CELL_BREAKS) {
        if is_formula(part) {
            guarded.push('\'');
        }
        guarded += part;
    }
    guarded
}

/// The inverse of [`guard_formulas`].
pub(crate) fn unguard_formulas(cell: &str) -> String {
    let cell = cell.strip_prefix('\'').filter(|text| starts_with_control(text)).unwrap_or(cell);
    let parts = cell.split_inclusive(CELL_BREAKS);
    parts.map(|part| part.strip_prefix('\'').filter(|text| is_formula(text)).unwrap_or(part)).collect()
}

/// Apostrophes are passed over, so that text which has its own gets one more and reads back unchanged.
fn is_formula(part: &str) -> bool {
    let is_ignored = |c: char| c.is_whitespace() || matches!(c, '\'' | '"');
    part.trim_start_matches(is_ignored).starts_with(['=', '+', '-', '@'])
}

fn starts_with_control(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['\t', '\r', '\n'])
}
