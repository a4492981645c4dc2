//! The steps by which a person could find an answer, as facts that can be checked and put into any language.

use serde::Serialize;

use super::words::Idea;
use crate::game::{Move, Side, Square};

/// Why the answer is the answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The main idea, if the answer is unique and has one that most puzzles lack.
    pub idea: Option<Motif>,
    /// The walkthrough.
    pub steps: Vec<Step>,
}

/// An idea, and where it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Motif {
    /// The idea.
    pub idea: Idea,
    /// The square that [`Idea::meaning`] speaks of.
    pub square: Square,
}

/// One step of a walkthrough. The `move` and `moves` of its facts are played one after another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// How many moves of the solution have been played when the step begins.
    pub ply: usize,
    /// What it says.
    pub facts: Vec<Fact>,
}

/// One statement. A frog is named by its square at the beginning of the step.
///
/// A frog's *reach* is all that it could take if it might take every turning, and what it can *spare* is that less the
/// puzzle's points. A *way* is a jump between two squares in reach. A square is *odd* if an odd number of ways meet
/// there, with one more counted at the start. To *even out* is to leave frogs so that only one square is odd.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "fact", rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Fact {
    /// No frog can jump.
    Stuck,
    /// Other answers are as good.
    Tied,
    /// The answer's `move` takes `points`.
    Play { r#move: Move, points: u32 },

    /// Only these `frogs` have `points` or more in reach.
    Candidates { frogs: Vec<Square>, points: u32 },
    /// The rule that a chain can leave only its last square odd.
    Parity,
    /// The cheapest way to even out a rival's `odd` squares leaves `left`, whose `loss` is more than it can `spare`.
    Uneven { frog: Square, reach: u32, spare: u32, odd: Vec<Square>, left: Vec<Square>, loss: u32 },
    /// A rival could afford to leave `left`, but that cuts off the frogs `lost`, and nothing makes the points.
    Severed { frog: Square, reach: u32, spare: u32, odd: Vec<Square>, left: Vec<Square>, lost: Vec<Square> },
    /// These rivals fall short too.
    Short { frogs: Vec<Square> },
    /// The right frog, its `reach`, and what it can `spare`.
    Reach { frog: Square, reach: u32, spare: u32 },
    /// Its odd squares.
    Odd { odd: Vec<Square> },
    /// Leaving `left` evens out the squares `from` and `to`, for a `loss`.
    Pair { from: Square, to: Square, left: Vec<Square>, loss: u32 },
    /// Of the frogs in reach the answer leaves just `left`, for a `loss`, and it ends on `square`.
    Leave { frog: Square, reach: u32, left: Vec<Square>, loss: u32, square: Square },
    /// Every other way to even out costs more.
    Cheapest,
    /// Leaving `left` would even out for only `loss`, but cuts off `lost`. So does all else that is cheap enough.
    Cuts { left: Vec<Square>, loss: u32, lost: Vec<Square> },
    /// On reaching `square` the answer runs a loop, in either direction, before it jumps on `to` another.
    Loop { square: Square, to: Square },
    /// A try by another `frog` takes only `points`.
    Rival { r#move: Move, points: u32, frog: Square },
    /// A try is lost at its `jump` from `square`, which takes a frog that must be `left`.
    Strays { r#move: Move, points: u32, jump: usize, square: Square, left: Square },
    /// A try is lost at its `jump` from `square`, where it leaves a loop unrun.
    Hurries { r#move: Move, points: u32, jump: usize, square: Square },

    /// The richest first `move` of a solitaire takes `points`.
    Greedy { r#move: Move, points: u32 },
    /// It takes `frogs` that the answer moves.
    Wastes { frogs: Vec<Square> },
    /// The best `moves` after it bring the `total`, and miss the frogs `lost`, which the answer takes.
    Fades { moves: Vec<Move>, total: u32, lost: Vec<Square> },
    /// A `chain` of the answer, worth `points`, is not yet there to be played.
    Aim { chain: Move, points: u32 },
    /// It needs frogs on these empty `squares`.
    Fill { squares: Vec<Square> },
    /// It needs these `frogs` out of the way.
    Clear { frogs: Vec<Square> },
    /// The frog that has moved is taken on `square` in a later `turn`.
    Feeds { square: Square, turn: usize },
    /// The frog that has moved goes on from `square` in a later `turn`.
    Waits { square: Square, turn: usize },
    /// The move empties `squares` on which a later `turn` lands.
    Empties { squares: Vec<Square>, turn: usize },
    /// The frog stops on `square`, though it could jump on.
    Stops { square: Square },

    /// A `side` has `count` outcomes to choose from.
    Choice { side: Side, count: usize },
    /// Were the game to end now, the `side` would win by `margin`, or draw if that is 0.
    Lead { side: Side, margin: u32 },
    /// A wrong `move` takes `points`.
    Tempts { r#move: Move, points: u32 },
    /// The best reply, which could already be played before.
    Refutes { side: Side, r#move: Move, points: u32 },
    /// The best reply, which the wrong move has made possible.
    Exploits { side: Side, r#move: Move, points: u32 },
    /// There are `count` more wrong moves. After the best of them the `side` wins by `margin`.
    Others { count: usize, side: Side, margin: u32 },
    /// The key makes these `jumps` possible, and no others.
    Opens { jumps: Vec<Move> },
    /// The key makes these `jumps` of other frogs impossible, and no others.
    Closes { jumps: Vec<Move> },
    /// The most that a move can take, `before` the key and `after` it.
    Most { before: u32, after: u32 },
    /// The least that a move can take, `before` the key and `after` it.
    Least { before: u32, after: u32 },
    /// After the key, the `side` has `count` outcomes to choose from, and none is better than the line that follows.
    Defence { side: Side, count: usize },
    /// The `side` plays `move`, for `points`.
    Turn { side: Side, r#move: Move, points: u32 },
    /// Play goes on with these `moves`.
    Line { moves: Vec<Move> },
    /// The game is over with these points, and the `side` wins by `margin`, or draws if that is 0.
    Ends { white: u32, black: u32, side: Side, margin: u32 },
}

impl Step {
    /// A step on the puzzle's own board.
    pub(super) fn at_start(facts: Vec<Fact>) -> Self {
        Self { ply: 0, facts }
    }
}

/// The first of some ideas that `find` can place.
pub(super) fn first_motif<E>(
    ideas: &[Idea],
    mut find: impl FnMut(Idea) -> Result<Option<Square>, E>,
) -> Option<Motif> {
    ideas.iter().find_map(|&idea| Some(Motif { idea, square: find(idea).ok()?? }))
}
