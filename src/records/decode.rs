//! From a record's keys to what they mean.

use super::encode::Pairs;
use super::error::{ReadError, ReadErrorKind};
use super::fields::Fields;
use super::keys::{self, FIRST_FORMAT, Format, LATEST_FORMAT, RecordKind, split_key};
use super::movetext::Ending;
use super::values;
use super::yaml::Node;
use super::{Body, Record, Snapshot, annotations};
use crate::game::{Board, Move, Position, Rules, Side};
use crate::play::{Annotations, Game, GameResult, Termination};
use crate::puzzle::{Kind, Played, Puzzle};
use crate::text::quoted;

type Decoded<T> = Result<T, ReadError>;

/// `drawn` is the diagram that the keys stand beside, if they do. `rules` serve if the keys give none.
pub(super) fn record(fields: Fields<'_>, drawn: Option<Board>, rules: Rules) -> Decoded<Record> {
    let id = fields.peek("id").and_then(|id| values::text(id).ok());
    let mut decoder = Decoder { fields, drawn, rules };
    match decoder.body().and_then(|body| decoder.check_format(&body).map(|()| body)) {
        Ok(body) => Ok(Record { body, user_keys: decoder.fields.into_user_keys() }),
        Err(error) => Err(ReadError { id, ..error }),
    }
}

/// Takes what a puzzle says about itself, besides its question and answer.
pub(super) fn labels(fields: &mut Fields<'_>, puzzle: &mut Puzzle) -> Decoded<()> {
    puzzle.difficulty = fields.take("difficulty", values::parsed)?;
    puzzle.rating = fields.take("rating", values::number)?;
    puzzle.level = fields.take("level", values::level)?;
    puzzle.themes = fields.take("themes", values::themes)?.unwrap_or_default();
    puzzle.tries = fields.take("tries", values::tries)?.unwrap_or_default();
    Ok(())
}

pub(super) fn answer(fields: &mut Fields<'_>, puzzle: &mut Puzzle) -> Decoded<()> {
    puzzle.points = fields.take("points", values::number)?.unwrap_or_default();
    puzzle.solution = fields.take("solution", values::moves)?.unwrap_or_default();
    Ok(())
}

/// The refusal of a record that cannot be parsed, if that may be because it is in a later format.
pub(super) fn later_format(source: &str, first_line: u64) -> Option<ReadError> {
    let column = |line: &str| line.len() - line.trim_start_matches([' ', '-']).len();
    let top = column(source);
    (first_line..).zip(source.lines()).filter(|(_, line)| column(line) == top).find_map(|(number, line)| {
        let format = split_key(&line[top..]).filter(|&(key, _)| key == "format")?.1.parse().ok()?;
        (format > LATEST_FORMAT).then(|| too_new(number, format))
    })
}

fn too_new(line: u64, format: Format) -> ReadError {
    let version = env!("CARGO_PKG_VERSION");
    let cause = format!(
        "this record is in format {format}, and froglet {version} reads only up to format {LATEST_FORMAT}; it needs a newer froglet"
    );
    ReadError::at(line, cause).of_kind(ReadErrorKind::LaterFormat)
}

struct Decoder<'a> {
    fields: Fields<'a>,
    drawn: Option<Board>,
    rules: Rules,
}

impl Decoder<'_> {
    fn body(&mut self) -> Decoded<Body> {
        // A later format may have other keys, so its number is looked at before any of them.
        let format = self.format()?;
        self.fields.format = format.unwrap_or(FIRST_FORMAT);
        self.fields.check_keys(self.drawn.is_some())?;
        self.fields.take("format", |_| Ok(()))?;
        match self.fields.take("kind", values::record_kind)?.map_or_else(|| self.likely_kind(), Ok)? {
            RecordKind::Puzzle(kind) => self.puzzle(kind),
            RecordKind::Position => self.snapshot().map(Body::Position),
            RecordKind::Game => self.game(format.is_some()).map(Body::Game),
        }
    }

    fn format(&self) -> Decoded<Option<u64>> {
        let refuse = |cause| Err(self.fields.fault("format", cause));
        match self.fields.peek("format").map(values::number).transpose() {
            Ok(format @ (None | Some(FIRST_FORMAT..=LATEST_FORMAT))) => Ok(format),
            Ok(Some(0)) => refuse("there is no format 0".to_owned()),
            Ok(Some(later)) => Err(too_new(self.fields.line_of("format"), later)),
            Err(cause) => refuse(format!("format: {cause}")),
        }
    }

    /// A new value moves a record up by itself, unless that would make one of the user's keys ours.
    fn check_format(&self, body: &Body) -> Decoded<()> {
        let is_later = |key: &&str| keys::since(key) > self.fields.format;
        let mut at_risk = self
            .fields
            .keys()
            .filter_map(|key| keys::read_as(key, LATEST_FORMAT, body.kind()))
            .filter(is_later)
            .peekable();
        let needed = at_risk.peek().map_or(FIRST_FORMAT, |_| Pairs::of(body).format);
        at_risk.find(|key| keys::since(key) <= needed).map_or(Ok(()), |key| {
            let cause = format!("this record has a value of format {needed}, in which '{key}' is froglet's; write 'format: {needed}', or rename the key");
            Err(self.fields.fault(key, cause))
        })
    }

    fn likely_kind(&self) -> Decoded<RecordKind> {
        let has_any = |keys: &[&str]| keys.iter().any(|key| self.fields.has(key));
        let has_ending = |moves: &Node| {
            values::movetext(&moves.as_typed()).is_ok_and(|(_, ending)| ending != Ending::default())
        };
        let line = self.fields.peek("solution").and_then(|solution| values::moves(solution).ok());
        Ok(if has_any(&["turns"]) {
            RecordKind::Puzzle(Kind::Solitaire)
        } else if line.is_some_and(|moves| moves.len() > 1) {
            return Err(self
                .fields
                .fault("solution", "a solution of several moves needs 'kind: endgame', or 'turns'"));
        } else if has_any(&["points", "solution", "level", "tries"]) {
            RecordKind::Puzzle(Kind::Capture)
        } else if has_any(&["result"])
            || self.fields.peek("moves").is_some_and(has_ending)
            || (has_any(&["moves"]) && self.fields.peek("termination").is_some_and(has_ending))
            || (has_any(&["moves"]) && (has_any(&["white", "black"]) || !has_any(&["seed"])))
        {
            RecordKind::Game
        } else {
            RecordKind::Position
        })
    }

    fn puzzle(&mut self, kind: Kind) -> Decoded<Body> {
        let turns = if kind == Kind::Solitaire { self.fields.take("turns", values::turns)? } else { None };
        let Snapshot { seed, moves, position } = self.snapshot()?;
        let mut puzzle = Puzzle {
            turns,
            id: self.fields.take_name("id")?,
            played: seed.map(|seed| Played { seed, moves }),
            ..Puzzle::new(kind, position, 0, Vec::new())
        };
        labels(&mut self.fields, &mut puzzle)?;
        if !(self.fields.has("points") && self.fields.has("solution")) {
            return Ok(Body::Unsolved(puzzle));
        }
        answer(&mut self.fields, &mut puzzle)?;
        Ok(Body::Puzzle(puzzle))
    }

    fn snapshot(&mut self) -> Decoded<Snapshot> {
        let seed = self.fields.take("seed", values::number)?;
        let moves = self.fields.take("moves", values::moves)?.unwrap_or_default();
        let position = match (self.board(seed)?, seed) {
            (Some(_), None) if !moves.is_empty() => {
                let cause = "these 'moves' need the 'seed' that they start from; to play them on this board, write 'kind: game'";
                return Err(self.fields.fault("moves", cause));
            }
            (Some(position), _) => position,
            (None, Some(seed)) => self.replay(Position::deal(self.rules, seed), &moves)?,
            (None, None) => return Err(self.no_board()),
        };
        Ok(Snapshot { seed, moves, position: self.with_state(position)? })
    }

    /// A game typed by hand may leave out what its moves imply. One with a `format` that does has been cut short.
    fn game(&mut self, has_format: bool) -> Decoded<Game> {
        let seed = self.fields.take("seed", values::number)?;
        let start = self.board(seed)?.or(seed.map(|seed| Position::deal(self.rules, seed)));
        let start = start.ok_or_else(|| self.no_board())?;
        let side = self.fields.take("side", values::side)?.unwrap_or(start.side());
        let start = start.clone().with_state(side, start.score());
        let (moves, after_moves) = self.fields.take("moves", values::movetext)?.unwrap_or_default();
        let stated = self.fields.take("result", values::ending)?.unwrap_or_default();
        let (termination, cause) = self.fields.take("termination", values::termination)?.unzip();
        let ending = after_moves.and(stated).and_then(|ending| ending.and(cause.unwrap_or_default()));
        let ending = ending
            .ok_or_else(|| self.fields.fault("result", "the record gives two different results").wrong())?;
        let termination = termination.or(ending.is_resignation.then_some(Termination::Resignation));
        let (score, result) = match (self.fields.take("score", values::score)?, ending.result) {
            (Some(score), Some(result)) => (score, result),
            (score, _) if has_format => {
                let missing = if score.is_none() { "score" } else { "result" };
                return Err(self.fields.fault("", format_args!("the game has no '{missing}'")));
            }
            (score, result) => {
                let end = self.replay(start.clone(), &moves)?;
                let given_up = termination.map(|_| GameResult::won_by(end.side().opponent()));
                (score.unwrap_or(end.score()), result.or(given_up).unwrap_or(GameResult::of(&end)))
            }
        };
        Ok(Game {
            seed,
            start,
            engine: self.fields.take_name("engine")?,
            white: self.fields.take_name("white")?,
            black: self.fields.take_name("black")?,
            moves,
            score,
            result,
            termination,
            annotations: Annotations {
                variations: self.fields.take("variations", annotations::variations)?.unwrap_or_default(),
                comments: self.fields.take_verbatim("comments", annotations::comments)?.unwrap_or_default(),
            },
        })
    }

    fn replay(&self, start: Position, moves: &[Move]) -> Decoded<Position> {
        start.after(moves).map_err(|error| self.fields.fault("moves", error).wrong())
    }

    /// Takes the rules and the board. If the board is given in more than one way, they must agree.
    fn board(&mut self, seed: Option<u64>) -> Decoded<Option<Position>> {
        let stated: Option<Rules> = self.fields.take("rules", values::parsed)?;
        let rules = *stated.as_ref().unwrap_or(&self.rules);
        self.rules = rules;
        let drawn = self.drawn.take().map(|board| Position::new(rules, board));
        let drawn = drawn.transpose().map_err(|error| self.fields.fault("rules", error))?;
        let board = self.fields.take("board", |node| values::position(node, rules))?;
        let fen = self.fields.take("fen", |node| values::position(node, rules))?;
        let mut given = [fen, board, drawn].into_iter().flatten();
        let Some(position) = given.next() else { return Ok(None) };
        if given.any(|other| other.board() != position.board()) {
            return Err(self.fields.fault("fen", "the record gives two different boards; keep one").wrong());
        }
        match (stated, seed) {
            (Some(stated), Some(seed)) if stated != position.rules() => {
                let (dealt, found) = (stated.size(), position.board().size());
                let cause = format!("seed {seed} deals {dealt} under these rules, but the board is {found}");
                Err(self.fields.fault("rules", cause).wrong())
            }
            _ => Ok(Some(position)),
        }
    }

    /// Applies `side` and `score`, which must agree with a FEN that gives its own.
    fn with_state(&mut self, position: Position) -> Decoded<Position> {
        let own = (position.side(), position.score());
        let side = self.fields.take("side", values::side)?.unwrap_or(own.0);
        let score = self.fields.take("score", values::score)?.unwrap_or(own.1);
        if own != (Side::White, [0, 0]) && own != (side, score) {
            let key = if side == own.0 { "score" } else { "side" };
            return Err(self.fields.fault(key, format_args!("'{key}' disagrees with the FEN")).wrong());
        }
        Ok(position.with_state(side, score))
    }

    fn no_board(&self) -> ReadError {
        let advice = self
            .fields
            .wrapper()
            .map(|key| format!("; a list of records must stand alone, not under {}", quoted(key)));
        self.fields.fault(
            "",
            format_args!("the record has no 'board', 'fen' or 'seed'{}", advice.unwrap_or_default()),
        )
    }
}
