//! The richest capture that each move would open to the opponent, for all moves at once.
//!
//! Each square learns, for each direction, the richest chain that could arrive from there and the richest that
//! could go on that way, and relays both to the squares two away. A move's reply is then a few look-ups. It is
//! an estimate: it follows three jumps to each side of a changed square, and takes the changes one at a time.

use super::lanes::{Lanes, PLACES, Plane};
use crate::game::Rules;
use crate::game::cpu::Cpu;

/// East, west, north or south. `direction ^ 1` is the opposite one, and `direction / 2` the axis.
pub(super) type Direction = usize;

/// The points of a chain that does not exist. No sum with real points makes it positive.
const NONE: i8 = -64;

/// Runs a block for each direction, unrolled.
macro_rules! each_direction {
    (|$direction:ident| $body:expr) => {
        [
            {
                let $direction: Direction = 0;
                $body
            },
            {
                let $direction: Direction = 1;
                $body
            },
            {
                let $direction: Direction = 2;
                $body
            },
            {
                let $direction: Direction = 3;
                $body
            },
        ]
    };
}

/// The way from each square to the one so many squares off in one direction.
#[derive(Default)]
struct Step {
    offset: usize,
    /// All ones where the step stays within the board's edges.
    inside: Plane,
    /// The offset from the other squares, on a torus.
    around: usize,
}

impl Step {
    fn new(rules: Rules, direction: Direction, squares: isize) -> Step {
        let width = isize::from(rules.size().width());
        let height = isize::from(rules.size().height());
        let (stride, side) = if direction < 2 { (1, width) } else { (width, height) };
        let way = if direction.is_multiple_of(2) { 1 } else { -1 };
        let mut inside = Plane::default();
        for rank in 0..height {
            for file in 0..width {
                let reached = if direction < 2 { file } else { rank } + way * squares;
                inside[Plane::FIRST + (rank * width + file) as usize] =
                    -i8::from((0..side).contains(&reached));
            }
        }
        let offset = |squares: isize| (way * squares * stride).rem_euclid(PLACES as isize) as usize;
        Step { offset: offset(squares), inside, around: offset(squares - side) }
    }

    /// What a plane holds at the end of the step. Beyond the edge of a flat board, that is anything.
    #[inline(always)]
    fn read<const WRAP: bool>(&self, plane: &Plane, at: usize) -> Lanes {
        let straight = plane.load(at + self.offset);
        if WRAP { self.inside.load(at).choose(straight, plane.load(at + self.around)) } else { straight }
    }

    #[inline(always)]
    fn or_none<const WRAP: bool>(&self, at: usize, points: Lanes) -> Lanes {
        if WRAP { points } else { self.inside.load(at).choose(points, Lanes::all(NONE)) }
    }
}

/// What each square tells the one that lies two back from it in each direction, leaving that one out.
#[derive(Default)]
struct Relay {
    /// The richest chain up to here: nothing yet, if a frog stands here.
    arrivals: [Plane; 4],
    /// The richest way on from here, if a frog can land here.
    departures: [Plane; 4],
}

impl Relay {
    #[inline(always)]
    fn write(&mut self, at: usize, occupied: Lanes, arrivals: [Lanes; 4], departures: [Lanes; 4]) {
        let (zero, none) = (Lanes::all(0), Lanes::all(NONE));
        each_direction!(|way| {
            let arrival = arrivals[way].max(arrivals[way ^ 2].max(arrivals[way ^ 3]));
            let departure = departures[way].max(departures[way ^ 2].max(departures[way ^ 3]).max(zero));
            self.arrivals[way].store(at, occupied.choose(zero, arrival));
            self.departures[way].store(at, occupied.choose(none, departure));
        });
    }
}

pub(super) struct Replies {
    end: usize,
    wraps: bool,
    near: [Step; 4],
    far: [Step; 4],
    /// The points of the frog that a jump in each direction would take.
    prey: [Plane; 4],
    relays: [Relay; 2],
    /// The richest chain through a square that was left in each direction.
    left: [Plane; 4],
    /// The richest chain through a square whose frog was jumped along each axis.
    cleared: [Plane; 2],
    /// The richest way on for a frog that landed going in each direction.
    onward: [Plane; 4],
    /// What else a chain would take that jumps a frog here along each axis.
    over: [Plane; 2],
    /// The same for a frog that has just jumped this square in each direction, and is jumped along that line.
    back_over: [Plane; 4],
}

impl Replies {
    pub fn new(rules: Rules) -> Replies {
        Replies {
            end: Plane::FIRST + rules.size().area(),
            wraps: rules.wrap(),
            near: each_direction!(|way| Step::new(rules, way, 1)),
            far: each_direction!(|way| Step::new(rules, way, 2)),
            prey: Default::default(),
            relays: Default::default(),
            left: Default::default(),
            cleared: Default::default(),
            onward: Default::default(),
            over: Default::default(),
            back_over: Default::default(),
        }
    }

    /// Looks at the board that has these points on its squares.
    #[inline(always)]
    pub fn show(&mut self, cpu: impl Cpu, points: &Plane) {
        cpu.run(
            #[inline(always)]
            || if self.wraps { self.spread::<true>(points) } else { self.spread::<false>(points) },
        );
    }

    #[inline(always)]
    fn spread<const WRAP: bool>(&mut self, points: &Plane) {
        let (zero, none) = (Lanes::all(0), Lanes::all(NONE));
        let near = &self.near;
        let far = &self.far;
        let [first, second] = &mut self.relays;
        let starts = (Plane::FIRST..self.end).step_by(Lanes::COUNT);
        for at in starts.clone() {
            let jumps = each_direction!(|way| {
                let next = near[way].read::<WRAP>(points, at);
                let prey = far[way].or_none::<WRAP>(at, next.positive().choose(next, none));
                self.prey[way].store(at, prey);
                (prey, far[way].read::<WRAP>(points, at).positive())
            });
            let arrivals = each_direction!(|way| jumps[way].1.choose(jumps[way].0, none));
            let departures = each_direction!(|way| jumps[way].1.choose(none, jumps[way].0));
            first.write(at, points.load(at).positive(), arrivals, departures);
        }
        for at in starts.clone() {
            let prey = each_direction!(|way| self.prey[way].load(at));
            let arrivals = each_direction!(|way| prey[way] + far[way].read::<WRAP>(&first.arrivals[way], at));
            let departures =
                each_direction!(|way| prey[way] + far[way].read::<WRAP>(&first.departures[way], at));
            second.write(at, points.load(at).positive(), arrivals, departures);
        }
        for at in starts {
            let before = each_direction!(|way| far[way].read::<WRAP>(&second.arrivals[way], at));
            let beyond = each_direction!(|way| far[way].read::<WRAP>(&second.departures[way], at));
            let arrivals = each_direction!(|way| self.prey[way].load(at) + before[way]);
            let departures = each_direction!(|way| (self.prey[way].load(at) + beyond[way]).max(zero));
            each_direction!(|way| {
                let back = way ^ 1;
                let left = (way ^ 2) & 2;
                let right = (way ^ 2) | 1;
                let across = (arrivals[left] + departures[right]).max(arrivals[right] + departures[left]);
                let from_side = arrivals[left].max(arrivals[right]);
                let to_side = departures[left].max(departures[right]);
                self.left[way]
                    .store(at, across.max(arrivals[back] + to_side).max(from_side + departures[back]));
                self.onward[way].store(at, departures[way].max(to_side));
                let back_over = (before[way] + to_side).max(from_side + beyond[way]);
                self.back_over[way].store(at, far[way].or_none::<WRAP>(at, back_over));
                if way < back {
                    let (ahead, behind) = (&near[way], &near[back]);
                    let over = (ahead.read::<WRAP>(&second.arrivals[way], at)
                        + behind.read::<WRAP>(&second.departures[back], at))
                    .max(
                        behind.read::<WRAP>(&second.arrivals[back], at)
                            + ahead.read::<WRAP>(&second.departures[way], at),
                    );
                    self.over[way / 2].store(at, ahead.or_none::<WRAP>(at, behind.or_none::<WRAP>(at, over)));
                    self.cleared[way / 2].store(at, across);
                }
            });
        }
    }

    /// The richest reply that lands where a move started. Like the others, it is negative or zero if there is none.
    #[inline(always)]
    pub fn at_start(&self, place: usize, way: Direction) -> i8 {
        self.left[way % 4][place]
    }

    /// The richest reply that lands where a frog was taken.
    #[inline(always)]
    pub fn at_victim(&self, place: usize, axis: usize) -> i8 {
        self.cleared[axis % 2][place]
    }

    /// The richest reply that moves the jumper on or takes it.
    #[inline(always)]
    pub fn at_end(&self, place: usize, last_victim: usize, way: Direction, jumper: i8) -> i8 {
        let taking = self.over[1 - way / 2 % 2][place].max(self.back_over[way % 4][last_victim]);
        self.onward[way % 4][place].max(taking + jumper)
    }
}
