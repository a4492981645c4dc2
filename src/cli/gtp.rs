//! `froglet gtp`.

use std::io;

use clap::value_parser;

use super::error::{Error, Result};
use crate::game::Rules;
use crate::gtp::{self, Session};
use crate::search::{Engine, Limits, Settings};

#[derive(clap::Args)]
#[command(after_help = "To play in GoGui: gogui -program 'froglet gtp --seed 42 --skill 8'

Examples:
  printf 'genmove black\\nshowboard\\n' | froglet gtp --rules froglet+6x6")]
pub(super) struct Args {
    /// The rules: froglet, murray, anti or sphere, then switches, as in anti+8x8
    #[arg(long, value_name = "RULES", default_value = "froglet")]
    rules: Rules,
    /// The deal. It is never random, as GoGui starts the program twice and both must have the same one
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// From 0, a beginner, to 20, full strength
    #[arg(long, value_name = "K", default_value_t = 20, value_parser = value_parser!(u8).range(0..=20))]
    skill: u8,
    /// The effort spent on each move
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    nodes: u64,
}

pub(super) fn run(Args { rules, seed, skill, nodes }: Args) -> Result {
    let engine = Engine::new(Settings { skill, seed, ..Settings::default() }).map_err(Error::refused)?;
    let session = Session::new(rules, seed, engine, Limits { nodes: Some(nodes), ..Limits::default() });
    Ok(gtp::serve(session, io::stdin().lock(), io::BufWriter::new(io::stdout()))?)
}
