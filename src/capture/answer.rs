//! What the solver returns.

use serde::{Deserialize, Serialize};

use crate::game::Move;

/// The move that scores most. The same question always gets the same answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Capture {
    /// What the move scores.
    pub points: u32,
    /// A legal move, unless there is none. On a full board it is an opening removal.
    pub best: Option<Move>,
    /// How much is proven about it.
    pub proof: Proof,
    /// The work that it took.
    pub nodes: u64,
}

impl Capture {
    /// Whether the search ran to its end.
    pub fn is_proven(&self) -> bool {
        self.proof != Proof::Unproven
    }
}

/// What is proven about a [`Capture`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Proof {
    /// The search was stopped. The move is legal, but another may score more.
    Unproven,
    /// No move scores more. Ties were not looked for.
    Maximum,
    /// Every other outcome scores less.
    Unique,
    /// No move scores more, but another outcome scores as much.
    Tied,
}

impl Proof {
    /// The proof that a finished search gives.
    pub(crate) fn of(ties_matter: bool, tied: bool) -> Proof {
        match (ties_matter, tied) {
            (false, _) => Proof::Maximum,
            (true, false) => Proof::Unique,
            (true, true) => Proof::Tied,
        }
    }
}
