//! One search from its request to its report: the root, the threads, and when to run an iteration or a proof.

use std::any::Any;
use std::time::Duration;

use rayon::ThreadPool;

use super::deepen::{Checkpoint, IterativeDeepening};
use super::limits::TimeLimits;
use super::root::Root;
use super::skill::Handicap;
use super::variant::Variant;
use super::widening::Widening;
use super::worker::{Shared, Worker};
use super::{Limits, POINT, Report, Settings};
use crate::clock::Instant;
use crate::game::bits::{Bits, Grid, Job, Layout};
use crate::game::cpu::Cpu;
use crate::game::{Position, Rng};

/// Deeper than any search gets before its margin is proven.
const MAX_DEPTH: u32 = 200;

/// A timed search reports no iteration that ends sooner: writing them out would eat a very short move's time.
const FIRST_TIMED_REPORT: Duration = Duration::from_millis(4);

/// How a call that may pause came back.
pub(crate) enum Progress {
    Done(Report),
    Paused(Paused),
}

/// A search between two calls. It holds only for the same position and limits, and an engine left alone.
pub(crate) struct Paused {
    pub(super) started: Instant,
    pub(super) nodes: u64,
    /// A [`Checkpoint`] for the layout that the position's rules choose.
    checkpoint: Box<dyn Any + Send>,
}

/// All that the threads of one search know.
#[derive(Clone, Copy)]
pub(super) struct Request<'a> {
    pub position: &'a Position,
    pub limits: &'a Limits,
    pub settings: &'a Settings,
    pub time_limits: Option<TimeLimits>,
    pub handicap: Option<Handicap>,
    pub shared: Shared<'a>,
}

pub(super) struct Search<'a> {
    pub request: Request<'a>,
    pub helpers: Option<&'a ThreadPool>,
    pub paused: Option<Paused>,
    pub on_report: Option<&'a mut dyn FnMut(&Report)>,
}

impl Job for Search<'_> {
    type Output = Progress;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Progress {
        let Search { request, helpers, paused, mut on_report } = self;
        let Request { position, settings, shared, .. } = request;
        let mut variant = Variant::new(grid, position.rules());
        if request.handicap.is_some() {
            variant.add_salt(settings.skill.into());
        }
        let worker = |id| Worker::new(variant, cpu, shared, id);
        let mut main = match paused.and_then(|paused| paused.checkpoint.downcast().ok()) {
            Some(checkpoint) => IterativeDeepening::resume(worker(0), *checkpoint),
            None => {
                let mut main = IterativeDeepening::new(worker(0), request.root(&variant), settings.multi_pv);
                if !main.root.complete && request.handicap.is_none() {
                    main.widening = Some(Widening::new(&variant, Bits::of(position.board()), &main.root));
                }
                main
            }
        };
        if main.root.moves.is_empty() {
            return Progress::Done(Report { exact: Some(position.lead()), ..Report::default() });
        }
        let mut lead = |main: &mut IterativeDeepening<L, C>| {
            request.deepen(main, |main| {
                if let Some(on_report) = &mut on_report
                    && (request.time_limits.is_none() || shared.budget.elapsed() >= FIRST_TIMED_REPORT)
                {
                    on_report(&request.report(main));
                }
            });
            shared.budget.finish();
        };
        // Each thread would need memory of its own for a root that widens.
        let helped = request.handicap.is_none() && main.widening.is_none();
        match helpers.filter(|_| helped) {
            None => lead(&mut main),
            Some(pool) => pool.in_place_scope(|scope| {
                for id in 1..settings.threads {
                    let mut helper =
                        IterativeDeepening::new(worker(id), main.root.clone(), settings.multi_pv);
                    scope.spawn(move |_| request.deepen(&mut helper, |_| {}));
                }
                lead(&mut main);
            }),
        }
        if !main.worker.counter.paused {
            return Progress::Done(request.report(&mut main));
        }
        let checkpoint: Box<Checkpoint<L::Word>> = Box::new(main.checkpoint());
        Progress::Paused(Paused {
            started: shared.budget.started(),
            nodes: shared.budget.nodes(),
            checkpoint,
        })
    }
}

impl Request<'_> {
    fn root<L: Layout>(&self, variant: &Variant<L>) -> Root<L::Word> {
        let mut root = Root::among(variant, self.position, &self.limits.searchmoves);
        if root.moves.is_empty() {
            root = Root::all(variant, self.position, self.shared.budget);
        }
        if let Some(handicap) = self.handicap {
            let board = variant.key(&Bits::of(self.position.board()));
            handicap.add_mistakes(&mut root, &mut Rng::new(Rng::scramble(self.settings.seed) ^ board));
        }
        root
    }

    /// Runs iterations until there is a reason to end, and calls `between` after each but the last.
    fn deepen<L: Layout, C: Cpu>(
        &self,
        search: &mut IterativeDeepening<L, C>,
        mut between: impl FnMut(&mut IterativeDeepening<L, C>),
    ) {
        let asked = self.limits.depth.map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH));
        let last = self.handicap.map_or(asked, |handicap| asked.min(handicap.depth()));
        loop {
            if !search.is_proving() {
                if search.depth >= last || search.iterate().is_err() {
                    break;
                }
                if search.root.complete
                    && let Some(nodes) = self.proof_effort(search, last)
                {
                    search.allow_proof(nodes);
                }
            }
            search.attempt_proof();
            if search.worker.counter.paused {
                break;
            }
            let out_of_time =
                self.time_limits.is_some_and(|time_limits| self.shared.budget.elapsed() >= time_limits.soft);
            let has_one_move = search.root.moves.len() == 1 && search.widening.is_none();
            let no_choice = has_one_move && self.limits.clock.is_some() && !self.limits.solve;
            let enough = search.worker.id == 0 && (out_of_time || no_choice);
            if search.worker.counter.flush().is_err() || search.proven || enough || search.depth == last {
                break;
            }
            between(search);
        }
        if !search.worker.counter.paused {
            let _ = search.worker.counter.flush();
        }
    }

    /// The nodes to offer the endgame solver after an iteration.
    fn proof_effort<L: Layout, C: Cpu>(
        &self,
        search: &mut IterativeDeepening<L, C>,
        last: u32,
    ) -> Option<u64> {
        let nodes = search.worker.counter.count.nodes;
        if self.limits.solve {
            (search.depth >= last.min(8)).then_some(if self.limits.depth.is_some() {
                nodes * 8
            } else {
                u64::MAX
            })
        } else {
            // No game has more moves left than frogs.
            let is_in_reach =
                search.depth as usize > self.position.board().frog_count() || search.sees_the_end();
            is_in_reach.then_some(nodes * self.shared.tuning.proof_share as u64 / 16 + 200)
        }
    }

    fn report<L: Layout, C: Cpu>(&self, search: &mut IterativeDeepening<L, C>) -> Report {
        let lead = self.position.lead();
        Report {
            depth: search.depth.max(1),
            seldepth: search.worker.counter.count.seldepth.max(1),
            nodes: self.shared.budget.nodes(),
            hashfull: self.shared.tables.hashfull(),
            lines: search.lines(lead),
            exact: search.proven.then(|| lead + search.root.moves[0].value / POINT),
            time: self.shared.budget.elapsed(),
        }
    }
}
