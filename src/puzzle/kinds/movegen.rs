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
            || {
                let lattices = self.grid.quad_lattice(Quad(bits.frogs));
                let jumpers = lattices.jumpers(self.grid);
                for class in (0..4).filter(|&class| jumpers.0[class].any()) {
                    self.list_class(bits, &lattices.class(class), class, list)?;
                }
                Ok(first)
            },
        )
    }

    #[inline(always)]
    fn list_class(
        &self,
        bits: &Bits<L::Word>,
        lattice: &Lattice<L::Word>,
        class: usize,
        list: &mut Vec<Outcome<L::Word>>,
    ) -> Result<(), Unfinished> {
        let grid = self.grid;
        let first = list.len();
        let outcome = |chain| Outcome { chain, points: grid.points(bits, &chain) };
        lattice.first_jumps(grid, class, lattice.open, |chain| list.push(outcome(chain)));
        // The list is its own queue. Chains of one length stand together, and only they can be equal.
        let mut next = first;
        let mut longer = list.len();
        while let Some(&Outcome { chain, .. }) = list.get(next) {
            if next == longer {
                longer = list.len();
            }
            let extensions = lattice.extensions(grid, &chain);
            for chain in extensions {
                if chain.jumps() < 3 || list[longer..].iter().all(|earlier| earlier.chain != chain) {
                    list.push(outcome(chain));
                }
            }
            if self.rules.forced() && !extensions.is_empty() {
                list[next].points = 0;
            }
            next += 1;
            if list.len() - first > MAX_OUTCOMES {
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
        for class in (0..4).filter(|&class| onward.0[class].any()) {
            let lattice = lattices.class(class);
            lattice.first_jumps(grid, class, onward.0[class], |chain| {
                richest = richest.max(self.richest_from(bits, &lattice, &chain, &mut chains));
            });
        }
        (chains <= FEW_CHAINS).then_some(richest)
    }

    /// It recurses only at forks.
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
                let mut chain = *chain;
                let mut richest = 0;
                while *chains <= FEW_CHAINS {
                    *chains += 1;
                    let mut extensions = lattice.extensions(self.grid, &chain);
                    let Some(first) = extensions.next() else { break };
                    for longer in extensions {
                        richest = richest.max(self.richest_from(bits, lattice, &longer, chains));
                    }
                    chain = first;
                }
                richest.max(self.grid.points(bits, &chain))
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
