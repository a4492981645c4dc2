//! One sweep over the board finds what surrounds each jump, and the richest capture that it would open to the opponent.
//!
//! Each square learns, for each direction, the richest chain that could arrive from there and the richest that
//! could go on that way, and relays both to the squares two away. A move's reply is then a few look-ups. It is
//! an estimate: it follows three jumps to each side of a changed square, and takes the changes one at a time.

use super::lanes::{Arrow, Direction, Lanes, PLACES, Plane, Planes};
use crate::game::Rules;
use crate::game::cpu::Cpu;

/// The view one way is the points of the next frog (0 to 4), plus this for a frog on the square after it,
/// twice this for the edge there, or three times for the edge at once.
const FAR: i8 = 5;

/// The views one way.
pub(super) const ARMS: usize = 16;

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

    /// `lanes` where the step stays on the board, and `outside` elsewhere.
    #[inline(always)]
    fn or<const WRAP: bool>(&self, at: usize, lanes: Lanes, outside: i8) -> Lanes {
        if WRAP { lanes } else { self.inside.load(at).choose(lanes, Lanes::all(outside)) }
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

/// Its replies are negative or zero where there is none.
#[derive(Default)]
pub(super) struct Sweep {
    end: usize,
    wraps: bool,
    near: [Step; 4],
    far: [Step; 4],
    /// The points of the frog that a jump in each direction would take.
    prey: [Plane; 4],
    relays: [Relay; 2],
    /// A bit for each direction in which a frog could jump.
    exits: Plane,
    /// The view ahead.
    arms: Planes,
    /// The views to both sides, whichever way round.
    across: Planes,
    /// The richest chain through a square that was left.
    left: Planes,
    /// The richest chain through a square whose frog was jumped.
    cleared: Planes,
    /// The richest way on for a frog that has landed.
    onward: Planes,
    /// What else a chain would take that jumps that frog from the side.
    over: Planes,
    /// The same for a frog that has just jumped this square, and is jumped along that line.
    back_over: Planes,
}

impl Sweep {
    pub fn new(rules: Rules) -> Sweep {
        Sweep {
            end: Plane::FIRST + rules.size().area(),
            wraps: rules.wrap(),
            near: each_direction!(|way| Step::new(rules, way, 1)),
            far: each_direction!(|way| Step::new(rules, way, 2)),
            ..Sweep::default()
        }
    }

    /// Looks at the board that has these points on its squares.
    #[inline(always)]
    pub fn show(&mut self, cpu: impl Cpu, points: &Plane) {
        cpu.run(
            #[inline(always)]
            || if self.wraps { self.run::<true>(points) } else { self.run::<false>(points) },
        );
    }

    #[inline(always)]
    fn run<const WRAP: bool>(&mut self, points: &Plane) {
        let starts = (Plane::FIRST..self.end).step_by(Lanes::COUNT);
        for at in starts.clone() {
            self.begin::<WRAP>(points, at);
        }
        for at in starts.clone() {
            self.look::<WRAP>(points, at);
        }
        for at in starts.clone() {
            self.relay::<WRAP>(points, at);
        }
        for at in starts {
            self.join::<WRAP>(at);
        }
    }

    /// Finds what each square sees along its rank and its file: two squares each way, which is the reach of a jump.
    #[inline(always)]
    fn look<const WRAP: bool>(&mut self, points: &Plane, at: usize) {
        let Sweep { near, far, .. } = &*self;
        let arms = each_direction!(|way| {
            let beyond = far[way].read::<WRAP>(points, at).positive().choose(Lanes::all(FAR), Lanes::all(0));
            let arm = near[way].read::<WRAP>(points, at) + far[way].or::<WRAP>(at, beyond, 2 * FAR);
            near[way].or::<WRAP>(at, arm, 3 * FAR)
        });
        let line = |one: i8, other: i8| one.max(other).wrapping_mul(ARMS as i8) | one.min(other);
        self.arms.store(at, arms);
        self.across.store(at, each_direction!(|way| arms[way ^ 2].with(arms[way ^ 3], line)));
    }

    /// Finds the single jumps.
    #[inline(always)]
    fn begin<const WRAP: bool>(&mut self, points: &Plane, at: usize) {
        let (zero, none) = (Lanes::all(0), Lanes::all(NONE));
        let jumps = each_direction!(|way| {
            let next = self.near[way].read::<WRAP>(points, at);
            let prey = self.far[way].or::<WRAP>(at, next.positive().choose(next, none), NONE);
            self.prey[way].store(at, prey);
            (prey, self.far[way].read::<WRAP>(points, at).positive())
        });
        let arrivals = each_direction!(|way| jumps[way].1.choose(jumps[way].0, none));
        let departures = each_direction!(|way| jumps[way].1.choose(none, jumps[way].0));
        let [east, west, north, south] =
            each_direction!(|way| departures[way].positive().choose(Lanes::all(1 << way), zero));
        self.exits.store(at, east + west + north + south);
        self.relays[0].write(at, points.load(at).positive(), arrivals, departures);
    }

    /// Adds a second jump.
    #[inline(always)]
    fn relay<const WRAP: bool>(&mut self, points: &Plane, at: usize) {
        let Sweep { far, prey, relays: [first, second], .. } = self;
        let prey = each_direction!(|way| prey[way].load(at));
        let arrivals = each_direction!(|way| prey[way] + far[way].read::<WRAP>(&first.arrivals[way], at));
        let departures = each_direction!(|way| prey[way] + far[way].read::<WRAP>(&first.departures[way], at));
        second.write(at, points.load(at).positive(), arrivals, departures);
    }

    /// Adds a third jump, and joins arrivals and departures into replies.
    #[inline(always)]
    fn join<const WRAP: bool>(&mut self, at: usize) {
        let Sweep { near, far, prey, relays: [_, second], .. } = &*self;
        let before = each_direction!(|way| far[way].read::<WRAP>(&second.arrivals[way], at));
        let beyond = each_direction!(|way| far[way].read::<WRAP>(&second.departures[way], at));
        let arrivals = each_direction!(|way| prey[way].load(at) + before[way]);
        let departures = each_direction!(|way| (prey[way].load(at) + beyond[way]).max(Lanes::all(0)));
        let from_side = each_direction!(|way| arrivals[way ^ 2].max(arrivals[way ^ 3]));
        let to_side = each_direction!(|way| departures[way ^ 2].max(departures[way ^ 3]));
        let straight = each_direction!(|way| arrivals[way] + departures[way ^ 1]);
        let across = each_direction!(|way| straight[way ^ 2].max(straight[way ^ 3]));
        let leap = each_direction!(|way| {
            let arrival = near[way].read::<WRAP>(&second.arrivals[way], at);
            arrival + near[way ^ 1].read::<WRAP>(&second.departures[way ^ 1], at)
        });
        let over = each_direction!(|way| {
            let side = (way ^ 2) & 2;
            near[side].or::<WRAP>(
                at,
                near[side + 1].or::<WRAP>(at, leap[side].max(leap[side + 1]), NONE),
                NONE,
            )
        });
        let back_over = each_direction!(|way| {
            far[way].or::<WRAP>(at, (before[way] + to_side[way]).max(from_side[way] + beyond[way]), NONE)
        });
        let left = each_direction!(|way| {
            across[way].max(arrivals[way ^ 1] + to_side[way]).max(from_side[way] + departures[way ^ 1])
        });
        self.over.store(at, over);
        self.back_over.store(at, back_over);
        self.left.store(at, left);
        self.cleared.store(at, across);
        self.onward.store(at, each_direction!(|way| departures[way].max(to_side[way])));
    }

    /// A bit for each direction in which a frog that has landed could go on.
    #[inline(always)]
    pub fn exits(&self, end: Arrow) -> u8 {
        self.exits[end.place()] as u8 & end.onward()
    }

    /// A number below [`ARMS`].
    #[inline(always)]
    pub fn arm(&self, at: Arrow) -> usize {
        usize::from(self.arms.get(at) as u8) % ARMS
    }

    /// A number below the square of [`ARMS`].
    #[inline(always)]
    pub fn across(&self, at: Arrow) -> usize {
        usize::from(self.across.get(at) as u8)
    }

    /// The richest reply that lands where a move started.
    #[inline(always)]
    pub fn at_start(&self, start: Arrow) -> i8 {
        self.left.get(start)
    }

    /// The richest reply that lands where a frog was taken.
    #[inline(always)]
    pub fn at_victim(&self, victim: Arrow) -> i8 {
        self.cleared.get(victim)
    }

    /// The richest reply that moves the jumper on.
    #[inline(always)]
    pub fn onward(&self, end: Arrow) -> i8 {
        self.onward.get(end)
    }

    /// The richest reply that takes the jumper, less the jumper's own points.
    #[inline(always)]
    pub fn taking(&self, end: Arrow, last_victim: Arrow) -> i8 {
        self.over.get(end).max(self.back_over.get(last_victim))
    }
}
