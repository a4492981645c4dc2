//! Outcomes on bitboards, for the measures that look at many boards.

use crate::game::bits::{Bits, Chain, Grid, Lattice, Layout, Quad, Word};
use crate::game::cpu::Cpu;
use crate::game::{Board, Frog, Move, Position, Rules};
use crate::stop::Unfinished;

/// More outcomes than this in one parity class are more than a measure can go through.
const MAX_OUTCOMES: usize = 20_000;

/// With more chains than this, many are routes to one outcome, and it is quicker to list the outcomes.
const FEW_CHAINS: u32 = 200;

/// A frog and the frogs that it takes. A chain of no jumps is the opening removal.
#[derive(Clone, Copy)]
pub(super) struct Outcome<W> {
    pub chain: Chain<W>,
    pub points: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Movegen<'g, L: Layout, C> {
    pub grid: &'g Grid<L>,
    pub cpu: C,
    pub rules: Rules,
}

impl<L: Layout, C: Cpu> Movegen<'_, L, C> {
    /// Adds each legal outcome to the list once, and returns where they start in it.
    pub fn list(&self, bits: &Bits<L::Word>, list: &mut Vec<Outcome<L::Word>>) -> Result<usize, Unfinished> {
        let first = list.len();
        if bits.frogs == self.grid.squares {
            let greens = |class: usize| (bits.frogs[class] & !bits.low[class] & !bits.high[class]).ones();
            let removals = (0..4).flat_map(|class| greens(class).map(move |bit| Chain::start(class, bit)));
            list.extend(removals.map(|chain| Outcome { chain, points: self.rules.scored().into() }));
            return Ok(first);
        }
        self.cpu.run(
            #[inline(always)]
            || self.list_jumps(bits, list),
        )?;
        Ok(first)
    }

    #[inline(always)]
    fn list_jumps(&self, bits: &Bits<L::Word>, list: &mut Vec<Outcome<L::Word>>) -> Result<(), Unfinished> {
        let grid = self.grid;
        let first = list.len();
        let lattices = grid.quad_lattice(Quad(bits.frogs));
        let outcome = |chain| Outcome { chain, points: grid.points(bits, &chain) };
        lattices.first_jumps(grid, lattices.open, |chain| list.push(outcome(chain)));
        // The list is its own queue. Chains of one length stand together, and only they can be equal.
        let mut next = first;
        let mut in_class = [0; 4];
        let mut longer = list.len();
        while let Some(&Outcome { chain, .. }) = list.get(next) {
            if next == longer {
                longer = list.len();
            }
            let extensions = lattices.class(chain.class()).extensions(grid, &chain);
            for chain in extensions {
                if chain.jumps() < 3 || list[longer..].iter().all(|earlier| earlier.chain != chain) {
                    list.push(outcome(chain));
                }
            }
            if self.rules.forced() && !extensions.is_empty() {
                list[next].points = 0;
            }
            next += 1;
            in_class[chain.class()] += 1;
            if in_class[chain.class()] > MAX_OUTCOMES {
                return Err(Unfinished::TooLarge);
            }
        }
        if self.rules.forced() {
            let complete = Vec::from_iter(list.drain(first..).filter(|outcome| outcome.points > 0));
            list.extend(complete);
        }
        Ok(())
    }

    /// The points of the richest capture, or `None` if the board needs [`Movegen::list`] for that.
    #[inline(always)]
    pub fn richest(&self, bits: &Bits<L::Word>) -> Option<u32> {
        let grid = self.grid;
        if bits.frogs == grid.squares {
            return None;
        }
        let lattices = grid.quad_lattice(Quad(bits.frogs));
        let (across, up) = lattices.jumpable(grid);
        let (beside, above) = grid.quad_jumped(across, up);
        let prey = beside | above;
        let colours =
            [prey, prey & Quad(bits.low), prey & Quad(bits.high), prey & Quad(bits.low) & Quad(bits.high)];
        let mut richest = colours.into_iter().rposition(Quad::any).map_or(0, |colour| colour as u32 + 1);

        // Only a jump that lands beside another open square can go on.
        let open = lattices.open;
        let onward = lattices.neighbours(grid, lattices.frogs) & lattices.neighbours(grid, open) & open;
        let mut chains = 0;
        lattices.first_jumps(grid, onward, |chain| {
            richest =
                richest.max(self.richest_from(bits, &lattices.class(chain.class()), &chain, &mut chains));
        });
        (chains <= FEW_CHAINS).then_some(richest)
    }

    fn richest_from(
        &self,
        bits: &Bits<L::Word>,
        lattice: &Lattice<L::Word>,
        chain: &Chain<L::Word>,
        chains: &mut u32,
    ) -> u32 {
        self.cpu.run(
            #[inline(always)]
            || {
                let mut richest = 0;
                *chains += 1;
                if *chains <= FEW_CHAINS {
                    for longer in lattice.extensions(self.grid, chain) {
                        richest = richest.max(self.richest_from(bits, lattice, &longer, chains));
                    }
                }
                if richest > 0 { richest } else { self.grid.points(bits, chain) }
            },
        )
    }

    #[inline(always)]
    pub fn after(&self, bits: &Bits<L::Word>, chain: &Chain<L::Word>) -> Bits<L::Word> {
        if (chain.across | chain.up).any() {
            return self.grid.after(bits, chain);
        }
        let mut after = *bits;
        after.frogs[chain.class()] &= !L::Word::bit(chain.from.into());
        after
    }

    /// The route to this outcome that sorts first.
    pub fn route(&self, chain: &Chain<L::Word>) -> Move {
        self.grid.route(chain)
    }

    pub fn position(&self, bits: &Bits<L::Word>) -> Position {
        let mut board = Board::empty(self.rules.size());
        for (class, bit) in (0..4).flat_map(|class| bits.frogs[class].ones().map(move |bit| (class, bit))) {
            let colour = usize::from(bits.low[class].has(bit)) + 2 * usize::from(bits.high[class].has(bit));
            board.set(L::Word::square(class, bit), Some(Frog::ALL[colour]));
        }
        Position::new(self.rules, board).expect("the board has the rules' own size")
    }
}
