//! What `match` and `tournament` share: their flags, and playing games on several threads into one output.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use clap::ValueHint;

use super::args::{RulesArg, ThreadsArg, numbers};
use super::error::{Error, Result, doing};
use super::input::Items;
use super::output::{Run, RunArgs, create_log};
use super::sync::lock;
use super::{parallel, report};
use crate::game::Position;
use crate::play::{Game, Log, Match, PlayError, Played, Schedule};
use crate::records::{Body, Record};
use crate::text::counted;

pub(super) const PLAYERS: &str = "A player P is random, greedy, or settings joined by commas:
  nodes=N  depth=N  movetime=MS  tc=SECONDS+INCREMENT   limits on a search (with none, nodes=20000)
  skill=0..20  threads=N  hash=MB  option.NAME=VALUE    the engine's options
  engine=COMMAND                                        any UGI program in place of this one
  timeout=SECONDS                                       how long to wait for that program
  name=NAME                                             what records and tables call the player";

pub(super) const THREADS: &str =
    "How many games to play at once [default: one a core, or 1 if a player is timed or has threads]";

#[derive(clap::Args)]
pub(super) struct ContestArgs {
    /// How many deals to play: those of seeds S, S+1, ... [default: 1, or all of a book]
    #[arg(long, value_name = "N")]
    count: Option<u64>,
    /// Start from the positions in FILE, in order, in place of deals
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    book: Option<PathBuf>,
    /// Write to FILE every line to and from each engine=COMMAND, and its stderr; an old FILE becomes FILE.bak
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    log: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    run: RunArgs,
}

/// How long a run is when neither `--count` nor `--book` says.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Length {
    OneDeal,
    UntilDecided,
}

impl ContestArgs {
    /// Plays every match on each opening. `tally` gets the games in turn, those of a resumed run included.
    pub(super) fn play(
        &self,
        matches: &[Match],
        length: Length,
        mut tally: impl FnMut(Game) -> ControlFlow<()>,
    ) -> Result {
        let book = self.book.as_deref().map(|path| self.read_book(path)).transpose()?;
        let count = self.count.or(book.as_ref().map(|book| book.len() as u64));
        let count = count.or((length == Length::OneDeal).then_some(1));
        let schedule = Schedule::new(matches, book, self.rules.get());
        let games = count.map_or(u64::MAX, |count| count.saturating_mul(schedule.games_an_opening()));

        let is_expected = |seed, index, record: &Record| {
            let (seating, opening) = schedule.game(seed, index);
            index < games
                && matches!(record.body(), Body::Game(game) if seating.may_have_played(&opening, game))
        };
        let mut count_earlier = |record: Record| match record.to_game().map(&mut tally) {
            Some(ControlFlow::Break(())) => {
                Err(Error::refused("cannot resume: this test ends sooner than that run"))
            }
            _ => Ok(()),
        };
        let Run { mut output, seed, done } =
            self.run.start(self.run.output.encoding()?, &is_expected, &mut count_earlier)?;
        numbers("--seed", seed, count.unwrap_or(1)).map(drop)?;
        let log = self.log.as_deref().map(|path| self.open_log(path, matches)).transpose()?;

        let has_ended = AtomicBool::new(false);
        let play = |index| {
            let (seating, opening) = schedule.game(seed, index);
            seating.play(&opening, log.as_ref(), &has_ended)
        };
        let mut warned = BTreeSet::new();
        let mut is_decided = false;
        let mut write = |played: std::result::Result<Played, PlayError>| {
            let Played { game, forfeit, warnings } = played.map_err(Error::refused)?;
            for warning in warnings.into_iter().filter(|warning| warned.insert(warning.clone())) {
                report::note(format_args!("warning: {warning}"));
            }
            forfeit.iter().for_each(report::note);
            output.record(&game.clone().into())?;
            output.flush()?;
            is_decided = tally(game).is_break();
            // Only an error ends the threads early. This one is never shown.
            if is_decided { Err(Error::ClosedPipe) } else { Ok(()) }
        };
        let emit = |played| write(played).inspect_err(|_| has_ended.store(true, Ordering::Relaxed));
        let total = count.map(|_| games - done);
        let outcome = parallel::ordered(self.games_at_once(matches), total, done..games, play, emit);
        if !is_decided {
            outcome?;
        }
        output.finish()
    }

    fn read_book(&self, path: &Path) -> Result<Vec<Position>> {
        let items = Items::open(path, &self.rules)?;
        let file = items.file();
        let mut book = Vec::new();
        for item in items {
            let item = item?;
            let position = item.position()?;
            if position.is_over() {
                return Err(item.refuse("the game is over here, so none can start from this position"));
            }
            book.push(position);
        }
        if book.is_empty() {
            return Err(Error::Refused(format!("{file}: the book has no position")));
        }
        if self.count > Some(book.len() as u64) {
            let positions = counted(book.len() as u64, "position");
            report::note(format_args!("{file} has only {positions}, so it is played again from the top"));
        }
        Ok(book)
    }

    /// Lines are written one by one, so that the log is whole however the run ends.
    fn open_log(&self, path: &Path, matches: &[Match]) -> Result<Log> {
        let full_name = |path: &Path| fs::canonicalize(path).or_else(|_| path::absolute(path)).ok();
        let output = self.run.output.output.iter();
        let partial = output.clone().map(|output| PathBuf::from(format!("{}.partial", output.display())));
        let mut others = self.book.iter().chain(output).cloned().chain(partial);
        if others.any(|other| full_name(&other) == full_name(path)) {
            return Err(Error::refused("--log needs a file of its own, not that of --book or --output"));
        }
        if !matches.iter().any(Match::has_a_bot) {
            report::note("warning: only a player with engine=COMMAND has lines for --log");
        }
        let action = format!("write {}", path.display());
        let file = create_log(path).map_err(|error| doing(&action, error))?;
        let file = Mutex::new(Some(file));
        let started = Instant::now();
        Ok(Arc::new(move |line| {
            let mut file = lock(&file);
            let line = format!("{:.3} {line}\n", started.elapsed().as_secs_f64());
            if let Some(Err(error)) = file.as_mut().map(|file| file.write_all(line.as_bytes())) {
                report::note(format_args!("warning: {}; the games go on", doing(&action, error)));
                *file = None;
            }
        }))
    }

    fn games_at_once(&self, matches: &[Match]) -> usize {
        let alone = self.threads.threads.is_none() && matches.iter().any(Match::needs_the_machine);
        if alone { 1 } else { self.threads.get() }
    }
}
