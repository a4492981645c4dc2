//! How an id is spelt. The dice are seeded from this text, so it borrows no other type's spelling.

use super::THEMES;
use crate::game::Rules;
use crate::puzzle::{Difficulty, Id, Kind, Recipe, Source, Theme};

pub(in crate::puzzle) fn name(Id { recipe, seed, number }: &Id) -> String {
    let grade = match recipe.difficulty {
        Difficulty::Easy => "easy",
        Difficulty::Medium => "medium",
        Difficulty::Hard => "hard",
        Difficulty::Expert => "expert",
    };
    spell(recipe, grade, *seed, *number)
}

/// An id with any word in the place of the grade.
pub(in crate::puzzle) fn spell(recipe: &Recipe, grade: &str, seed: u64, number: u64) -> String {
    let kind = match recipe.kind {
        Kind::Capture => "capture",
        Kind::Solitaire => "solitaire",
        Kind::Endgame => "endgame",
    };
    let turns = recipe.turns.map(|turns| turns.to_string()).unwrap_or_default();
    let mut name = format!("v{}-{kind}{turns}-{grade}-{}", recipe.generator, rules_name(recipe.rules));
    name.extend((recipe.source == Source::Played).then_some("-played"));
    let asked = THEMES.iter().filter(|theme| recipe.themes.contains(theme));
    let later = recipe.themes.iter().filter(|theme| !THEMES.contains(theme));
    name.extend(asked.chain(later).flat_map(|&theme| ["-", theme_name(theme)]));
    format!("{name}-{seed}-{number}")
}

fn rules_name(rules: Rules) -> String {
    let mut name = match (rules.size().width(), rules.size().height()) {
        (12, 12) => "froglet".to_owned(),
        (width, height) => format!("froglet+{width}x{height}"),
    };
    let switches = [
        (rules.wrap(), "+wrap"),
        (rules.forced(), "+forced"),
        (rules.fewest(), "+fewest"),
        (rules.scored(), "+scored"),
        (rules.mix4321(), "+mix4321"),
    ];
    name.extend(switches.into_iter().filter_map(|(on, word)| on.then_some(word)));
    name
}

fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::Loop => "loop",
        Theme::Return => "return",
        Theme::Crossing => "crossing",
        Theme::Edge => "edge",
        Theme::Bait => "bait",
        Theme::Short => "short",
        Theme::Stop => "stop",
        // Generator 1 refuses these.
        later => later.name(),
    }
}
