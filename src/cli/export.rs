//! `froglet export`.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::builder::PossibleValue;
use clap::{ValueEnum, ValueHint, value_parser};

use super::args::{TimeLimitArg, named};
use super::error::{Error, Result, doing};
use super::input::{Item, ManyInputsArgs};
use super::output::{Output, OutputArg};
use super::watch::Watch;
use super::{report, stamp};
use crate::capture::Proof;
use crate::puzzle::Solver;
use crate::render::catalogue::LANGUAGES;
use crate::render::files::OutDir;
use crate::render::pdf::Browser;
use crate::render::{
    Answers, Catalogue, Chapters, Date, ExportError, Exporter, Format, Language, Options, Paper,
};
use crate::stop::Stop;
use crate::text::{Decoded, quoted};

const LONGEST_TRANSLATION_BYTES: u64 = 1 << 20;
/// How long one puzzle may take to prove and explain, unless `--time-limit` says otherwise.
pub(super) const USUAL_SEARCH_TIME: Duration = Duration::from_secs(10);

pub(super) const ANSWERS: [(&str, Answers); 2] = [("yes", Answers::Shown), ("no", Answers::Withheld)];
const CHAPTERS: [(&str, Chapters); 4] = [
    ("level", Chapters::Level),
    ("difficulty", Chapters::Difficulty),
    ("kind", Chapters::Kind),
    ("theme", Chapters::Theme),
];
const PAPERS: [(&str, Paper); 2] = [("a4", Paper::A4), ("letter", Paper::Letter)];

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet export --title 'Pond life' --chapters kind puzzles.yaml -o book.html
  froglet export --daily 2030-01-01 --every 7 --lang de puzzles.yaml -o weekly.html
  froglet export --format svg --answers no --out-dir pictures puzzles.yaml
  froglet export --bom puzzles.yaml -o puzzles.csv
  froglet export --format positions games.yaml")]
pub(super) struct Args {
    /// What to write [default: what the extension of -o says]
    #[arg(long, ignore_case = true, required_unless_present = "output")]
    format: Option<Target>,
    /// Whether to include the solutions; no also leaves out themes, tries and your own keys
    #[arg(long, ignore_case = true, default_value = "yes", value_parser = named(&ANSWERS))]
    answers: Answers,
    /// Your own keys to show beside title and author
    #[arg(long, value_name = "K,K", value_delimiter = ',')]
    keys: Vec<String>,
    /// Write a file for each record into DIR; the files of an earlier export are moved to DIR.bak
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
    input: ManyInputsArgs,
    #[command(flatten)]
    time_limit: TimeLimitArg,
    #[command(flatten)]
    output: OutputArg,
    #[command(flatten)]
    book: BookArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The page and the book (html, pdf)")]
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
    /// The days from one --daily puzzle to the next [default: 1]
    #[arg(long, value_name = "DAYS", requires = "daily", value_parser = value_parser!(u16).range(1..=366))]
    every: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Target {
    /// One offline page on which to play puzzles and replay games; printed, a book
    Html,
    /// The book, printed by an installed Chromium, Chrome or Edge
    Pdf,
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

impl Args {
    fn target(&self) -> Result<Target> {
        let extension = self.output.extension().unwrap_or_default();
        let named = Target::from_str(extension, true).ok();
        self.format.or(named).ok_or_else(|| {
            Error::refused("give --format, or a file that ends in .html, .pdf, .svg, .csv or .jsonl")
        })
    }

    fn refuse_idle_flags(&self, target: Target) -> Result {
        const BOOKS: &[Target] = &[Target::Html, Target::Pdf];
        let book = &self.book;
        let flags = [
            ("--title", book.title.is_some(), BOOKS),
            ("--author", book.author.is_some(), BOOKS),
            ("--chapters", book.chapters.is_some(), BOOKS),
            ("--per-page", book.per_page.is_some(), BOOKS),
            ("--paper", book.paper.is_some(), BOOKS),
            ("--daily", book.daily.is_some(), &[Target::Html]),
            ("--ply", self.ply.is_some(), &[Target::Svg]),
            ("--bom", self.bom, &[Target::Csv]),
        ];
        if target == Target::Pdf && self.out_dir.is_some() {
            return Err(Error::refused("a PDF is one book; give -o FILE in place of --out-dir"));
        }
        if book.chapters == Some(Chapters::Theme) && self.answers == Answers::Withheld {
            return Err(Error::refused("--chapters theme would give away what --answers no withholds"));
        }
        for (flag, is_given, targets) in flags {
            if is_given && !targets.contains(&target) {
                let names = Vec::from_iter(targets.iter().map(|target| target.name()));
                return Err(Error::Refused(format!("{flag} is only for --format {}", names.join(" or "))));
            }
        }
        Ok(())
    }

    fn options(&self) -> Result<Options> {
        let book = &self.book;
        Ok(Options {
            answers: self.answers,
            keys: self.keys.iter().map(|key| key.trim().to_owned()).collect(),
            catalogue: translated(Catalogue::new(self.lang), self.strings.as_deref())?,
            title: book.title.clone(),
            author: book.author.clone(),
            chapters: book.chapters,
            per_page: book.per_page.and_then(NonZero::new),
            paper: book.paper.unwrap_or_default(),
            daily: book.daily,
            every: book.every.and_then(NonZero::new),
            ply: self.ply,
            bom: self.bom,
        })
    }
}

/// The catalogue with the words of the file that `--strings` names.
pub(super) fn translated(mut catalogue: Catalogue, strings: Option<&Path>) -> Result<Catalogue> {
    let Some(path) = strings else { return Ok(catalogue) };
    let name = path.display();
    let read = |file| Decoded::new(io::Read::take(file, LONGEST_TRANSLATION_BYTES)).into_string();
    let json = File::open(path)
        .inspect(|file| stamp::remember_input(path, file))
        .and_then(read)
        .map_err(|error| doing(format_args!("read {name}"), error))?;
    let warnings = catalogue.translate(&json).map_err(|cause| Error::Refused(format!("{name}: {cause}")))?;
    warnings.iter().for_each(|warning| report::note(format_args!("warning: {name}: {warning}")));
    Ok(catalogue)
}

pub(super) fn run(args: Args) -> Result {
    let target = args.target()?;
    args.refuse_idle_flags(target)?;
    let options = args.options()?;
    let format = match target {
        Target::Html | Target::Pdf => Format::Html,
        Target::Svg => Format::Svg,
        Target::Csv => Format::Csv,
        Target::Jsonl => Format::Jsonl,
        Target::Positions => Format::Positions,
        Target::Strings => {
            let mut output = Output::open(args.output.output.as_deref())?;
            output.write_all(Catalogue::template(args.lang).as_bytes())?;
            return output.finish();
        }
    };
    if target == Target::Pdf && args.output.output.is_none() && io::stdout().is_terminal() {
        return Err(Error::refused("a PDF is no text for a terminal; give -o FILE"));
    }
    let browser = if target == Target::Pdf { Some(Browser::find()?) } else { None };
    let search_time = args.time_limit.time_limit.unwrap_or(USUAL_SEARCH_TIME);
    let job = Job { format, options, browser, watch: args.time_limit.watch(), search_time };

    let mut solver = Solver::new();
    let mut unseen_keys = job.options.keys.clone();
    let solved = args.input.items()?.map(|item| {
        let item = item?;
        unseen_keys
            .retain(|wanted| !item.record.user_keys().any(|(key, _)| key.eq_ignore_ascii_case(wanted)));
        job.solved(item, &mut solver)
    });
    let mut items = solved.peekable();
    let is_stream = args.output.output.is_none() && args.out_dir.is_none();
    if items.peek().is_none() && (matches!(format, Format::Html | Format::Svg) || !is_stream) {
        return Err(Error::refused("the input holds no puzzle to export"));
    }
    if let Some(folder) = &args.out_dir {
        job.write_files(folder, target, items)?;
    } else {
        let mut output = Output::open(args.output.output.as_deref())?;
        job.write(&mut output, items)?;
        output.finish()?;
    }
    for key in unseen_keys {
        report::note(format_args!("warning: no record has the key {}, which --keys names", quoted(&key)));
    }
    Ok(())
}

struct Job {
    format: Format,
    options: Options,
    /// What prints the page, if a PDF is wanted.
    browser: Option<Browser>,
    watch: Watch,
    search_time: Duration,
}

impl Job {
    fn solved(&self, item: Item, solver: &mut Solver) -> Result<Item> {
        if !self.format.needs_answer(&item.record, &self.options) {
            return Ok(item);
        }
        let question = item.question(None, None)?;
        let position = item.position()?;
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

    fn write(&self, out: &mut dyn Write, items: impl Iterator<Item = Result<Item>>) -> Result {
        let Some(browser) = &self.browser else { return self.export(out, items) };
        let mut page = Vec::new();
        self.export(&mut page, items)?;
        Ok(out.write_all(&browser.print(&page)?)?)
    }

    fn export(&self, out: &mut dyn Write, items: impl Iterator<Item = Result<Item>>) -> Result {
        let mut exporter = if self.format == Format::Svg {
            let spool = tempfile::tempfile().map_err(|error| doing("make a temporary file", error))?;
            Exporter::spooled_svg(&self.options, spool)
        } else {
            Exporter::new(self.format, &self.options)
        };
        for item in items {
            let item = item?;
            let deadline = Instant::now().checked_add(self.search_time);
            let stop = || deadline.is_some_and(|deadline| deadline.is_due());
            // A record reaches the output whole or not at all.
            let mut text = Vec::new();
            let added = self.watch.run(&item.place, |_| exporter.add(&item.record, &mut text, &stop));
            for note in added.map_err(|error| failure(error, |cause| item.about(cause)))? {
                report::note(item.about(note));
            }
            out.write_all(&text)?;
        }
        for note in exporter.finish(out).map_err(|error| failure(error, |cause| cause))? {
            report::note(note);
        }
        Ok(())
    }

    fn write_files(
        &self,
        folder: &Path,
        target: Target,
        items: impl Iterator<Item = Result<Item>>,
    ) -> Result {
        let extension = if target == Target::Positions { "tsv".to_owned() } else { target.name() };
        let mut files = OutDir::new(folder, &extension)?;
        for item in items {
            let item = item?;
            let id = item.record.id().map(str::to_owned);
            let mut content = Vec::new();
            self.write(&mut content, [Ok(item)].into_iter())?;
            files.add(id.as_deref(), &content)?;
        }
        files.finish(self.options.answers)?.iter().for_each(report::note);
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
