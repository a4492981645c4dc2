//! The game as the client has set it up, and the answers to queries about it.

use super::command::{Query, Start, Subject, Words};
use super::puzzle;
use super::reply::{Reply, Response};
use crate::game::{Move, Position, Rules, Side, Square};
use crate::text::quoted;

/// `query moves` lists no more than this.
const MOST_MOVES: usize = 10_000;

#[derive(Clone)]
pub(super) struct View {
    /// Option `Rules`. It keeps its size for deals while a FEN of another size is up.
    rules: Rules,
    /// The same as it was typed, since a puzzle is on a smaller board unless that spells a size.
    typed_rules: String,
    /// Option `Seed`.
    pub(super) seed: u64,
    position: Position,
    standing: Standing,
}

/// Whether the client and the engine have the same board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    InStep,
    /// The client knows the board from before its `moves`, and may try others.
    MovesRefused,
    PositionRefused,
}

impl View {
    pub(super) fn new(rules: Rules, typed_rules: String, seed: u64) -> Self {
        Self { rules, typed_rules, seed, position: Position::deal(rules, seed), standing: Standing::InStep }
    }

    pub(super) fn restart(&mut self) {
        self.position = Position::deal(self.rules, self.seed);
        self.standing = Standing::InStep;
    }

    /// The position last accepted, whatever has been refused since.
    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    /// The position, if it is the one that the client means.
    pub(super) fn shared_position(&self) -> Result<&Position, &'static str> {
        match self.standing {
            Standing::InStep => Ok(&self.position),
            Standing::MovesRefused => Err("the last moves were refused; send position or moves first"),
            Standing::PositionRefused => Err("the last position was refused; send position first"),
        }
    }

    pub(super) fn set_up(&mut self, start: &Start, moves: &Words) -> Result<(), String> {
        let position = match start {
            Start::Startpos => Position::deal(self.rules, self.seed),
            Start::Seed(seed) => Position::deal(self.rules, *seed),
            Start::Fen(fen) => Position::from_fen(self.rules, &fen.0).map_err(|cause| cause.to_string())?,
        };
        self.accept(position, moves)
    }

    pub(super) fn play_on(&mut self, moves: &Words) -> Result<(), String> {
        if self.standing == Standing::PositionRefused {
            self.shared_position().map_err(|cause| format!("moves: {cause}"))?;
        }
        self.accept(self.position.clone(), moves)
    }

    fn accept(&mut self, mut position: Position, moves: &Words) -> Result<(), String> {
        position.play_all(moves.iter()).map_err(|cause| cause.to_string())?;
        self.position = position;
        self.standing = Standing::InStep;
        Ok(())
    }

    pub(super) fn note_refusal(&mut self, subject: Subject) {
        self.standing = match (subject, self.standing) {
            (Subject::Position, _) => Standing::PositionRefused,
            (Subject::Moves, Standing::InStep) => Standing::MovesRefused,
            (_, unchanged) => unchanged,
        };
    }

    pub(super) fn respond(&self, query: &Query) -> Vec<Reply> {
        match self.answer(query) {
            Ok(response) => vec![Reply::Response(response)],
            Err(cause) => Reply::refusal(Subject::Query, format!("query: {cause}")),
        }
    }

    fn answer(&self, query: &Query) -> Result<Response, String> {
        let position = &self.position;
        // A client that checks nothing would loop for ever on a board that no longer changes, so a
        // game that the engine has lost track of counts as over.
        let shared = self.shared_position().ok();
        Ok(match query {
            Query::P1Turn => Response::Truth(position.side() == Side::White),
            Query::GameOver => Response::Truth(shared.is_none_or(Position::is_over)),
            Query::Result => Response::Result(shared.and_then(Position::verdict)),
            Query::Fen => Response::Fen(position.fen()),
            Query::Rules => Response::Rules(self.rules),
            Query::Score => Response::Score(position.score()),
            Query::Moves => position.legal_moves(MOST_MOVES).map_or(Response::TooMany, Response::Moves),
            Query::Next(words) => Response::Squares(follow(words, |path| position.next_squares(path))?),
            Query::Puzzle(query) => {
                let json = puzzle::answer(query, &self.typed_rules, self.seed);
                Response::Puzzle(json.map_err(|cause| cause.to_string())?)
            }
            Query::Trace(words) => Response::Trace(Box::new(follow(words, |path| position.trace(path))?)),
        })
    }
}

/// Asks about a partly entered move, whose squares may be one word or several.
fn follow<T, E: ToString>(words: &Words, ask: impl Fn(&[Square]) -> Result<T, E>) -> Result<T, String> {
    let blame = |cause: String| format!("{}: {cause}", quoted(&words.0));
    let mut path = Vec::new();
    for word in words.iter() {
        path.extend(word.parse::<Move>().map_err(|cause| blame(cause.to_string()))?.squares());
    }
    ask(&path).map_err(|cause| blame(cause.to_string()))
}
