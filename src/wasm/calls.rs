//! What the module can be asked. To add a call, add a variant and its arm.

use std::error::Error;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::clock::Instant;
use crate::protocol::Session;
use crate::puzzle::Id;
use crate::records::Record;
use crate::render::Catalogue;
use crate::render::catalogue::LANGUAGES;
use crate::search::bench;
use crate::stop::Never;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// An object whose key `call` names the variant.
#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "kebab-case")]
pub(super) enum Call {
    /// Queues protocol lines, and works for about so many milliseconds.
    Run { lines: String, milliseconds: u32 },
    /// The YAML record of the puzzle with this id.
    Puzzle { puzzle: String },
    /// The nodes and time of `froglet bench`.
    Bench { depth: Option<u32> },
    /// The messages of the language with this tag, or else of English, for the npm package's elements.
    Words { language: String },
    /// What the static board asks, as the served one asks its server.
    Board { request: crate::gui::calls::Call },
}

/// What lasts from one call to the next.
#[derive(Default)]
pub(super) struct State {
    /// Made when it is first needed, as its tables take memory.
    session: Option<Session>,
}

impl Call {
    pub(super) fn answer(self, state: &mut State) -> Result<Value> {
        match self {
            Call::Run { lines, milliseconds } => {
                let session = match &mut state.session {
                    Some(session) => session,
                    none => none.insert(Session::new()?),
                };
                session.send(&lines);
                let started = Instant::now();
                let slice = Duration::from_millis(milliseconds.into());
                let lines = session.run(&|| started.elapsed() >= slice);
                Ok(json!({ "lines": lines, "busy": session.is_busy(), "quit": session.has_quit() }))
            }
            Call::Puzzle { puzzle } => {
                let id: Id = puzzle.parse()?;
                Ok(Record::from(id.compose(&Never)?).to_yaml().into())
            }
            Call::Words { language: tag } => {
                let (_, language) =
                    LANGUAGES.into_iter().find(|&(known, _)| known == tag).unwrap_or_default();
                Ok(json!(Catalogue::new(language)))
            }
            // The page stops a call by ending its worker.
            Call::Board { request } => request.answer(&Never),
            Call::Bench { depth } => {
                let reports = bench::searches(depth.unwrap_or(bench::DEPTH)).collect::<Result<Vec<_>>>()?;
                let nodes: u64 = reports.iter().map(|(_, report)| report.nodes).sum();
                let time: Duration = reports.iter().map(|(_, report)| report.time).sum();
                Ok(json!({ "nodes": nodes, "seconds": time.as_secs_f64() }))
            }
        }
    }
}
