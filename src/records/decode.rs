//! From a record's keys to what they mean.

use super::body::{Body, RecordKind, Snapshot};
use super::error::{ReadError, ReadErrorKind};
use super::fields::{Field, Fields};
use super::keys::{self, ANSWER, FIRST_FORMAT, Format, KEYS, LATEST_FORMAT, Pairs};
use super::node::{Node, Tree};
use super::record::{Entry, Record};
use super::values;
use crate::game::{Board, Move, Position, Rules, Side};
use crate::play::{Game, GameResult, Movetext, Termination};
use crate::puzzle::{Kind, Played, Puzzle};
use crate::text::quoted;

type Decoded<T> = Result<T, ReadError>;
/// None for text that holds no record.
pub(super) type Found = Decoded<Option<Entry>>;

/// A record from YAML or JSON, which may also be just a board. `rules` serve if it gives none.
pub(super) fn tree(Tree { node, lines }: Tree, line: u64, rules: Rules) -> Found {
    match node {
        Node::Null => Ok(None),
        Node::Map(pairs) => {
            let lines = lines.into_iter().chain(std::iter::repeat(line));
            let fields =
                pairs.into_iter().zip(lines).map(|((key, value), line)| Field::new(key, value, line));
            entry(Fields::new(fields.collect(), line), None, rules)
        }
        board => match values::position(&board, rules) {
            Ok(position) => Ok(Some(Entry::new(line, position.into()))),
            Err(cause) => Err(ReadError::at(line, format_args!("neither a record nor a board: {cause}"))),
        },
    }
}

/// `drawn` is the diagram that the keys stand beside, if they do.
pub(super) fn entry(fields: Fields, drawn: Option<Board>, rules: Rules) -> Found {
    let id = fields.peek("id").and_then(|id| values::name(id).ok());
    let mut decoder = Decoder { fields, drawn, rules };
    let body = decoder.checked_body().map(Box::new).map_err(|error| ReadError { id, ..error })?;
    let Entry { line, mut record, mut notes } =
        Entry::new(decoder.fields.line, Record { body, user_keys: decoder.fields.into_user_keys() });
    // A value of a later format moves the record up, where a name of the user's may be ours.
    for place in 0..record.user_keys.len() {
        let key = &record.user_keys[place].0;
        let ours = keys::read_as(key, LATEST_FORMAT, record.body.kind());
        if ours.is_some_and(|ours| ours.since > FIRST_FORMAT && ours.since <= Pairs::of(&record.body).format)
        {
            record.user_keys[place].0 = record.renamed(key, &mut notes);
        }
    }
    Ok(Some(Entry { line, record, notes }))
}

pub(super) fn format(value: &Node, line: u64) -> Decoded<Format> {
    match values::number(value).map_err(|cause| ReadError::at(line, format_args!("format: {cause}")))? {
        0 => Err(ReadError::at(line, "there is no format 0")),
        format @ ..=LATEST_FORMAT => Ok(format),
        format => {
            let cause = format!(
                "this record is in format {format}, and froglet {} reads only up to format {LATEST_FORMAT}; it needs \
                 a newer froglet",
                env!("CARGO_PKG_VERSION")
            );
            Err(ReadError::at(line, cause).of_kind(ReadErrorKind::LaterFormat))
        }
    }
}

struct Decoder {
    fields: Fields,
    drawn: Option<Board>,
    rules: Rules,
}

impl Decoder {
    fn checked_body(&mut self) -> Decoded<Body> {
        // A later format may have other keys, so its number is looked at before any of them.
        let line = self.fields.line_of("format");
        let format = self.fields.peek("format").map(|value| format(value, line)).transpose()?;
        self.fields.keep_to(format)?;
        let misspellings = self.fields.misspellings(format.unwrap_or(FIRST_FORMAT), self.drawn.is_some());
        let is_as_written = format.is_some() && self.fields.has("kind") && self.fields.has("rules");
        let body = self.body(format.is_some());
        // We leave out keys such as `side: white`, which must not make a user's `turn: black` a slip.
        let written = body.as_ref().ok().filter(|_| is_as_written && !misspellings.is_empty()).map(Pairs::of);
        let slip = misspellings.into_iter().find(|(_, name, meant)| {
            let is_typo_of_answer =
                ANSWER.contains(&meant.name) && !meant.synonyms.contains(&&*name.to_lowercase());
            is_typo_of_answer || written.as_ref().is_none_or(|written| written.get(meant.name).is_some())
        });
        let Some((line, name, meant)) = slip else { return body };
        Err(ReadError::at(line, format!("unknown key {}; did you mean '{}'?", quoted(&name), meant.name)))
    }

    fn body(&mut self, has_format: bool) -> Decoded<Body> {
        self.fields.take("format", |_| Ok(()))?;
        let kind = self.fields.take("kind", values::kind)?.map_or_else(|| self.likely_kind(), Ok)?;
        let mut body = match kind {
            RecordKind::Puzzle(kind) => self.puzzle(kind)?,
            RecordKind::Position => Body::Position(self.snapshot()?),
            RecordKind::Game => Body::Game(self.game(has_format)?),
        };
        // Half of an answer stays among the user's keys.
        let is_unsolved = matches!(body, Body::Unsolved(_));
        for key in KEYS.iter().filter(|key| key.applies(kind) && !(is_unsolved && ANSWER.contains(&key.name)))
        {
            self.fields.take(key.name, |value| key.read(&mut body, value))?;
        }
        Ok(body)
    }

    fn likely_kind(&self) -> Decoded<RecordKind> {
        let has_any = |keys: &[&str]| keys.iter().any(|key| self.fields.has(key));
        let tells_of_game = |key| {
            self.fields
                .peek(key)
                .is_some_and(|text| values::movetext(text).is_ok_and(|read| !read.is_plain()))
        };
        let line = self.fields.peek("solution").and_then(|solution| values::moves(solution).ok());
        Ok(if has_any(&["turns"]) {
            RecordKind::Puzzle(Kind::Solitaire)
        } else if line.is_some_and(|moves| moves.len() > 1) {
            return Err(self
                .fields
                .error("solution", "a solution of several moves needs 'kind: endgame', or 'turns'"));
        } else if has_any(&ANSWER) {
            RecordKind::Puzzle(Kind::Capture)
        } else if has_any(&["result"])
            || (has_any(&["moves"]) && (has_any(&["white", "black"]) || !has_any(&["seed"])))
            || (has_any(&["moves"]) && (tells_of_game("moves") || tells_of_game("termination")))
        {
            RecordKind::Game
        } else if has_any(&["level", "tries"]) {
            RecordKind::Puzzle(Kind::Capture)
        } else {
            RecordKind::Position
        })
    }

    fn puzzle(&mut self, kind: Kind) -> Decoded<Body> {
        let turns = if kind == Kind::Solitaire { self.fields.take("turns", values::turns)? } else { None };
        let Snapshot { seed, moves, position } = self.snapshot()?;
        let played = seed.map(|seed| Played { seed, moves });
        let puzzle = Puzzle { turns, played, ..Puzzle::new(kind, position, 0, Vec::new()) };
        Ok(if ANSWER.iter().all(|key| self.fields.has(key)) {
            Body::Puzzle(puzzle)
        } else {
            Body::Unsolved(puzzle)
        })
    }

    fn snapshot(&mut self) -> Decoded<Snapshot> {
        let seed = self.fields.take("seed", values::number)?;
        let moves = self.fields.take("moves", values::moves)?.unwrap_or_default();
        let position = match (self.board(seed)?, seed) {
            (Some(_), None) if !moves.is_empty() => {
                let cause = "these 'moves' need the 'seed' that they start from; to play them on this board, write 'kind: game'";
                return Err(self.fields.error("moves", cause));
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
        let Movetext { moves, ending, annotations } =
            self.fields.take("moves", values::movetext)?.unwrap_or_default();
        let stated = self.fields.take("result", values::ending)?.unwrap_or_default();
        let (termination, cause) = self.fields.take("termination", values::termination)?.unzip();
        let ending = ending.and(stated).and_then(|ending| ending.and(cause.unwrap_or_default()));
        let ending = ending
            .ok_or_else(|| self.fields.error("result", "the record gives two different results").wrong())?;
        let termination = termination.or(ending.is_resignation.then_some(Termination::Resignation));
        let (score, result) = match (self.fields.take("score", values::score)?, ending.result) {
            (Some(score), Some(result)) => (score, result),
            (score, _) if has_format => {
                let missing = if score.is_none() { "score" } else { "result" };
                return Err(self.fields.error("", format_args!("the game has no '{missing}'")));
            }
            (score, result) => {
                let end = self.replay(start.clone(), &moves)?;
                let given_up = termination.map(|_| GameResult::won_by(end.side().opponent()));
                (score.unwrap_or(end.score()), result.or(given_up).unwrap_or(GameResult::of(&end)))
            }
        };
        let unplayed = Game::new(start, Vec::new()).expect("no move can be illegal");
        Ok(Game { seed, moves, score, result, termination, annotations, ..unplayed })
    }

    fn replay(&self, start: Position, moves: &[Move]) -> Decoded<Position> {
        let advice = "the starting board is needed, not one that the moves lead to";
        start
            .after(moves)
            .map_err(|error| self.fields.error("moves", format_args!("{error}; {advice}")).wrong())
    }

    /// Takes the rules and the board. If the board is given in more than one way, they must agree.
    fn board(&mut self, seed: Option<u64>) -> Decoded<Option<Position>> {
        let stated: Option<Rules> = self.fields.take("rules", values::parsed)?;
        let rules = *stated.as_ref().unwrap_or(&self.rules);
        self.rules = rules;
        let drawn = self.drawn.take().map(|board| Position::new(rules, board));
        let drawn = drawn.transpose().map_err(|error| self.fields.error("rules", error))?;
        let board = self.fields.take("board", |node| values::position(node, rules))?;
        let fen = self.fields.take("fen", |node| values::position(node, rules))?;
        let mut given = [fen, board, drawn].into_iter().flatten();
        let Some(position) = given.next() else { return Ok(None) };
        if given.any(|other| other.board() != position.board()) {
            return Err(self.fields.error("fen", "the record gives two different boards; keep one").wrong());
        }
        match (stated, seed) {
            (Some(stated), _) if !stated.switches().eq(position.rules().switches()) => {
                Err(self.fields.error("rules", "'rules' disagrees with the switches in the FEN").wrong())
            }
            (Some(stated), Some(seed)) if stated != position.rules() => {
                let dealt = stated.size();
                let found = position.board().size();
                let cause = format!("seed {seed} deals {dealt} under these rules, but the board is {found}");
                Err(self.fields.error("rules", cause).wrong())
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
            return Err(self.fields.error(key, format_args!("'{key}' disagrees with the FEN")).wrong());
        }
        Ok(position.with_state(side, score))
    }

    fn no_board(&self) -> ReadError {
        let is_list_of_records = |field: &&Field| matches!(&field.value, Node::List(items) if matches!(items.first(), Some(Node::Map(_))));
        let advice = match self.fields.all.iter().find(is_list_of_records) {
            Some(field) => format!(
                "; a list of records must stand alone, not under {}",
                quoted(&field.key.to_plain_text())
            ),
            None if self.fields.all.iter().any(|field| field.is("moves")) => {
                "; the starting board is needed for its moves".to_owned()
            }
            None => String::new(),
        };
        self.fields.error("", format_args!("the record has no 'board', 'fen' or 'seed'{advice}"))
    }
}
