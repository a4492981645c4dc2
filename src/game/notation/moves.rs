//! Squares and moves: `c3`, `c3c5e5`, `C3-C5xE5`.

use std::str::FromStr;

use nom::character::complete::{digit1, one_of, satisfy};
use nom::combinator::{all_consuming, opt};
use nom::{IResult, Parser};

use super::ParseError;
use crate::game::{Move, Square};
use crate::text::quoted;

fn square(input: &str) -> IResult<&str, Square, ()> {
    let file =
        satisfy(|letter| letter.is_ascii_alphabetic()).map(|letter| letter.to_ascii_lowercase() as u8 - b'a');
    let rank = digit1.map_opt(|digits: &str| digits.parse::<u8>().ok().filter(|_| !digits.starts_with('0')));
    (file, rank).map_opt(|(file, rank)| Square::new(file, rank - 1)).parse(input)
}

fn separator(input: &str) -> IResult<&str, Option<char>, ()> {
    opt(one_of("-xX")).parse(input)
}

fn not_a_square(found: &str) -> ParseError {
    ParseError::Square(if found.is_empty() { "nothing".to_owned() } else { quoted(found) })
}

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Square, ParseError> {
        all_consuming(square).parse(text).map(|(_, square)| square).map_err(|_| not_a_square(text))
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Move, ParseError> {
        let (mut path, mut input) = (Vec::new(), text.trim());
        loop {
            let (rest, visited) = square(input).map_err(|_| not_a_square(input))?;
            path.push(visited);
            if rest.is_empty() {
                return Ok(Move::along(&path));
            }
            input = separator(rest).map_or(rest, |(after, _)| after);
        }
    }
}
