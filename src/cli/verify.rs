//! `froglet verify`.

use std::io::Write;
use std::sync::atomic::Ordering::Relaxed;

use super::args::{OutputArg, ThreadsArg, TimeLimitArg};
use super::error::{Error, Result};
use super::input::{Item, Items, ManyInputsArgs};
use super::parallel::ordered;
use super::report;
use super::watch::Watch;
use crate::records::Finding;
use crate::text::counted;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet verify puzzles.yaml games.yaml
  froglet verify --time-limit 10 endgames.yaml

Each fault is named on stderr, and in the file of -o. The exit code is 2 if anything is unreadable, else 1 if a \
record is wrong, else 3 if one is unproven.")]
pub(super) struct Args {
    #[command(flatten)]
    input: ManyInputsArgs,
    #[command(flatten)]
    time_limit: TimeLimitArg,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    output: OutputArg,
}

pub(super) fn run(args: Args) -> Result {
    let mut output = args.output.open()?;
    let watch = args.time_limit.watch();
    let mut tally = Tally::default();
    let items = args.input.files().flat_map(items_or_fault);
    let count = |verdict: Result<Finding>| {
        tally.count(&verdict);
        if let Err(fault) = verdict {
            report::note(&fault);
            if output.is_file() {
                output.record_text(&format!("{fault}\n"))?;
            }
        }
        Ok(())
    };
    ordered(args.threads.get(), None, items, || |item: Result<Item>| check(&item?, &watch), count)?;
    let written = writeln!(output, "{}", tally.summary()).map_err(Error::from).and_then(|()| output.finish());
    // A closed pipe must not turn a wrong record into success.
    match written {
        Ok(()) | Err(Error::ClosedPipe) => tally.outcome(),
        failed => failed,
    }
}

/// An empty file is what a failed export leaves, so it does not pass.
fn items_or_fault(file: Result<Items>) -> Box<dyn Iterator<Item = Result<Item>> + Send> {
    match file {
        Ok(mut items) => {
            let first =
                items.next().unwrap_or_else(|| Err(Error::Refused(format!("{}: no records", items.file()))));
            Box::new([first].into_iter().chain(items))
        }
        Err(error) => Box::new([Err(error)].into_iter()),
    }
}

fn check(item: &Item, watch: &Watch) -> Result<Finding> {
    let (finding, timed_out) = watch.run(&item.place, |stop| (item.record.check(stop), stop.load(Relaxed)));
    match finding {
        Finding::Wrong(cause) => Err(Error::Wrong(item.about(cause))),
        Finding::Incomplete(cause) => Err(item.refuse(cause)),
        Finding::Unproven => Err(Error::Unproven(item.about(match timed_out {
            true => "unproven: the time limit ran out",
            false if item.record.is_marked_unproven() => "unproven: solve did not finish this answer",
            false => "unproven: the board has too many moves for a proof",
        }))),
        passed => Ok(passed),
    }
}

#[derive(Default)]
struct Tally {
    proven: u64,
    no_claim: u64,
    wrong: u64,
    unreadable: u64,
    unproven: u64,
}

impl Tally {
    fn count(&mut self, verdict: &Result<Finding>) {
        *match verdict {
            Ok(Finding::NoClaim) => &mut self.no_claim,
            Ok(_) => &mut self.proven,
            Err(Error::Wrong(_)) => &mut self.wrong,
            Err(Error::Unproven(_)) => &mut self.unproven,
            Err(_) => &mut self.unreadable,
        } += 1;
    }

    fn faults(&self) -> u64 {
        self.wrong + self.unreadable + self.unproven
    }

    fn records(&self) -> String {
        counted(self.proven + self.no_claim + self.faults(), "record")
    }

    fn summary(&self) -> String {
        let counts = [
            (self.proven, "proven"),
            (self.no_claim, "with nothing to prove"),
            (self.wrong, "wrong"),
            (self.unreadable, "unreadable"),
            (self.unproven, "unproven"),
        ];
        let parts =
            counts.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!("{count} {what}"));
        format!("{}: {}", self.records(), Vec::from_iter(parts).join(", "))
    }

    fn outcome(&self) -> Result {
        let message = format!("{} of {} did not pass", self.faults(), self.records());
        match self {
            Self { unreadable: 1.., .. } => Err(Error::Refused(message)),
            Self { wrong: 1.., .. } => Err(Error::Wrong(message)),
            Self { unproven: 1.., .. } => Err(Error::Unproven(message)),
            _ => Ok(()),
        }
    }
}
