//! Tries an engine on all that a match will ask of it.

use std::fmt;
use std::time::{Duration, Instant};

use super::bot::GRACE;
use super::client::Client;
use super::command::EngineCommand;
use super::error::EngineError;
use super::greeting::Greeting;
use super::setup::Setup;
use crate::game::{Move, Position, Rules};
use crate::stop::Never;
use crate::text::{counted, excerpt, quoted, spaced};

/// Black has one frog that can jump, and it can go on twice. Its ranks and gaps have two digits.
const CHAIN: &str = "12/2r9/12/2b9/yg10/12/12/12/12/12/12/g11 b 12 7";
const CHAIN_MOVE: &str = "a8c8c10c12";
/// For an engine that takes any rules string: each switch that changes the legal moves or the aim, and another size.
const VARIANTS: [&str; 4] = ["murray", "anti", "sphere", "froglet+9x6"];
/// More would be a list made by a program, of which a sample tells enough.
const MAX_VARIANTS: usize = 32;
const MOVETIME: Duration = Duration::from_millis(10);
const OWN_CLOCK: Duration = Duration::from_secs(2);
/// An engine that takes this for its own will overrun the real one.
const OTHER_CLOCK: Duration = Duration::from_secs(3600);
const LEAVING: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Passed,
    /// It can play all the same.
    Warning,
    Failed,
}

/// What came of one check. It displays as a line, and for a fault the lines that show it.
pub(crate) struct Finding {
    pub(crate) severity: Severity,
    topic: String,
    text: String,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:4}  {}: {}", ["ok", "note", "FAIL"][self.severity as usize], self.topic, self.text)
    }
}

/// Runs the checks, each on a new process, and reports each as it ends. `patience` is for answers without a clock.
pub(crate) fn check_engine(command: &EngineCommand, patience: Duration, report: &mut dyn FnMut(Finding)) {
    let mut checker = Checker { command, patience, report, expected: String::new() };
    let mut greeting = None;
    checker.run("handshake", Severity::Failed, Rules::default(), |_, _, heard| {
        let name = greeting
            .insert(heard.clone())
            .name
            .as_deref()
            .map_or("no 'id name'".into(), |name| excerpt(name, 80));
        Ok(format!("{name}, {}, lines flushed", counted(heard.options.len() as u64, "option")))
    });
    let Some(greeting) = greeting else { return };
    if checker.check_moves() {
        checker.check_limits();
        checker.check_variants(&greeting);
    }
    checker.run("quit", Severity::Failed, Rules::default(), |checker, client, _| {
        checker.expected = "it ends at quit, without waiting for the end of its input".into();
        client.process.send("quit");
        let late = || EngineError::Late(format!("it still runs after {} ms", LEAVING.as_millis()));
        client.process.wait(LEAVING).map(|_| "it ends".into()).ok_or_else(late)
    });
}

struct Checker<'a> {
    command: &'a EngineCommand,
    patience: Duration,
    report: &'a mut dyn FnMut(Finding),
    /// What the engine should do next, for the report if it does not.
    expected: String,
}

impl Checker<'_> {
    /// False if the faults are such that every later check would only repeat them.
    fn check_moves(&mut self) -> bool {
        let rules = Rules::default();
        let opens = self.run("opening", Severity::Failed, rules, |checker, client, _| {
            Ok(format!("removes {}", checker.quick_move(client, &Position::deal(rules, 1))?))
        });
        let mut jumps = 0;
        let chains = self.run("chain", Severity::Failed, rules, |checker, client, _| {
            let chosen =
                checker.quick_move(client, &Position::from_fen(rules, CHAIN).expect("it is a FEN"))?;
            jumps = chosen.jumps();
            Ok(format!("plays {chosen}"))
        });
        if jumps == 1 {
            self.note(
                "chain",
                format!("stopping there is legal, but a whole chain is one word, as in {CHAIN_MOVE}"),
            );
        }
        opens
            && chains
            && self.run("game", Severity::Failed, rules, |checker, client, _| checker.game(client, rules))
    }

    fn check_limits(&mut self) {
        let start = Position::deal(Rules::default(), 2);
        let removal = start.legal_moves(usize::MAX).into_iter().flatten().take(1);
        let reply = start.clone().after(&Vec::from_iter(removal)).expect("the move is legal");
        self.run("clocks", Severity::Failed, start.rules(), |checker, client, _| {
            for (position, [white, black]) in
                [(&start, [OWN_CLOCK, OTHER_CLOCK]), (&reply, [OTHER_CLOCK, OWN_CLOCK])]
            {
                let limits =
                    format!("p1time {} p2time {} p1inc 10 p2inc 10", white.as_millis(), black.as_millis());
                let hint = ", before the mover's clock runs out (p1time is White's, p2time Black's)";
                checker.best_move(client, position, &limits, OWN_CLOCK, hint)?;
            }
            Ok("moves in time as White and as Black".into())
        });
        for limits in ["nodes 1000", "depth 1"] {
            self.run(&format!("go {limits}"), Severity::Warning, start.rules(), |checker, client, _| {
                let hint = "; without it, give this player only movetime= or tc=";
                checker.best_move(client, &reply, limits, checker.patience, hint).map(|_| "moves".into())
            });
        }
    }

    fn check_variants(&mut self, greeting: &Greeting) {
        let Some(declared) = greeting.option("Rules") else {
            return self.note(
                "variants",
                "it declares no option Rules, so it is taken to know only the default".into(),
            );
        };
        let names = if declared.vars.is_empty() {
            VARIANTS.map(String::from).to_vec()
        } else {
            declared.vars.clone()
        };
        for name in names.iter().take(MAX_VARIANTS) {
            match name.parse::<Rules>() {
                Ok(rules) if rules == Rules::default() => {}
                Ok(rules) => {
                    let play =
                        |checker: &mut Self, client: &Client, _: &Greeting| checker.game(client, rules);
                    self.run(&format!("rules {name}"), Severity::Failed, rules, play);
                }
                Err(cause) => {
                    self.note("variants", format!("{} will never be asked for: {cause}", quoted(name)))
                }
            }
        }
    }

    /// The engine plays both sides of a whole game.
    fn game(&mut self, client: &Client, rules: Rules) -> Result<String, EngineError> {
        let mut position = Position::deal(rules, 3);
        let mut moves = 0;
        while !position.is_over() {
            let chosen = self.quick_move(client, &position)?;
            position.play(&chosen).expect("the client has checked it");
            moves += 1;
        }
        Ok(counted(moves, "legal move"))
    }

    fn quick_move(&mut self, client: &Client, position: &Position) -> Result<Move, EngineError> {
        self.best_move(client, position, &format!("movetime {}", MOVETIME.as_millis()), MOVETIME + GRACE, "")
    }

    fn best_move(
        &mut self,
        client: &Client,
        position: &Position,
        limits: &str,
        allowed: Duration,
        hint: &str,
    ) -> Result<Move, EngineError> {
        let examples = position.legal_moves(10_000).unwrap_or_default();
        let examples = spaced(examples.iter().rev().step_by(examples.len().div_ceil(4).max(1)).rev());
        self.expected = format!("'bestmove M' with a legal move, such as one of {examples}{hint}");
        let chosen = client.best_move(position, limits, allowed, |_| {})?;
        self.expected = "one bestmove for each go, and then readyok for isready".into();
        let mut is_repeated = false;
        client.ask(&["isready"], "readyok", self.patience, |line| {
            is_repeated |= line.starts_with("bestmove")
        })?;
        if is_repeated { Err(EngineError::Illegal("it gave a second bestmove".into())) } else { Ok(chosen) }
    }

    /// Starts the engine on these rules and tries it. `if_wrong` is the severity of a fault. True if there was none.
    fn run(
        &mut self,
        topic: &str,
        if_wrong: Severity,
        rules: Rules,
        trial: impl FnOnce(&mut Self, &Client, &Greeting) -> Result<String, EngineError>,
    ) -> bool {
        let (severity, text) = match Client::start(self.command, None, &Never) {
            Err(error) => (Severity::Failed, error.to_string()),
            Ok(mut client) => match self.greet(&client, rules) {
                // An engine that takes any string has no other way to say which rules it knows.
                Ok((greeting, Err(EngineError::Refused(cause))))
                    if rules != Rules::default() && !lists_rules(&greeting) =>
                {
                    (Severity::Passed, format!("not played, as it {cause}"))
                }
                greeted => match greeted
                    .and_then(|(greeting, ready)| ready.and_then(|()| trial(self, &client, &greeting)))
                {
                    Ok(text) => (Severity::Passed, text),
                    Err(fault) => (if_wrong, self.explain(&fault, &mut client)),
                },
            },
        };
        (self.report)(Finding { severity, topic: topic.to_owned(), text });
        severity == Severity::Passed
    }

    /// The greeting, and how setting the rules went.
    fn greet(
        &mut self,
        client: &Client,
        rules: Rules,
    ) -> Result<(Greeting, Result<(), EngineError>), EngineError> {
        self.expected = "ugiok for ugi, after any 'id' and 'option' lines".into();
        let greeting = client.greet(self.patience)?;
        self.expected = format!("it takes the rules {rules}, and answers each isready with readyok");
        let ready = Setup::new(&greeting, rules).and_then(|setup| client.set_up(setup, self.patience));
        Ok((greeting, ready.map(drop)))
    }

    fn explain(&self, fault: &EngineError, client: &mut Client) -> String {
        let evidence = client.evidence();
        let held_back = matches!(fault, EngineError::Late(_)) && answers_on_leaving(client);
        let advice = "\n  the answer came once its input was closed: end each line with a newline and flush it, as \
                      print(..., flush=True) does";
        format!("{fault}\n  expected: {}{}{evidence}", self.expected, if held_back { advice } else { "" })
    }

    fn note(&mut self, topic: &str, text: String) {
        (self.report)(Finding { severity: Severity::Warning, topic: topic.to_owned(), text });
    }
}

fn lists_rules(greeting: &Greeting) -> bool {
    greeting.option("Rules").is_some_and(|declared| !declared.vars.is_empty())
}

/// A program that does not flush still empties its buffer when it ends.
fn answers_on_leaving(client: &mut Client) -> bool {
    client.process.send("quit");
    client.process.close_stdin();
    let deadline = Instant::now() + GRACE / 2;
    std::iter::from_fn(|| client.replies.next(Some(deadline)).ok())
        .any(|line| ["ugiok", "readyok", "bestmove"].iter().any(|answer| line.starts_with(answer)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chain_is_the_only_line_of_play() {
        let moves = Position::from_fen(Rules::default(), CHAIN).unwrap().legal_moves(10).unwrap();
        assert_eq!(spaced(moves), format!("a8c8 a8c8c10 {CHAIN_MOVE}"));
    }
}
