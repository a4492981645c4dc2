//! How to find a capture: the points in reach, the odd squares, the frogs to leave, and the route.

use std::cmp::Reverse;

use super::lattice::{Lattice, Way, frogs, nearest, points, unreachable};
use crate::capture::Proof;
use crate::game::{Move, Position, Square};
use crate::puzzle::kinds::interface::PuzzleKind;
use crate::puzzle::line::{captured, end_of};
use crate::puzzle::verifier::Verifier;
use crate::puzzle::walkthrough::{Explanation, Fact, Motif, Step, first_motif};
use crate::puzzle::words::Idea;
use crate::stop::Unfinished;

/// The rarest first, as it tells most about a puzzle.
const IDEAS: [Idea; 12] = {
    use Idea::*;
    [Bait, Short, Bridge, Switchback, Sacrifice, Decoy, Twin, Detour, Junction, Block, Fork, Sweep]
};
/// Further rivals are only named.
const MAX_RIVALS: usize = 6;

pub(super) fn explain(kind: &dyn PuzzleKind, verifier: &mut Verifier) -> Result<Explanation, Unfinished> {
    let (position, answer) = (&verifier.puzzle.position, &verifier.puzzle.solution[0]);
    let best = verifier.capture(position, true)?;
    if position.is_opening() {
        let removal = Fact::Play { r#move: answer.clone(), points: best.points };
        return Ok(Explanation { idea: None, steps: vec![Step::at_start(vec![removal])] });
    }
    let lattice = Lattice::new(position, answer.start());
    let left = lattice.without(&captured(position, answer));
    let is_unique = best.proof == Proof::Unique;
    let walk = Walk { position, answer, goal: best.points, lattice, left, is_unique };

    let mut steps = walk.deductions();
    steps.push(walk.route());
    let mut idea = None;
    if is_unique {
        let tries = kind.tries(verifier).unwrap_or_default();
        let lost = tries.iter().filter_map(|wrong| walk.lost(wrong.moves.first()?, wrong.points as u32));
        // The rivals have been dealt with, so one is shown only as the best try.
        let telling =
            lost.enumerate().filter(|(rank, fact)| *rank == 0 || !matches!(fact, Fact::Rival { .. }));
        steps.extend(telling.map(|(_, fact)| vec![fact]));
        idea = walk.motif(kind, verifier);
    }
    Ok(Explanation { idea, steps: steps.into_iter().map(Step::at_start).collect() })
}

struct Walk<'a> {
    position: &'a Position,
    answer: &'a Move,
    goal: u32,
    /// That of the right frog.
    lattice: Lattice,
    /// Its ways that the answer does not take.
    left: Vec<Way>,
    is_unique: bool,
}

impl Walk<'_> {
    /// The steps that find the frog, and the frogs that it leaves.
    fn deductions(&self) -> Vec<Vec<Fact>> {
        let lattices = self.position.starts().into_iter().map(|frog| Lattice::new(self.position, frog));
        let mut rivals = Vec::from_iter(lattices.filter(|lattice| points(&lattice.ways) >= self.goal));
        let candidates = rivals.iter().map(|lattice| lattice.start).collect();
        rivals.retain(|rival| rival.start != self.answer.start());
        rivals.sort_by_key(|rival| Reverse(points(&rival.ways)));

        let mut steps = vec![vec![Fact::Candidates { frogs: candidates, points: self.goal }]];
        if !rivals.is_empty() || !self.left.is_empty() {
            steps.push(vec![Fact::Parity]);
        }
        let mut unexplained = Vec::new();
        for (rank, rival) in rivals.iter().enumerate() {
            match Some(rival).filter(|_| rank < MAX_RIVALS).and_then(|rival| self.shortfall(rival)) {
                Some(fact) => steps.push(vec![fact]),
                None => unexplained.push(rival.start),
            }
        }
        if self.is_unique && !unexplained.is_empty() {
            unexplained.sort_unstable();
            steps.push(vec![Fact::Short { frogs: unexplained }]);
        }
        let (frog, reach) = (self.answer.start(), points(&self.lattice.ways));
        let reach = Fact::Reach { frog, reach, spare: reach - self.goal };
        if self.left.is_empty() {
            steps.push(vec![reach, self.leave()]);
        } else {
            steps.push(vec![reach, Fact::Odd { odd: self.lattice.odd() }]);
            steps.extend(self.choice());
        }
        steps
    }

    /// Why a rival cannot make the points, unless it can or the reason is too long to find.
    fn shortfall(&self, rival: &Lattice) -> Option<Fact> {
        let (frog, reach, odd) = (rival.start, points(&rival.ways), rival.odd());
        let spare = reach - self.goal;
        let cheapest = rival.cheapest(reach, &|_| true).ok()??;
        let (left, loss) = (frogs(&cheapest), points(&cheapest));
        if loss > spare {
            return Some(Fact::Uneven { frog, reach, spare, odd, left, loss });
        }
        let lost = frogs(&rival.cut_off_by(&cheapest));
        self.is_unique.then_some(Fact::Severed { frog, reach, spare, odd, left, lost })
    }

    /// How the frogs that are left pair off the odd squares, and why no others will do.
    fn choice(&self) -> Vec<Vec<Fact>> {
        let mut odd = self.lattice.odd();
        odd.retain(|&square| square != end_of(self.answer));
        let mut unused = self.left.clone();
        let mut facts = Vec::new();
        while !odd.is_empty() {
            let from = odd.remove(0);
            let Some((to, path)) = nearest(&unused, from, &odd) else { break };
            let left = frogs(&path);
            odd.retain(|&square| square != to);
            unused.retain(|way| !left.contains(&way.frog));
            facts.push(Fact::Pair { from, to, left, loss: points(&path) });
        }
        facts.push(self.leave());
        // Frogs that are in no pair lie on a loop that the answer cuts off, so that it is not the cheapest choice.
        if !self.is_unique || !unused.is_empty() {
            return vec![facts];
        }
        let is_another = |ways: &[Way]| frogs(ways) != frogs(&self.left);
        match self.lattice.cheapest(points(&self.left), &is_another) {
            Ok(Some(other)) => {
                let lost = frogs(&self.lattice.cut_off_by(&other));
                return vec![facts, vec![Fact::Cuts { left: frogs(&other), loss: points(&other), lost }]];
            }
            Ok(None) => facts.push(Fact::Cheapest),
            Err(_) => {}
        }
        vec![facts]
    }

    fn leave(&self) -> Fact {
        Fact::Leave {
            frog: self.answer.start(),
            reach: points(&self.lattice.ways),
            left: frogs(&self.left),
            loss: points(&self.left),
            square: end_of(self.answer),
        }
    }

    fn route(&self) -> Vec<Fact> {
        let mut facts = vec![Fact::Play { r#move: self.answer.clone(), points: self.goal }];
        let path = self.answer.squares();
        for (index, jump) in path.windows(2).enumerate() {
            let (so_far, rest) = path.split_at(index + 1);
            let ends_a_loop = path[..index].contains(&jump[0]);
            if ends_a_loop && !rest.iter().any(|square| so_far.contains(square)) {
                facts.push(Fact::Loop { square: jump[0], to: jump[1] });
            }
        }
        if !self.is_unique {
            facts.push(Fact::Tied);
        }
        facts
    }

    /// A try, with the first jump after which the answer can no longer be made.
    fn lost(&self, wrong: &Move, points: u32) -> Option<Fact> {
        let r#move = wrong.clone();
        if wrong.start() != self.answer.start() {
            return Some(Fact::Rival { r#move, points, frog: wrong.start() });
        }
        let left = frogs(&self.left);
        let mut wanted = self.lattice.without(&left);
        for (index, frog) in captured(self.position, wrong).into_iter().enumerate() {
            let (jump, square) = (index + 1, wrong.squares()[index]);
            if left.contains(&frog) {
                return Some(Fact::Strays { r#move, points, jump, square, left: frog });
            }
            wanted.retain(|way| way.frog != frog);
            if !unreachable(wanted.clone(), wrong.squares()[jump]).is_empty() {
                return Some(Fact::Hurries { r#move, points, jump, square });
            }
        }
        None
    }

    fn motif(&self, kind: &dyn PuzzleKind, verifier: &Verifier) -> Option<Motif> {
        first_motif(&IDEAS, |idea| match idea {
            // Where fewer points win, a reader would take it for a warning.
            Idea::Bait if self.position.rules().fewest() => Ok(None),
            Idea::Fork => Ok(self.fork()),
            Idea::Sweep => Ok(self.left.is_empty().then(|| self.answer.start())),
            _ => idea.theme().map_or(Ok(None), |theme| kind.find_theme(theme, verifier)),
        })
    }

    /// The first square where the answer passes a turning, if there is no loop in reach.
    fn fork(&self) -> Option<Square> {
        let ways = &self.lattice.ways;
        let squares = std::collections::HashSet::<Square>::from_iter(ways.iter().flat_map(|way| way.ends));
        let has_turning = |square: &Square| self.left.iter().any(|way| way.ends.contains(square));
        self.answer.squares().iter().copied().find(has_turning).filter(|_| squares.len() > ways.len())
    }
}
