//! Checks and plays a written move, and says what is wrong with an illegal one.

use super::{Frog, Move, ParseError, Position, Size, Square};
use crate::text::quoted;

/// Why a move, or the start of one, cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// No square was given.
    #[error("a move needs a square")]
    NoSquare,
    /// A square is not on a board of this size.
    #[error("{0} is off the {1} board")]
    OffBoard(Square, Size),
    /// The move starts on an empty square.
    #[error("there is no frog on {0}")]
    NoFrog(Square),
    /// The board is full, and the move is a jump.
    #[error("the board is full, so the move is to remove one green frog")]
    RemovalDue,
    /// The opening removal names a frog of another colour.
    #[error("the frog on {0} is {1}, and only a green one may be removed")]
    NotGreen(Square, Frog),
    /// One square is given, and its frog has no jump.
    #[error("the frog on {0} cannot jump")]
    CannotJump(Square),
    /// One square is given after the opening.
    #[error("the frog on {0} must jump: only a full board has a removal")]
    MustJump(Square),
    /// Two squares in a row are not two apart along a rank or file.
    #[error("{0} to {1} is not a jump of two squares along a rank or file")]
    NotAJump(Square, Square),
    /// The square to be jumped is empty.
    #[error("there is no frog on {0} to jump over")]
    NothingToJump(Square),
    /// The landing square holds a frog.
    #[error("{0} is occupied")]
    Occupied(Square),
    /// Under `forced`, the chain stops on a square from which it can go on.
    #[error("the frog must jump on from {0}")]
    MustJumpOn(Square),
}

/// The first move of a list that cannot be read or played: `move 3 'c3c5': c5 is occupied`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} {text}: {cause}")]
pub struct MoveListError {
    number: usize,
    text: String,
    cause: Cause,
}

impl MoveListError {
    fn new(number: usize, text: &str, cause: Cause) -> Self {
        Self { number, text: quoted(text), cause }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Unreadable(#[from] ParseError),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// What a move, or the start of one, does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The points won.
    pub points: u32,
    /// The squares of the frogs jumped, in order. The opening removal jumps none.
    pub captured: Vec<Square>,
    /// The squares to which the frog can jump next, sorted.
    pub next: Vec<Square>,
    /// Whether the move may end here.
    pub complete: bool,
    /// The position reached. The turn has passed only if the move is complete.
    pub position: Position,
}

impl Position {
    /// Follows a move, or the start of one, without playing it.
    pub fn trace(&self, squares: &[Square]) -> Result<Trace, IllegalMove> {
        let size = self.board.size();
        if let Some(&outside) = squares.iter().find(|&&square| !size.contains(square)) {
            return Err(IllegalMove::OffBoard(outside, size));
        }
        let (&start, landings) = squares.split_first().ok_or(IllegalMove::NoSquare)?;
        let mut position = self.clone();
        let frog = position.board.take(start).ok_or(IllegalMove::NoFrog(start))?;
        let mut trace = Trace { points: 0, captured: Vec::new(), next: Vec::new(), complete: true, position };
        match (self.is_opening(), landings, frog) {
            (true, [], Frog::Green) => trace.points = u32::from(self.rules.scored()),
            (true, [], _) => return Err(IllegalMove::NotGreen(start, frog)),
            (true, _, _) => return Err(IllegalMove::RemovalDue),
            (false, _, _) => trace.follow_chain(frog, start, landings)?,
        }
        trace.position.score[self.side as usize] += trace.points;
        if trace.complete {
            trace.position.side = self.side.opponent();
        }
        Ok(trace)
    }

    /// Plays a move and returns its points. An illegal move changes nothing.
    pub fn play(&mut self, mv: &Move) -> Result<u32, IllegalMove> {
        let trace = self.trace_move(mv)?;
        *self = trace.position;
        Ok(trace.points)
    }

    /// Plays written moves in turn: all of them, or none if one is at fault.
    pub fn play_all<T: AsRef<str>>(
        &mut self,
        moves: impl IntoIterator<Item = T>,
    ) -> Result<(), MoveListError> {
        let mut position = self.clone();
        for (number, text) in (1..).zip(moves) {
            let text = text.as_ref();
            let mut play = || -> Result<u32, Cause> { Ok(position.play(&text.parse()?)?) };
            play().map_err(|cause| MoveListError::new(number, text, cause))?;
        }
        *self = position;
        Ok(())
    }

    /// The position that some moves lead to.
    pub(crate) fn after(mut self, moves: &[Move]) -> Result<Position, MoveListError> {
        for (number, mv) in (1..).zip(moves) {
            self.play(mv).map_err(|cause| MoveListError::new(number, &mv.to_string(), cause.into()))?;
        }
        Ok(self)
    }

    /// [`Position::trace`] for a whole move: it refuses one that may not end where it does.
    pub(crate) fn trace_move(&self, mv: &Move) -> Result<Trace, IllegalMove> {
        let trace = self.trace(mv.squares())?;
        match mv.jumps() {
            _ if trace.complete => Ok(trace),
            0 => Err(IllegalMove::MustJump(mv.start())),
            last => Err(IllegalMove::MustJumpOn(mv.squares()[last])),
        }
    }

    /// The squares that can follow a partly entered move, sorted. With none, those a move can start on.
    pub fn next_squares(&self, squares: &[Square]) -> Result<Vec<Square>, IllegalMove> {
        if squares.is_empty() { Ok(self.starts()) } else { Ok(self.trace(squares)?.next) }
    }
}

impl Trace {
    /// Jumps a frog that has been lifted from `start`, and sets it down.
    fn follow_chain(&mut self, frog: Frog, start: Square, landings: &[Square]) -> Result<(), IllegalMove> {
        let rules = self.position.rules;
        let board = &mut self.position.board;
        let mut at = start;
        for &to in landings {
            let jump = board.size().jumps(at, rules.wrap()).find(|jump| jump.to == to);
            let over = jump.ok_or(IllegalMove::NotAJump(at, to))?.over;
            if board.get(to).is_some() {
                return Err(IllegalMove::Occupied(to));
            }
            self.points += board.take(over).ok_or(IllegalMove::NothingToJump(over))?.points();
            self.captured.push(over);
            at = to;
        }
        self.next = board.jumps(at, rules.wrap()).map(|jump| jump.to).collect();
        if landings.is_empty() && self.next.is_empty() {
            return Err(IllegalMove::CannotJump(start));
        }
        board.set(at, Some(frog));
        self.complete = !landings.is_empty() && (!rules.forced() || self.next.is_empty());
        Ok(())
    }
}
