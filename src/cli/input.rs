//! The one way in: the items of a file or stdin, each with its place, read as they are needed.

use std::collections::HashSet;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, ValueHint};

use super::args::RulesArg;
use super::error::{Error, Result, doing};
use super::place::Place;
use super::{report, stamp, stream};
use crate::game::{Position, Rules};
use crate::puzzle::{Answer, Kind, Question};
use crate::records::{Entry, Fault, Note, ReadError, ReadErrorKind, Reader, Record, Revised};
use crate::stop::Stop;
use crate::text::quoted;

#[derive(Args)]
pub(super) struct InputArgs {
    /// FENs, diagrams or records; - or nothing for stdin
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) file: Option<PathBuf>,
    #[command(flatten)]
    pub(super) rules: RulesArg,
}

impl InputArgs {
    pub(super) fn items(&self) -> Result<Items> {
        Items::open(self.file.as_deref().unwrap_or(Path::new("-")), &self.rules)
    }
}

#[derive(Args)]
pub(super) struct ManyInputsArgs {
    /// FENs, diagrams or records; - or nothing for stdin
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath, default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    rules: RulesArg,
}

impl ManyInputsArgs {
    /// Each file is opened only when its turn comes.
    pub(super) fn files(&self) -> impl Iterator<Item = Result<Items>> + Send {
        self.files.iter().map(|path| Items::open(path, &self.rules))
    }

    /// The items of all the files in turn. The first is opened at once, so that a wrong name costs no output.
    pub(super) fn items(&self) -> Result<impl Iterator<Item = Result<Item>> + Send> {
        let mut files = self.files();
        let first = files.next().transpose()?;
        let later = files.flat_map(|file| match file {
            Ok(items) => Box::new(items) as Box<dyn Iterator<Item = Result<Item>> + Send>,
            Err(error) => Box::new([Err(error)].into_iter()),
        });
        Ok(first.into_iter().flatten().chain(later))
    }
}

pub(super) struct Item {
    pub(super) place: Place,
    pub(super) record: Record,
}

impl Item {
    /// The position to look at or solve. For a game, that is where it ends.
    pub(super) fn position(&self) -> Result<Position> {
        self.record.position().map_err(|error| Error::Wrong(self.about(error)))
    }

    /// What `--kind` and `--turns` ask, with the record filling in what they leave open.
    pub(super) fn question(&self, kind: Option<Kind>, turns: Option<u32>) -> Result<Question> {
        self.record.question_with(kind, turns).map_err(|fault| self.fault(&fault))
    }

    /// The record with this answer, and without the labels that are not true of it.
    pub(super) fn with_answer(&self, question: Question, answer: Answer, stop: &dyn Stop) -> Result<Record> {
        let revised = self.record.with_answer(question, answer, stop);
        Ok(self.noted(revised.map_err(|fault| self.fault(&fault))?))
    }

    /// The new record, once the user has been told what became of any key.
    pub(super) fn noted(&self, revised: Revised) -> Record {
        revised.notes.iter().for_each(|note| report::note(self.about(note)));
        revised.record
    }

    pub(super) fn fault(&self, fault: &Fault) -> Error {
        match fault {
            Fault::Wrong(_) => Error::Wrong(self.about(fault)),
            Fault::Unusable(_) => self.refuse(fault),
            Fault::Unfinished(_) | Fault::Unproven(_) => Error::Unproven(self.about(fault)),
        }
    }

    pub(super) fn refuse(&self, cause: impl Display) -> Error {
        Error::Refused(self.about(cause))
    }

    /// `FILE:LINE: ID: text`.
    pub(super) fn about(&self, text: impl Display) -> String {
        describe(&self.place, self.record.id(), text)
    }
}

fn describe(place: &Place, id: Option<&str>, text: impl Display) -> String {
    let is_token = |id: &str| id.len() <= 200 && id.bytes().all(|byte| byte.is_ascii_graphic());
    match id {
        Some(id) if is_token(id) => format!("{place}: {id}: {text}"),
        Some(id) => format!("{place}: {}: {text}", quoted(id)),
        None => format!("{place}: {text}"),
    }
}

/// After an error it goes on with the next record, if there can be one.
pub(super) struct Items {
    file: Arc<str>,
    reader: Reader<Prompt>,
    /// A note on how the file is read is given once.
    told: HashSet<Note>,
    /// What `--rules` gave, until a record has overridden it.
    asked: Option<Rules>,
}

impl Items {
    pub(super) fn open(path: &Path, rules: &RulesArg) -> Result<Self> {
        let (file, source): (Arc<str>, Box<dyn Read + Send>) = if path == Path::new("-") {
            if io::stdin().is_terminal() {
                report::note("reading from the keyboard: type FENs, diagrams or records, or give a FILE");
            }
            stamp::remember_stdin();
            ("stdin".into(), Box::new(io::stdin()))
        } else {
            let name = path.display().to_string();
            let file = open_file(path).map_err(|error| doing(format_args!("read {name}"), error))?;
            stamp::remember_input(path, &file);
            (name.into(), Box::new(file))
        };
        let reader = Reader::new(Prompt(source), rules.get());
        Ok(Self { file, reader, told: HashSet::new(), asked: rules.given })
    }

    pub(super) fn file(&self) -> Arc<str> {
        Arc::clone(&self.file)
    }

    fn note_other_rules(&mut self, item: &Item) {
        let Some(asked) = self.asked else { return };
        let Ok(own) = item.record.position().map(|position| position.rules()) else { return };
        // Every board brings its own size, so that is no news.
        if own.of_play() != asked.of_play() {
            report::note(item.about(format_args!("its own rules, {own}, override --rules {asked}")));
            self.asked = None;
        }
    }

    fn placed(&self, ReadError { line, id, cause, kind }: ReadError) -> Error {
        let message = describe(&Place { file: self.file(), line }, id.as_deref(), cause);
        if kind == ReadErrorKind::Wrong { Error::Wrong(message) } else { Error::Refused(message) }
    }
}

impl Iterator for Items {
    type Item = Result<Item>;

    fn next(&mut self) -> Option<Result<Item>> {
        Some(match self.reader.next()? {
            Ok(Entry { line, record, notes }) => {
                let item = Item { place: Place { file: self.file(), line }, record };
                for note in notes.into_iter().filter(|note| self.told.insert(note.clone())) {
                    report::note(item.about(note));
                }
                self.note_other_rules(&item);
                Ok(item)
            }
            Err(error) => Err(self.placed(error)),
        })
    }
}

fn open_file(path: &Path) -> io::Result<File> {
    if path.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    File::open(path).map_err(|error| match Position::from_fen(Rules::default(), &path.to_string_lossy()) {
        Ok(_) => io::Error::other("this is a FEN, not a file; pipe it in with echo"),
        Err(_) => error,
    })
}

/// Sends off the answers so far before each read, as whoever writes the input may be waiting for them.
struct Prompt(Box<dyn Read + Send>);

impl Read for Prompt {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        stream::flush_stream();
        self.0.read(buffer)
    }
}
