//! Lists the outcomes of a board in stages: one remembered jump, the single jumps, the longer chains.

use rustc_hash::FxHashSet;

use super::Value;
use super::variant::Variant;
use crate::game::bits::{Bits, Chain, Lattice, Layout, Quad, Word};

/// Names an outcome on one board in 16 bits: a single jump by its edge, so that it can be played without
/// listing anything, and a longer chain by its place in the list of all chains or of the cheap ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MoveCode(pub u16);

impl MoveCode {
    pub const NONE: MoveCode = MoveCode(u16::MAX);
    /// The codes of the moves that the network sees are below this.
    pub const LIKELY: usize = 1 << 11;
    const UP: u16 = 1 << 9;
    const FIRST_CHEAP_CHAIN: u16 = 1 << 10;
    const FIRST_CHAIN: u16 = 3 << 9;

    #[inline(always)]
    fn of_jump<W: Word>(jump: &Chain<W>) -> MoveCode {
        MoveCode::of_edge(jump.up.any(), jump.class(), (jump.across | jump.up).lowest())
    }

    #[inline(always)]
    pub fn of_edge(up: bool, class: usize, edge: u32) -> MoveCode {
        MoveCode(if up { MoveCode::UP } else { 0 } | (class as u16) << 7 | edge as u16)
    }

    #[inline(always)]
    pub fn is_single_jump(self) -> bool {
        self.0 < MoveCode::FIRST_CHEAP_CHAIN
    }

    /// What [`MoveCode::of_edge`] was given.
    #[inline(always)]
    pub fn edge(self) -> (bool, usize, u32) {
        (self.0 & MoveCode::UP != 0, usize::from(self.0 >> 7 & 3), u32::from(self.0 & 127))
    }

    /// The single jump that the code names, if it is a legal move here.
    #[inline(always)]
    pub fn jump<L: Layout>(self, variant: &Variant<L>, bits: &Bits<L::Word>) -> Option<Candidate<L::Word>> {
        let (is_up, class, edge) = self.edge();
        if !self.is_single_jump() || edge >= L::Word::STRIDE * L::Word::STRIDE {
            return None;
        }
        let grid = &variant.grid;
        let lattice = variant.grid.lattice(&bits.frogs, class);
        let (across, up) = lattice.jumpable(grid);
        let jump = match is_up {
            false if across.has(edge) => lattice.jump_across(grid, class, edge),
            true if up.has(edge) => lattice.jump_up(grid, class, edge),
            _ => return None,
        };
        let must_go_on = variant.rules.forced() && lattice.neighbours(grid, lattice.open).has(jump.to.into());
        (!must_go_on).then(|| Candidate::new(variant, bits, jump, self))
    }
}

/// One outcome, and how soon to try it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate<W> {
    pub chain: Chain<W>,
    pub code: MoveCode,
    gain: i16,
    pub priority: Value,
}

impl<W: Word> Candidate<W> {
    #[inline(always)]
    fn new<L: Layout<Word = W>>(
        variant: &Variant<L>,
        bits: &Bits<W>,
        chain: Chain<W>,
        code: MoveCode,
    ) -> Candidate<W> {
        let gain = variant.gain(bits, &chain);
        Candidate { chain, code, gain: gain as i16, priority: gain }
    }

    #[inline(always)]
    pub fn gain(&self) -> Value {
        self.gain.into()
    }
}

/// The lists of all plies of one thread, one above the other.
pub(super) struct MoveGenerator<W> {
    pub list: Vec<Candidate<W>>,
    pending: Vec<Chain<W>>,
    /// The chains that have just closed a loop. Only there can two routes meet in one outcome.
    loops: FxHashSet<Chain<W>>,
}

impl<W> Default for MoveGenerator<W> {
    fn default() -> Self {
        MoveGenerator {
            list: Vec::with_capacity(64),
            pending: Vec::with_capacity(16),
            loops: FxHashSet::default(),
        }
    }
}

impl<W: Word> MoveGenerator<W> {
    /// The chains that a node of the selective search follows. The root [widens](super::widening) past them.
    pub const FEW_CHAINS: usize = 400;
    /// The most chains ever followed: well within what codes can name.
    pub const MANY_CHAINS: usize = 20_000;

    /// The `go_on` of a list that ends at `FEW_CHAINS`.
    #[inline(always)]
    pub fn few(followed: usize) -> bool {
        followed < Self::FEW_CHAINS
    }

    /// Appends each outcome once. After every `FEW_CHAINS` chains followed, `go_on` is told their number and
    /// may cut the list short; it then still has a move, and false is returned.
    #[inline(always)]
    pub fn generate<L: Layout<Word = W>>(
        &mut self,
        variant: &Variant<L>,
        bits: &Bits<W>,
        go_on: impl Fn(usize) -> bool,
    ) -> bool {
        let grid = &variant.grid;
        let lattices = grid.quad_lattice(Quad(bits.frogs));
        let linked = lattices.neighbours(grid, lattices.open) & lattices.open;
        let stops = if variant.rules.forced() { lattices.open & !linked } else { lattices.open };
        for class in 0..4 {
            lattices.class(class).first_jumps(grid, class, stops.0[class], |jump| {
                self.list.push(Candidate::new(variant, bits, jump, MoveCode::of_jump(&jump)));
            });
        }
        let go_on = |followed: usize| !followed.is_multiple_of(Self::FEW_CHAINS) || go_on(followed);
        self.generate_chains(variant, bits, &lattices, 0, go_on)
    }

    /// [`MoveGenerator::generate`] without the single jumps, and without the chains before `first_wanted`.
    #[inline(always)]
    fn generate_chains<L: Layout<Word = W>>(
        &mut self,
        variant: &Variant<L>,
        bits: &Bits<W>,
        lattices: &Lattice<Quad<W>>,
        first_wanted: usize,
        go_on: impl Fn(usize) -> bool,
    ) -> bool {
        let grid = &variant.grid;
        let mut followed = 0_usize;
        let linked = lattices.neighbours(grid, lattices.open) & lattices.open;
        let onward = linked & lattices.neighbours(grid, lattices.frogs);
        self.pending.clear();
        for class in (0..4).filter(|&class| onward.0[class].any()) {
            lattices.class(class).first_jumps(grid, class, onward.0[class], |jump| self.pending.push(jump));
        }
        while let Some(chain) = self.pending.pop() {
            if grid.closes_loop(&chain) && !self.loops.insert(chain) {
                continue;
            }
            let extensions = lattices.class(chain.class()).extensions(grid, &chain);
            for longer in extensions {
                self.pending.push(longer);
            }
            let must_go_on = variant.rules.forced() && !extensions.is_empty();
            if followed >= first_wanted && chain.jumps() > 1 && !must_go_on {
                let code = MoveCode(MoveCode::FIRST_CHAIN + followed as u16);
                self.list.push(Candidate::new(variant, bits, chain, code));
            }
            followed += 1;
            if !go_on(followed) {
                break;
            }
        }
        if !self.loops.is_empty() {
            self.loops.clear();
            self.loops.shrink_to(Self::FEW_CHAINS);
        }
        self.pending.is_empty()
    }

    /// Appends the chains that the selective search follows.
    #[inline(always)]
    pub fn generate_likely_chains<L: Layout<Word = W>>(
        &mut self,
        variant: &Variant<L>,
        bits: &Bits<W>,
        lattices: &Lattice<Quad<W>>,
    ) {
        if variant.rules.fewest() && !variant.rules.forced() {
            self.generate_cheap_chains(variant, bits, lattices);
        } else {
            self.generate_chains(variant, bits, lattices, 0, Self::few);
        }
    }

    /// Appends the double jumps over a green and a green or yellow. Where the fewest points win and nobody has
    /// to jump on, chains abound, and richer ones are hardly ever good.
    #[inline(always)]
    fn generate_cheap_chains<L: Layout<Word = W>>(
        &mut self,
        variant: &Variant<L>,
        bits: &Bits<W>,
        lattices: &Lattice<Quad<W>>,
    ) {
        let grid = &variant.grid;
        let mut codes = MoveCode::FIRST_CHEAP_CHAIN..MoveCode::FIRST_CHAIN;
        let over = |prey: Quad<W>| {
            let Lattice { across, up, .. } = grid.quad_lattice(prey);
            Lattice { across, up, ..*lattices }
        };
        let cheap = Quad(bits.frogs) & !Quad(bits.high);
        let low = Quad(bits.low);
        let greens = over(cheap & !low);
        let yellows = over(cheap & low);
        for (first, second) in [(&greens, &over(cheap)), (&yellows, &greens)] {
            let onward = lattices.open
                & first.neighbours(grid, lattices.frogs)
                & second.neighbours(grid, lattices.open);
            for class in (0..4).filter(|&class| onward.0[class].any()) {
                first.class(class).first_jumps(grid, class, onward.0[class], |jump| {
                    for chain in second.class(class).extensions(grid, &jump) {
                        let named = |code| Candidate::new(variant, bits, chain, MoveCode(code));
                        self.list.extend(codes.next().map(named));
                    }
                });
            }
        }
    }

    /// Swaps the candidate of highest priority from `index` on into that place, and returns it.
    #[inline(always)]
    pub fn select(&mut self, index: usize, end: usize) -> Candidate<W> {
        let rest = &mut self.list[index..end];
        let mut best = 0;
        let mut most = Value::MIN;
        for (place, candidate) in rest.iter().enumerate() {
            if candidate.priority > most {
                best = place;
                most = candidate.priority;
            }
        }
        rest.swap(0, best);
        rest[0]
    }

    /// The outcome that a code names.
    #[inline(always)]
    pub fn find<L: Layout<Word = W>>(
        &mut self,
        variant: &Variant<L>,
        bits: &Bits<W>,
        code: MoveCode,
    ) -> Option<Candidate<W>> {
        if code.is_single_jump() || code == MoveCode::NONE {
            return code.jump(variant, bits);
        }
        let base = self.list.len();
        let lattices = variant.grid.quad_lattice(Quad(bits.frogs));
        match code.0.checked_sub(MoveCode::FIRST_CHAIN).map(usize::from) {
            None => self.generate_cheap_chains(variant, bits, &lattices),
            Some(place) => {
                _ = self.generate_chains(variant, bits, &lattices, place, |followed| followed <= place)
            }
        }
        self.list.drain(base..).find(|candidate| candidate.code == code)
    }
}
