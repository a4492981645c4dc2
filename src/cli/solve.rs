//! `froglet solve`.

use std::fmt::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::{ValueEnum, value_parser};

use super::args::{OutputArg, TimeLimitArg};
use super::error::{Error, Result};
use super::input::{InputArgs, Item};
use super::report::{self, counted};
use crate::capture::{Proof, Solver};
use crate::game::{Move, Position, Size};
use crate::puzzle::{Kind, Played, Puzzle, outcomes, solitaire};
use crate::records::{Body, Record, Snapshot};
use crate::search::{Endgame, Engine, Limits, Settings, Solution};

const ENDGAME_HASH_MB: usize = 64;
/// The search for an estimate once the time for an endgame's proof is up: some milliseconds.
const ESTIMATE_NODES: u64 = 20_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo '1g2/y1r1/gb2/4' | froglet solve --unique
  froglet solve --kind solitaire --turns 3 boards.txt
  froglet solve --kind endgame --time-limit 10 --format yaml endings.txt -o solved.yaml

Each line is the points, a tab and the moves. A third field says 'unproven' or, with --unique, 'unique' or 'tied'.")]
pub(super) struct Args {
    /// The question: capture, solitaire or endgame [default: a puzzle record's own, else capture]
    #[arg(long, value_name = "K")]
    kind: Option<Kind>,
    /// The moves in a row of a solitaire [default: the record's own]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=Size::MAX_SQUARES as i64))]
    turns: Option<u32>,
    /// Also prove whether the best answer is the only one
    #[arg(long)]
    unique: bool,
    /// What to write for each position
    #[arg(long, value_enum, default_value = "tsv", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    time_limit: TimeLimitArg,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArg,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// A line
    Tsv,
    /// A puzzle record
    Yaml,
}

#[derive(Clone, Copy)]
enum Question {
    Capture,
    Solitaire { turns: u32 },
    Endgame,
}

struct Answer {
    points: i32,
    moves: Vec<Move>,
    proof: Proof,
}

pub(super) fn run(args: Args) -> Result {
    if let (Some(kind @ (Kind::Capture | Kind::Endgame)), Some(_)) = (args.kind, args.turns) {
        return Err(Error::Refused(format!("--turns is for --kind solitaire, not {kind}")));
    }
    let items = args.input.items()?;
    let mut output = args.output.open()?;
    let watch = args.time_limit.watch();
    let (mut solvers, mut unproven) = (Solvers { unique: args.unique, endgame: None }, 0);
    for item in items {
        let item = item?;
        let (question, position) = (args.question(&item)?, item.position()?);
        let answer = watch.run(&item.place, |stop| solvers.answer(question, &position, stop))?;
        if answer.proof == Proof::Unproven {
            report::note(item.about("the answer is unproven: it is only the best found so far"));
            unproven += 1;
        }
        match args.format {
            Format::Tsv => output.record_text(&answer.line())?,
            Format::Yaml => output.record(&answer.into_record(question, position, item.record))?,
        }
    }
    output.finish()?;
    if unproven > 0 {
        return Err(Error::Unproven(format!("{} unproven", counted(unproven, "answer"))));
    }
    Ok(())
}

impl Args {
    /// What the flags ask, with the record filling in what they leave open.
    fn question(&self, item: &Item) -> Result<Question> {
        let (own_kind, own_turns) = match item.record.body {
            Body::Puzzle(Puzzle { kind, turns, .. }) | Body::Question { kind, turns, .. } => (kind, turns),
            Body::Position(_) | Body::Game(_) => (Kind::Capture, None),
        };
        let kind = self.kind.or(self.turns.map(|_| Kind::Solitaire)).unwrap_or(own_kind);
        match (kind, self.turns.or(own_turns)) {
            (Kind::Capture, _) => Ok(Question::Capture),
            (Kind::Endgame, _) => Ok(Question::Endgame),
            (Kind::Solitaire, Some(turns)) => Ok(Question::Solitaire { turns }),
            (Kind::Solitaire, None) => {
                Err(item.refuse("a solitaire needs its number of moves: give --turns N"))
            }
        }
    }
}

struct Solvers {
    unique: bool,
    /// Made when first needed, as its table is large.
    endgame: Option<Endgame>,
}

impl Solvers {
    fn answer(&mut self, question: Question, position: &Position, stop: &AtomicBool) -> Result<Answer> {
        match question {
            Question::Capture => {
                let solver = Solver::new().unique(self.unique);
                let capture = solver.solve_until(position, |_| stop.load(Ordering::Relaxed));
                // An opening removal that scores nothing is "no jump", like no move at all.
                let moves = Vec::from_iter(capture.best.filter(|_| capture.points > 0));
                let proof = if moves.is_empty() { Proof::of(self.unique, false) } else { capture.proof };
                Ok(Answer { points: capture.points as i32, moves, proof })
            }
            Question::Solitaire { turns } => {
                let plan = solitaire::solve(position, turns, stop);
                let proof = if plan.proven { Proof::of(self.unique, !plan.unique) } else { Proof::Unproven };
                Ok(Answer { points: plan.points as i32, moves: plan.line, proof })
            }
            Question::Endgame => self.endgame(position, stop),
        }
    }

    fn endgame(&mut self, position: &Position, stop: &AtomicBool) -> Result<Answer> {
        let solver = match &mut self.endgame {
            Some(solver) => solver,
            none => none.insert(Endgame::new(ENDGAME_HASH_MB).map_err(Error::refused)?),
        };
        let Some(solution) = solver.best_line(position, stop) else { return estimate(position) };
        let tied = if self.unique { has_rival(solver, position, &solution, stop) } else { Some(false) };
        let proof = tied.map_or(Proof::Unproven, |tied| Proof::of(self.unique, tied));
        Ok(Answer { points: solution.margin, moves: solution.line, proof })
    }
}

/// Whether a first move with another outcome keeps the same margin, unless stopped.
fn has_rival(solver: &mut Endgame, position: &Position, best: &Solution, stop: &AtomicBool) -> Option<bool> {
    let mut found = false;
    outcomes::for_each(position, stop, |path, trace| {
        if !found && best.line.first().is_some_and(|first| first.squares() != path) {
            found = !solver.reaches(&trace.position, 1 - best.margin, stop)?;
        }
        Some(())
    })?;
    Some(found)
}

/// The player's opinion of an endgame that could not be proven.
fn estimate(position: &Position) -> Result<Answer> {
    let mut engine = Engine::new(Settings { hash_mb: 1, ..Settings::default() }).map_err(Error::refused)?;
    let limits = Limits { nodes: Some(ESTIMATE_NODES), ..Limits::default() };
    let report = engine.search(position, &limits, &AtomicBool::new(false), |_| {});
    let (points, moves) = match report.lines.into_iter().next() {
        Some(line) => ((f64::from(line.score_cp) / 100.0).round() as i32, line.pv),
        None => (position.lead(), Vec::new()),
    };
    Ok(Answer { points, moves, proof: Proof::Unproven })
}

impl Answer {
    fn remark(&self) -> Option<&'static str> {
        match self.proof {
            Proof::Maximum => None,
            Proof::Unproven => Some("unproven"),
            Proof::Unique => Some("unique"),
            Proof::Tied => Some("tied"),
        }
    }

    fn line(&self) -> String {
        let mut line = String::with_capacity(64);
        let _ = write!(line, "{}\t", self.points);
        for (index, played) in self.moves.iter().enumerate() {
            let _ = write!(line, "{}{played}", if index == 0 { "" } else { " " });
        }
        line.extend(self.moves.is_empty().then_some(Move::NONE_TEXT));
        line.extend(self.remark().into_iter().flat_map(|remark| ["\t", remark]));
        line + "\n"
    }

    /// The record that was read, as a puzzle with this answer. Its grade stays only if its question does.
    fn into_record(self, question: Question, position: Position, read: Record) -> Record {
        let (kind, turns) = match question {
            Question::Capture => (Kind::Capture, None),
            Question::Solitaire { turns } => (Kind::Solitaire, Some(turns)),
            Question::Endgame => (Kind::Endgame, None),
        };
        let remark = self.remark();
        let mut puzzle = Puzzle { turns, ..Puzzle::new(kind, position, self.points, self.moves) };
        match &read.body {
            Body::Puzzle(old) if (old.kind, old.turns) == (kind, turns) => {
                puzzle = Puzzle { points: puzzle.points, solution: puzzle.solution, ..old.clone() };
            }
            Body::Position(Snapshot { seed: Some(seed), moves, .. }) => {
                puzzle.played = Some(Played { seed: *seed, moves: moves.clone() });
            }
            _ => {}
        }
        let mut record = read.with_body(puzzle);
        record.set_text("proof", remark);
        record
    }
}
