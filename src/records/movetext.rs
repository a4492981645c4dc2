//! Moves and the end of a game, as people type them: `1. b2 b4b2 2. a1c1! Black resigns`.

use super::values::Value;
use crate::game::{Move, Side, Square};
use crate::play::GameResult;
use crate::text::quoted;

/// How a game is said to have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ending {
    pub(super) result: Option<GameResult>,
    pub(super) is_resignation: bool,
}

impl Ending {
    /// Reads `1-0`, `draw`, `White wins`, `resigns`, `0-1 (White resigned)` and the like.
    pub(super) fn read(words: &[&str]) -> Option<Self> {
        let words = Vec::from_iter(
            words.iter().map(|word| word.trim_matches(['(', ')', '{', '}', '.']).to_lowercase()),
        );
        let (mut ending, mut words) = (Self::default(), words.iter().map(String::as_str).peekable());
        let resigns = |word: &&str| matches!(*word, "resign" | "resigns" | "resigned");
        while let Some(word) = words.next() {
            let (result, is_resignation) = match word {
                "white" | "black" => {
                    let side = if word == "white" { Side::White } else { Side::Black };
                    let gives_up = words.next_if(resigns).is_some();
                    words.next_if(|word| !gives_up && matches!(*word, "wins" | "won"));
                    (Some(GameResult::won_by(if gives_up { side.opponent() } else { side })), gives_up)
                }
                "1-0" | "1:0" => (Some(GameResult::White), false),
                "0-1" | "0:1" => (Some(GameResult::Black), false),
                "draw" | "1/2-1/2" | "1/2" | "½-½" | "0.5-0.5" => (Some(GameResult::Draw), false),
                "unfinished" | "*" => (Some(GameResult::Unfinished), false),
                "by" if words.next() == Some("resignation") => (None, true),
                _ if word == "resignation" || resigns(&word) => (None, true),
                _ => return None,
            };
            ending = ending.and(Self { result, is_resignation })?;
        }
        Some(ending)
    }

    /// What both say, unless they disagree.
    pub(super) fn and(self, other: Self) -> Option<Self> {
        let agree = self.result.zip(other.result).is_none_or(|(one, other)| one == other);
        agree.then_some(Self {
            result: self.result.or(other.result),
            is_resignation: self.is_resignation || other.is_resignation,
        })
    }
}

pub(super) fn read(words: &[&str]) -> Value<(Vec<Move>, Ending)> {
    // PyYAML reads a bare `0000` as a number, and writes it back as `0`.
    if matches!(words, [Move::NONE_TEXT | "0"]) {
        return Ok(Default::default());
    }
    let words = Vec::from_iter(words.iter().map(|word| unnumbered(word)).filter(|word| !word.is_empty()));
    // A game has one removal at most, so squares that all stand alone are one move.
    let squares = words.iter().map(|word| word.parse().ok()).collect::<Option<Vec<Square>>>();
    if let Some(spaced_out) = squares.and_then(Move::new) {
        return Ok((vec![spaced_out], Ending::default()));
    }
    let mut moves = Vec::new();
    for (index, word) in words.iter().enumerate() {
        match word.parse() {
            Ok(played) => moves.push(played),
            Err(error) => {
                let ending = Ending::read(&words[index..]);
                return Ok((
                    moves,
                    ending.ok_or_else(|| format!("move {} {}: {error}", index + 1, quoted(word)))?,
                ));
            }
        }
    }
    Ok((moves, Ending::default()))
}

/// A word without the `12.`, `12...` or `12)` before it, or the `!` and `?` after it.
fn unnumbered(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_number = Some(rest.trim_start_matches(['.', ')'])).filter(|after| after.len() < rest.len());
    after_number
        .filter(|after| !after.starts_with(|c: char| c.is_ascii_digit()))
        .unwrap_or(word)
        .trim_end_matches(['!', '?'])
}
