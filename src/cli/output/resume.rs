//! `--resume`. A partial file needs no header: its records themselves show which run made them.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use clap::Args;

use super::Encoding;
use super::partial::{Partial, beside, folder_of, follow_links, open_exclusive};
use super::sink::{Output, OutputArg, Sink, is_stream};
use crate::cli::args::SeedArg;
use crate::cli::error::{Error, Result, doing};
use crate::cli::{report, stamp};
use crate::puzzle::Id;
use crate::records::{Body, Record};
use crate::text::counted;

/// The flags of a command that makes a series of records from a seed.
#[derive(Args)]
pub(in crate::cli) struct RunArgs {
    #[command(flatten)]
    pub(in crate::cli) seed: SeedArg,
    #[command(flatten)]
    pub(in crate::cli) output: OutputArg,
    /// Continue this same command from FILE.partial, where an interrupted run left it
    #[arg(long, requires = "output")]
    resume: bool,
}

pub(in crate::cli) struct Run {
    pub(in crate::cli) output: Output,
    pub(in crate::cli) seed: u64,
    /// How many records the output has already.
    pub(in crate::cli) done: u64,
}

/// Whether a record is the one with this index in the run of this seed: `(seed, index, record)`.
type IsExpected<'a> = &'a dyn Fn(u64, u64, &Record) -> bool;

impl RunArgs {
    /// Opens the output. Under `--resume`, `count` is given each record that is already there.
    pub(in crate::cli) fn start(
        &self,
        encoding: Encoding,
        is_expected: IsExpected,
        count: &mut dyn FnMut(Record) -> Result,
    ) -> Result<Run> {
        let mut run = match self.output.output.as_deref().filter(|_| self.resume) {
            Some(path) => self.resume(path, encoding, is_expected, count)?,
            None => {
                if self.output.output.as_ref().is_some_and(|path| !partial_files(path).is_empty()) {
                    report::note("this starts afresh; --resume would continue an interrupted run");
                }
                self.start_afresh(encoding)?
            }
        };
        if let Sink::File(partial) = &mut run.output.sink {
            partial.can_resume = true;
        }
        Ok(run)
    }

    fn start_afresh(&self, encoding: Encoding) -> Result<Run> {
        Ok(Run { output: self.output.open_as(encoding)?, seed: self.seed.pick(), done: 0 })
    }

    fn resume(
        &self,
        path: &Path,
        encoding: Encoding,
        is_expected: IsExpected,
        count: &mut dyn FnMut(Record) -> Result,
    ) -> Result<Run> {
        if is_stream(path) {
            return Err(Error::refused("--resume needs -o to name an ordinary file"));
        }
        let target = follow_links(path)?;
        let mut refusal = None;
        for candidate in partial_files(&target) {
            let cannot_resume = |error| doing(format_args!("resume from {}", candidate.display()), error);
            let checked = open_exclusive(&candidate, false)
                .and_then(|file| Ok((self.check(&file, encoding, is_expected)?, file)));
            let ((seed, done), mut file) = match checked {
                Ok(checked) => checked,
                Err(error) => {
                    refusal.get_or_insert(cannot_resume(error));
                    continue;
                }
            };
            file.rewind().map_err(cannot_resume)?;
            let mut length = 0;
            for text in encoding.split(&file).take(done as usize) {
                let text = text.map_err(cannot_resume)?;
                length += text.len() as u64;
                encoding.decode(&text).map_or(Ok(()), &mut *count)?;
            }
            file.set_len(length).and_then(|()| file.seek(SeekFrom::End(0))).map_err(cannot_resume)?;
            report::note(format_args!("resuming {} after {}", candidate.display(), counted(done, "record")));
            let sink = Sink::File(Partial::new(file, candidate, target));
            return Ok(Run {
                output: Output { sink, name: path.display().to_string(), encoding },
                seed,
                done,
            });
        }
        if let Some(refusal) = refusal {
            return Err(refusal.into());
        }
        report::note("there is nothing to resume, so the run starts from the beginning");
        // The run may have finished, and another seed must not cost its result.
        if let Ok(file) = File::open(&target) {
            stamp::remember_input(&target, &file);
        }
        self.start_afresh(encoding)
    }

    /// The seed, and how many records to keep. The last is made again, as a torn record can look whole.
    fn check(&self, file: &File, encoding: Encoding, is_expected: IsExpected) -> io::Result<(u64, u64)> {
        let mut pieces = encoding.split(file).peekable();
        let first = pieces.peek().and_then(|text| encoding.decode(text.as_ref().ok()?));
        let seed = self.seed.seed.or(first.as_ref().and_then(seed_of)).unwrap_or_else(|| self.seed.pick());
        let mut done = 0;
        while let Some(text) = pieces.next().transpose()? {
            let is_last = pieces.peek().is_none();
            let fits = match encoding.decode(&text) {
                Some(record) => is_expected(seed, done, &record),
                None => is_last && (done > 0 || encoding.can_start(&text)),
            };
            if !fits {
                return Err(io::Error::other(format!(
                    "its record {} comes from another command; give the same flags and --seed, or leave out --resume",
                    done + 1
                )));
            }
            done += u64::from(!is_last);
        }
        Ok((seed, done))
    }
}

/// `FILE.partial` and those with a number, unless they are empty, the longest first.
fn partial_files(target: &Path) -> Vec<PathBuf> {
    let usual = beside(target, "partial", 1);
    let entries = fs::read_dir(folder_of(target)).into_iter().flatten().flatten();
    let mut found = Vec::from_iter(entries.filter_map(|entry| {
        let name = entry.file_name();
        let number = name.as_encoded_bytes().strip_prefix(usual.file_name()?.as_encoded_bytes())?;
        let length = entry.metadata().ok()?.len();
        (length > 0 && number.iter().all(u8::is_ascii_digit))
            .then(|| (Reverse(length), usual.with_file_name(&name)))
    }));
    found.sort();
    found.into_iter().map(|(_, path)| path).collect()
}

/// The `--seed` of the run that starts with this record.
fn seed_of(record: &Record) -> Option<u64> {
    match record.body() {
        Body::Game(game) => game.seed.or(game.play_seed),
        Body::Position(snapshot) => snapshot.seed,
        _ => Some(record.id()?.parse::<Id>().ok()?.seed),
    }
}
