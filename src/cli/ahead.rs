//! Games that have finished ahead of their turn to be written, and their rescue when a run is cut short.
//!
//! A game waits for the other of its pair and for every earlier one, which a bot that hangs can make a long wait.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use super::error::Result;
use super::output::Output;
use super::{lock, report, signals, stream};
use crate::play::{self, Game};
use crate::records::Record;
use crate::text::counted;

/// A reader who has stopped reading must not keep a signal from ending us.
const RESCUE_TIME: Duration = Duration::from_secs(2);

static AHEAD: Mutex<Ahead> = Mutex::new(Ahead { jobs: BTreeMap::new(), path: None, is_file: false });

struct Ahead {
    jobs: BTreeMap<u64, Vec<Record>>,
    path: Option<PathBuf>,
    is_file: bool,
}

/// From now on, a signal kills the bots and rescues the games.
pub(super) fn watch() {
    signals::before_dying(|| {
        play::kill_all_engines();
        let (done, waiting) = mpsc::channel();
        thread::spawn(move || {
            let mut ahead = lock(&AHEAD);
            ahead.rescue();
            // The lock is held to the end, so no other thread writes again.
            std::mem::forget(ahead);
            done.send(())
        });
        waiting.recv_timeout(RESCUE_TIME).ok();
    });
}

pub(super) fn belongs_to(path: Option<&Path>, is_file: bool) {
    let mut ahead = lock(&AHEAD);
    (ahead.path, ahead.is_file) = (path.map(Path::to_owned), is_file);
}

pub(super) fn add(job: u64, game: &Game) {
    lock(&AHEAD).jobs.entry(job).or_default().push(game.clone().into());
}

/// Writes a job's games in one piece, so that a run goes on from a whole pair.
pub(super) fn write(job: u64, output: &mut Output) -> Result {
    let mut ahead = lock(&AHEAD);
    if !output.is_file() {
        return output.records(&ahead.jobs.remove(&job).unwrap_or_default());
    }
    // Writing to a file may be where a signal is acted on, and that needs the lock and the games.
    let records = ahead.jobs.get(&job).cloned().unwrap_or_default();
    drop(ahead);
    output.records(&records)?;
    lock(&AHEAD).jobs.remove(&job);
    Ok(())
}

/// For a run that an error has ended.
pub(super) fn rescue() {
    lock(&AHEAD).rescue();
}

impl Ahead {
    /// On a stream the games follow the others. A file's are kept apart, so that its part and the rest still join
    /// into the whole.
    fn rescue(&mut self) {
        stream::flush_stream();
        let records = Vec::from_iter(std::mem::take(&mut self.jobs).into_values().flatten());
        if records.is_empty() {
            return;
        }
        let Some(path) = self.path.as_deref().filter(|_| self.is_file) else {
            // A failure here would only hide why the run ended.
            Output::open(self.path.as_deref()).and_then(|mut output| output.records(&records)).ok();
            return;
        };
        let games = counted(records.len() as u64, "game");
        report::note(match keep_beside(path, &records) {
            Ok(kept) => {
                format!("{games} that finished out of turn kept in {}; going on replays them", kept.display())
            }
            Err(error) => format!("{games} that finished out of turn could not be kept: {error}"),
        });
    }
}

/// Writes `TARGET.ahead`, with a number if an earlier run has left one.
fn keep_beside(target: &Path, records: &[Record]) -> io::Result<PathBuf> {
    let name = |number: u32| {
        let mut name = target.as_os_str().to_owned();
        name.push(if number == 1 { ".ahead".to_owned() } else { format!(".ahead{number}") });
        PathBuf::from(name)
    };
    let path = (1..).map(name).find(|path| path.symlink_metadata().is_err()).expect("some name is free");
    File::create_new(&path)?.write_all(String::from_iter(records.iter().map(Record::to_yaml)).as_bytes())?;
    Ok(path)
}
