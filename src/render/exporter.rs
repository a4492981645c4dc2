//! Records in, one document out.

use std::io::{Cursor, Write};

use super::csv::CsvWriter;
use super::html::Page;
use super::proof::{drop_false_labels, prove_answer};
use super::svg::Sheet;
use super::{Answers, ExportError, Format, Options, positions};
use crate::records::{Body, Record, Snapshot};
use crate::stop::Stop;

impl Format {
    /// Whether a record has to be solved before it is exported.
    pub fn needs_answer(self, record: &Record, options: &Options) -> bool {
        match (record.body(), self) {
            (Body::Puzzle(_) | Body::Game(_), _) | (_, Self::Positions) => false,
            (Body::Position(_), Self::Svg) => false,
            (Body::Unsolved(_), Self::Svg) => options.ply.is_none(),
            (Body::Position(Snapshot { seed: Some(_), .. }), Self::Jsonl) => false,
            (Body::Position(_) | Body::Unsolved(_), _) => true,
        }
    }
}

/// Writes records as one document. Rows and lines go out as they come, and a page or a picture at the end.
pub struct Exporter<'a> {
    options: &'a Options,
    sink: Sink<'a>,
}

enum Sink<'a> {
    Html(Box<Page<'a>>),
    Svg(Sheet<'a>),
    Csv(CsvWriter),
    Jsonl,
    Positions(positions::Rows),
}

impl<'a> Exporter<'a> {
    /// An export that has no records yet.
    pub fn new(format: Format, options: &'a Options) -> Self {
        let sink = match format {
            Format::Html => Sink::Html(Page::new(options).into()),
            Format::Svg => Sink::Svg(Sheet::new(options, Box::new(Cursor::new(Vec::new())))),
            Format::Csv => Sink::Csv(CsvWriter::new(options)),
            Format::Jsonl => Sink::Jsonl,
            Format::Positions => Sink::Positions(positions::Rows::default()),
        };
        Self { options, sink }
    }

    /// An SVG export whose content waits in `spool` and not in memory.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn spooled_svg(options: &'a Options, spool: impl super::svg::Spool + 'static) -> Self {
        Self { options, sink: Sink::Svg(Sheet::new(options, Box::new(spool))) }
    }

    /// Adds a record, and returns what the publisher should know of it, such as a tie.
    ///
    /// A wrong answer is refused, and one that is not proven when `stop` is due is marked so. A page also searches
    /// for ties, an explanation and the lines of an endgame, and does without what it has not found by then.
    pub fn add(
        &mut self,
        record: &Record,
        out: &mut dyn Write,
        stop: &dyn Stop,
    ) -> Result<Vec<String>, ExportError> {
        let mut notes = Vec::new();
        let record = &self.publishable(record, stop, &mut notes)?;
        let unsuitable = |cause: &str| Err(ExportError::Unsuitable(cause.into()));
        match (&mut self.sink, record.body()) {
            (Sink::Html(page), _) => notes.extend(page.add(record, stop)?),
            (Sink::Svg(sheet), _) => sheet.add(record)?,
            (Sink::Csv(table), _) if !table.suits(record) => {
                return unsuitable("puzzles and games have different columns, so export them apart");
            }
            (Sink::Csv(table), Body::Puzzle(_) | Body::Game(_)) => table.write_row(out, record)?,
            (Sink::Csv(_), _) => return Err(ExportError::unsolved()),
            (Sink::Jsonl, _) => out.write_all(json_line(record, self.options.answers).as_bytes())?,
            (Sink::Positions(rows), _) => {
                let Some(game) = record.to_game() else {
                    return unsuitable("this is not a game, and only games have positions to export");
                };
                notes.extend(rows.add(out, &game)?);
            }
        }
        Ok(notes)
    }

    /// The record without what is private or false.
    fn publishable(
        &self,
        record: &Record,
        stop: &dyn Stop,
        notes: &mut Vec<String>,
    ) -> Result<Record, ExportError> {
        let mut record = record.clone();
        let is_for_readers = matches!(self.sink, Sink::Html(_) | Sink::Svg(_));
        let is_withheld = self.options.answers == Answers::Withheld;
        let is_public = is_for_readers || is_withheld;
        if is_public {
            record.retain_keys(|key| self.options.shows(key));
        }
        if is_withheld && let Body::Puzzle(puzzle) = &mut *record.body {
            puzzle.themes.clear();
            puzzle.tries.clear();
        }
        if is_public && let Body::Game(game) = &mut *record.body {
            // Version 0.2.0 named a bot by its command line, which may hold paths and secrets.
            for name in [&mut game.white, &mut game.black].into_iter().flatten() {
                if name.to_lowercase().contains("engine=") {
                    *name = "bot".into();
                }
            }
        }
        prove_answer(&mut record, stop)?;
        if record.puzzle().is_some() && record.is_marked_unproven() {
            notes.push("the answer could not be proven in the time, and is marked unproven".into());
        } else if is_for_readers {
            for key in drop_false_labels(&mut record, stop) {
                notes.push(format!("its '{key}' is false, and is left out; grade gives the true one"));
            }
        }
        Ok(record)
    }

    /// Writes the rest, and returns what the publisher should know of the whole.
    pub fn finish(self, out: &mut dyn Write) -> Result<Vec<String>, ExportError> {
        match self.sink {
            Sink::Html(page) => return page.finish(out),
            Sink::Svg(sheet) => return Ok(sheet.finish(out)?),
            Sink::Csv(table) => table.finish(out)?,
            Sink::Jsonl => {}
            Sink::Positions(rows) => rows.write_header(out)?,
        }
        Ok(Vec::new())
    }
}

fn json_line(record: &Record, answers: Answers) -> String {
    match answers {
        Answers::Shown => record.to_json() + "\n",
        Answers::Withheld => record.to_json_without(&["solution", "themes"]) + "\n",
    }
}
