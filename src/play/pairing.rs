//! Who plays whom, and with which side.

use super::error::PlayError;
use super::opening::Opening;
use super::player::Player;
use super::referee::{Played, Seating};
use crate::game::{Position, Rules};
use crate::stop::Stop;

/// Two players, of whom the first has White.
#[derive(Clone, Debug)]
pub struct Match {
    pub(super) players: [Player; 2],
    swap: bool,
}

impl Match {
    /// A match of one game on each opening.
    pub fn new(first: Player, second: Player) -> Self {
        Self { players: [first, second], swap: false }
    }

    /// Whether each opening is played a second time with the sides exchanged, which cancels its luck.
    pub fn with_swap(self, swap: bool) -> Self {
        Self { swap, ..self }
    }

    /// Plays the games of one opening. Both players start each afresh, so several threads may play at once, and the
    /// games are the same on every run unless a player is timed or has threads of its own.
    pub fn play(&self, opening: &Opening, stop: &dyn Stop) -> Result<Vec<Played>, PlayError> {
        self.seatings().map(|seating| seating.play(opening, None, stop)).collect()
    }

    /// Who has which side in each game of an opening.
    pub(crate) fn seatings(&self) -> impl Iterator<Item = Seating<'_>> {
        let [first, second] = &self.players;
        [Seating([first, second]), Seating([second, first])].into_iter().take(1 + usize::from(self.swap))
    }

    /// Each two of the players, from both sides.
    pub(crate) fn round_robin(players: &[Player]) -> Vec<Self> {
        let pairs = (1..)
            .zip(players)
            .flat_map(|(next, first)| players[next..].iter().map(move |second| (first, second)));
        pairs.map(|(first, second)| Self::new(first.clone(), second.clone()).with_swap(true)).collect()
    }

    pub(crate) fn has_a_bot(&self) -> bool {
        self.players.iter().any(Player::is_bot)
    }

    /// Whether other games running beside this match's would weaken a player.
    pub(crate) fn needs_the_machine(&self) -> bool {
        self.players.iter().any(Player::needs_the_machine)
    }
}

/// The games of a run in order: those of every match on the first opening, then on the next.
pub(crate) struct Schedule<'a> {
    seatings: Vec<Seating<'a>>,
    /// The openings, in place of deals. It is not empty.
    book: Option<Vec<Position>>,
    rules: Rules,
}

impl<'a> Schedule<'a> {
    pub(crate) fn new(matches: &'a [Match], book: Option<Vec<Position>>, rules: Rules) -> Self {
        Self { seatings: matches.iter().flat_map(Match::seatings).collect(), book, rules }
    }

    pub(crate) fn games_an_opening(&self) -> u64 {
        self.seatings.len() as u64
    }

    pub(crate) fn game(&self, first_seed: u64, index: u64) -> (Seating<'a>, Opening) {
        let number = index / self.games_an_opening();
        let seed = first_seed.wrapping_add(number);
        let opening = match &self.book {
            Some(book) => Opening::new(book[(number % book.len() as u64) as usize].clone(), seed),
            None => Opening::deal(self.rules, seed),
        };
        (self.seatings[(index % self.games_an_opening()) as usize], opening)
    }
}
