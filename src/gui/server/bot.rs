//! Someone's engine as the opponent in one game. It is asked for no more than in a match, by the same client.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};
use tokio::task;

use super::relay::{Engines, cannot_start};
use super::stop_on_drop::StopOnDrop;
use crate::game::{Position, Rules};
use crate::play::{Client, EngineCommand, EngineError, Greeting, Log, Need, PATIENCE, Setup};
use crate::stop::Stop;
use crate::text::excerpt;

const LONGEST_NAME: usize = 60;
/// Lines of traffic beyond these are dropped while the page is behind.
const UNSENT_LINES: usize = 500;

/// What the page sends. Each gets one `{"answer": …}`, as does the opening of the socket.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Request {
    /// Starts the game. It comes first, and once.
    SetUp {
        rules: Rules,
        skill: Option<i64>,
        seed: Option<String>,
    },
    Move {
        rules: Rules,
        fen: String,
        milliseconds: u32,
    },
}

pub(super) async fn serve(engines: &Engines, mut socket: WebSocket) {
    let (answer, mut answers) = mpsc::unbounded_channel();
    let (line, mut traffic) = mpsc::channel(UNSENT_LINES);
    let (request, requests) = sync_channel(1);
    let stop_on_drop = StopOnDrop::default();
    let command = engines.command.clone();
    let permit = engines.permit();
    let stop = Arc::clone(&stop_on_drop.0);
    task::spawn_blocking(move || {
        let log: Log = Arc::new(move |text| drop(line.try_send(json!({ "traffic": excerpt(text, 2000) }))));
        let outcome = permit.and_then(|_held| converse(&command, log, &requests, &answer, &*stop));
        outcome.map_err(|cause| answer.send(json!({ "failure": cause }))).ok()
    });
    loop {
        let notice = tokio::select! {
            message = socket.recv() => match message {
                Some(Ok(Message::Text(text))) if request.try_send(text.to_string()).is_ok() => continue,
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => continue,
                // The failure that made the request undeliverable may be waiting.
                _ => answers.try_recv().ok(),
            },
            Some(line) = traffic.recv() => Some(line),
            answer = answers.recv() => answer,
        };
        let Some(notice) = notice else { break };
        socket.send(Message::text(notice.to_string())).await.ok();
    }
    socket.send(Message::Close(None)).await.ok();
}

fn converse(
    command: &EngineCommand,
    log: Log,
    requests: &Receiver<String>,
    answers: &UnboundedSender<Value>,
    stop: &dyn Stop,
) -> Result<(), String> {
    let client = Client::start(command, Some((log, "bot".into())), stop).map_err(cannot_start)?;
    let explained = |fault: EngineError| format!("{fault}{}", client.stderr());
    let tell = |answer: Value| drop(answers.send(json!({ "answer": answer })));
    let greeting = client.greet(PATIENCE).map_err(explained)?;
    tell(offer(&greeting));
    for request in requests {
        match serde_json::from_str(&request).map_err(|error| error.to_string())? {
            Request::SetUp { rules, skill, seed } => {
                let setup = setup(&greeting, rules, skill, seed.and_then(|seed| seed.parse().ok()));
                tell(setup.and_then(|setup| client.set_up(setup, PATIENCE)).map_err(explained)?.into());
            }
            Request::Move { rules, fen, milliseconds } => {
                let position = Position::from_fen(rules, &fen).map_err(|error| error.to_string())?;
                let allowed = Duration::from_millis(milliseconds.into()) + PATIENCE;
                let chosen =
                    client.best_move(&position, &format!("movetime {milliseconds}"), allowed, |_| {});
                tell(json!(chosen.map_err(explained)?));
            }
        }
    }
    Ok(())
}

/// The `Offer` of web/board/bot.js.
fn offer(greeting: &Greeting) -> Value {
    let skill = greeting.option("Skill").and_then(|skill| {
        let usual = skill.default.as_deref().and_then(|text| text.parse().ok()).or(skill.max);
        Some(json!({ "min": skill.min?, "max": skill.max?, "usual": usual }))
    });
    let rules = match greeting.option("Rules") {
        None => Some(vec![Rules::default()]),
        Some(declared) if declared.vars.is_empty() => None,
        Some(declared) => Some(declared.rule_sets().map(|(rules, _)| rules).collect()),
    };
    json!({ "name": greeting.name.as_deref().map(|name| excerpt(name, LONGEST_NAME)), "skill": skill, "rules": rules })
}

fn setup(
    greeting: &Greeting,
    rules: Rules,
    skill: Option<i64>,
    seed: Option<u64>,
) -> Result<Setup<'_>, EngineError> {
    // A FEN brings its own size, so an engine with no option for the rules need not be told of that.
    let is_usual =
        greeting.option("Rules").is_none() && Rules::default().with_size(rules.size()) == Ok(rules);
    let mut setup = Setup::new(greeting, if is_usual { Rules::default() } else { rules })?;
    for (name, value) in [("Skill", skill.map(i128::from)), ("Seed", skill.and(seed).map(i128::from))] {
        if let Some(value) = value.filter(|_| greeting.option(name).is_some()) {
            setup.set(name, &value.to_string(), Need::Offered);
        }
    }
    Ok(setup)
}
