//! A board as the network sees it: a few counts, and every move with its surroundings and its reply.
//! Nothing depends on the board's size, on where a move is or on which way it goes.

use super::chains::{Chains, MOST_CHAINS, Path};
use super::code::MoveCode;
use super::lanes::{Arrow, Direction};
use super::mailbox::Mailbox;
use super::sweep::{ARMS, Sweep};
use crate::game::bits::{Bits, Chain, Layout, Quad, Word};
use crate::game::cpu::Cpu;
use crate::game::{Rules, Size};
use crate::search::variant::Variant;
use crate::search::{POINT, Value};

/// A capture has an input for each number of points below this, and richer ones share the last.
pub(super) const POINTS: usize = 16;

/// A single jump, two in a line, two round a corner, and more.
const SHAPES: usize = 4;

/// The inputs of each group.
const GROUP: usize = ARMS * ARMS;
const _: () = assert!(POINTS * POINTS <= GROUP && SHAPES * 4 * POINTS <= GROUP);

// A move has one input on in each of these groups.
/// The line that crosses the move where it starts.
const START: usize = 0;
/// The line that crosses it at the last frog that it takes.
const VICTIM: usize = START + GROUP;
/// The line that crosses it where it ends.
const END: usize = VICTIM + GROUP;
/// The views behind its start and beyond its end.
const ALONG: usize = END + GROUP;
/// The views into the corner that its last two jumps enclose, where the sweep is most often wrong.
const CORNER: usize = ALONG + GROUP;
/// Its points, and those of the richest reply that it opens.
pub(in crate::search) const EXCHANGE: usize = CORNER + GROUP;
/// Its shape, the jumper's colour, and the richest reply that takes the jumper.
const JUMPER: usize = EXCHANGE + GROUP;
pub(in crate::search) const MOVE_INPUTS: usize = JUMPER + GROUP;
pub(in crate::search) const MOVE_FEATURES: usize = MOVE_INPUTS / GROUP;

const MOST_JUMPS: usize = 2 * Size::MAX_SQUARES;
pub(super) const MOST_MOVES: usize = MOST_JUMPS + MOST_CHAINS;

const JUMPS_AT_ONCE: usize = 5;

pub(in crate::search) const COUNTS: usize = 6;

/// Each count has an input for each of its values; larger ones share the last.
pub(in crate::search) const VALUES: usize = 32;
pub(in crate::search) const COUNT_INPUTS: usize = COUNTS * VALUES;

pub(in crate::search) struct Counts {
    /// The inputs that are on.
    pub on: [u16; COUNTS],
    /// What the network's output is added to: the richest capture, where that is what players want.
    pub base: Value,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct MoveInputs {
    /// The inputs that are on.
    pub on: [usize; MOVE_FEATURES],
    pub code: MoveCode,
    pub points: u16,
}

pub(in crate::search) struct Inputs<W> {
    board: Mailbox<W>,
    sweep: Sweep,
    jumps: [Arrow; MOST_JUMPS + JUMPS_AT_ONCE],
    chains: Chains,
}

impl<W: Word> Inputs<W> {
    pub fn new(rules: Rules) -> Box<Inputs<W>> {
        Box::new(Inputs {
            board: Mailbox::new(rules),
            sweep: Sweep::new(rules),
            jumps: [Arrow::default(); MOST_JUMPS + JUMPS_AT_ONCE],
            chains: Chains::new(rules),
        })
    }

    /// Shows `visit` the moves of a board and returns its counts, unless the game is over.
    #[inline(always)]
    pub fn read<L: Layout<Word = W>>(
        &mut self,
        cpu: impl Cpu,
        variant: &Variant<L>,
        bits: &Bits<W>,
        mut visit: impl FnMut(MoveInputs),
    ) -> Option<Counts> {
        let (grid, rules) = (&variant.grid, variant.rules);
        let (across, up) = grid.quad_lattice(Quad(bits.frogs)).jumpable(grid);
        if !(across | up).any() {
            return None;
        }
        self.board.show(bits);
        self.sweep.show(cpu, &self.board.points);
        let mut richest = 0;
        let mut moves = 0;
        // The jumps that can go on gather at the front of the list.
        let mut going_on = 0;
        for index in 0..self.list_jumps([across, up]) {
            let path = Path::of_jump(&self.board, &self.sweep, self.board.by_frog(self.jumps[index]));
            let goes_on = self.sweep.onward(path.end) > 0;
            self.jumps[going_on] = path.start;
            going_on += usize::from(goes_on);
            if !(rules.forced() && goes_on) {
                visit(self.describe(&path));
                richest = richest.max(path.points);
                moves += 1;
            }
        }
        self.chains.find(&mut self.board, &self.sweep, &self.jumps[..going_on]);
        for path in &self.chains.list {
            if path.may_end {
                visit(self.describe(path));
                richest = richest.max(path.points);
                moves += 1;
            }
        }
        let (across, up) = grid.quad_jumped(across, up);
        let prey = across | up;
        let low = Quad(bits.low);
        let high = Quad(bits.high);
        let counts = [
            richest.into(),
            Quad(bits.frogs).count() as usize * VALUES / rules.size().area(),
            moves / 2,
            (prey & !low & !high).count() as usize,
            (prey & low & !high).count() as usize,
            (prey & high).count() as usize,
        ];
        let mut on = [0; COUNTS];
        for index in 0..COUNTS {
            on[index] = (index * VALUES + counts[index].min(VALUES - 1)) as u16;
        }
        Some(Counts { on, base: if rules.fewest() { 0 } else { Value::from(richest) * POINT } })
    }

    /// Puts the edges across and up in `jumps`, each from its western or southern end, and returns their number.
    /// It writes a few too many for each class, as a loop for just its own would be mispredicted.
    #[inline(always)]
    fn list_jumps(&mut self, edges: [Quad<W>; 2]) -> usize {
        let mut count = 0;
        for (axis, Quad(classes)) in edges.into_iter().enumerate() {
            for (class, mut edges) in classes.into_iter().enumerate() {
                let mut next = count;
                count += edges.count() as usize;
                loop {
                    for jump in &mut self.jumps[next..next + JUMPS_AT_ONCE] {
                        *jump = Arrow::new(self.board.place(class, edges.lowest()), 2 * axis);
                        edges = edges.without_lowest();
                    }
                    next += JUMPS_AT_ONCE;
                    if next >= count {
                        break;
                    }
                }
            }
        }
        count
    }

    #[inline(always)]
    fn describe(&self, path: &Path) -> MoveInputs {
        let sweep = &self.sweep;
        let &Path { start, last_victim, end, previous, .. } = path;
        let jumper = self.board.points[start.place()];
        let taking = sweep.taking(end, last_victim) + jumper;
        let reply = sweep.at_start(start).max(path.at_victims).max(sweep.onward(end)).max(taking);
        let few = |points: i8| points.clamp(0, POINTS as i8 - 1) as usize;
        let turns = path.jumps > 1 && previous.way() != end.way();
        let inward = |at: Arrow| sweep.arm(at.turned(previous.way() ^ 1));
        let shape =
            if path.jumps > 2 { SHAPES - 1 } else { usize::from(path.jumps - 1) + usize::from(turns) };
        let on = [
            START + sweep.across(start),
            VICTIM + sweep.across(last_victim),
            END + sweep.across(end),
            ALONG + sweep.arm(start.reversed()) * ARMS + sweep.arm(end),
            CORNER + if turns { inward(last_victim) * ARMS + inward(end) } else { GROUP - 1 },
            EXCHANGE + usize::from(path.points).min(POINTS - 1) * POINTS + few(reply),
            JUMPER + (shape * 4 + jumper as usize % 4) * POINTS + few(taking),
        ];
        MoveInputs { on, code: path.code, points: path.points }
    }

    /// The outcome that a code names, if it is a legal move.
    #[inline(always)]
    pub fn find<L: Layout<Word = W>>(
        &mut self,
        cpu: impl Cpu,
        variant: &Variant<L>,
        bits: &Bits<W>,
        code: MoveCode,
    ) -> Option<Chain<W>> {
        if code.index().is_some() {
            self.list_chains(cpu, variant, bits);
        }
        self.outcome(variant, bits, code)
    }

    #[cold]
    fn list_chains<L: Layout<Word = W>>(&mut self, cpu: impl Cpu, variant: &Variant<L>, bits: &Bits<W>) {
        self.read(cpu, variant, bits, |_| {});
    }

    /// [`Inputs::find`] on the board that was read last.
    #[inline(always)]
    pub fn outcome<L: Layout<Word = W>>(
        &self,
        variant: &Variant<L>,
        bits: &Bits<W>,
        code: MoveCode,
    ) -> Option<Chain<W>> {
        match code.index() {
            Some(index) => self.play(variant, bits, self.chains.route(index)?),
            None if code == MoveCode::NONE => None,
            None => self.play(variant, bits, code.route()),
        }
    }

    #[inline(always)]
    fn play<L: Layout<Word = W>>(
        &self,
        variant: &Variant<L>,
        bits: &Bits<W>,
        (start, later): (Arrow, impl IntoIterator<Item = Direction>),
    ) -> Option<Chain<W>> {
        let grid = &variant.grid;
        let (class, bit) = self.board.class_and_bit(start.place());
        let lattice = grid.lattice(&bits.frogs, class);
        let mut chain = lattice.extensions(grid, &Chain::start(class, bit)).toward(start.way())?;
        for way in later {
            chain = lattice.extensions(grid, &chain).toward(way)?;
        }
        let must_go_on = variant.rules.forced() && !lattice.extensions(grid, &chain).is_empty();
        (lattice.frogs.has(bit) && !must_go_on).then_some(chain)
    }
}
