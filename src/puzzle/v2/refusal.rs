//! Recipes that cannot be met, and why.

use std::ops::RangeInclusive;

use crate::game::Rules;
use crate::puzzle::kinds::solitaire::LOOKING_AHEAD;
use crate::puzzle::{Kind, Level, Recipe, Refusal, Source, Theme};

const TURNS: RangeInclusive<u32> = 2..=5;

pub(super) fn too_rare(recipe: &Recipe, level: Level) -> Refusal {
    Refusal::too_rare(recipe, format!("level {level} {} puzzles", recipe.kind), "another level")
}

/// Refuses a recipe that is impossible on its face.
pub(super) fn screen(recipe: &Recipe) -> Result<Level, Refusal> {
    let level = recipe
        .level
        .ok_or_else(|| Refusal::because("generator 2 composes by level, from 1 to 10, and none is given"))?;
    let objection = against_options(recipe)
        .or_else(|| against_level(recipe.kind, recipe.turns, level, recipe.rules))
        .or_else(|| recipe.themes.iter().find_map(|&theme| against_theme(recipe, theme)));
    objection.map_or(Ok(level), |reason| Err(Refusal::because(reason)))
}

fn against_options(recipe: &Recipe) -> Option<String> {
    Some(match recipe.turns {
        _ if recipe.source == Source::Played => {
            "played games are searched by difficulty, not by level".to_owned()
        }
        Some(_) if recipe.kind != Kind::Solitaire => {
            format!("only a solitaire has turns, not the kind {}", recipe.kind)
        }
        Some(turns) if !TURNS.contains(&turns) => {
            format!(
                "a solitaire with a level is composed with {} to {} turns, not {turns}",
                TURNS.start(),
                TURNS.end()
            )
        }
        _ => return None,
    })
}

/// Why no board of some size can have a level.
pub(in crate::puzzle) fn against_level(
    kind: Kind,
    turns: Option<u32>,
    level: Level,
    rules: Rules,
) -> Option<String> {
    // A walker who sees to the end of the answer finds it.
    let (needed, room, size) = (level.get() - 1, rules.longest_chain(), rules.size());
    match (kind, turns) {
        (Kind::Capture, _) if room < needed => Some(format!(
            "level {level} needs a chain of {needed} jumps or more, and no chain on {size} has more than {room}"
        )),
        (Kind::Solitaire, Some(..=2)) if level.get() > LOOKING_AHEAD.0 => Some(format!(
            "looking one move ahead plans any solitaire of 2 turns, so they are composed up to level {}",
            LOOKING_AHEAD.0
        )),
        _ => None,
    }
}

fn against_theme(recipe: &Recipe, theme: Theme) -> Option<String> {
    use Theme::*;
    let only = |kind: Kind| (recipe.kind != kind).then(|| format!("is for {kind} puzzles only"));
    let reason = match theme {
        Edge if !recipe.rules.wrap() => "needs the rule 'wrap', as in the rules 'sphere'".to_owned(),
        Stop if recipe.rules.forced() => "is excluded by the rule 'forced'".to_owned(),
        Stop if recipe.kind == Kind::Capture => {
            "never occurs in a capture puzzle, where jumping on always scores more".to_owned()
        }
        Short | Detour | Bridge | Switchback | Junction | Sacrifice | Block | Twin | Decoy => {
            only(Kind::Capture)?
        }
        Clearance | Feed => only(Kind::Solitaire)?,
        Zugzwang | Gambit | Parry => only(Kind::Endgame)?,
        _ => return None,
    };
    Some(format!("the theme '{theme}' {reason}"))
}
