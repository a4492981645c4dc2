//! Stands in for this folder under WebAssembly, which has no processes: no player can name a command there.

use std::str::FromStr;

use super::Log;
use super::clock::Clocks;
use super::error::{Interruption, PlayError};
use super::opening::Opening;
use super::player::Searcher;
use crate::game::{Move, Position};
use crate::stop::Stop;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EngineCommand {}

impl FromStr for EngineCommand {
    type Err = String;

    fn from_str(_: &str) -> Result<Self, String> {
        Err("WebAssembly cannot start another program".into())
    }
}

pub(super) struct Bot<'a>(&'a EngineCommand);

impl<'a> Bot<'a> {
    pub(super) fn start(
        _: &'a str,
        command: &EngineCommand,
        _: &'a Searcher,
        _: Option<(Log, String)>,
        _: &'a dyn Stop,
    ) -> Result<Self, PlayError> {
        match *command {}
    }

    pub(super) fn evidence(&self) -> String {
        match *self.0 {}
    }

    pub(super) fn get_ready(&mut self, _: &Opening) -> Result<Vec<String>, Interruption> {
        match *self.0 {}
    }

    pub(super) fn choose(&self, _: &Position, _: &Clocks) -> Result<Move, Interruption> {
        match *self.0 {}
    }
}
