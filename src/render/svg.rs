//! Records as one picture: for each, a caption over its board, and a puzzle's solution beside that.

use std::io::{self, Cursor, Read, Seek, Write};

use super::caption::{Column, Face, STYLE};
use super::diagram::{Diagram, extent};
use super::document::{BOARD_STYLE, SHAPES};
use super::wording::{joined, moves_to_find, sentences, spelled};
use super::{Answers, ExportError, Options};
use crate::game::{Position, Square};
use crate::play::Game;
use crate::puzzle::Puzzle;
use crate::records::{Body, Record};
use crate::text::counted;

const GAP: i32 = 48;
/// Small boards get this much room, so that a caption is not a word a line.
const NARROWEST_CAPTION: i32 = 900;
const PIXELS_PER_UNIT: f64 = 0.36;
/// Half of what cairo, and so librsvg, can draw, and all that Debian lets ImageMagick.
const LONGEST_SIDE_PIXELS: f64 = 16_000.0;
/// librsvg gives up on a file that has more elements, or draws more by reference.
const MOST_ELEMENTS: usize = 1_000_000;
const MOST_REFERENCES: usize = 500_000;

/// A board as an SVG file.
pub fn position_svg(position: &Position) -> String {
    alone(&position.clone().into())
}

/// A puzzle as an SVG file: its board and question, and beside them its solution as numbered arrows.
pub fn puzzle_svg(puzzle: &Puzzle) -> String {
    alone(&puzzle.clone().into())
}

fn alone(record: &Record) -> String {
    let options = Options::default();
    let mut file = Vec::new();
    let mut sheet = Sheet::new(&options, Box::new(Cursor::new(Vec::new())));
    sheet.add(record).expect("only a game can be unfit to draw");
    sheet.finish(&mut file).expect("memory can be written to");
    String::from_utf8(file).expect("a picture is text")
}

/// A board, the move drawn on it, and the words below.
struct Pane<'a> {
    position: Position,
    route: &'a [Square],
    caption: String,
}

/// A picture states its size before its content, so the content waits here.
pub(crate) trait Spool: Read + Write + Seek + Send {}

impl<S: Read + Write + Seek + Send> Spool for S {}

/// Figures go down a column, and on to the next when it is as tall as a picture may be.
pub(super) struct Sheet<'a> {
    options: &'a Options,
    spool: Box<dyn Spool>,
    /// Where the next figure goes.
    place: (i64, i64),
    extent: (i64, i64),
    elements: usize,
    references: usize,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(options: &'a Options, spool: Box<dyn Spool>) -> Self {
        let gap = GAP.into();
        Self { options, spool, place: (0, gap), extent: (gap, gap), elements: 0, references: 0 }
    }

    pub(super) fn add(&mut self, record: &Record) -> Result<(), ExportError> {
        let (figure, width, height) = self.figure(record, &self.panes(record)?);
        let is_full = (self.place.1 + height) as f64 * PIXELS_PER_UNIT > LONGEST_SIDE_PIXELS;
        if is_full && self.elements > 0 {
            self.place = (self.extent.0, GAP.into());
        }
        let (x, y) = self.place;
        self.place.1 += height;
        self.extent = (self.extent.0.max(x + width), self.extent.1.max(y + height));
        self.elements += figure.matches('<').count() - figure.matches("</").count() + 1;
        self.references += figure.matches("<use").count();
        Ok(self
            .spool
            .write_all(format!("<g transform=\"translate({x} {y})\">\n{figure}</g>\n").as_bytes())?)
    }

    pub(super) fn finish(mut self, out: &mut dyn Write) -> io::Result<Vec<String>> {
        let (width, height) = self.extent;
        let scale = PIXELS_PER_UNIT.min(LONGEST_SIDE_PIXELS / width.max(height) as f64);
        let [across, down] = [width, height].map(|units| (units as f64 * scale).round().max(1.0));
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="0 0 {width} {height}">"#
        )?;
        writeln!(out, "<style>\n{BOARD_STYLE}{STYLE}\n</style>\n{SHAPES}")?;
        writeln!(out, r##"<rect width="{width}" height="{height}" rx="24" fill="#fff"/>"##)?;
        self.spool.rewind()?;
        io::copy(&mut self.spool, out)?;
        writeln!(out, "</svg>")?;
        if self.elements <= MOST_ELEMENTS && self.references <= MOST_REFERENCES {
            return Ok(Vec::new());
        }
        Ok(vec![
            "the picture has more shapes than librsvg draws; export fewer records, or a file for each".into(),
        ])
    }

    /// A record's elements, with their width and height.
    fn figure(&self, record: &Record, panes: &[Pane]) -> (String, i64, i64) {
        let (board_width, board_height) = extent(panes[0].position.board().size());
        let columns = panes.len() as i32;
        let words = &self.options.catalogue;
        let title = record.text("title").unwrap_or_default();
        let id = record.id().filter(|_| title.is_empty()).unwrap_or_default();
        let facts = joined([words.facts(record), id.to_owned()], " · ");
        let has_words = !(title.is_empty() && facts.is_empty() && panes[0].caption.is_empty());
        let pane_width = if has_words { board_width.max(NARROWEST_CAPTION / columns) } else { board_width };

        let mut figure = String::new();
        let mut heading = Column::new(words, (GAP, 0), columns * pane_width);
        heading.set(&mut figure, Face::Title, title);
        heading.set(&mut figure, Face::Small, &facts);
        let top = heading.bottom;
        let mut bottom = top;
        for (column, Pane { position, route, caption }) in (0..).zip(panes) {
            let left = GAP + column * (pane_width + GAP);
            figure += &Diagram { position, route, place: (left, top) }.to_string();
            let mut below = Column::new(words, (left, top + board_height + GAP / 3), pane_width);
            below.set(&mut figure, Face::Plain, caption);
            bottom = bottom.max(below.bottom);
        }
        (figure, (GAP + columns * (pane_width + GAP)).into(), (bottom + GAP / 2).into())
    }

    fn panes<'r>(&self, record: &'r Record) -> Result<Vec<Pane<'r>>, ExportError> {
        match (record.body(), self.options.ply) {
            (Body::Game(game), ply) => Ok(vec![self.game_pane(game, ply)?]),
            (_, ply @ Some(_)) => match record.to_game() {
                Some(game) => Ok(vec![self.game_pane(&game, ply)?]),
                None => Err(ExportError::Unsuitable("this is not a game, so it has no ply to show".into())),
            },
            (Body::Puzzle(puzzle), None) => Ok(self.puzzle_panes(record, puzzle)),
            (_, None) => {
                let position = record.position().map_err(ExportError::wrong)?;
                Ok(vec![Pane { position, route: &[], caption: String::new() }])
            }
        }
    }

    fn game_pane(&self, game: &Game, ply: Option<usize>) -> Result<Pane<'static>, ExportError> {
        let words = &self.options.catalogue;
        let moves = game.moves.len();
        let ply = ply.unwrap_or(moves);
        let played = game.moves.get(..ply).ok_or_else(|| {
            ExportError::Unsuitable(format!(
                "the game has {}, so it has no ply {ply}",
                counted(moves as u64, "move")
            ))
        })?;
        let position = game.start.clone().after(played).map_err(ExportError::wrong)?;
        let latest = played.last().map(|mv| {
            words.say("game.after", &[("number", &ply), ("moves", &moves), ("move", &spelled([mv]))])
        });
        let caption = sentences([words.standing(&position), latest.unwrap_or_default(), words.players(game)]);
        Ok(Pane { position, route: &[], caption })
    }

    /// The question, and then a board for each move to find, as moves drawn on one board would hide each other.
    fn puzzle_panes<'r>(&self, record: &Record, puzzle: &'r Puzzle) -> Vec<Pane<'r>> {
        let words = &self.options.catalogue;
        let mut position = puzzle.position.clone();
        let caption = sentences([words.question(puzzle), words.puzzle_notes(record, puzzle)]);
        let mut panes = vec![Pane { position: position.clone(), route: &[], caption }];
        let drawn = match self.options.answers {
            Answers::Shown => moves_to_find(puzzle).min(puzzle.solution.len()),
            Answers::Withheld => 0,
        };
        for (number, mv) in (1..=drawn).zip(&puzzle.solution) {
            let caption = if number == drawn {
                words.answer(puzzle)
            } else {
                words.say("answer.move", &[("number", &number)])
            };
            panes.push(Pane { position: position.clone(), route: mv.squares(), caption });
            if position.play(mv).is_err() {
                break;
            }
        }
        panes
    }
}
