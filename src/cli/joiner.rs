//! Carries out the decisions of a [`Merger`] on a stream of any length.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};

use super::output::Encoding;
use crate::game::Rules;
use crate::records::{Admission, Merger, Reader, Record};
use crate::stop::Stop;
use crate::text::doing;

pub(super) struct Joiner {
    merger: Merger,
    encoding: Encoding,
    backlog: Option<Backlog>,
    pub kept: u64,
    pub dropped: u64,
}

impl Joiner {
    pub fn new(encoding: Encoding) -> Self {
        Self { merger: Merger::new(), encoding, backlog: None, kept: 0, dropped: 0 }
    }

    /// Writes, holds back or drops a record, and returns what its owner should know.
    pub fn add(&mut self, record: &Record, out: &mut dyn Write, stop: &dyn Stop) -> io::Result<Vec<String>> {
        let admission = self.merger.offer(record, stop);
        let remark = match admission {
            Admission::Keep | Admission::KeepForNow => "",
            Admission::KeepBoth => {
                "this repeats an earlier puzzle with another answer; both are kept, for verify to judge"
            }
            Admission::Replace { .. } if record.puzzle().is_some_and(|puzzle| puzzle.band().is_some()) => {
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
        let mut notes = if remark.is_empty() { Vec::new() } else { vec![remark.to_owned()] };
        match admission {
            Admission::Replace { .. } | Admission::Drop { .. } => self.dropped += 1,
            _ => self.kept += 1,
        }
        if admission == Admission::KeepForNow && self.backlog.is_none() {
            self.backlog = Some(Backlog::new().map_err(in_temporary_file)?);
        }
        match (&mut self.backlog, admission) {
            (_, Admission::Drop { .. }) => {}
            (None, _) => out.write_all(self.encoding.encode(record).as_bytes())?,
            (Some(backlog), _) => {
                let mut record = record.clone();
                if let Admission::Replace { earlier } = admission {
                    let revised = record.with_keys_of(backlog.in_doubt(earlier).map_err(in_temporary_file)?);
                    notes.extend(revised.notes.iter().map(ToString::to_string));
                    record = revised.record;
                }
                backlog.add(&self.encoding.encode(&record), admission).map_err(in_temporary_file)?;
            }
        }
        Ok(notes)
    }

    /// Writes the records that were held back.
    pub fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        self.backlog.take().map_or(Ok(()), |backlog| backlog.write_to(out))
    }
}

fn in_temporary_file(error: io::Error) -> io::Error {
    doing("write a temporary file", error)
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
        if let Admission::Replace { earlier } = admission {
            self.spans[self.in_doubt[earlier]] = span;
        } else {
            if admission == Admission::KeepForNow {
                self.in_doubt.push(self.spans.len());
            }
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

    fn write_to(self, out: &mut dyn Write) -> io::Result<()> {
        let mut file = BufReader::new(self.file.into_inner()?);
        let mut at = self.bytes;
        for (start, length) in self.spans {
            if start != at {
                file.seek(SeekFrom::Start(start))?;
            }
            out.write_all(io::read_to_string((&mut file).take(length as u64))?.as_bytes())?;
            at = start + length as u64;
        }
        Ok(())
    }
}
