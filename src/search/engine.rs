//! The engine: settings and a transposition table, and the threads that search with them.

use std::path::PathBuf;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::budget::{Budget, OnProgress};
use super::busy::BusyNodes;
use super::eval::{Family, Network};
use super::history::History;
use super::request::{Paused, Progress, Request, Search};
use super::skill::Handicap;
use super::tables::Tables;
use super::tuning::Tuning;
use super::worker::Shared;
use super::{Limits, Report, Settings, SettingsError};
use crate::game::{Position, bits};
use crate::stop::Stop;

/// A player that keeps what it has learned from one search to the next.
pub struct Engine {
    settings: Settings,
    tables: Tables,
    /// The weights of `settings.eval_file`.
    network: Option<Box<Network>>,
    /// The threads besides the caller's. They are kept, as a new thread can take milliseconds to find a core.
    helpers: Option<ThreadPool>,
}

fn helpers(threads: usize) -> Result<Option<ThreadPool>, SettingsError> {
    let pool = || ThreadPoolBuilder::new().num_threads(threads - 1).stack_size(8 << 20).build();
    (threads > 1).then(pool).transpose().map_err(|_| SettingsError::NoThreads(threads))
}

fn network(settings: &Settings) -> Result<Option<Box<Network>>, SettingsError> {
    let load = |path: &PathBuf| {
        Network::load(path).map_err(|cause| SettingsError::EvalFile(path.clone(), cause.to_string()))
    };
    settings.eval_file.as_ref().map(load).transpose()
}

impl Engine {
    /// An engine with its transposition table allocated.
    pub fn new(settings: Settings) -> Result<Engine, SettingsError> {
        settings.check()?;
        Ok(Engine {
            network: network(&settings)?,
            tables: Tables::new(settings.hash_mb)?,
            helpers: helpers(settings.threads)?,
            settings,
        })
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, or on an error nothing. Only a new size or new weights empty the transposition table.
    pub fn configure(&mut self, settings: Settings) -> Result<(), SettingsError> {
        settings.check()?;
        let new_network =
            (settings.eval_file != self.settings.eval_file).then(|| network(&settings)).transpose()?;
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
        if let Some(network) = new_network {
            self.network = network;
            self.tables.clear();
            self.tables.evaluations.clear();
        }
        self.settings = settings;
        Ok(())
    }

    /// Forgets all earlier searches, so that the engine plays as a new one would.
    pub fn clear(&mut self) {
        self.tables.clear();
    }

    /// Searches until a limit is reached, the margin is proven or `stop` is due. `on_report` hears of
    /// each iteration but the last. The report returned has a legal move whenever there is one.
    ///
    /// With one thread and no limit of time, the same calls give the same moves and nodes on every CPU.
    pub fn search_until(
        &mut self,
        position: &Position,
        limits: &Limits,
        stop: &dyn Stop,
        mut on_report: impl FnMut(&Report),
    ) -> Report {
        self.search_to_end(
            position,
            limits,
            Controls { on_report: Some(&mut on_report), ..Controls::new(stop) },
        )
    }

    pub(super) fn search_to_end(
        &mut self,
        position: &Position,
        limits: &Limits,
        controls: Controls,
    ) -> Report {
        match self.search_with(position, limits, Controls { pause: None, ..controls }) {
            Progress::Done(report) => report,
            Progress::Paused(_) => unreachable!("nothing could ask for a pause"),
        }
    }

    /// Searches until the end or a pause. Pauses change neither the moves nor the nodes.
    pub(crate) fn search_with(
        &mut self,
        position: &Position,
        limits: &Limits,
        controls: Controls,
    ) -> Progress {
        let Controls { stop, pause, paused, on_report, on_progress, tuning } = controls;
        let network = self.network.as_deref().unwrap_or_else(|| Family::of(position.rules()).network());
        let tuning = tuning.unwrap_or_else(|| Tuning::of(position.rules()));
        let time_limits = limits.time_limits(position, self.settings.move_overhead);
        let mut budget = Budget::new(stop, limits.nodes, time_limits.map(|time_limits| time_limits.hard));
        budget.pause = pause.filter(|_| self.helpers.is_none());
        budget.on_progress = on_progress;
        let handicap = Handicap::of(self.settings.skill).filter(|_| !limits.solve);
        match &paused {
            Some(paused) => budget.resume(paused.started, paused.nodes),
            None => self.tables.start_search(),
        }
        // A lower skill must not see what a deeper search left. In the other tables it has a salt of its own.
        if handicap.is_some() && paused.is_none() {
            self.tables.history = History::new();
        }
        let busy = self.helpers.as_ref().map(|_| BusyNodes::new());
        let shared = Shared { tables: &self.tables, budget: &budget, network, tuning, busy: busy.as_ref() };
        let request = Request { position, limits, settings: &self.settings, time_limits, handicap, shared };
        let on_report = on_report.map(|on_report| on_report as &mut dyn FnMut(&Report));
        bits::dispatch(
            position.rules(),
            Search { request, helpers: self.helpers.as_ref(), paused, on_report },
        )
    }
}

/// All that steers a search besides its limits.
pub(crate) struct Controls<'a> {
    pub stop: &'a dyn Stop,
    /// When to come back with [`Progress::Paused`]. A search on several threads does not pause.
    pub pause: Option<&'a dyn Stop>,
    /// The search to go on with.
    pub paused: Option<Paused>,
    pub on_report: Option<&'a mut dyn FnMut(&Report)>,
    pub on_progress: Option<OnProgress<'a>>,
    /// In place of the constants for the rule set.
    pub(super) tuning: Option<&'a Tuning>,
}

impl<'a> Controls<'a> {
    pub fn new(stop: &'a dyn Stop) -> Self {
        Controls { stop, pause: None, paused: None, on_report: None, on_progress: None, tuning: None }
    }
}
