//! What a client can ask for. A command is only syntax until the session carries it out.

use std::time::Duration;

use crate::ugi::options::Setting;

#[derive(Debug, PartialEq)]
pub(super) enum Command {
    Hello(Dialect),
    IsReady,
    SetOption(Setting),
    NewGame,
    Position(Start, Words),
    Moves(Words),
    Go(Box<Go>),
    Perft(u32),
    Stop,
    PonderHit,
    Quit,
    Debug,
    Query(Query),
    ShowBoard,
    Help,
    /// A line that makes no sense, and why. It takes its turn like any other.
    Malformed(Subject, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    Uci,
    Ugi,
}

/// What a refused line was about, which decides what follows the error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Position,
    Moves,
    Go,
    Query,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Start {
    /// The deal of option `Seed`.
    Startpos,
    Seed(u64),
    Fen(Words),
}

/// Notation, kept as it was sent until there is a position to read it against. A waiting command
/// thus takes no more memory than its line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Words(pub(super) String);

impl Words {
    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split_whitespace()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Query {
    P1Turn,
    GameOver,
    Result,
    Fen,
    Rules,
    Score,
    Moves,
    Next(Words),
    Trace(Words),
    Puzzle(PuzzleQuery),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum PuzzleQuery {
    Id(String),
    Fields(Vec<PuzzleField>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum PuzzleField {
    Level(String),
    Kind(String),
    Seed(u64),
    Number(u64),
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct Go {
    pub(super) goal: Goal,
    /// `bestmove` is held until `stop`.
    pub(super) endless: bool,
    /// `bestmove` is held, and no time counts, until `ponderhit`.
    pub(super) ponder: bool,
    pub(super) depth: Option<u32>,
    pub(super) nodes: Option<u64>,
    pub(super) movetime: Option<Duration>,
    /// White's, then Black's.
    pub(super) time: [Option<Duration>; 2],
    pub(super) increment: [Duration; 2],
    pub(super) moves_to_go: Option<u32>,
    pub(super) searchmoves: Words,
    /// What is wrong with the parts that were ignored.
    pub(super) complaints: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Goal {
    #[default]
    Play,
    Solve,
    Capture,
}

impl Go {
    /// Notes a part that is ignored. A line of nonsense gets only the first few complaints.
    pub(super) fn complain(&mut self, cause: String) {
        const MOST: usize = 16;
        if self.complaints.len() < MOST {
            self.complaints.push(format!("go: {cause}"));
        }
    }
}

impl Command {
    /// The command's subject, should it be refused.
    pub(super) fn subject(&self) -> Subject {
        match self {
            Self::Position(..) => Subject::Position,
            Self::Moves(_) => Subject::Moves,
            Self::Go(_) => Subject::Go,
            Self::Query(_) => Subject::Query,
            Self::Malformed(subject, _) => *subject,
            _ => Subject::Other,
        }
    }

    /// About the most memory that the command can own, given the length of its line.
    pub(super) fn heap_size(&self, line_length: usize) -> usize {
        let text = |length: usize| length + size_of::<String>();
        match self {
            Self::Go(go) => {
                size_of::<Go>()
                    + text(line_length)
                    + go.complaints.iter().map(|c| text(c.capacity())).sum::<usize>()
            }
            Self::Malformed(_, cause) => text(cause.capacity()),
            _ => text(line_length),
        }
    }
}
