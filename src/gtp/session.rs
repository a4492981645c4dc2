//! Carries out GTP commands.

use super::clicks::Stage;
use super::parse::{Click, Command, command_names};
use super::view;
use crate::game::{Move, Position, Rules};
use crate::search::{Engine, Limits};
use crate::stop::Never;
use crate::text::spaced;

const ANALYZE_COMMANDS: &str = "string/Score/gogui-rules_final_result\nstring/Board as Text/showboard";

pub(crate) struct Session {
    seed: u64,
    stage: Stage,
    /// The stage before each click, the latest last.
    history: Vec<Stage>,
    engine: Engine,
    limits: Limits,
    /// The engine's move, while it is given out click by click.
    chosen: Option<Move>,
}

impl Session {
    pub(crate) fn new(rules: Rules, seed: u64, engine: Engine, limits: Limits) -> Self {
        let stage = Stage::new(Position::deal(rules, seed));
        Self { seed, stage, history: Vec::new(), engine, limits, chosen: None }
    }

    /// The answer, which has no empty line, or else why there is none.
    pub(super) fn obey(&mut self, command: Command) -> Result<String, String> {
        let stage = &self.stage;
        let rules = self.stage.position.rules();
        Ok(match command {
            Command::ProtocolVersion => "2".into(),
            Command::Name => "froglet".into(),
            Command::Version => env!("CARGO_PKG_VERSION").into(),
            Command::Known(is_known) => is_known.to_string(),
            Command::List => command_names().join("\n"),
            Command::Quit | Command::Komi => String::new(),
            Command::BoardSize(size) if size != u32::from(view::side(stage)) => {
                return Err("unacceptable size".into());
            }
            Command::BoardSize(_) | Command::ClearBoard => self.go_back_to(0),
            Command::Undo => self.go_back_to(self.history.len().checked_sub(1).ok_or("cannot undo")?),
            Command::Play(side, click) => {
                self.chosen = None;
                stage.check_turn(side)?;
                self.play(click)?;
                String::new()
            }
            Command::GenMove(_) if stage.position.is_over() => Click::Pass.to_string(),
            Command::GenMove(side) => {
                stage.check_turn(side)?;
                let click = self.choose();
                self.play(click)?;
                click.to_string()
            }
            Command::ShowBoard => view::diagram(stage),
            Command::FinalScore => view::final_score(stage),
            Command::AnalyzeCommands => ANALYZE_COMMANDS.into(),
            // GoGui asks a second process for the rules, and by this it notices if the two have different deals.
            Command::GameId => format!("Froglet ({rules}, seed {})", self.seed),
            Command::Size => view::side(stage).to_string(),
            Command::Stones => view::stones(stage),
            Command::Drawing => view::drawing(stage),
            Command::Points => spaced(stage.shown().score()),
            Command::LegalMoves => spaced(
                stage
                    .next_squares()
                    .into_iter()
                    .map(Click::On)
                    .chain(stage.may_stop().then_some(Click::Pass)),
            ),
            Command::SideToMove => view::colour(stage.position.side()).to_lowercase(),
            Command::FinalResult => view::result(stage),
        })
    }

    fn play(&mut self, click: Click) -> Result<(), &'static str> {
        let next = self.stage.after(click)?;
        self.history.push(std::mem::replace(&mut self.stage, next));
        Ok(())
    }

    fn go_back_to(&mut self, clicks: usize) -> String {
        if let Some(earlier) = self.history.drain(clicks..).next() {
            self.stage = earlier;
        }
        self.chosen = None;
        String::new()
    }

    /// The next click of the engine's move. It also finishes one that a person has begun.
    fn choose(&mut self) -> Click {
        let Stage { position, entered, .. } = &self.stage;
        if entered.is_empty() || self.chosen.is_none() {
            let limits = Limits { searchmoves: self.stage.completions(), ..self.limits.clone() };
            self.chosen = self.engine.search_until(position, &limits, &Never, |_| {}).best_move().cloned();
        }
        let next = self.chosen.as_ref().and_then(|chosen| chosen.squares().get(entered.len()));
        next.map_or(Click::Pass, |&square| Click::On(square))
    }
}
