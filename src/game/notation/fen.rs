//! FEN: `ROWS SIDE WHITE_POINTS BLACK_POINTS`.

use std::fmt::Write;

use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, digit1, one_of, u32 as number};
use nom::combinator::all_consuming;
use nom::{IResult, Parser};

use super::{MAX_SIDE, ParseError, Rows};
use crate::game::{Board, Frog, Position, Rules, Side};
use crate::text::quoted;

enum Token<'a> {
    Cells(&'a str),
    Run(&'a str),
    EndOfRow,
}

#[inline]
fn token(input: &str) -> IResult<&str, Token<'_>, ()> {
    let cells = take_while1(|letter| Frog::from_letter(letter).is_some() || letter == '.');
    alt((cells.map(Token::Cells), digit1.map(Token::Run), char('/').map(|_| Token::EndOfRow))).parse(input)
}

fn board(mut input: &str) -> Result<Board, ParseError> {
    let mut rows = Rows::default();
    while !input.is_empty() {
        let (rest, token) = token(input).map_err(|_| rows.unexpected(input))?;
        match token {
            Token::Cells(letters) => rows.push_letters(letters),
            Token::Run(digits) => match digits.parse() {
                Ok(run @ 1..=MAX_SIDE) if !digits.starts_with('0') => rows.skip(run),
                _ => return Err(ParseError::Run(rows.current(), quoted(digits))),
            },
            Token::EndOfRow => rows.end_row()?,
        }
        input = rest;
    }
    rows.end_row()?;
    rows.board()
}

fn side(field: &str) -> Result<Side, ParseError> {
    let white = one_of::<_, _, ()>("wW").map(|_| Side::White);
    let parsed = all_consuming(alt((white, one_of("bB").map(|_| Side::Black)))).parse(field);
    parsed.map(|(_, side)| side).map_err(|_| ParseError::Side(quoted(field)))
}

fn points(whose: &'static str, field: &str) -> Result<u32, ParseError> {
    match all_consuming(number::<_, ()>).parse(field) {
        Ok((_, points @ ..=Position::MAX_POINTS)) => Ok(points),
        _ => Err(ParseError::Points(whose, quoted(field))),
    }
}

impl Position {
    /// Reads a FEN, which brings its own size. Fields left off the end are taken as `w 0 0`.
    pub fn from_fen(rules: Rules, fen: &str) -> Result<Position, ParseError> {
        let mut fields = fen.split_ascii_whitespace();
        let mut position = Position::new(rules, board(fields.next().ok_or(ParseError::NoBoard)?)?)?;
        position.side = fields.next().map_or(Ok(Side::White), side)?;
        for (score, whose) in position.score.iter_mut().zip(["White", "Black"]) {
            *score = fields.next().map_or(Ok(0), |field| points(whose, field))?;
        }
        fields.next().map_or(Ok(position), |extra| Err(ParseError::Trailing(quoted(extra))))
    }

    /// The position as a FEN, with all four fields.
    pub fn fen(&self) -> String {
        let [white, black] = self.score;
        format!("{} {} {white} {black}", self.board.fen_rows(), ['w', 'b'][self.side as usize])
    }
}

impl Board {
    /// The first field of a FEN.
    pub(crate) fn fen_rows(&self) -> String {
        let mut text = String::with_capacity(self.size().area() + MAX_SIDE);
        for row in self.size().rows() {
            let mut run = 0;
            for letter in row.map(|square| self.get(square).map(Frog::letter)).chain([Some('/')]) {
                let Some(letter) = letter else {
                    run += 1;
                    continue;
                };
                if run > 0 {
                    let _ = write!(text, "{}", std::mem::take(&mut run));
                }
                text.push(letter);
            }
        }
        text.pop();
        text
    }
}
