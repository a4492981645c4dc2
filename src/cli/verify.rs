//! `froglet verify`.

use std::fmt::{self, Display};
use std::io::Write;

use super::args::{ThreadsArg, TimeLimitArg};
use super::error::{Error, Result};
use super::input::{Item, Items, ManyInputsArgs};
use super::output::OutputArg;
use super::parallel::ordered;
use super::report;
use crate::play::ReplayError;
use crate::records::{Body, Fault, Note, Verified};
use crate::stop::{Stop, Unfinished};
use crate::text::counted;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet verify puzzles.yaml games.yaml
  froglet verify --time-limit 10 endgames.yaml

Each fault is named on stderr, and in the file of -o. The exit code is 2 if anything is unreadable, else 1 if a \
record is wrong, else 3 if one is unproven.")]
pub(super) struct Args {
    /// Also play each game again with its recorded players, and compare the moves
    #[arg(long)]
    replay: bool,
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
    let mut output = args.output.open_text()?;
    let watch = args.time_limit.watch();
    let mut tally = Tally::default();
    let mut unchecked = Vec::<Unchecked>::new();
    let items = args.input.files().flat_map(items_or_fault);
    let mut tell = |line: &dyn Display| {
        report::note(line);
        if output.is_file() { output.record_text(&format!("{line}\n")) } else { Ok(()) }
    };
    let count = |(verdict, notes): (Result<Verified>, Vec<Unchecked>)| {
        tally.count(&verdict);
        for new in notes {
            match unchecked.iter_mut().find(|earlier| earlier.note == new.note) {
                Some(earlier) => earlier.repeats += 1,
                None => unchecked.push(new),
            }
        }
        verdict.map_or_else(|fault| tell(&fault), |_| Ok(()))
    };
    let check = |item: Result<Item>| match item {
        Ok(item) => {
            (watch.run(&item.place, |stop| check(&item, args.replay, stop)), Unchecked::all_in(&item))
        }
        Err(fault) => (Err(fault), Vec::new()),
    };
    ordered(args.threads.get(), None, items, check, count)?;
    unchecked.iter().try_for_each(|note| tell(note))?;
    if output.is_file() && tally.unreadable == tally.all() {
        return Err(Error::refused("no record could be read, so no report is written"));
    }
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

fn check(item: &Item, replay: bool, stop: &dyn Stop) -> Result<Verified> {
    let verified = item.record.verify(stop).map_err(|fault| match fault {
        Fault::Unfinished(Unfinished::Stopped) => {
            Error::Unproven(item.about("unproven: the time limit ran out"))
        }
        fault => item.fault(&fault),
    })?;
    if replay && let Body::Game(game) = item.record.body() {
        game.replay(stop).map_err(|error| match error {
            ReplayError::Differs { .. } => Error::Wrong(item.about(error)),
            ReplayError::Impossible(_) => Error::Unproven(item.about(error)),
        })?;
    }
    Ok(verified)
}

/// Said once, of the first record that it is true of, as it may be true of a million.
struct Unchecked {
    note: Note,
    message: String,
    repeats: u64,
}

impl Unchecked {
    fn all_in(item: &Item) -> Vec<Self> {
        let new = |note| Self { message: item.about(&note), note, repeats: 0 };
        item.record.unchecked().into_iter().map(new).collect()
    }
}

impl Display for Unchecked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.repeats {
            0 => f.write_str(&self.message),
            more => write!(f, "{} (so too in {})", self.message, counted(more, "later record")),
        }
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
    fn count(&mut self, verdict: &Result<Verified>) {
        *match verdict {
            Ok(Verified::NoClaim) => &mut self.no_claim,
            Ok(_) => &mut self.proven,
            Err(Error::Wrong(_)) => &mut self.wrong,
            Err(Error::Unproven(_)) => &mut self.unproven,
            Err(_) => &mut self.unreadable,
        } += 1;
    }

    fn faults(&self) -> u64 {
        self.wrong + self.unreadable + self.unproven
    }

    fn all(&self) -> u64 {
        self.proven + self.no_claim + self.faults()
    }

    fn records(&self) -> String {
        counted(self.all(), "record")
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
