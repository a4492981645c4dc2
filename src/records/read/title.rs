//! What a title says about the position: whose move it is, or something that must not be passed over.

use crate::game::{Move, Rules, Side};
use crate::records::keys::{self, FIRST_FORMAT};
use crate::text::quoted;

pub(super) const TWO_SIDES: &str = "this gives the move to both White and Black; say who has it with 'side:'";

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn side(word: &str) -> Option<Side> {
    [Side::White, Side::Black].into_iter().find(|side| side.to_string() == word)
}

/// The side in `Black to play`, or else in a clause that is only `Black starts` or the like, or else in `Black to win`.
pub(super) fn side_in(title: &str) -> Result<Option<Side>, &'static str> {
    let title = title.to_lowercase();
    let all = words(&title);
    let named_before = |verbs: &[&str]| {
        let phrases = all.windows(3).filter(|three| three[1] == "to" && verbs.contains(&three[2]));
        Vec::from_iter(phrases.filter_map(|three| side(three[0])))
    };
    let clauses =
        title.split([':', ',', ';', '.', '(', ')', '-']).filter_map(|clause| match words(clause)[..] {
            [name, "s", "move" | "turn"]
            | [name, "moves" | "plays" | "starts"]
            | [name, "moves" | "plays", "first"] => side(name),
            _ => None,
        });
    let readings =
        [named_before(&["move", "play", "start"]), clauses.collect(), named_before(&["win", "draw"])];
    match readings.iter().find(|sides| !sides.is_empty()) {
        Some(sides) if sides.iter().any(|&side| side != sides[0]) => Err(TWO_SIDES),
        sides => Ok(sides.map(|sides| sides[0])),
    }
}

/// Whether it says nothing but whose move it is, and so is no name for the record.
pub(super) fn only_gives_side(title: &str) -> bool {
    let is_about_side = |word: &&str| {
        side(word).is_some()
            || ["to", "move", "moves", "play", "plays", "start", "starts", "first", "s", "turn", "win"]
                .contains(word)
    };
    side_in(title) != Ok(None) && words(&title.to_lowercase()).iter().all(is_about_side)
}

/// Questions a title that names a preset other than `rules`, or a key that the record lacks with what may be its value.
pub(super) fn check(title: &str, is_given: &dyn Fn(&str) -> bool, rules: Rules) -> Result<(), String> {
    // `Anti-clockwise` names no preset.
    let lower_case = title
        .to_lowercase()
        .replace("anti-frog", "anti frog")
        .replace("anti-rule", "anti rule")
        .replace("anti-", "anti");
    let words = words(&lower_case);
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
    let is_number = |word: &str| word.parse::<u64>().is_ok() || ["two", "three", "four"].contains(&word);
    let has_number = words.iter().any(|word| is_number(word));
    let is_other_preset = |word: &&str| {
        *word != "froglet" && word.parse().is_ok_and(|own: Rules| !own.switches().eq(rules.switches()))
    };
    let first_key = lower_case.split_once(':').and_then(|(key, _)| keys::near(key, FIRST_FORMAT).next());
    let names_rules = has(&["rules"])
        || lower_case.contains("froglet+")
        || first_key.is_some_and(|key| key.name == "rules");
    let names_side = words.len() == 1 || has(&["side", "turn", "move", "next", "first", "begins", "starts"]);
    let has_points = words.windows(2).any(|two| side(two[0]).is_some() && is_number(two[1]));
    let has_jump = words.iter().any(|word| word.len() > 3 && word.parse::<Move>().is_ok());
    let signs = [
        ("rules", names_rules || words.iter().any(is_other_preset)),
        ("side", has(&["white", "black"]) && names_side && side_in(title) == Ok(None)),
        (
            "score",
            has_points
                || (has_number && has(&["score"]) && words.iter().filter(|word| is_number(word)).count() > 1),
        ),
        ("turns", has_number && has(&["turns"])),
        ("kind", has(&["kind"]) && has(&["solitaire", "endgame"])),
        ("seed", has_number && has(&["seed"])),
        ("solution", has_jump && has(&["solution"])),
        ("moves", has_jump && has(&["moves"])),
    ];
    let is_open = |key: &str| !(is_given(key) || (is_given("fen") && matches!(key, "side" | "score")));
    let Some((key, _)) = signs.into_iter().find(|&(key, is_named)| is_named && is_open(key)) else {
        return Ok(());
    };
    Err(format!(
        "does {} give the '{key}'? If so, write '{key}: ...'; if not, write 'title:' before it",
        quoted(title)
    ))
}
