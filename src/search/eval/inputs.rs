//! A board as the network sees it: a few counts, and every move with its surroundings and its reply.
//! Nothing depends on the board's size, on where a move is or on which way it goes.

use super::lines::{ARMS, LINES, Lines};
use super::replies::{Direction, Replies};
use crate::game::bits::{Bits, Chain, Grid, Lattice, Layout, Quad, Word};
use crate::game::cpu::Cpu;
use crate::game::{Rules, Size};
use crate::search::generate::{MoveCode, MoveGenerator};
use crate::search::variant::{MIXERS, Variant};
use crate::search::{POINT, Value};

/// A capture has an input for each number of points below this, and richer ones share the last.
pub(super) const POINTS: usize = 14;

/// The same for the lesser of a move's replies.
const FEW_POINTS: usize = 8;

// Where each group of a move's inputs starts. One input of each group is on.
/// The line that crosses the move where it starts.
const START: usize = 0;
/// The line that crosses it at the last frog that it takes.
const VICTIM: usize = START + LINES;
/// The line that crosses it where it ends.
const END: usize = VICTIM + LINES;
/// The views behind its start and beyond its end.
const ALONG: usize = END + LINES;
/// Its points, and those of the richest reply that it opens.
pub(in crate::search) const EXCHANGE: usize = ALONG + ARMS * ARMS;
/// Whether it is a chain, the jumper's colour, and the second richest reply.
const JUMPER: usize = EXCHANGE + POINTS * POINTS;
pub(in crate::search) const MOVE_INPUTS: usize = JUMPER + 2 * 4 * FEW_POINTS;
pub(in crate::search) const MOVE_FEATURES: usize = 6;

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
    pub on: [u16; MOVE_FEATURES],
    pub code: u16,
    /// The points that the mover gains, which are negative where the fewest win.
    pub gain: i16,
}

impl MoveInputs {
    /// A hash of where the move is and of what surrounds it.
    #[inline(always)]
    pub(super) fn signature(&self) -> u16 {
        let place = if MoveCode(self.code).is_single_jump() { self.code } else { MoveCode::NONE.0 };
        let terms = self.on.iter().zip(&MIXERS[1..]).map(|(&input, mixer)| mixer.wrapping_mul(input.into()));
        (terms.fold(MIXERS[0].wrapping_mul(place.into()), u64::wrapping_add) >> 48) as u16
    }
}

/// A move by its places.
struct Path {
    start: usize,
    first_way: Direction,
    last_victim: usize,
    end: usize,
    last_way: Direction,
    /// The richest reply that lands where a frog was taken.
    at_victims: i8,
    points: usize,
    code: MoveCode,
}

pub(in crate::search) struct Inputs<W> {
    lines: Lines<W>,
    replies: Replies,
    jumps: [MoveCode; 2 * Size::MAX_SQUARES + JUMPS_AT_ONCE],
    chains: MoveGenerator<W>,
    pub moves: Vec<MoveInputs>,
}

impl<W: Word> Inputs<W> {
    pub fn new(rules: Rules) -> Box<Inputs<W>> {
        let lines = Lines::new(rules);
        let replies = Replies::new(rules);
        Box::new(Inputs {
            lines,
            replies,
            jumps: [MoveCode::NONE; 2 * Size::MAX_SQUARES + JUMPS_AT_ONCE],
            chains: MoveGenerator::default(),
            moves: Vec::with_capacity(128),
        })
    }

    /// Lists the moves of a board and returns its counts, unless the game is over.
    #[inline(always)]
    pub fn read<L: Layout<Word = W>>(
        &mut self,
        cpu: impl Cpu,
        variant: &Variant<L>,
        bits: &Bits<W>,
    ) -> Option<Counts> {
        let (grid, rules) = (&variant.grid, variant.rules);
        let lattices = grid.quad_lattice(Quad(bits.frogs));
        let (across, up) = lattices.jumpable(grid);
        self.moves.clear();
        if !(across | up).any() {
            return None;
        }
        self.lines.show(bits);
        self.chains.list.clear();
        self.chains.generate_likely_chains(variant, bits, &lattices);
        self.replies.show(cpu, &self.lines.points);
        let passed = if rules.forced() { passed_squares(grid, &lattices) } else { Quad::default() };
        let jumps =
            self.list_jumps([across & !(passed | grid.west(passed)), up & !(passed | grid.south(passed))]);
        let mut richest = 0;
        for index in 0..jumps {
            richest = richest.max(self.add(&self.path_of_jump(self.jumps[index]), false, rules));
        }
        for index in 0..self.chains.list.len() {
            let listed = self.chains.list[index];
            let path = self.path_of_chain(grid, &listed.chain, listed.gain(), listed.code);
            richest = richest.max(self.add(&path, true, rules));
        }
        let (across, up) = grid.quad_jumped(across, up);
        let prey = across | up;
        let low = Quad(bits.low);
        let high = Quad(bits.high);
        let counts = [
            richest,
            Quad(bits.frogs).count() as usize * VALUES / rules.size().area(),
            self.moves.len() / 2,
            (prey & !low & !high).count() as usize,
            (prey & low & !high).count() as usize,
            (prey & high).count() as usize,
        ];
        let mut on = [0; COUNTS];
        for index in 0..COUNTS {
            on[index] = (index * VALUES + counts[index].min(VALUES - 1)) as u16;
        }
        Some(Counts { on, base: if rules.fewest() { 0 } else { richest as Value * POINT } })
    }

    /// Puts the codes of the edges across and up in `jumps`, and returns their number. It writes a few
    /// too many for each class, as a loop for just its own would be mispredicted.
    #[inline(always)]
    fn list_jumps(&mut self, edges: [Quad<W>; 2]) -> usize {
        let mut count = 0;
        for (is_up, Quad(classes)) in [false, true].into_iter().zip(edges) {
            for (class, mut edges) in classes.into_iter().enumerate() {
                let mut next = count;
                count += edges.count() as usize;
                loop {
                    for code in &mut self.jumps[next..next + JUMPS_AT_ONCE] {
                        *code = MoveCode::of_edge(is_up, class, edges.lowest());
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
    fn path_of_jump(&self, code: MoveCode) -> Path {
        let (is_up, class, edge) = code.edge();
        let axis = usize::from(is_up);
        let near = self.lines.place(class, edge);
        let (victim, far) = self.lines.ahead(near, 2 * axis);
        let backward = self.lines.points[near] == 0;
        let (start, end) = std::hint::select_unpredictable(backward, (far, near), (near, far));
        let way = 2 * axis + usize::from(backward);
        Path {
            start,
            first_way: way,
            last_victim: victim,
            end,
            last_way: way,
            at_victims: self.replies.at_victim(victim, axis),
            points: self.lines.points[victim] as usize,
            code,
        }
    }

    #[inline(always)]
    fn path_of_chain<L: Layout<Word = W>>(
        &self,
        grid: &Grid<L>,
        chain: &Chain<W>,
        gain: Value,
        code: MoveCode,
    ) -> Path {
        let class = chain.class();
        let mut at_victims = 0;
        let (beside, above) = grid.jumped(class, chain.across, chain.up);
        for (axis, victims) in [beside, above].into_iter().enumerate() {
            for bit in victims.ones() {
                at_victims =
                    at_victims.max(self.replies.at_victim(self.lines.place(class ^ (axis + 1), bit), axis));
            }
        }
        // The direction in which the chain lies from one of its ends: one of them, if it comes by again.
        let (from_east, from_north) = (grid.east(chain.across), grid.north(chain.up));
        let inward = |bit: u8| {
            let way = |edges: W, way: usize| usize::from(edges.has(bit.into())) * way;
            way(from_east, 1).max(way(chain.up, 2)).max(way(from_north, 3))
        };
        let end = self.lines.place(class, chain.to.into());
        let back = inward(chain.to);
        Path {
            start: self.lines.place(class, chain.from.into()),
            first_way: inward(chain.from),
            last_victim: self.lines.ahead(end, back).0,
            end,
            last_way: back ^ 1,
            at_victims,
            points: (gain / POINT).unsigned_abs() as usize,
            code,
        }
    }

    /// Adds a move, and returns its points.
    #[inline(always)]
    fn add(&mut self, path: &Path, is_chain: bool, rules: Rules) -> usize {
        let lines = &self.lines;
        let &Path { start, first_way, last_victim, end, last_way, at_victims, points, code } = path;
        let jumper = lines.points[start];
        let at_start = self.replies.at_start(start, first_way);
        let at_end = self.replies.at_end(end, last_victim, last_way, jumper);
        let (more, less) = (at_start.max(at_end), at_start.min(at_end));
        let reply = more.max(at_victims);
        let second = less.max(more.min(at_victims)).max(0);
        let kind = 4 * usize::from(is_chain) + jumper as usize - 1;
        let on = [
            (START + lines.across(start, first_way)) as u16,
            (VICTIM + lines.across(last_victim, last_way)) as u16,
            (END + lines.across(end, last_way)) as u16,
            (ALONG + lines.arm(start, first_way ^ 1) * ARMS + lines.arm(end, last_way)) as u16,
            (EXCHANGE + points.min(POINTS - 1) * POINTS + (reply as usize).min(POINTS - 1)) as u16,
            (JUMPER + kind * FEW_POINTS + (second as usize).min(FEW_POINTS - 1)) as u16,
        ];
        self.moves.push(MoveInputs { on, code: code.0, gain: (points as i32 * rules.sign()) as i16 });
        points
    }
}

/// The empty squares from which a frog could jump on, and so must where chains are forced.
#[inline(always)]
fn passed_squares<L: Layout>(grid: &Grid<L>, lattices: &Lattice<Quad<L::Word>>) -> Quad<L::Word> {
    lattices.neighbours(grid, lattices.open) & lattices.open
}
