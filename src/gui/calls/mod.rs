//! All that the page asks about rules, records and puzzles. No call depends on an earlier one.

mod coach;
mod games;
mod listing;
mod puzzles;
mod record;

use serde::Deserialize;
use serde_json::Value;

use self::games::Draft;
pub(crate) use self::listing::Listing;
pub(crate) use self::record::Result;
use self::record::only_record;
use crate::game::{Move, Position, Rules, Square};
use crate::play::Game;
use crate::puzzle::{Kind, Level};
use crate::records::Body;
use crate::stop::Stop;

/// An object whose key `ask` names the variant. web/board/referee.js has the types of the answers.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub(crate) enum Call {
    /// What the squares of a move, or of its start, do.
    Enter { rules: Rules, fen: String, route: Vec<Square> },
    /// The records of a file, each of whose bytes is one character here.
    List { rules: Rules, bytes: String },
    /// A record as a tree of positions, or as a puzzle in the language with this tag.
    Open { record: String, language: String },
    /// The record of a tree.
    Write { game: Draft },
    /// The record of a new puzzle.
    Compose { kind: Kind, level: Level, seed: u64 },
    /// What each of some moves in a row lost, and why.
    Judge { rules: Rules, fen: String, moves: Vec<Move> },
    /// What the best move of each frog is worth.
    Map { rules: Rules, fen: String },
}

impl Call {
    pub(crate) fn answer(self, stop: &dyn Stop) -> Result<Value> {
        match self {
            Self::Enter { rules, fen, route } => games::enter(&Position::from_fen(rules, &fen)?, &route),
            Self::List { rules, bytes } => {
                let bytes = bytes.chars().map(u8::try_from).collect::<std::result::Result<Vec<_>, _>>()?;
                Ok(Listing::read(&bytes, rules)?.to_json())
            }
            Self::Open { record, language } => {
                let record = only_record(&record)?;
                match record.body() {
                    Body::Puzzle(_) | Body::Unsolved(_) => puzzles::open(record, &language, stop),
                    Body::Game(_) | Body::Position(_) => games::open(&record),
                }
            }
            Self::Write { game } => game.write(),
            Self::Compose { kind, level, seed } => {
                Ok(puzzles::compose(kind, level, seed, stop)?.to_yaml().into())
            }
            Self::Judge { rules, fen, moves } => {
                coach::judge(&Game::new(Position::from_fen(rules, &fen)?, moves)?, stop)
            }
            Self::Map { rules, fen } => coach::map(&Position::from_fen(rules, &fen)?, stop),
        }
    }
}
