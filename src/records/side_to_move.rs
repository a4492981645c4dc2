//! Whose move it is, told in words.

use crate::game::Side;

/// The side in `Black to play` anywhere in a title, or else in a clause that is only `Black starts` or the like.
pub(super) fn named_in(title: &str) -> Option<Side> {
    let title = title.to_lowercase();
    let side = |word: &str| [Side::White, Side::Black].into_iter().find(|side| side.to_string() == word);
    let in_full = words(&title).windows(3).find_map(|three| match *three {
        [name, "to", "move" | "play" | "start" | "win" | "draw"] => side(name),
        _ => None,
    });
    in_full.or_else(|| {
        title.split([':', ',', ';', '.', '(', ')', '-']).find_map(|clause| match words(clause)[..] {
            [name, "s", "move" | "turn"] | [name, "moves" | "plays" | "starts"] => side(name),
            [name, "moves" | "plays", "first"] => side(name),
            _ => None,
        })
    })
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}
