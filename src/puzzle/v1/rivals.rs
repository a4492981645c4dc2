//! One look at every chain on a draft: does the planted answer stand, and what competes with it?

use std::ops::ControlFlow;

use super::Effort;
use super::grade::{DECOYS, shared};
use super::mailbox::{Cell, Chain, Mailbox, Step};

/// The chains that a draft may hold. More would be slow to walk, and would look like a lattice.
const MAX_CHAINS: u32 = 4000;
/// The chains walked for one unit of effort.
const CHAINS_A_UNIT: u32 = 40;

/// The competition on a board whose answer is the only best outcome.
#[derive(Default)]
pub(super) struct Rivals {
    pub jumpers: Vec<Cell>,
    /// The best chains that keep apart from the answer, of different frogs, the most valuable first.
    pub decoys: [Chain; DECOYS],
    /// The chain with most jumps among those that are not part of the answer.
    pub longest: Chain,
}

/// Walks every chain on the board, or fails with a chain that must be cut: one that scores as much as the
/// answer, or one of too many.
pub(super) fn rivals_on(board: &Mailbox, answer: &Chain, effort: &mut Effort) -> Result<Rivals, Chain> {
    let (captures, best) = (answer.captures(), board.points(answer));
    let mut rivals = Rivals { jumpers: board.jumpers(), ..Rivals::default() };
    let (mut chains, mut decoy_points, mut decoy) = (0, [0; DECOYS], Chain::default());
    for &jumper in &rivals.jumpers {
        let mut floor = decoy_points[DECOYS - 1];
        let walk = board.walk(jumper, |Step { chain, points, legal }| {
            chains += 1;
            let is_answer = || jumper == answer.start && shared(chain, &captures) == chain.jumps();
            if (points >= best || chains > MAX_CHAINS) && !is_answer() {
                return ControlFlow::Break(chain.clone());
            }
            if chain.jumps() > rivals.longest.jumps() && !is_answer() {
                copy(chain, &mut rivals.longest);
            }
            // Stricter than the grade: it shares at most half of the answer's captures too.
            let is_apart = || 2 * shared(chain, &captures) <= chain.jumps().min(answer.jumps());
            if points > floor && legal && jumper != answer.start && is_apart() {
                floor = points;
                copy(chain, &mut decoy);
            }
            ControlFlow::Continue(())
        });
        if let ControlFlow::Break(rival) = walk {
            effort.spend(2 + chains / CHAINS_A_UNIT);
            return Err(rival);
        }
        if let Some(place) = decoy_points.iter().position(|&points| floor > points) {
            decoy_points[place..].rotate_right(1);
            rivals.decoys[place..].rotate_right(1);
            decoy_points[place] = floor;
            std::mem::swap(&mut rivals.decoys[place], &mut decoy);
        }
    }
    effort.spend(4 + chains / CHAINS_A_UNIT);
    Ok(rivals)
}

/// Copies a chain without allocating.
fn copy(from: &Chain, to: &mut Chain) {
    to.start = from.start;
    to.jumps.clone_from(&from.jumps);
}
