//! From a `go` to a search, and from what it finds to replies.

use std::collections::BTreeSet;
use std::error::Error;
use std::mem;
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::Duration;

use super::command::{Go, Goal};
use super::inbox::Signals;
use super::reply::{Info, Reply};
use crate::capture::Solver;
use crate::clock::Instant;
use crate::game::{Move, Position};
use crate::search::{Clock, Controls, Engine, Limits, PROGRESS_NODES, Paused, Progress, Report, Settings};
use crate::stop::Stop;
use crate::text::quoted;

/// `go capture` may spend one part in this many of a clock.
const CAPTURE_SHARE: u32 = 10;

/// A timed search reports no iteration sooner. Nobody could read them, and waking the client takes time from it.
const QUIET_START: Duration = Duration::from_millis(10);

/// How a search ends.
pub(super) struct Answer {
    /// Statistics last.
    pub(super) info: Vec<Reply>,
    pub(super) best: Option<Move>,
    /// The reply that is expected, unless `best` ends the game.
    pub(super) ponder: Option<Move>,
}

impl Answer {
    fn new(info: Vec<Reply>, position: &Position, pv: &[Move]) -> Self {
        let any_reply = || first_legal_move(&position.clone().after(pv).ok()?);
        Self { info, best: pv.first().cloned(), ponder: pv.get(1).cloned().or_else(any_reply) }
    }
}

fn first_legal_move(position: &Position) -> Option<Move> {
    let mut first = None;
    let _ = position.for_each_move(|path, _| {
        first = Move::new(path);
        ControlFlow::Break(())
    });
    first
}

/// A `go` under way.
pub(super) struct Search {
    goal: Goal,
    position: Position,
    limits: Limits,
    /// When pondering, the limits of time are replaced by this, which counts from `ponderhit`.
    time_after_ponderhit: Option<Duration>,
    ponderhit: OnceLock<Instant>,
    paused: Option<Paused>,
}

impl Search {
    /// Parts of `go` that cannot be used join its complaints.
    pub(super) fn new(go: &mut Go, position: &Position, settings: &Settings) -> Result<Self, String> {
        let mut limits = limits(go, position)?;
        let mut time_after_ponderhit = None;
        if go.ponder {
            time_after_ponderhit = limits.usual_time(position, settings.move_overhead);
            limits.movetime = None;
            limits.clock = None;
        }
        let (goal, position) = (go.goal, position.clone());
        Ok(Self { goal, position, limits, time_after_ponderhit, ponderhit: OnceLock::new(), paused: None })
    }

    /// Searches on. None if it paused.
    pub(super) fn advance(
        &mut self,
        engine: &mut Engine,
        signals: &Signals,
        pause: Option<&dyn Stop>,
        tell: &(dyn Fn(&[Reply]) + Sync),
    ) -> Option<Answer> {
        let Self { goal, position, limits, time_after_ponderhit, ponderhit, paused } = self;
        let is_up =
            |time| signals.ponderhit.is_due() && ponderhit.get_or_init(Instant::now).elapsed() >= time;
        let stop = || signals.stop.is_due() || time_after_ponderhit.is_some_and(is_up);
        // A write that fails also shows that the client has gone, which stops the search.
        let on_progress = |nodes, time| tell(&[Reply::Progress(nodes, time)]);
        if *goal == Goal::Capture {
            return Some(capture(position, limits, &stop, &on_progress));
        }
        let is_timed = limits.movetime.is_some() || limits.clock.is_some();
        let mut on_report = |report: &Report| {
            if !is_timed || report.time >= QUIET_START {
                tell(&info_lines(report, position));
            }
        };
        let mut controls = Controls::new(&stop);
        controls.pause = pause;
        controls.paused = paused.take();
        controls.on_report = Some(&mut on_report);
        controls.on_progress = Some(&on_progress);
        match engine.search_with(position, limits, controls) {
            Progress::Done(report) => {
                let pv = report.lines.first().map_or(&[][..], |line| &line.pv);
                Some(Answer::new(info_lines(&report, position), position, pv))
            }
            Progress::Paused(search) => {
                *paused = Some(search);
                None
            }
        }
    }
}

/// What a `go` asks of the mover.
fn limits(go: &mut Go, position: &Position) -> Result<Limits, String> {
    let side = position.side() as usize;
    let increment = go.increment[side];
    let moves_to_go = go.moves_to_go;
    let clock = go.time[side].map(|remaining| Clock { remaining, increment, moves_to_go });
    let unlimited = go.depth.is_none() && go.nodes.is_none() && go.movetime.is_none() && clock.is_none();
    let at_once = unlimited && go.goal == Goal::Play && !go.endless;
    Ok(Limits {
        depth: go.depth,
        nodes: go.nodes,
        movetime: if at_once { Some(Duration::ZERO) } else { go.movetime },
        clock,
        searchmoves: searchmoves(go, position)?,
        solve: go.goal == Goal::Solve,
    })
}

fn searchmoves(go: &mut Go, position: &Position) -> Result<Vec<Move>, String> {
    let legal = |text: &str| -> Result<Move, Box<dyn Error>> {
        let listed = text.parse()?;
        position.trace_move(&listed)?;
        Ok(listed)
    };
    let words = mem::take(&mut go.searchmoves);
    let mut moves = BTreeSet::new();
    for text in words.iter() {
        match legal(text) {
            Ok(listed) => moves.extend([listed]),
            Err(cause) => go.complain(format!("searchmoves {} is ignored: {cause}", quoted(text))),
        }
    }
    if moves.is_empty() && words.iter().next().is_some() {
        return Err("go: searchmoves has no legal move".into());
    }
    Ok(Vec::from_iter(moves))
}

fn info_lines(report: &Report, position: &Position) -> Vec<Reply> {
    let Report { depth, seldepth, nodes, time, hashfull, .. } = *report;
    let info =
        |multipv, score, pv| Reply::Info(Info { depth, seldepth, multipv, score, nodes, time, hashfull, pv });
    let mut replies = Vec::from_iter(report.exact.map(Reply::Exact));
    replies.extend((1..).zip(&report.lines).map(|(place, line)| info(place, line.score_cp, line.pv.clone())));
    if report.lines.is_empty() {
        replies.push(info(1, position.lead() * 100, Vec::new()));
    }
    replies
}

fn capture(
    position: &Position,
    limits: &Limits,
    stop: &dyn Stop,
    on_progress: &dyn Fn(u64, Duration),
) -> Answer {
    let started = Instant::now();
    let mut next_report = PROGRESS_NODES;
    let allowed =
        limits.movetime.into_iter().chain(limits.clock.map(|clock| clock.remaining / CAPTURE_SHARE)).min();
    let capture = Solver::new().among(&limits.searchmoves).solve_by_nodes(position, |nodes| {
        if nodes >= next_report {
            next_report += PROGRESS_NODES;
            on_progress(nodes, started.elapsed());
        }
        stop.is_due()
            || limits.nodes.is_some_and(|most| nodes >= most)
            || allowed.is_some_and(|time| started.elapsed() >= time)
    });
    let depth = u32::from(capture.best.is_some());
    let info = Info {
        depth,
        seldepth: depth,
        multipv: 1,
        score: (position.lead() + capture.points as i32 * position.rules().sign()) * 100,
        nodes: capture.nodes,
        time: started.elapsed(),
        hashfull: 0,
        pv: Vec::from_iter(capture.best.clone()),
    };
    let proof = capture.is_proven().then_some(Reply::Capture(capture.points));
    Answer::new(proof.into_iter().chain([Reply::Info(info)]).collect(), position, capture.best.as_slice())
}
