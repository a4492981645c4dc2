//! The engine: settings and a transposition table, and the threads that search with them.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::budget::Budget;
use super::busy::BusyNodes;
use super::deepen::Deepening;
use super::eval::{Family, Network};
use super::generate::Generator;
use super::limits::Allowance;
use super::root::Root;
use super::skill::Handicap;
use super::tables::Tables;
use super::variant::Variant;
use super::worker::{Shared, Worker};
use super::{Limits, POINT, Report, Settings, SettingsError};
use crate::game::bits::{self, Bits, Grid, Job, Layout};
use crate::game::cpu::{Cpu, Isa};
use crate::game::{Dice, Position};
use crate::stop::Stop;

/// Deeper than any search gets before its margin is proven.
const MAX_DEPTH: u32 = 200;

/// The chains that the root of a proof may have. Sorting more would keep `stop` waiting.
const ROOT_CHAINS_TO_SOLVE: usize = 4_000;

/// A timed search reports no pass that ends sooner: writing them out would eat a very short move's time.
const FIRST_TIMED_REPORT: Duration = Duration::from_millis(4);

/// A player that keeps what it has learned from one search to the next.
pub struct Engine {
    settings: Settings,
    tables: Tables,
    /// The threads besides the caller's. They are kept, as a new thread can take milliseconds to find a core.
    helpers: Option<ThreadPool>,
}

fn helpers(threads: usize) -> Result<Option<ThreadPool>, SettingsError> {
    let pool = || ThreadPoolBuilder::new().num_threads(threads - 1).stack_size(8 << 20).build();
    (threads > 1).then(pool).transpose().map_err(|_| SettingsError::NoThreads(threads))
}

impl Engine {
    /// An engine with its transposition table allocated.
    pub fn new(settings: Settings) -> Result<Engine, SettingsError> {
        settings.check()?;
        Ok(Engine { tables: Tables::new(settings.hash_mb)?, helpers: helpers(settings.threads)?, settings })
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, or on an error nothing. Only a new size empties the transposition table.
    pub fn configure(&mut self, settings: Settings) -> Result<(), SettingsError> {
        settings.check()?;
        let new_helpers =
            (settings.threads != self.settings.threads).then(|| helpers(settings.threads)).transpose()?;
        if settings.hash_mb != self.settings.hash_mb {
            // The old table goes first, so that the two never take memory together.
            self.tables = Tables::new(1)?;
            match Tables::new(settings.hash_mb) {
                Ok(tables) => self.tables = tables,
                Err(refusal) => {
                    self.tables = Tables::new(self.settings.hash_mb)?;
                    return Err(refusal);
                }
            }
        }
        if let Some(helpers) = new_helpers {
            self.helpers = helpers;
        }
        self.settings = settings;
        Ok(())
    }

    /// Forgets all earlier searches, so that the engine plays as a new one would.
    pub fn clear(&mut self) {
        self.tables.clear();
    }

    /// Searches until a limit is reached, the margin is proven or `stop` is raised. `on_report` hears of
    /// each pass but the last. The report returned has a legal move whenever there is one.
    ///
    /// With one thread and no limit of time, the same calls give the same moves and nodes on every CPU.
    pub fn search(
        &mut self,
        position: &Position,
        limits: &Limits,
        stop: &AtomicBool,
        on_report: impl FnMut(&Report),
    ) -> Report {
        self.search_until(position, limits, stop, on_report)
    }

    /// [`Engine::search`] with any [`Stop`].
    pub fn search_until(
        &mut self,
        position: &Position,
        limits: &Limits,
        stop: &dyn Stop,
        mut on_report: impl FnMut(&Report),
    ) -> Report {
        let network = Family::of(position.rules()).network();
        self.search_with(Isa::best(), network, position, limits, stop, Some(&mut on_report))
    }

    pub(super) fn search_with(
        &mut self,
        isa: Isa,
        network: &Network,
        position: &Position,
        limits: &Limits,
        stop: &dyn Stop,
        on_report: Option<&mut dyn FnMut(&Report)>,
    ) -> Report {
        let allowance = limits.allowance(position, self.settings.move_overhead);
        let budget = Budget::new(stop, limits.nodes, allowance.map(|allowance| allowance.hard));
        // A lower skill must not see what a deeper search left in the table, so it gets a salt of its own.
        let handicap = Handicap::of(self.settings.skill).filter(|_| !limits.solve);
        self.tables.start_search();
        let busy = self.helpers.as_ref().map(|_| BusyNodes::new());
        let shared = Shared { tables: &self.tables, budget: &budget, network, busy: busy.as_ref() };
        let request = Request { position, limits, settings: &self.settings, allowance, handicap, shared };
        bits::dispatch_on(
            isa,
            position.rules(),
            Search { request, helpers: self.helpers.as_ref(), on_report },
        )
    }
}

/// All that the threads of one search know.
#[derive(Clone, Copy)]
struct Request<'a> {
    position: &'a Position,
    limits: &'a Limits,
    settings: &'a Settings,
    allowance: Option<Allowance>,
    handicap: Option<Handicap>,
    shared: Shared<'a>,
}

struct Search<'a, 'b> {
    request: Request<'a>,
    helpers: Option<&'a ThreadPool>,
    on_report: Option<&'b mut dyn FnMut(&Report)>,
}

impl Job for Search<'_, '_> {
    type Output = Report;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Report {
        let Search { request, helpers, mut on_report } = self;
        let mut variant = Variant::new(grid, request.position.rules());
        if request.handicap.is_some() {
            variant.set_apart(request.settings.skill.into());
        }
        let root = request.root(&variant);
        if root.moves.is_empty() {
            return Report { exact: Some(request.position.lead()), ..Report::default() };
        }
        let start = |id, root| {
            Deepening::new(Worker::new(variant, cpu, request.shared, id), root, request.settings.multi_pv)
        };
        let helped = request.handicap.is_none() && root.moves.len() < Generator::<L::Word>::FEW_CHAINS;
        let mut lead = |root| {
            let mut main = start(0, root);
            request.deepen(&mut main, |main| {
                if let Some(on_report) = &mut on_report
                    && (request.allowance.is_none() || request.shared.budget.elapsed() >= FIRST_TIMED_REPORT)
                {
                    on_report(&request.report(main));
                }
            });
            request.shared.budget.finish();
            main
        };
        let mut main = match helpers.filter(|_| helped) {
            None => lead(root),
            Some(pool) => pool.in_place_scope(|scope| {
                for id in 1..request.settings.threads {
                    let mut helper = start(id, root.clone());
                    scope.spawn(move |_| request.deepen(&mut helper, |_| {}));
                }
                lead(root)
            }),
        };
        request.report(&mut main)
    }
}

impl Request<'_> {
    fn root<L: Layout>(&self, variant: &Variant<L>) -> Root<L::Word> {
        let mut root = Root::among(variant, self.position, &self.limits.searchmoves);
        if root.moves.is_empty() {
            let chains =
                if self.limits.solve { ROOT_CHAINS_TO_SOLVE } else { Generator::<L::Word>::FEW_CHAINS };
            root = Root::all(variant, self.position, chains, self.shared.budget);
        }
        if let Some(handicap) = self.handicap {
            let board = variant.key(&Bits::of(self.position.board()));
            handicap.blur(&mut root, &mut Dice::new(Dice::scramble(self.settings.seed) ^ board));
        }
        root
    }

    /// Runs passes until there is a reason to end, and calls `between` after each but the last.
    fn deepen<L: Layout, C: Cpu>(
        &self,
        search: &mut Deepening<L, C>,
        mut between: impl FnMut(&mut Deepening<L, C>),
    ) {
        let asked = self.limits.depth.map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH));
        let last = self.handicap.map_or(asked, |handicap| asked.min(handicap.depth()));
        while search.depth < last && search.pass().is_ok() {
            if search.root.complete
                && let Some(nodes) = self.proof_effort(search, last)
            {
                search.attempt_proof(nodes);
            }
            let out_of_time =
                self.allowance.is_some_and(|allowance| self.shared.budget.elapsed() >= allowance.soft);
            let no_choice = self.limits.clock.is_some() && !self.limits.solve && search.root.moves.len() == 1;
            let enough = search.worker.id == 0 && (out_of_time || no_choice);
            if search.worker.counter.book().is_err() || search.proven || enough || search.depth == last {
                break;
            }
            between(search);
        }
        let _ = search.worker.counter.book();
    }

    /// The nodes to offer the endgame solver after a pass.
    fn proof_effort<L: Layout, C: Cpu>(&self, search: &mut Deepening<L, C>, last: u32) -> Option<u64> {
        let nodes = search.worker.counter.nodes;
        if self.limits.solve {
            (search.depth >= last.min(8)).then_some(if self.limits.depth.is_some() {
                nodes * 8
            } else {
                u64::MAX
            })
        } else {
            search.sees_the_end().then_some(nodes / 2 + 200)
        }
    }

    fn report<L: Layout, C: Cpu>(&self, search: &mut Deepening<L, C>) -> Report {
        let lead = self.position.lead();
        Report {
            depth: search.depth.max(1),
            seldepth: search.worker.counter.seldepth.max(1),
            nodes: self.shared.budget.nodes(),
            hashfull: self.shared.tables.hashfull(),
            lines: search.lines(lead),
            exact: search.proven.then(|| lead + search.root.moves[0].value / POINT),
            time: self.shared.budget.elapsed(),
        }
    }
}
