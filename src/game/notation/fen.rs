//! FEN: `ROWS SIDE WHITE_POINTS BLACK_POINTS`, and perhaps `SWITCHES`.

use std::fmt::Write;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{digit1, one_of, u32 as number};
use nom::combinator::all_consuming;

use super::{MAX_SIDE, ParseError, Rows};
use crate::game::{Board, Frog, Position, Rules, Side};
use crate::text::quoted;

/// What a byte of a row is.
#[derive(Clone, Copy)]
struct Symbol {
    frog: Option<Frog>,
    /// 1 for a frog or a dot.
    squares: u8,
    /// 10 for a digit, as that shifts the digits before it.
    base: u8,
    digit: u8,
}

/// A table, because a branch on frogs and runs as they come costs more than finding the maximum capture.
const SYMBOLS: [Symbol; 256] = {
    let (mut symbols, mut byte) = ([Symbol { frog: None, squares: 0, base: 0, digit: 0 }; 256], 0_u8);
    while byte.is_ascii() {
        let (symbol, frog) = (&mut symbols[byte as usize], Frog::from_letter(byte as char));
        symbol.frog = frog;
        symbol.squares = (frog.is_some() || byte == b'.') as u8;
        if byte.is_ascii_digit() {
            symbol.base = 10;
            symbol.digit = byte - b'0';
        }
        byte += 1;
    }
    symbols
};

/// The first field, and what follows it.
fn board(input: &str) -> Result<(Board, &str), ParseError> {
    if input.is_empty() {
        return Err(ParseError::NoBoard);
    }
    let mut rows = Rows::default();
    let mut rest = "";
    // The squares of this row before its last run of empty ones, and that run as far as it has been read.
    let (mut before, mut run) = (0, 0);
    for (at, byte) in input.bytes().enumerate() {
        let Symbol { frog, squares, base, digit } = SYMBOLS[usize::from(byte)];
        let (ended, longer) = (run * usize::from(base == 0), run * usize::from(base) + usize::from(digit));
        rows.put(before + run, frog);
        before += ended + usize::from(squares);
        run = longer;
        if !(1..=MAX_SIDE).contains(&(run + usize::from(squares))) {
            if byte.is_ascii_whitespace() {
                rest = &input[at..];
                break;
            }
            if byte != b'/' {
                return Err(fault(&rows, input, at));
            }
            rows.end_row_after(std::mem::take(&mut before))?;
        }
    }
    rows.end_row_after(before + run)?;
    Ok((rows.board()?, rest))
}

/// Why the rows cannot go on with the byte `at`.
#[cold]
fn fault(rows: &Rows, input: &str, at: usize) -> ParseError {
    let start = input[..at].trim_end_matches(|letter: char| letter.is_ascii_digit()).len();
    match digit1::<_, ()>(&input[start..]) {
        Ok((_, digits)) if start + digits.len() > at => ParseError::Run(rows.current(), quoted(digits)),
        _ => rows.unexpected(&input[at..]),
    }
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

/// The rules that a field of switches gives. A whole rules string is taken too.
fn switches(field: &str) -> Option<Rules> {
    // This spares the usual last fields, a side or a number, the cost of an error.
    if field.len() == 1 || !field.starts_with(char::is_alphabetic) {
        return None;
    }
    format!("froglet+{field}").parse().or_else(|_| field.parse()).ok()
}

impl Position {
    /// Reads a FEN, which brings its own size. Fields left off the end are taken as `w 0 0`. A last field of
    /// switches, such as `forced+fewest`, gives all the rules, and `rules` is then not used.
    pub fn from_fen(rules: Rules, fen: &str) -> Result<Position, ParseError> {
        let (board, rest) = board(fen.trim_ascii_start())?;
        let mut fields = rest.split_ascii_whitespace();
        let own_rules = fields.clone().next_back().and_then(switches);
        if own_rules.is_some() {
            fields.next_back();
        }
        let mut position = Position::new(own_rules.unwrap_or(rules), board)?;
        position.side = fields.next().map_or(Ok(Side::White), side)?;
        for (score, whose) in position.score.iter_mut().zip(["White", "Black"]) {
            *score = fields.next().map_or(Ok(0), |field| points(whose, field))?;
        }
        fields.next().map_or(Ok(position), |extra| Err(ParseError::Trailing(quoted(extra))))
    }

    /// The FEN with a last field of switches, unless the rules are the standard ones.
    pub(crate) fn fen_with_switches(&self) -> String {
        let switches = Vec::from_iter(self.rules.switches()).join("+");
        if switches.is_empty() { self.fen() } else { format!("{} {switches}", self.fen()) }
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
