//! `froglet export`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::iter;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ValueEnum, ValueHint, value_parser};

use super::args::{OutputArg, TimeLimitArg};
use super::error::{Error, Result, doing};
use super::input::{InputArgs, Item};
use super::output::Output;
use super::report;
use super::watch::Watch;
use crate::capture::Proof;
use crate::puzzle::Solver;
use crate::render::catalogue::LANGUAGES;
use crate::render::{
    Answers, Catalogue, Chapters, Date, ExportError, Exporter, Format, Language, Options, Paper,
};
use crate::stop::Stop;
use crate::text::{Utf8Reader, counted};

const LONGEST_NAME: usize = 100;
const LONGEST_TRANSLATION_BYTES: u64 = 1 << 20;
/// How long a page may search one puzzle for what it can do without, unless `--time-limit` says otherwise.
const USUAL_SEARCH_TIME: Duration = Duration::from_secs(10);

const ANSWERS: [(&str, Answers); 2] = [("yes", Answers::Shown), ("no", Answers::Withheld)];
const CHAPTERS: [(&str, Chapters); 3] =
    [("level", Chapters::Level), ("difficulty", Chapters::Difficulty), ("kind", Chapters::Kind)];
const PAPERS: [(&str, Paper); 2] = [("a4", Paper::A4), ("letter", Paper::Letter)];

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet export --format html --title 'Pond life' --chapters kind puzzles.yaml -o book.html
  froglet export --format html --daily 2030-01-01 --lang de puzzles.yaml -o daily.html
  froglet export --format svg --answers no --out-dir pictures puzzles.yaml
  froglet export --format csv --bom puzzles.yaml -o puzzles.csv
  froglet export --format positions games.yaml")]
pub(super) struct Args {
    /// What to write
    #[arg(long, ignore_case = true)]
    format: Target,
    /// Whether to include the solutions
    #[arg(long, ignore_case = true, default_value = "yes", value_parser = named(&ANSWERS))]
    answers: Answers,
    /// Write a file for each puzzle into DIR, named by its number and id
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, conflicts_with_all = ["output", "daily"])]
    out_dir: Option<PathBuf>,
    /// The language of a page or a picture; eo and de are model-written
    #[arg(long, ignore_case = true, default_value = "en", value_parser = named(&LANGUAGES))]
    lang: Language,
    /// Your own translation, in the form that --format strings writes; what it lacks stays in --lang
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    strings: Option<PathBuf>,
    /// For svg: show each game after N moves
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// For csv: start with a byte order mark, by which Excel knows UTF-8
    #[arg(long)]
    bom: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    time_limit: TimeLimitArg,
    #[command(flatten)]
    output: OutputArg,
    #[command(flatten)]
    book: BookArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The page and the book (html)")]
struct BookArgs {
    /// The title
    #[arg(long, value_name = "T")]
    title: Option<String>,
    /// The name on the cover
    #[arg(long, value_name = "A")]
    author: Option<String>,
    /// Group the puzzles into chapters, with a table of contents
    #[arg(long, value_name = "BY", ignore_case = true, value_parser = named(&CHAPTERS))]
    chapters: Option<Chapters>,
    /// Puzzles to a printed page, or fewer where text would be under 6 pt [default: 1 to 6, by the boards' size]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=20))]
    per_page: Option<u8>,
    /// The size of the printed pages [default: a4]
    #[arg(long, ignore_case = true, value_parser = named(&PAPERS))]
    paper: Option<Paper>,
    /// Give out a puzzle a day from this date, in the file's order
    #[arg(long, value_name = "YYYY-MM-DD")]
    daily: Option<Date>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Target {
    /// One offline page on which to play puzzles and replay games; printed, a book
    Html,
    /// A picture of each board and its numbered solution
    Svg,
    /// A row for each puzzle
    Csv,
    /// A line of JSON for each record
    Jsonl,
    /// Training data: a tab-separated row for each move of each game
    Positions,
    /// The words of --lang as JSON, from which to start a translation; it reads no input
    Strings,
}

impl Target {
    fn name(self) -> String {
        self.to_possible_value().as_ref().map_or("", PossibleValue::get_name).to_owned()
    }
}

fn named<T: Copy + Send + Sync>(names: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    let value = |word: String| {
        names.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word)).map(|&(_, value)| value)
    };
    PossibleValuesParser::new(names.iter().map(|&(name, _)| name))
        .try_map(move |word| value(word).ok_or("unknown"))
}

impl Args {
    fn options(&self) -> Result<Options> {
        let BookArgs { title, author, chapters, per_page, paper, daily } = &self.book;
        let flags = [
            ("--title", title.is_some(), Target::Html),
            ("--author", author.is_some(), Target::Html),
            ("--chapters", chapters.is_some(), Target::Html),
            ("--per-page", per_page.is_some(), Target::Html),
            ("--paper", paper.is_some(), Target::Html),
            ("--daily", daily.is_some(), Target::Html),
            ("--ply", self.ply.is_some(), Target::Svg),
            ("--bom", self.bom, Target::Csv),
        ];
        if let Some((flag, _, own)) =
            flags.into_iter().find(|&(_, is_given, own)| is_given && own != self.format)
        {
            return Err(Error::Refused(format!("{flag} is only for --format {}", own.name())));
        }
        Ok(Options {
            answers: self.answers,
            catalogue: translated(Catalogue::new(self.lang), self.strings.as_deref())?,
            title: title.clone(),
            author: author.clone(),
            chapters: *chapters,
            per_page: per_page.and_then(NonZero::new),
            paper: paper.unwrap_or_default(),
            daily: *daily,
            ply: self.ply,
            bom: self.bom,
        })
    }
}

/// The catalogue with the words of the file that `--strings` names.
pub(super) fn translated(mut catalogue: Catalogue, strings: Option<&Path>) -> Result<Catalogue> {
    let Some(path) = strings else { return Ok(catalogue) };
    let name = path.display();
    let read = |file| io::read_to_string(Utf8Reader::new(io::Read::take(file, LONGEST_TRANSLATION_BYTES)));
    let json = File::open(path).and_then(read).map_err(|error| doing(format_args!("read {name}"), error))?;
    let warnings = catalogue.translate(&json).map_err(|cause| Error::Refused(format!("{name}: {cause}")))?;
    warnings.iter().for_each(|warning| report::note(format_args!("warning: {name}: {warning}")));
    Ok(catalogue)
}

pub(super) fn run(args: Args) -> Result {
    let options = args.options()?;
    let format = match args.format {
        Target::Html => Format::Html,
        Target::Svg => Format::Svg,
        Target::Csv => Format::Csv,
        Target::Jsonl => Format::Jsonl,
        Target::Positions => Format::Positions,
        Target::Strings => {
            let mut output = args.output.open()?;
            output.write_all(Catalogue::template(args.lang).as_bytes())?;
            return output.finish();
        }
    };
    let search_time = args.time_limit.time_limit.unwrap_or(USUAL_SEARCH_TIME);
    let job = Job { format, options, watch: args.time_limit.watch(), search_time };
    let mut solver = Solver::new();
    let mut items = args.input.items()?.map(|item| job.solved(item?, &mut solver)).peekable();
    if items.peek().is_none()
        && (matches!(format, Format::Html | Format::Svg) || args.output.output.is_some())
    {
        return Err(Error::refused("the input holds no puzzle to export"));
    }
    match &args.out_dir {
        Some(folder) => job.write_files(folder, args.format, items),
        None if format == Format::Svg => {
            let spool = tempfile::tempfile().map_err(|error| doing("make a temporary file", error))?;
            job.write(Exporter::spooled_svg(&job.options, spool), args.output.open()?, items)
        }
        None => job.write(Exporter::new(format, &job.options), args.output.open()?, items),
    }
}

struct Job {
    format: Format,
    options: Options,
    watch: Watch,
    search_time: Duration,
}

impl Job {
    fn solved(&self, item: Item, solver: &mut Solver) -> Result<Item> {
        if !self.format.needs_answer(&item.record, &self.options) {
            return Ok(item);
        }
        let (question, position) = (item.question(None, None)?, item.position()?);
        let record = self.watch.run(&item.place, |stop| {
            let answer = solver.solve(question, &position, stop);
            if answer.proof == Proof::Unproven {
                return Err(Error::Unproven(
                    item.about("the puzzle has no answer, and none could be proven"),
                ));
            }
            item.with_answer(question, answer, stop)
        })?;
        Ok(Item { record, ..item })
    }

    fn write(
        &self,
        mut exporter: Exporter,
        mut output: Output,
        items: impl Iterator<Item = Result<Item>>,
    ) -> Result {
        let mut text = Vec::new();
        for item in items {
            let item = item?;
            let deadline = Instant::now().checked_add(self.search_time);
            let stop = || deadline.is_some_and(|deadline| deadline.is_due());
            let added = self.watch.run(&item.place, |_| exporter.add(&item.record, &mut text, &stop));
            for note in added.map_err(|error| failure(error, |cause| item.about(cause)))? {
                report::note(item.about(note));
            }
            // Only a line of JSON is a record that an interrupted run can be continued from.
            match self.format {
                Format::Jsonl => output.record_text(&String::from_utf8_lossy(&text))?,
                _ => output.write_all(&text)?,
            }
            text.clear();
        }
        exporter
            .finish(&mut output)
            .map_err(|error| failure(error, |cause| cause))?
            .iter()
            .for_each(report::note);
        output.finish()
    }

    fn write_files(
        &self,
        folder: &Path,
        target: Target,
        items: impl Iterator<Item = Result<Item>>,
    ) -> Result {
        fs::create_dir_all(folder)
            .map_err(|error| doing(format_args!("make the folder {}", folder.display()), error))?;
        let extension = if target == Target::Positions { "tsv".to_owned() } else { target.name() };
        let mut written = 0;
        for item in items {
            let item = item?;
            written += 1;
            let output = Output::open(Some(&folder.join(file_name(written, item.record.id(), &extension))))?;
            self.write(Exporter::new(self.format, &self.options), output, iter::once(Ok(item)))?;
        }
        report::note(format_args!("wrote {} to {}", counted(written, "file"), folder.display()));
        Ok(())
    }
}

fn failure(error: ExportError, placed: impl FnOnce(String) -> String) -> Error {
    match error {
        ExportError::Wrong(cause) => Error::Wrong(placed(cause)),
        ExportError::Unsuitable(cause) => Error::Refused(placed(cause)),
        ExportError::Io(error) => error.into(),
    }
}

/// The number keeps the input's order and tells equal ids apart, with no need to remember any. It also means that
/// no name is hidden, looks like a flag or is one of Windows's devices.
fn file_name(number: u64, id: Option<&str>, extension: &str) -> String {
    let words =
        id.unwrap_or_default().split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut name = words.fold(format!("{number:04}"), |name, word| name + "-" + word);
    name.truncate(LONGEST_NAME);
    format!("{name}.{extension}")
}
