//! Moves as people type them, and as PGN has them: `1. b2 b4b2 {safe} (1... d2b2) 2. a1c1! Black resigns`.

use nom::branch::alt;
use nom::bytes::complete::{take_until, take_while, take_while1};
use nom::character::complete::{alpha1, char, digit1, one_of, space1};
use nom::combinator::{not, peek, value};
use nom::multi::many1_count;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::game::{Annotations, GameResult, Place};
use crate::game::{Move, Side, Square};
use crate::text::{as_typed, quoted};

#[derive(Debug, Default)]
pub(crate) struct Movetext {
    pub(crate) moves: Vec<Move>,
    pub(crate) ending: Ending,
    pub(crate) annotations: Annotations,
}

/// How a game is said to have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ending {
    pub(crate) result: Option<GameResult>,
    pub(crate) is_resignation: bool,
}

impl Ending {
    /// Reads `1-0`, `draw`, `White wins`, `resigns`, `0-1 (White resigned)` and the like.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let text = as_typed(text).to_lowercase();
        let words = text.split(is_separator).map(|word| word.trim_matches(['(', ')', '{', '}', '.']));
        let mut words = words.filter(|word| !word.is_empty()).peekable();
        let mut ending = Self::default();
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
    pub(crate) fn and(self, other: Self) -> Option<Self> {
        let agree = self.result.zip(other.result).is_none_or(|(one, other)| one == other);
        agree.then_some(Self {
            result: self.result.or(other.result),
            is_resignation: self.is_resignation || other.is_resignation,
        })
    }
}

#[derive(Clone, Copy)]
enum Token<'a> {
    /// A move's number, a glyph such as `$2`, or a remark after `#`.
    Ignored,
    Comment(&'a str),
    Open,
    Close,
    Word(&'a str),
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|')
}

fn token(text: &str) -> IResult<&str, Token<'_>, ()> {
    let number = (digit1, many1_count(one_of(".…)")), not(digit1));
    let token = alt((
        delimited(char('{'), take_until("}"), char('}')).map(Token::Comment),
        value(Token::Open, char('(')),
        value(Token::Close, char(')')),
        value(Token::Ignored, number),
        value(Token::Ignored, (digit1, space1, peek((alpha1, digit1)))),
        value(Token::Ignored, (char('#'), take_while(|c| c != '\n'))),
        value(Token::Ignored, (char('$'), digit1)),
        value(Token::Ignored, many1_count(one_of(".…!?"))),
        take_while1(|c| !is_separator(c) && !"{()!?".contains(c)).map(Token::Word),
    ));
    preceded(take_while(is_separator), token).parse(text)
}

impl Movetext {
    /// Nothing is checked against the rules.
    pub(crate) fn read(text: &str) -> Result<Self, String> {
        let mut read = Self::default();
        // PyYAML reads a bare `0000` as a number, and writes it back as `0`.
        let mut rest = if matches!(text.trim(), Move::NONE_TEXT | "0") { "" } else { text };
        let mut place = Place { variation: 0, after: 0 };
        // Where each variation that is open was left from.
        let mut outer = Vec::new();
        while let Ok((after_token, token)) = token(rest) {
            let played = if let Token::Word(word) = token { Some(as_typed(word).parse()) } else { None };
            let may_end =
                outer.is_empty() && matches!((token, &played), (Token::Open, _) | (_, Some(Err(_))));
            if may_end && let Some((ending, after_ending)) = ending(rest) {
                read.ending = read.ending.and(ending).ok_or("the moves end in two different results")?;
                rest = after_ending;
                continue;
            }
            match (token, played) {
                (Token::Word(word), Some(played)) => {
                    place.after += 1;
                    let played =
                        played.map_err(|error| format!("move {} {}: {error}", place.after, quoted(word)))?;
                    if read.ending != Ending::default() {
                        return Err(format!("{} comes after the result", quoted(word)));
                    }
                    read.line(place).push(played);
                }
                (Token::Comment(text), _) => {
                    // A comment that opens a variation is about its first move.
                    let is_first = !outer.is_empty() && read.line(place).is_empty();
                    let place = Place { after: place.after + usize::from(is_first), ..place };
                    read.annotations.comments.push((place, text.trim().to_owned()));
                }
                (Token::Open, _) if read.line(place).is_empty() => {
                    return Err("a variation in ( ) must follow the move that it replaces".to_owned());
                }
                (Token::Open, _) => {
                    outer.push(place);
                    place.after -= 1;
                    read.annotations.variations.push((place, Vec::new()));
                    place.variation = read.annotations.variations.len();
                }
                (Token::Close, _) if read.line(place).is_empty() => {
                    return Err("a variation has no move".to_owned());
                }
                (Token::Close, _) => place = outer.pop().ok_or("a ')' closes no variation")?,
                _ => {}
            }
            rest = after_token;
        }
        if rest.contains('{') {
            return Err("a comment has no closing '}'".to_owned());
        }
        if !outer.is_empty() {
            return Err("a variation has no closing ')'; a comment goes in { }".to_owned());
        }
        // A game has one removal at most, so squares that all stand alone are one move.
        let squares = read.moves.iter().map(|played| played.to_string().parse().ok());
        if let Some(spaced_out) = squares.collect::<Option<Vec<Square>>>().and_then(Move::new) {
            read.moves = vec![spaced_out];
        }
        Ok(read)
    }

    /// Whether it has nothing but moves.
    pub(crate) fn is_plain(&self) -> bool {
        self.ending == Ending::default() && self.annotations == Annotations::default()
    }

    /// The moves of the game or variation that a place is in.
    fn line(&mut self, place: Place) -> &mut Vec<Move> {
        match place.variation {
            0 => &mut self.moves,
            number => &mut self.annotations.variations[number - 1].1,
        }
    }
}

/// The result with which some text starts, and the comment that follows it, if that is not part of it.
fn ending(text: &str) -> Option<(Ending, &str)> {
    // A text full of variations must not be searched to its end for each.
    const LONGEST: usize = 200;
    let before_comment = text.bytes().take(LONGEST).position(|byte| byte == b'{').unwrap_or(text.len());
    let up_to = |end: usize| {
        Some((Ending::read(&text[..end]).filter(|&ending| ending != Ending::default())?, &text[end..]))
    };
    [text.len(), before_comment].into_iter().filter(|&end| end < LONGEST).find_map(up_to)
}
