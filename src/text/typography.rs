//! Undoes what word processors, phones and web pages do to plain characters.

use std::borrow::Cow;

/// The text as it was typed: `...` for `…`, and plain dashes, quotes and spaces. It is for notation only,
/// never for a user's own words.
pub(crate) fn as_typed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut typed = String::with_capacity(text.len());
    for mark in text.chars() {
        match mark {
            '…' => typed.push_str("..."),
            '·' => typed.push('.'),
            '×' => typed.push('x'),
            '\u{2010}'..='\u{2014}' | '\u{2212}' => typed.push('-'),
            '‘' | '’' => typed.push('\''),
            '“' | '”' | '„' => typed.push('"'),
            // Soft hyphens, spaces of no width and marks of direction cannot be seen.
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            _ if mark.is_whitespace() && !mark.is_ascii() => typed.push(' '),
            _ => typed.push(mark),
        }
    }
    Cow::Owned(typed)
}
