//! Our keys. Each is declared here alone: its format, its records, and how it is written and read.
//!
//! A new key takes a row, under the next format that is not yet released. A record of an earlier format then leaves
//! that name to the user, writing the key raises the record's format, and a user's key in its way is renamed.

use super::body::{Body, RecordKind};
use super::node::Node;
use super::values::{self, Value};
use crate::game::{Move, Position, Rules, Side};
use crate::play::{Game, Termination};
use crate::puzzle::{Difficulty, Kind, Puzzle};

/// The number of a record format.
pub(super) type Format = u64;

pub(super) const FIRST_FORMAT: Format = 1;
pub(super) const LATEST_FORMAT: Format = 3;

/// In the order of writing. Those that make the position are read together, in decode.rs.
pub(super) static KEYS: &[Key] = &[
    shared("format", |_| None).fits(is_number),
    shared("kind", |body| Some(values::write_kind(body.kind())))
        .fits(|node| values::kind(node).is_ok())
        .or(&["type"]),
    puzzle("id", |p| p.id.as_ref().map(Node::text), |p, node| values::name(node).map(|id| p.id = Some(id))),
    shared("rules", |body| Some(Node::text(body.start().rules())))
        .fits(|node| values::parsed::<Rules>(node).is_ok())
        .or(&["ruleset", "variant"]),
    puzzle(
        "difficulty",
        |p| p.difficulty.map(Node::text),
        |p, node| values::parsed(node).map(|word| p.difficulty = Some(word)),
    )
    .fits(|node| values::parsed::<Difficulty>(node).is_ok()),
    puzzle(
        "rating",
        |p| p.rating.map(Node::bare),
        |p, node| values::number(node).map(|n| p.rating = Some(n)),
    ),
    puzzle("level", |p| p.level.map(Node::bare), |p, node| values::level(node).map(|n| p.level = Some(n)))
        .fits(|node| values::level(node).is_ok())
        .since(2),
    puzzle("themes", write_themes, |p, node| values::themes(node).map(|themes| p.themes = themes)),
    shared("seed", |body| history(body).0.map(Node::bare)).fits(is_number),
    game("fen", |g| Some(Node::Text(g.start.fen())), read_apart),
    game(
        "engine",
        |g| g.engine.as_ref().map(Node::text),
        |g, node| values::name(node).map(|n| g.engine = Some(n)),
    ),
    game(
        "white",
        |g| g.white.as_ref().map(Node::text),
        |g, node| values::name(node).map(|n| g.white = Some(n)),
    ),
    game(
        "black",
        |g| g.black.as_ref().map(Node::text),
        |g, node| values::name(node).map(|n| g.black = Some(n)),
    ),
    game(
        "white_settings",
        |g| g.settings[0].as_ref().map(Node::text),
        |g, node| values::name(node).map(|n| g.settings[0] = Some(n)),
    )
    .fits(|node| node.scalar().is_some())
    .since(3),
    game(
        "black_settings",
        |g| g.settings[1].as_ref().map(Node::text),
        |g, node| values::name(node).map(|n| g.settings[1] = Some(n)),
    )
    .fits(|node| node.scalar().is_some())
    .since(3),
    game(
        "play_seed",
        |g| g.play_seed.map(Node::bare),
        |g, node| values::number(node).map(|n| g.play_seed = Some(n)),
    )
    .fits(is_number)
    .since(3),
    shared("moves", |body| history(body).1.map(Node::texts)).fits(has_moves),
    shared("fen", |body| matches!(body, Body::Position(_)).then(|| Node::Text(body.start().fen())))
        .fits(is_fen),
    // A larger `turn` is more likely the number of a move.
    puzzle("turns", |p| p.turns.map(Node::bare), read_apart)
        .fits(|node| matches!(values::number(node), Ok(1..=4))),
    shared("side", |body| stated(body).map(|position| Node::text(position.side())))
        .fits(|node| values::side(node).is_ok())
        .or(&["mover", "side to move", "side_to_move", "to move", "to_move", "turn"]),
    shared("score", write_score).fits(|node| values::score(node).is_ok()),
    shared("board", |body| Some(Node::text(body.any_puzzle()?.position.board())))
        .fits(|_| true)
        .or(&["diagram", "grid", "position", "rows"]),
    puzzle("points", |p| Some(Node::bare(p.points)), |p, node| values::number(node).map(|n| p.points = n))
        .fits(is_number)
        .or(&["pts"]),
    puzzle(
        "solution",
        |p| Some(Node::texts(&p.solution)),
        |p, node| values::moves(node).map(|m| p.solution = m),
    )
    .fits(has_moves)
    .or(&["answer"]),
    puzzle("tries", |p| values::write_tries(&p.tries), |p, node| values::tries(node).map(|t| p.tries = t))
        .fits(|node| values::tries(node).is_ok())
        .since(2),
    game("result", |g| Some(Node::text(g.result)), read_apart).fits(|node| values::ending(node).is_ok()),
    game("termination", |g| g.termination.map(Node::text), read_apart)
        .fits(|node| values::termination(node).is_ok()),
    game("variations", values::write_variations, values::read_variations)
        .fits(|node| values::variations(node).is_ok())
        .since(2),
    game("comments", values::write_comments, |g, node| {
        values::comments(node).map(|c| g.annotations.comments.extend(c))
    })
    .fits(|node| values::comments(node).is_ok())
    .since(2),
];

/// A puzzle that lacks either of these is unsolved.
pub(super) const ANSWER: [&str; 2] = ["points", "solution"];

pub(super) struct Key {
    pub(super) name: &'static str,
    pub(super) since: Format,
    /// Whether a value would do, for telling a misspelling of this key or a claim from a key of the user's.
    pub(super) fits: fn(&Node) -> bool,
    /// What people also call it.
    pub(super) synonyms: &'static [&'static str],
    access: Access,
}

type Write<T> = fn(&T) -> Option<Node>;
type Read<T> = fn(&mut T, &Node) -> Value<()>;

enum Access {
    Shared(Write<Body>),
    Puzzle(Write<Puzzle>, Read<Puzzle>),
    Game(Write<Game>, Read<Game>),
}

const fn shared(name: &'static str, write: Write<Body>) -> Key {
    Key { name, since: FIRST_FORMAT, fits: |_| false, synonyms: &[], access: Access::Shared(write) }
}

const fn puzzle(name: &'static str, write: Write<Puzzle>, read: Read<Puzzle>) -> Key {
    Key { access: Access::Puzzle(write, read), ..shared(name, |_| None) }
}

const fn game(name: &'static str, write: Write<Game>, read: Read<Game>) -> Key {
    Key { access: Access::Game(write, read), ..shared(name, |_| None) }
}

impl Key {
    const fn since(self, since: Format) -> Self {
        Self { since, ..self }
    }

    const fn fits(self, fits: fn(&Node) -> bool) -> Self {
        Self { fits, ..self }
    }

    const fn or(self, synonyms: &'static [&'static str]) -> Self {
        Self { synonyms, ..self }
    }

    /// Whether it means anything in a record of this kind. Elsewhere it is kept as a user's key is.
    pub(super) fn applies(&self, kind: RecordKind) -> bool {
        match self.access {
            Access::Shared(_) => true,
            Access::Puzzle(..) if self.name == "turns" => kind == RecordKind::Puzzle(Kind::Solitaire),
            Access::Puzzle(..) => matches!(kind, RecordKind::Puzzle(_)),
            Access::Game(..) => kind == RecordKind::Game,
        }
    }

    pub(super) fn read(&self, body: &mut Body, value: &Node) -> Value<()> {
        match (&self.access, body) {
            (Access::Puzzle(_, read), Body::Puzzle(puzzle) | Body::Unsolved(puzzle)) => read(puzzle, value),
            (Access::Game(_, read), Body::Game(game)) => read(game, value),
            _ => Ok(()),
        }
    }

    fn write(&self, body: &Body) -> Option<Node> {
        match (&self.access, body) {
            (_, Body::Unsolved(_)) if ANSWER.contains(&self.name) => None,
            (Access::Shared(write), _) => write(body),
            (Access::Puzzle(write, _), _) => write(body.any_puzzle()?),
            (Access::Game(write, _), Body::Game(game)) => write(game),
            (Access::Game(..), _) => None,
        }
    }
}

/// Our keys of a record, and the format that they need.
pub(super) struct Pairs {
    pub(super) pairs: Vec<(&'static str, Node)>,
    pub(super) format: Format,
}

impl Pairs {
    pub(super) fn of(body: &Body) -> Self {
        // A new value of an old key needs a format too.
        let mut format = match body {
            Body::Game(game) if game.termination == Some(Termination::Resignation) => 2,
            _ => body
                .any_puzzle()
                .and_then(|p| p.themes.iter().map(|theme| theme.format()).max())
                .unwrap_or(FIRST_FORMAT),
        };
        let written = KEYS.iter().filter_map(|key| Some((key, key.write(body)?)));
        let pairs = written
            .inspect(|(key, _)| format = format.max(key.since))
            .map(|(key, value)| (key.name, value))
            .collect();
        Self { pairs, format }
    }

    pub(super) fn get(&self, key: &str) -> Option<&Node> {
        self.pairs.iter().find(|&&(name, _)| name == key).map(|(_, value)| value)
    }
}

/// Our key of this name in any letter case. A game's `fen` has a row only for its place.
pub(super) fn find(name: &str) -> Option<&'static Key> {
    KEYS.iter().rfind(|key| key.name.eq_ignore_ascii_case(name))
}

/// The key of ours that `key` would be read as, in a record of this format and kind.
pub(super) fn read_as(key: &Node, format: Format, kind: RecordKind) -> Option<&'static Key> {
    find(key.scalar()?).filter(|key| key.since <= format && key.applies(kind))
}

/// The keys of a format that `name` may stand for: synonyms, and those one edit away, or two if they are long.
pub(super) fn near(name: &str, format: Format) -> impl Iterator<Item = &'static Key> + use<> {
    let name = name.to_lowercase();
    KEYS.iter().filter(move |key| {
        let edits = if key.name.len() < 8 { 1 } else { 2 };
        let is_typo =
            || name.len().abs_diff(key.name.len()) <= edits && strsim::osa_distance(&name, key.name) <= edits;
        key.since <= format && (key.synonyms.contains(&name.as_str()) || is_typo())
    })
}

/// Whether a record with this key needs no diagram.
pub(super) fn gives_board(name: &str) -> bool {
    find(name).is_some_and(|key| matches!(key.name, "board" | "fen" | "seed"))
}

fn read_apart<T>(_: &mut T, _: &Node) -> Value<()> {
    Ok(())
}

fn is_number(node: &Node) -> bool {
    values::number::<i128>(node).is_ok()
}

fn is_fen(node: &Node) -> bool {
    node.scalar().is_some_and(|text| text.contains('/'))
}

fn has_moves(node: &Node) -> bool {
    values::moves(node).is_ok_and(|moves| !moves.is_empty())
}

/// The seed and the moves that are written.
fn history(body: &Body) -> (Option<u64>, Option<&Vec<Move>>) {
    match body {
        Body::Puzzle(puzzle) | Body::Unsolved(puzzle) => {
            puzzle.played.as_ref().map(|p| (p.seed, &p.moves)).unzip()
        }
        Body::Position(snapshot) => (snapshot.seed, Some(&snapshot.moves).filter(|moves| !moves.is_empty())),
        Body::Game(game) => (game.seed, Some(&game.moves)),
    }
}

/// The position of a puzzle whose side and score are written.
fn stated(body: &Body) -> Option<&Position> {
    let Puzzle { kind, position, .. } = body.any_puzzle()?;
    (*kind == Kind::Endgame || (position.side(), position.score()) != (Side::White, [0, 0]))
        .then_some(position)
}

fn write_score(body: &Body) -> Option<Node> {
    let score = if let Body::Game(game) = body { game.score } else { stated(body)?.score() };
    Some(Node::List(score.map(Node::bare).into()))
}

fn write_themes(puzzle: &Puzzle) -> Option<Node> {
    let is_graded = puzzle.difficulty.is_some() || puzzle.level.is_some();
    (is_graded || !puzzle.themes.is_empty()).then(|| Node::texts(&puzzle.themes))
}
