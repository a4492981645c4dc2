//! `froglet merge`.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::time::{Duration, Instant};

use super::error::{Result, doing};
use super::input::{Item, ManyInputsArgs};
use super::output::{Output, OutputArg};
use super::report;
use crate::game::Rules;
use crate::records::{Admission, Merger, Reader, Record};
use crate::text::counted;

/// For finding out which of two margins of one endgame is right.
const DISPUTE_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet merge monday.yaml tuesday.yaml -o week.yaml
  froglet merge all.yaml new.yaml -o all.yaml

Of puzzles that are the same up to rotation and reflection, the first is kept, unless a later one has a better \
answer or a grade. Games and seeded positions are all kept. To prove the result is the job of verify.")]
pub(super) struct Args {
    #[command(flatten)]
    input: ManyInputsArgs,
    #[command(flatten)]
    output: OutputArg,
}

pub(super) fn run(args: Args) -> Result {
    let output = args.output.open()?;
    let mut merge = Merge { merger: Merger::new(), output, backlog: None, kept: 0, dropped: 0 };
    let merged = args.input.files().try_for_each(|items| items?.try_for_each(|item| merge.add(&item?)));
    let Merge { mut output, backlog, kept, dropped, .. } = merge;
    // The records before an error are still good.
    let written = backlog.map_or(Ok(()), |backlog| backlog.write_to(&mut output));
    merged.and(written).and_then(|()| output.finish())?;
    report::note(format_args!("{} kept, {} dropped", counted(kept, "record"), counted(dropped, "duplicate")));
    Ok(())
}

struct Merge {
    merger: Merger,
    output: Output,
    backlog: Option<Backlog>,
    kept: u64,
    dropped: u64,
}

impl Merge {
    fn add(&mut self, item: &Item) -> Result {
        let admission = self.merger.offer(&item.record, &(Instant::now() + DISPUTE_TIME));
        let remark = match admission {
            Admission::Keep | Admission::KeepForNow => "",
            Admission::KeepBoth => {
                "this repeats an earlier puzzle with another answer; both are kept, for verify to judge"
            }
            Admission::Replace { .. }
                if item.record.puzzle().is_some_and(|puzzle| puzzle.band().is_some()) =>
            {
                "this graded copy takes the place of an earlier duplicate"
            }
            Admission::Replace { .. } => "this better answer takes the place of an earlier duplicate",
            Admission::Drop { loses_keys: true, .. } => {
                "this duplicate is dropped with keys of yours that the first lacks"
            }
            Admission::Drop { is_worse: true, .. } => {
                "this duplicate is dropped, as an earlier answer is better"
            }
            Admission::Drop { .. } => "",
        };
        if !remark.is_empty() {
            report::note(item.about(remark));
        }
        if admission == Admission::KeepForNow && self.backlog.is_none() {
            self.backlog = Some(Backlog::new().map_err(|error| doing("make a temporary file", error))?);
        }
        let is_new = !matches!(admission, Admission::Replace { .. } | Admission::Drop { .. });
        *(if is_new { &mut self.kept } else { &mut self.dropped }) += 1;
        match (&mut self.backlog, admission) {
            (_, Admission::Drop { .. }) => Ok(()),
            (None, _) => self.output.record(&item.record),
            (Some(backlog), _) => {
                let failed = |error| doing("write a temporary file", error);
                let mut record = item.record.clone();
                if let Admission::Replace { earlier, loses_keys: true } = admission {
                    record = item.noted(record.with_keys_of(backlog.in_doubt(earlier).map_err(failed)?));
                }
                Ok(backlog.add(&self.output.encoding().encode(&record), admission).map_err(failed)?)
            }
        }
    }
}

/// The records from the first that may yet be replaced, which wait on disk so that they keep their order.
struct Backlog {
    file: BufWriter<File>,
    bytes: u64,
    /// Where each starts in the file, and its length.
    spans: Vec<(u64, usize)>,
    /// The places among `spans` of those that are kept for now.
    in_doubt: Vec<usize>,
}

impl Backlog {
    fn new() -> io::Result<Self> {
        Ok(Self {
            file: BufWriter::new(tempfile::tempfile()?),
            bytes: 0,
            spans: Vec::new(),
            in_doubt: Vec::new(),
        })
    }

    fn add(&mut self, text: &str, admission: Admission) -> io::Result<()> {
        self.file.write_all(text.as_bytes())?;
        let span = (self.bytes, text.len());
        self.bytes += text.len() as u64;
        if let Admission::Replace { earlier, .. } = admission {
            self.spans[self.in_doubt[earlier]] = span;
        } else {
            self.in_doubt.extend((admission == Admission::KeepForNow).then_some(self.spans.len()));
            self.spans.push(span);
        }
        Ok(())
    }

    fn in_doubt(&mut self, number: usize) -> io::Result<Record> {
        let (start, length) = self.spans[self.in_doubt[number]];
        self.file.seek(SeekFrom::Start(start))?;
        let entry = Reader::new(self.file.get_ref().take(length as u64), Rules::default()).next();
        self.file.seek(SeekFrom::End(0))?;
        Ok(entry.ok_or(io::ErrorKind::UnexpectedEof)?.map_err(io::Error::other)?.record)
    }

    fn write_to(self, output: &mut Output) -> Result {
        let (mut file, mut at) =
            (BufReader::new(self.file.into_inner().map_err(io::Error::from)?), self.bytes);
        for (start, length) in self.spans {
            if start != at {
                file.seek(SeekFrom::Start(start))?;
            }
            output.record_text(&io::read_to_string((&mut file).take(length as u64))?)?;
            at = start + length as u64;
        }
        Ok(())
    }
}
