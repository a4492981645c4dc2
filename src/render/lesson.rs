//! The lessons: tiny puzzles that the page has the reader play, and the book prints as worked examples.

use serde::Serialize;

use super::catalogue::Catalogue;
use super::entry::{Entries, PuzzleEntry};
use super::error::ExportError;
use super::options::Answers;
use super::wording::sentences;
use crate::game::{Board, Position, Rules, Size};
use crate::puzzle::{Idea, Kind, Puzzle, Question, Solver};
use crate::stop::Never;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    /// A rule of play. Its words, `lesson.NAME.*`, speak of the squares of its board.
    Rule(&'static str),
    /// How to go about a kind of puzzle.
    Method,
    Idea(Idea),
}

/// A topic and a board. Most show it under any rules; of several for one idea, the first that does is used.
type Example = (Topic, &'static str);

const RULES: &[Example] = &[
    (Topic::Rule("jump"), "4/gr2/4/4"),
    (Topic::Rule("chain"), "5/5/3r1/2g2/gy3"),
    (Topic::Rule("wrap"), "6/6/r4g/6/6/6"),
];
const CAPTURES: &[Example] = &[
    (Topic::Rule("capture"), "5/1y3/2r1g/gy1g1/5"),
    (Topic::Method, "1g1g1/2g1g/gb1y1/2g2/1g1rg"),
    (Topic::Idea(Idea::Sweep), "gg1g1/2g1g/3g1/5"),
    (Topic::Idea(Idea::Fork), "4/2g1/1g2/g3/gg2"),
    (Topic::Idea(Idea::Junction), "5/4g/2g1y/1y1y1"),
    (Topic::Idea(Idea::Sacrifice), "2g2/2g2/1g1y1/g4/1y3"),
    (Topic::Idea(Idea::Bait), "5/5/2b1r/gg1y1"),
    (Topic::Idea(Idea::Short), "1g1g1/g1r1g/g4/5"),
    (Topic::Idea(Idea::Detour), "2g2/2g1g/1g1g1/2g1g/3g1"),
    (Topic::Idea(Idea::Switchback), "1g3/g1g2/1gyg1/5"),
    (Topic::Idea(Idea::Bridge), "1g1rgg1/g1g1g1g/1g3g1/5g1"),
    (Topic::Idea(Idea::Block), "gg2/g1g1/g3/2g1/4"),
    (Topic::Idea(Idea::Decoy), "3g1/2g1y/1yg2/4y/4g"),
    (Topic::Idea(Idea::Twin), "1g2/1g1g/2g1/2g1"),
];
const SOLITAIRES: &[Example] = &[
    (Topic::Method, "gg2/1r2/1y2/4"),
    (Topic::Idea(Idea::Aside), "4/3g/3g/3g/1gy1"),
    (Topic::Idea(Idea::Double), "yy1g1/2ryr/2g2/5"),
    (Topic::Idea(Idea::Finale), "4/rg2/3y/3g"),
    (Topic::Idea(Idea::Ferry), "4/1rb1/g3/g3"),
    (Topic::Idea(Idea::Relay), "4/2gg/2r1/yy2"),
    (Topic::Idea(Idea::Return), "1gg1/1y2/2gg/3g"),
    (Topic::Idea(Idea::Stop), "4/2g1/1y2/1y2"),
];
const ENDGAMES: &[Example] = &[
    (Topic::Method, "1rgy1/g4/r4/5"),
    (Topic::Idea(Idea::Stop), "5/3g1/1y2g/1g2y"),
    (Topic::Idea(Idea::Quiet), "rg2/3y/3g/1gg1"),
    (Topic::Idea(Idea::Parry), "ry2/ryrg/3b/y2r"),
    (Topic::Idea(Idea::Squeeze), "4/g3/g3/2yy"),
    (Topic::Idea(Idea::Zugzwang), "4/b3/yr2/y3/1yy1"),
    (Topic::Idea(Idea::Gambit), "4/g3/rbgy/3r"),
];
const ENDGAMES_FOR_FEWEST: &[Example] = &[
    (Topic::Method, "5/1yg1b/r3b/y4/r4"),
    (Topic::Idea(Idea::Stop), "r3/1yg1/b3/1g2"),
    (Topic::Idea(Idea::Quiet), "1br1/4/2gy/1g1r"),
    (Topic::Idea(Idea::Quiet), "6/6/6/1yy3/1gby2/1rb3"),
    (Topic::Idea(Idea::Squeeze), "gr2/r1yg/4/4"),
    (Topic::Idea(Idea::Gift), "ybry/1y1b/2gy/4"),
    (Topic::Idea(Idea::Narrow), "4b/1yg1r/y1g2/g4/y4"),
    (Topic::Idea(Idea::Grab), "1ggg/4/1gy1/3r"),
];

/// The `Lesson` of page/collection.js.
#[derive(Serialize)]
pub(super) struct Lesson {
    topic: &'static str,
    name: &'static str,
    /// The question as any puzzle would put it.
    goal: String,
    #[serde(flatten)]
    entry: PuzzleEntry,
}

/// The lessons that a collection needs, each under the rules of the first puzzle that needs it.
#[derive(Default)]
pub(super) struct Syllabus(Vec<Need>);

struct Need {
    /// Where its example stands among all the others.
    place: (usize, usize),
    example: Example,
    kind: Kind,
    rules: Rules,
}

impl Syllabus {
    pub(super) fn add(&mut self, puzzle: &Puzzle, idea: Option<Idea>) {
        let rules = puzzle.position.rules();
        let own = match puzzle.kind {
            Kind::Capture => (1, CAPTURES, Kind::Capture),
            Kind::Solitaire => (2, SOLITAIRES, Kind::Solitaire),
            Kind::Endgame if rules.fewest() => (4, ENDGAMES_FOR_FEWEST, Kind::Endgame),
            Kind::Endgame => (3, ENDGAMES, Kind::Endgame),
        };
        for (part, examples, kind) in [(0, RULES, Kind::Capture), own] {
            for (index, &example) in examples.iter().enumerate() {
                let is_needed = match example.0 {
                    Topic::Rule("wrap") => rules.wrap(),
                    Topic::Rule(_) | Topic::Method => true,
                    Topic::Idea(shown) => idea == Some(shown),
                };
                let place = (part, index);
                if is_needed && let Err(at) = self.0.binary_search_by_key(&place, |need| need.place) {
                    self.0.insert(at, Need { place, example, kind, rules });
                }
            }
        }
    }

    pub(super) fn lessons(&self, words: &Catalogue) -> Result<Vec<Lesson>, ExportError> {
        let mut solver = Solver::new();
        let mut entries = Entries::new(words);
        let mut lessons: Vec<Lesson> = Vec::new();
        for &Need { example: (topic, fen), kind, rules, .. } in &self.0 {
            // A frog that moves twice needs a move in between.
            let turns = if topic == Topic::Idea(Idea::Relay) { 3 } else { 2 };
            let question = Question::new(kind, Some(turns)).expect("it has its turns");
            let position = set_up(fen, rules);
            let puzzle = solver.solve(question, &position, &Never).into_puzzle(question, position);
            let entry = entries.puzzle(&puzzle.clone().into(), &puzzle, Answers::Shown, &Never)?;
            if let Topic::Idea(idea) = topic {
                let is_taught = lessons.last().is_some_and(|last| last.name == idea.name());
                if is_taught || entry.idea() != Some(idea) {
                    continue;
                }
            }
            lessons.push(Lesson::new(topic, kind, entry, words));
        }
        Ok(lessons)
    }
}

impl Lesson {
    fn new(topic: Topic, kind: Kind, mut entry: PuzzleEntry, words: &Catalogue) -> Self {
        let goal = entry.question.clone();
        let (topic, name) = match topic {
            Topic::Rule(name) => {
                entry.title = words.word(format_args!("lesson.{name}.title"));
                entry.question = words.word(format_args!("lesson.{name}.task"));
                entry.explain_by(words.word(format_args!("lesson.{name}.why")));
                ("rule", name)
            }
            Topic::Method => {
                entry.title = words.word(format_args!("method.{kind}.title"));
                entry.question = sentences([words.word(format_args!("method.{kind}.task")), goal.clone()]);
                ("method", kind.name())
            }
            Topic::Idea(idea) => {
                entry.title = words.word(format_args!("idea.{idea}.title"));
                entry.question = sentences([words.word(format_args!("idea.{idea}.clue")), goal.clone()]);
                ("idea", idea.name())
            }
        };
        Self { topic, name, goal, entry }
    }
}

/// A board grows to the right and upward if it is too small to have its edges joined.
fn set_up(fen: &str, rules: Rules) -> Position {
    let flat = Position::from_fen(Rules::default(), fen).expect("a lesson's board is well formed");
    let side = |side: u8| usize::from(if rules.wrap() { side.next_multiple_of(2).max(6) } else { side });
    let size = flat.board().size();
    let mut board = Board::empty(Size::new(side(size.width()), side(size.height())).expect("it is small"));
    flat.board().frogs().for_each(|(square, frog)| board.set(square, Some(frog)));
    Position::new(rules, board).expect("the size suits the rules")
}
