//! What puzzles are asked for, and why some cannot be had.

use std::collections::BTreeSet;

use super::anneal::Constraints;
use super::{Kind, Level, Refusal, Source, Theme, kinds, played};
use crate::game::{ParseError, Rules, Size};

/// All that the composer is given, but for the seed and the puzzle's number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The question asked.
    pub kind: Kind,
    /// For a solitaire, the number of turns if not the level's usual one.
    pub turns: Option<u32>,
    /// How much thought they need.
    pub level: Level,
    /// The rules, with the board's size.
    pub rules: Rules,
    /// Where boards come from.
    pub source: Source,
    /// Themes that every puzzle must have.
    pub themes: BTreeSet<Theme>,
}

impl Recipe {
    /// Composed puzzles of a level, with any themes, on a board of the rules' size.
    pub fn at_level(kind: Kind, level: Level, rules: Rules) -> Self {
        Self { kind, turns: None, level, rules, source: Source::Composed, themes: BTreeSet::new() }
    }

    /// The same recipe on the small board that suits its level. Games stay on the board that they are played on.
    #[must_use]
    pub fn on_suitable_board(self) -> Self {
        if self.source == Source::Played {
            return self;
        }
        let side = self.suitable_side().into();
        let rules = Size::new(side, side).and_then(|size| self.rules.with_size(size));
        Self { rules: rules.expect("the tables hold sizes that exist"), ..self }
    }

    /// The same recipe under rules as a user types them: on a suitable board, unless the text sets a size as
    /// `froglet+12x12` and `murray` do.
    pub fn with_rules(self, text: &str) -> Result<Self, ParseError> {
        let recipe = Self { rules: text.parse()?, ..self };
        let is_size = |word: &str| word.trim().starts_with(|first: char| first.is_ascii_digit());
        let sets_size = recipe.rules.size() != Size::STANDARD || text.split('+').any(is_size);
        Ok(if sets_size { recipe } else { recipe.on_suitable_board() })
    }

    fn suitable_side(&self) -> u8 {
        self.level.pick(kinds::of(self.kind).method().sides[usize::from(self.rules.wrap())])
    }

    /// The turns that puzzles of this kind and level have unless others are asked for.
    pub(super) fn usual_turns(&self) -> Option<u32> {
        kinds::of(self.kind).method().turns.map(|turns| self.level.pick(turns))
    }

    /// Whether it asks for nothing but a level, on a board with room for that. Such a recipe can always be met.
    pub(super) fn is_plain(&self) -> bool {
        let size = self.rules.size();
        let has_room = size.width().min(size.height()) >= self.suitable_side();
        has_room && self.source == Source::Composed && self.turns.is_none() && self.themes.is_empty()
    }

    pub(super) fn constraints(&self) -> Constraints {
        let turns = self.turns.or(self.usual_turns());
        Constraints::new(self.level, self.rules, turns, self.themes.iter().copied().collect())
    }

    /// Refuses a recipe that is impossible on its face.
    pub(super) fn check(&self) -> Result<(), Refusal> {
        let method = kinds::of(self.kind).method();
        if self.source == Source::Played {
            played::check(self.kind, self.level)?;
        }
        if let Some(turns) = self.turns {
            let Some([fewest, .., most]) = method.turns else {
                return Err(Refusal::because(format!(
                    "only a solitaire has turns, not the kind {}",
                    self.kind
                )));
            };
            if !(fewest..=most).contains(&turns) {
                return Err(Refusal::because(format!(
                    "a {} is composed with {fewest} to {most} turns, not {turns}",
                    self.kind
                )));
            }
        }
        (method.check)(&self.constraints())?;
        self.themes.iter().try_for_each(|&theme| self.check_theme(theme))
    }

    fn check_theme(&self, theme: Theme) -> Result<(), Refusal> {
        let can_have = |kind: Kind| kinds::of(kind).has_theme(theme);
        let reason = match theme {
            _ if !can_have(self.kind) => {
                let kinds = Kind::ALL.iter().filter(|&&kind| can_have(kind)).map(|kind| kind.name());
                format!("is for {} puzzles only", Vec::from_iter(kinds).join(" and "))
            }
            Theme::Edge if !self.rules.wrap() => "needs the rule 'wrap', as in the rules 'sphere'".into(),
            Theme::Stop if self.rules.forced() => "is excluded by the rule 'forced'".into(),
            _ => return Ok(()),
        };
        Err(Refusal::because(format!("the theme '{theme}' {reason}")))
    }

    pub(super) fn too_rare(&self) -> Refusal {
        let mut wanted = format!("level {} {} puzzles", self.level, self.kind);
        let mut remedies = String::new();
        if let Some(turns) = self.turns {
            wanted += &format!(" of {turns} turns");
        }
        if !self.themes.is_empty() {
            let names = Vec::from_iter(self.themes.iter().map(|theme| format!("'{theme}'")));
            wanted += &format!(" with the theme {}", names.join(" and "));
            remedies += "fewer themes, ";
        }
        if self.source == Source::Played {
            wanted += " in played games";
            remedies += "composed puzzles, ";
        }
        Refusal::because(format!(
            "{wanted} are too rare to find under {}, if there are any; try {remedies}a larger board or another level",
            self.rules
        ))
    }
}
