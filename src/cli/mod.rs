//! The command line: the only place that touches files, stderr and exit codes.
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     froglet::cli::main()
//! }
//! ```

// What the commands share.
mod args;
mod contest;
mod error;
mod filter;
mod input;
mod joiner;
mod output;
mod parallel;
mod place;
mod progress;
mod report;
mod signals;
mod stamp;
mod stream;
mod sync;
mod watch;

// The commands.
mod analyse;
mod bench;
mod check_engine;
mod completions;
mod export;
mod generate_positions;
mod generate_puzzles;
mod grade;
mod gtp;
#[cfg(feature = "gui")]
mod gui;
mod improve;
mod matches;
mod merge;
mod perft;
mod ratings;
mod select;
mod show;
mod solve;
mod tournament;
#[cfg(feature = "train")]
mod train;
#[cfg(feature = "train")]
mod tune;
mod verify;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};

use self::error::{Error, Result};

/// An engine and puzzle generator for Froglet, the 12x12 form of Murray's Leap-frog.
///
/// With no command, froglet is an engine that speaks UGI and UCI on stdin and stdout.
#[derive(Parser)]
#[command(name = "froglet", bin_name = "froglet", version, max_term_width = 110)]
#[command(after_help = "Examples:
  froglet generate puzzles --seed 1 --count 2 --level 1..5 -o puzzles.yaml
  froglet show puzzles.yaml
  printf 'position seed 42\\ngo depth 6\\n' | froglet

Exit codes: 0 done; 1 a record is wrong; 2 bad usage, unreadable input or a request that cannot be met; \
3 an answer is unproven.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Make puzzles or starting positions from a seed
    #[command(subcommand, after_help = GENERATE_EXAMPLES)]
    Generate(Generate),
    /// Prove the maximum capture of each position, or its best solitaire or endgame
    Solve(solve::Args),
    /// Prove every record afresh, and name those that are wrong
    Verify(verify::Args),
    /// Give each board its level, themes and tries, or name its two answers
    Grade(grade::Args),
    /// Edit each board into a puzzle that is unique, lean and at a level
    Improve(improve::Args),
    /// Draw the boards in a file
    Show(show::Args),
    /// Join files, dropping puzzles that repeat an earlier one
    Merge(merge::Args),
    /// Filter, sort or shuffle the puzzles in files
    Select(select::Args),
    /// Play games between two players, which may be other programs
    Match(Box<matches::Args>),
    /// Play a round robin, and rank its players
    Tournament(Box<tournament::Args>),
    /// Rank the players of stored games
    Ratings(ratings::Args),
    /// Try a bot on the protocol, and say what to fix
    CheckEngine(check_engine::Args),
    /// Give the best moves in a position, or the mistakes in a game
    Analyse(analyse::Args),
    /// Publish puzzles or games as a page to play on, a book, pictures or tables
    Export(export::Args),
    /// Play and analyse on a board in the browser
    #[cfg(feature = "gui")]
    Gui(gui::Args),
    /// Speak GTP, so that a person can play the engine in GoGui
    Gtp(gtp::Args),
    /// Count the move sequences of a given length from each position
    Perft(perft::Args),
    /// Run a fixed search, and print its nodes and speed
    Bench(bench::Args),
    /// Remake the weights of the evaluation from self-play
    #[cfg(feature = "train")]
    Train(train::Args),
    /// Tune the constants of the search by self-play
    #[cfg(feature = "train")]
    Tune(tune::Args),
    /// Write a tab-completion script for a shell
    Completions(completions::Args),
}

const GENERATE_EXAMPLES: &str = "Examples:
  froglet generate puzzles --seed 1 --count 10 --level 4
  froglet generate positions --seed 42";

#[derive(Subcommand)]
enum Generate {
    /// Compose puzzles at a level, each proven to have one answer
    Puzzles(generate_puzzles::Args),
    /// Deal boards, and perhaps play some random moves on them
    Positions(generate_positions::Args),
}

/// Runs the program on the process's own arguments and standard streams.
pub fn main() -> ExitCode {
    ExitCode::from(run(std::env::args_os()))
}

/// Runs the program on these arguments, of which the first is its name, and gives the exit code.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let colour = if output::no_colour() { ColorChoice::Never } else { ColorChoice::Auto };
    let matches = Cli::command().color(colour).try_get_matches_from(arguments);
    match matches.and_then(|matches| Cli::from_arg_matches(&matches)).map(|cli| dispatch(cli.command)) {
        Ok(Ok(()) | Err(Error::ClosedPipe)) => 0,
        Ok(Err(error)) => {
            report::error(&error);
            error.exit_code()
        }
        // This is also how clap gives the help and the version.
        Err(usage) => {
            usage.print().ok();
            usage.exit_code() as u8
        }
    }
}

fn dispatch(command: Option<Command>) -> Result {
    let Some(command) = command else {
        return Ok(crate::protocol::serve(io::stdin(), io::stdout()).map(drop)?);
    };
    match command {
        Command::Generate(Generate::Puzzles(args)) => generate_puzzles::run(args),
        Command::Generate(Generate::Positions(args)) => generate_positions::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Improve(args) => improve::run(args),
        Command::Show(args) => show::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Select(args) => select::run(args),
        Command::Match(args) => matches::run(*args),
        Command::Tournament(args) => tournament::run(*args),
        Command::Ratings(args) => ratings::run(args),
        Command::CheckEngine(args) => check_engine::run(args),
        Command::Analyse(args) => analyse::run(args),
        Command::Export(args) => export::run(args),
        #[cfg(feature = "gui")]
        Command::Gui(args) => gui::run(args),
        Command::Gtp(args) => gtp::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Bench(args) => bench::run(args),
        #[cfg(feature = "train")]
        Command::Train(args) => train::run(args),
        #[cfg(feature = "train")]
        Command::Tune(args) => tune::run(args),
        Command::Completions(args) => completions::run(args, Cli::command()),
    }
}
