//! Paragraphs as SVG text. SVG breaks no lines, and no font is at hand to measure, so widths are estimates from above.

use std::fmt::Write;

use unicode_width::UnicodeWidthChar;

use super::Catalogue;

pub(super) const STYLE: &str =
    r#".caption { font-family: Helvetica, Arial, "Liberation Sans", sans-serif; fill: #222b28; }"#;

/// How a paragraph is set.
#[derive(Clone, Copy)]
pub(super) enum Face {
    Title,
    Plain,
    Small,
}

/// Paragraphs, each below the last.
pub(super) struct Column {
    left: i32,
    width: i32,
    pub(super) bottom: i32,
    is_right_to_left: bool,
}

impl Column {
    pub(super) fn new(words: &Catalogue, (left, top): (i32, i32), width: i32) -> Self {
        Self { left, width, bottom: top, is_right_to_left: words.direction() == "rtl" }
    }

    pub(super) fn set(&mut self, figure: &mut String, face: Face, text: &str) {
        let (size, look) = match face {
            Face::Title => (58, r#" font-weight="700""#),
            Face::Plain => (44, ""),
            Face::Small => (34, r#" opacity=".75""#),
        };
        let (x, direction) = if self.is_right_to_left {
            (self.left + self.width, r#" direction="rtl""#)
        } else {
            (self.left, "")
        };
        let is_bold = matches!(face, Face::Title);
        let lines = wrapped(&text.replace(char::is_whitespace, " "), self.width * 100 / size, is_bold);
        for line in &lines {
            let y = self.bottom + size;
            let text = escaped(line.trim_end());
            writeln!(
                figure,
                r#"<text class="caption" x="{x}" y="{y}"{direction} font-size="{size}"{look}>{text}</text>"#
            )
            .ok();
            self.bottom += size * 13 / 10;
        }
        if !lines.is_empty() {
            self.bottom += size / 3;
        }
    }
}

/// In hundredths of the font's size. They hold for DejaVu Sans, the widest of the usual fallbacks.
fn advance(letter: char, is_bold: bool) -> i32 {
    let bold = match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' => 38,
        'f' | 'r' | 't' | '-' => 50,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 111,
        'a'..='z' | '0'..='9' => 72,
        '!'..='~' => 88,
        _ if letter.width() == Some(0) => 0,
        '\u{1f000}'..='\u{1faff}' | '\u{2600}'..='\u{27bf}' => return 130,
        _ if is_wide(letter) => return 102,
        'æ' | 'œ' | 'ж' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' => 111,
        _ if letter.is_lowercase() => 84,
        _ => 135,
    };
    if is_bold { bold } else { bold * 9 / 10 }
}

fn is_wide(letter: char) -> bool {
    letter.width() == Some(2)
}

/// Breaks after a space, a hyphen or an ideograph, and within a word only if that is longer than a line.
fn wrapped(text: &str, room: i32, is_bold: bool) -> Vec<String> {
    let width = |text: &str| text.chars().map(|letter| advance(letter, is_bold)).sum::<i32>();
    let mut lines = Vec::<String>::new();
    let mut left = 0;
    for word in text.split_inclusive(|letter| matches!(letter, ' ' | '-') || is_wide(letter)) {
        if width(word.trim_end()) > left {
            left = 0;
        }
        for letter in word.chars() {
            let advance = advance(letter, is_bold);
            if lines.is_empty() || (advance > left.max(0) && letter != ' ') {
                lines.push(String::new());
                left = room;
            }
            lines.last_mut().expect("a line has been started").push(letter);
            left -= advance;
        }
    }
    lines
}

/// XML has no way at all to write most control characters.
pub(super) fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), "\u{fffd}")
}
