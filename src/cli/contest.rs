//! What `match` and `tournament` share: their flags, and playing games on several threads into one output.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use clap::ValueHint;

use super::args::{OutputArg, RulesArg, SeedArg, ThreadsArg, numbers};
use super::error::{Error, Result, doing};
use super::input::Items;
use super::{ahead, lock, parallel, report, signals};
use crate::game::Position;
use crate::play::{Log, Match, Opening, PlayError, Played};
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
    #[command(flatten)]
    seed: SeedArg,
    /// How many deals to play: those of seeds S, S+1, ... [default: 1, or all of a book]
    #[arg(long, value_name = "N")]
    count: Option<u64>,
    /// Start from the positions in FILE, in order, in place of deals
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    book: Option<PathBuf>,
    /// Leave out the first N games, to go on after an interruption
    #[arg(long, value_name = "N")]
    skip: Option<u64>,
    /// Write to FILE every line to and from each engine=COMMAND, and its stderr
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    log: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    output: OutputArg,
}

/// How long a run is when neither `--count` nor `--book` says.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Length {
    OneDeal,
    UntilDecided,
}

impl ContestArgs {
    /// Plays every match on each opening. `tally` gets each one's games in turn, once they are written.
    pub(super) fn play(
        &self,
        matches: &[Match],
        length: Length,
        mut tally: impl FnMut(&[Played]) -> ControlFlow<()> + Send,
    ) -> Result {
        let book = self.book.as_deref().map(|path| self.read_book(path)).transpose()?;
        let first_seed = self.seed.pick();
        let count = self.count.or(book.as_ref().map(|book| book.len() as u64));
        let count = count.or((length == Length::OneDeal).then_some(1));
        let openings = count.unwrap_or((u64::MAX - first_seed).saturating_add(1));
        numbers("--seed", first_seed, openings).map(drop)?;
        let (games_a_job, jobs_an_opening) = (matches[0].games_an_opening() as u64, matches.len() as u64);
        let jobs = self.first_job(games_a_job)?..openings.saturating_mul(jobs_an_opening);
        let log = self.log.as_deref().map(|path| self.open_log(path, matches)).transpose()?;

        ahead::watch();
        let mut output = self.output.open()?;
        ahead::belongs_to(self.output.output.as_deref(), output.is_file());
        output.resume_with(self.resume_flags(first_seed, count, games_a_job * jobs_an_opening));

        let ended = AtomicBool::new(false);
        let play = |job: u64| {
            let (number, contest) = (job / jobs_an_opening, &matches[(job % jobs_an_opening) as usize]);
            let opening = match &book {
                Some(book) => {
                    Opening::new(book[(number % book.len() as u64) as usize].clone(), first_seed + number)
                }
                None => Opening::deal(self.rules.rules, first_seed + number),
            };
            let games = contest.games(&opening, log.as_ref(), &ended).inspect(|played| {
                signals::die_if_signalled();
                played.iter().for_each(|played| ahead::add(job, &played.game));
            });
            (job, games.collect())
        };
        let (mut warned, mut is_decided) = (BTreeSet::new(), false);
        let mut write = |(job, games): (u64, std::result::Result<Vec<Played>, PlayError>)| {
            let games = games.map_err(Error::refused)?;
            for played in &games {
                let news = played.warnings.iter().filter(|&warning| warned.insert(warning.clone()));
                news.for_each(|warning| report::note(format_args!("warning: {warning}")));
                played.forfeit.iter().for_each(report::note);
            }
            ahead::write(job, &mut output)?;
            is_decided = tally(&games).is_break();
            // Only an error ends the threads early. This one is never shown.
            if is_decided { Err(Error::ClosedPipe) } else { Ok(()) }
        };
        let total = count.map(|_| jobs.end.saturating_sub(jobs.start));
        let emit = |done| write(done).inspect_err(|_| ended.store(true, Ordering::Relaxed));
        match parallel::ordered(self.games_at_once(matches), total, jobs, || play, emit) {
            Err(Error::ClosedPipe) if !is_decided => Err(Error::ClosedPipe),
            Err(error) if !is_decided => {
                drop(output);
                ahead::rescue();
                Err(error)
            }
            _ => output.finish(),
        }
    }

    fn read_book(&self, path: &Path) -> Result<Vec<Position>> {
        let items = Items::open(path, self.rules.rules)?;
        let file = items.file();
        let book = items.map(|item| {
            let (item, over) = (item?, "the game is over here, so none can start from this position");
            item.position()
                .and_then(|position| if position.is_over() { Err(item.refuse(over)) } else { Ok(position) })
        });
        let book = book.collect::<Result<Vec<_>>>()?;
        if book.is_empty() {
            return Err(Error::Refused(format!("{file}: the book has no position")));
        }
        if self.count > Some(book.len() as u64) {
            report::note(format_args!(
                "warning: {file} has only {}, so it is played again from the top; a game that repeats an earlier \
                 one makes the error margins too small",
                counted(book.len() as u64, "position")
            ));
        }
        Ok(book)
    }

    fn first_job(&self, games_a_job: u64) -> Result<u64> {
        match self.skip.unwrap_or(0) {
            skip if skip % games_a_job == 0 => Ok(skip / games_a_job),
            skip => {
                Err(Error::Refused(format!("--skip {skip} would split a pair of games; give an even number")))
            }
        }
    }

    /// Lines are written one by one, so that the log is whole however the run ends.
    fn open_log(&self, path: &Path, matches: &[Match]) -> Result<Log> {
        let is_same = |other: &PathBuf| {
            other == path
                || fs::canonicalize(other)
                    .is_ok_and(|other| fs::canonicalize(path).is_ok_and(|own| own == other))
        };
        if self.book.iter().chain(&self.output.output).any(is_same) {
            return Err(Error::refused("--log needs a file of its own, not that of --book or --output"));
        }
        if !matches.iter().any(Match::has_a_bot) {
            report::note("warning: only a player with engine=COMMAND has lines for --log");
        }
        let action = format!("write {}", path.display());
        let file = Mutex::new(Some(File::create(path).map_err(|error| doing(&action, error))?));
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

    /// Whole deals move the seed. A book has no seed to move, so its games are skipped.
    fn resume_flags(
        &self,
        seed: u64,
        count: Option<u64>,
        games_a_deal: u64,
    ) -> impl Fn(u64) -> String + use<> {
        let (skipped, has_book) = (self.skip, self.book.is_some());
        move |written| {
            let games = skipped.unwrap_or(0) + written;
            let deals = if has_book { 0 } else { games / games_a_deal };
            let count = count.map(|count| format!(" --count {}", count - deals)).unwrap_or_default();
            let skip = Some(games - deals * games_a_deal).filter(|&skip| skip > 0 || skipped.is_some());
            let skip = skip.map(|skip| format!(" --skip {skip}")).unwrap_or_default();
            format!("--seed {}{count}{skip}", seed.saturating_add(deals))
        }
    }

    fn games_at_once(&self, matches: &[Match]) -> usize {
        let alone = self.threads.threads.is_none() && matches.iter().any(Match::needs_the_machine);
        if alone { 1 } else { self.threads.get() }
    }
}
