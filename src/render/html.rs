//! The page on which puzzles are played and games replayed, and from which a book is printed.

use std::io::Write;

use serde::Serialize;

use super::document::Document;
use super::entry::{Entries, PuzzleEntry};
use super::lesson::{Lesson, Syllabus};
use super::replay::GameEntry;
use super::{Chapters, ExportError, Options};
use crate::puzzle::{Difficulty, Idea, Kind, Level, Puzzle};
use crate::records::{Body, Record};
use crate::stop::Stop;

const PAGE: Document = Document {
    style: concat!(include_str!("../web/page/page.css"), include_str!("../web/book/book.css")),
    body: include_str!("../web/page/body.html"),
    main: "page/main.js",
    connects_to: "'none'",
};

/// The `Collection` of page/collection.js.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Collection<'a> {
    title: &'a str,
    author: &'a str,
    paper: super::Paper,
    per_page: Option<u8>,
    daily: Option<String>,
    every: u16,
    chapters: Vec<Heading>,
    items: Vec<Item>,
    lessons: Vec<Lesson>,
}

#[derive(Serialize)]
struct Heading {
    title: String,
    about: String,
}

#[derive(Serialize)]
struct Item {
    entry: Entry,
    /// An index into the collection's chapters, known once all its items are.
    chapter: usize,
    place: usize,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Entry {
    Puzzle(Box<PuzzleEntry>),
    Game(Box<GameEntry>),
}

/// They sort in the order of the book.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Chapter {
    Level(Level),
    Difficulty(Difficulty),
    Kind(Kind),
    Idea(Idea),
    Rest,
    Games,
}

impl Chapter {
    fn of(puzzle: &Puzzle, idea: Option<Idea>, by: Chapters) -> Self {
        match by {
            Chapters::Level => puzzle.level.map_or(Self::Rest, Self::Level),
            Chapters::Difficulty => puzzle.band().map_or(Self::Rest, Self::Difficulty),
            Chapters::Kind => Self::Kind(puzzle.kind),
            Chapters::Theme => idea.map_or(Self::Rest, Self::Idea),
        }
    }

    fn heading(self, Options { catalogue: words, .. }: &Options) -> Heading {
        let title = match self {
            Self::Level(level) => {
                let about = words.word(format_args!("chapter.level.{level}"));
                return Heading { title: words.say("fact.level", &[("level", &level)]), about };
            }
            Self::Idea(idea) => words.word(format_args!("idea.{idea}.title")),
            Self::Difficulty(grade) => words.word(format_args!("difficulty.{grade}")),
            Self::Kind(kind) => words.word(format_args!("kind.{kind}")),
            Self::Rest => words.word("chapter.rest"),
            Self::Games => words.word("book.games"),
        };
        Heading { title, about: String::new() }
    }
}

pub(super) struct Page<'a> {
    options: &'a Options,
    entries: Entries<'a>,
    items: Vec<(Option<Chapter>, Item)>,
    syllabus: Syllabus,
}

impl<'a> Page<'a> {
    pub(super) fn new(options: &'a Options) -> Self {
        let entries = Entries::new(&options.catalogue);
        Self { options, entries, items: Vec::new(), syllabus: Syllabus::default() }
    }

    pub(super) fn add(&mut self, record: &Record, stop: &dyn Stop) -> Result<Vec<String>, ExportError> {
        let Options { chapters, answers, .. } = *self.options;
        let (chapter, entry) = match record.body() {
            Body::Puzzle(puzzle) => {
                let entry = self.entries.puzzle(record, puzzle, answers, stop)?;
                self.syllabus.add(puzzle, entry.idea());
                (chapters.map(|by| Chapter::of(puzzle, entry.idea(), by)), Entry::Puzzle(entry.into()))
            }
            Body::Game(game) => {
                let entry = GameEntry::new(record, game, &self.options.catalogue)?;
                (chapters.and(Some(Chapter::Games)), Entry::Game(entry.into()))
            }
            _ => return Err(ExportError::unsolved()),
        };
        self.items.push((chapter, Item { entry, chapter: 0, place: self.items.len() }));
        Ok(std::mem::take(&mut self.entries.notes))
    }

    pub(super) fn finish(mut self, out: &mut dyn Write) -> Result<Vec<String>, ExportError> {
        let options = self.options;
        let words = &options.catalogue;
        self.items.sort_by_key(|(chapter, _)| *chapter);
        let mut chapters = Vec::from_iter(self.items.iter().filter_map(|(chapter, _)| *chapter));
        chapters.dedup();
        let notes = chapters.contains(&Chapter::Rest).then(|| {
            let lacking = match options.chapters {
                Some(Chapters::Level) => "level",
                Some(Chapters::Theme) => "main idea",
                _ => "difficulty",
            };
            format!("the puzzles that have no {lacking} are in a last chapter of their own")
        });
        let numbered = |(own, item): (Option<Chapter>, Item)| Item {
            chapter: chapters.iter().position(|&chapter| Some(chapter) == own).unwrap_or_default(),
            ..item
        };
        let lessons = self.syllabus.lessons(words)?;
        let usual_title = words.word(if lessons.is_empty() { "page.titleGames" } else { "page.title" });
        let collection = Collection {
            title: options.title.as_deref().unwrap_or(&usual_title),
            author: options.author.as_deref().unwrap_or_default(),
            paper: options.paper,
            per_page: options.per_page.map(u8::from),
            daily: options.daily.map(|date| date.to_string()),
            every: options.every.map_or(1, u16::from),
            chapters: chapters.iter().map(|chapter| chapter.heading(options)).collect(),
            items: self.items.into_iter().map(numbered).collect(),
            lessons,
        };
        PAGE.write(out, collection.title, words, &collection)?;
        Ok(Vec::from_iter(notes))
    }
}
