//! Recipes that cannot be met, and why.

use super::THEMES;
use super::grade::TURNS;
use crate::puzzle::{Difficulty, Kind, Recipe, Refusal, Source, Theme};

pub(super) fn too_rare(recipe: &Recipe) -> Refusal {
    Refusal::too_rare(recipe, format!("{} {} puzzles", recipe.difficulty, recipe.kind), "another difficulty")
}

/// Refuses a recipe that is impossible on its face.
pub(super) fn screen(recipe: &Recipe) -> Result<(), Refusal> {
    let objection = against_options(recipe)
        .or_else(|| against_size(recipe))
        .or_else(|| recipe.themes.iter().find_map(|&theme| against_theme(recipe, theme)));
    objection.map_or(Ok(()), |reason| Err(Refusal::because(reason)))
}

fn against_options(recipe: &Recipe) -> Option<String> {
    let Recipe { kind, difficulty, .. } = *recipe;
    let played = recipe.source == Source::Played;
    Some(match recipe.turns {
        _ if recipe.level.is_some() => {
            "generator 1 composes by difficulty; levels are generator 2's".to_owned()
        }
        Some(_) if kind != Kind::Solitaire => format!("only a solitaire has turns, not the kind {kind}"),
        Some(turns) if !TURNS.contains(&turns) => {
            format!("a generated solitaire has {} to {} turns, not {turns}", TURNS.start(), TURNS.end())
        }
        _ if played && kind != Kind::Capture => {
            format!("the source 'played' is for capture puzzles, not the kind {kind}")
        }
        _ if played && difficulty > Difficulty::Medium => {
            format!(
                "played games yield {difficulty} puzzles too rarely; the source 'played' serves easy and medium"
            )
        }
        _ => return None,
    })
}

fn against_size(recipe: &Recipe) -> Option<String> {
    let (size, difficulty) = (recipe.rules.size(), recipe.difficulty);
    let room = recipe.rules.longest_chain();
    let needed = *difficulty.capture().jumps.start();
    (recipe.kind == Kind::Capture && room < needed).then(|| {
        format!("{difficulty} puzzles need a chain of {needed} jumps or more, and no chain on {size} has more than {room}")
    })
}

fn against_theme(recipe: &Recipe, theme: Theme) -> Option<String> {
    let (rules, is_capture) = (recipe.rules, recipe.kind == Kind::Capture);
    let reason = match theme {
        Theme::Edge if !rules.wrap() => "needs the rule 'wrap', as in the rules 'sphere'",
        Theme::Stop if rules.forced() => "is excluded by the rule 'forced'",
        Theme::Stop if is_capture => "never occurs in a capture puzzle, where jumping on always scores more",
        Theme::Short if !is_capture => "is for capture puzzles only",
        Theme::Crossing if is_capture && recipe.difficulty == Difficulty::Easy && !rules.wrap() => {
            "takes 6 jumps, and an easy puzzle has at most 5"
        }
        _ if !THEMES.contains(&theme) => "needs a level in place of a difficulty",
        _ => return None,
    };
    Some(format!("the theme '{theme}' {reason}"))
}
