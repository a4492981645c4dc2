//! Records as one picture: for each, a caption over its board, and a puzzle's solution beside that.

use std::io::{self, Cursor, Read, Seek, Write};

use super::diagram::{Diagram, extent};
use super::document::{BOARD_STYLE, SHAPES};
use super::{Answers, wording};
use crate::game::{Position, Square};
use crate::puzzle::Puzzle;
use crate::records::{Body, Record};

const GAP: i32 = 48;
/// Small boards get this much room, so that a caption is not a word a line.
const NARROWEST_CAPTION: i32 = 900;
const PIXELS_PER_UNIT: f64 = 0.36;
const STYLE: &str =
    r#".caption { font-family: Helvetica, Arial, "Liberation Sans", sans-serif; fill: #222b28; }"#;

/// How a paragraph of a caption is set.
#[derive(Clone, Copy)]
enum Face {
    Title,
    Plain,
    Small,
}

/// A board, the move drawn on it, and the words below.
struct Pane<'a> {
    position: Position,
    route: &'a [Square],
    caption: String,
}

/// A board as an SVG file, with the score and the side to move below it.
pub fn position_svg(position: &Position) -> String {
    alone(position.clone().into(), position)
}

/// A puzzle as an SVG file: its board and question, and beside them its solution as numbered arrows.
pub fn puzzle_svg(puzzle: &Puzzle) -> String {
    alone(puzzle.clone().into(), &puzzle.position)
}

fn alone(record: Record, position: &Position) -> String {
    let (mut sheet, mut file) = (Sheet::new(Cursor::new(Vec::new())), Vec::new());
    sheet
        .add(&record, position, Answers::Shown)
        .and_then(|()| sheet.finish(&mut file))
        .expect("memory can be written to");
    String::from_utf8(file).expect("a picture is text")
}

/// A picture states its height before its content, so the content waits in `spool` and not in memory.
pub(crate) struct Sheet<S> {
    spool: S,
    width: i32,
    height: i64,
}

impl<S: Read + Write + Seek> Sheet<S> {
    pub(crate) fn new(spool: S) -> Self {
        Self { spool, width: GAP, height: GAP.into() }
    }

    /// Adds a record, whose position is `position`, below the others.
    pub(crate) fn add(&mut self, record: &Record, position: &Position, answers: Answers) -> io::Result<()> {
        let (board_width, board_height) = extent(position.board().size());
        let panes = panes(record, position, answers);
        let pane_width = board_width.max(NARROWEST_CAPTION / panes.len() as i32);
        let mut figure = format!("<g transform=\"translate(0 {})\">\n", self.height);
        let mut top = 0;
        for (face, text) in heading(record) {
            top = set(&mut figure, face, &text, (GAP, top), panes.len() as i32 * pane_width);
        }
        let mut bottom = top;
        for (column, Pane { position, route, caption }) in (0..).zip(&panes) {
            let left = GAP + column * (pane_width + GAP);
            figure += &Diagram { position, route, place: (left, top) }.to_string();
            bottom = bottom.max(set(
                &mut figure,
                Face::Plain,
                caption,
                (left, top + board_height + GAP / 3),
                pane_width,
            ));
            self.width = self.width.max(left + pane_width + GAP);
        }
        self.height += i64::from(bottom + GAP / 2);
        self.spool.write_all((figure + "</g>\n").as_bytes())
    }

    pub(crate) fn finish(mut self, out: &mut dyn Write) -> io::Result<()> {
        let (width, height) = (self.width, self.height);
        let [across, down] = [width.into(), height].map(|units| (units as f64 * PIXELS_PER_UNIT).round());
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="0 0 {width} {height}">"#
        )?;
        writeln!(out, "<style>\n{BOARD_STYLE}{STYLE}\n</style>\n{SHAPES}")?;
        writeln!(out, r##"<rect width="{width}" height="{height}" rx="24" fill="#fff"/>"##)?;
        self.spool.rewind()?;
        io::copy(&mut self.spool, out)?;
        writeln!(out, "</svg>")
    }
}

fn heading(record: &Record) -> [(Face, String); 2] {
    let facts = wording::joined([wording::facts(record), record.id().unwrap_or_default().to_owned()], " · ");
    [(Face::Title, record.text("title").unwrap_or_default().to_owned()), (Face::Small, facts)]
}

/// The question, and then a board for each move to find, as moves drawn on one board would hide each other.
fn panes<'a>(record: &'a Record, position: &Position, answers: Answers) -> Vec<Pane<'a>> {
    let plain = |caption| vec![Pane { position: position.clone(), route: &[], caption }];
    let Body::Puzzle(puzzle) = &record.body else { return plain(wording::standing(position)) };
    let mut panes = plain(wording::joined([wording::question(puzzle), wording::notes(puzzle)], " "));
    let drawn = match answers {
        Answers::Shown => wording::moves_to_find(puzzle).min(puzzle.solution.len()),
        Answers::Withheld => 0,
    };
    let mut position = position.clone();
    for (number, mv) in (1..=drawn).zip(&puzzle.solution) {
        let caption = if number == drawn { wording::answer(puzzle) } else { format!("Move {number}.") };
        panes.push(Pane { position: position.clone(), route: mv.squares(), caption });
        if position.play(mv).is_err() {
            break;
        }
    }
    panes
}

/// Sets a paragraph from `top` down, and returns where it ends.
fn set(figure: &mut String, face: Face, text: &str, (left, mut top): (i32, i32), width: i32) -> i32 {
    let (size, look) = match face {
        Face::Title => (58, r#" font-weight="700""#),
        Face::Plain => (44, ""),
        Face::Small => (34, r#" opacity=".75""#),
    };
    // SVG does not break lines, and no font is at hand to measure; a letter is seldom wider than this.
    let letters = (width * 100 / (size * 56)) as usize;
    let lines = wrapped(&text.replace(char::is_whitespace, " "), letters);
    for line in &lines {
        let (y, text) = (top + size, escaped(line.trim_end()));
        *figure += &format!(
            "<text class=\"caption\" x=\"{left}\" y=\"{y}\" font-size=\"{size}\"{look}>{text}</text>\n"
        );
        top += size * 13 / 10;
    }
    if lines.is_empty() { top } else { top + size / 3 }
}

fn wrapped(text: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<Vec<char>> = Vec::new();
    for word in text.split_inclusive([' ', '-']).map(|word| Vec::from_iter(word.chars())) {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() <= letters => line.extend(word),
            _ => lines.extend(word.chunks(letters).map(Vec::from)),
        }
    }
    lines.into_iter().map(String::from_iter).collect()
}

/// XML has no way at all to write most control characters.
pub(super) fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), "\u{fffd}")
}
