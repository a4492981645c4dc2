//! The grammar of a line. docs/files.md lists what it lets pass.

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, tag_no_case, take_until, take_while, take_while1};
use nom::character::complete::{alpha1, anychar, char, digit1, none_of, one_of, satisfy, space0, space1};
use nom::combinator::{all_consuming, eof, not, opt, recognize, value, verify};
use nom::multi::{many_till, many0, many0_count, many1, many1_count};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use crate::game::notation::diagram::{self, DiagramLine};
use crate::records::keys::{self, FIRST_FORMAT};
use crate::records::node::Node;
use crate::text::{Input, as_typed};

type Parsed<'a, T> = IResult<&'a str, T, ()>;

/// What a line is, judged by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A blank line or a comment.
    Gap,
    /// `---`, `...` or a YAML directive.
    Divider,
    /// The backticks around a block of Markdown.
    Fence,
    /// A heading of Markdown's below the first level, which is a comment unless it heads a diagram.
    Heading,
    /// JSON, or YAML in brackets.
    Brackets,
    /// The names of a table's columns, with the separator.
    Header(char),
    Fen,
    Diagram(DiagramLine),
    Moves,
    /// PGN's `[White "Ann"]`.
    Tags(Vec<(String, String)>),
    /// A key and its value, which is still YAML.
    Pair(String, String),
    Prose,
}

/// What the next line is.
pub(super) fn next(lines: &mut Input<'_>) -> Option<Token> {
    lines.peek().map(|line| token(line.text))
}

pub(super) fn token(line: &str) -> Token {
    // Typography is undone for notation alone: a user's value stays as it is.
    let typed = as_typed(line);
    let text = typed.trim();
    if text.is_empty() && has_cells(line) {
        Token::Prose
    } else if let Ok((_, token)) = marker(text) {
        token
    } else if starts_moves(text) {
        Token::Moves
    } else if let Ok((_, tags)) = all_consuming(many1(terminated(pgn_tag, space0))).parse(line.trim()) {
        Token::Tags(tags)
    } else if brackets(text).is_ok() {
        Token::Brackets
    } else if let Some(separator) = header_separator(text) {
        Token::Header(separator)
    } else if let Some((key, value)) = pair(line) {
        Token::Pair(key, value)
    } else if text.split(' ').next().is_some_and(|word| word.matches('/').count() >= 3 && !word.contains(':'))
    {
        // A date has two slashes, and an address has a colon.
        Token::Fen
    } else {
        diagram::classify(text)
            .filter(|&part| part == DiagramLine::Border || !is_item(text))
            .map_or(Token::Prose, Token::Diagram)
    }
}

fn marker(text: &str) -> Parsed<'_, Token> {
    let end = || alt((eof, space1));
    let in_row = |c: char| matches!(c.to_ascii_lowercase(), 'g' | 'y' | 'r' | 'b' | '.' | '0'..='9');
    let first_row = verify(take_while(in_row), |row: &str| row.len() > 2 && row.parse::<u64>().is_err());
    alt((
        value(Token::Fen, (first_row, char('/'))),
        value(Token::Heading, (tag("##"), take_while(|c| c == '#'), space1, anychar)),
        value(Token::Gap, alt((eof, tag("#"), tag("//"), tag("\x1a"), tag("sep=")))),
        value(Token::Divider, alt((terminated(tag("---"), end()), tag("%YAML")))),
        value(Token::Divider, (tag("..."), space0, alt((eof, tag("#"))))),
        value(Token::Fence, alt((tag("```"), tag("~~~")))),
    ))
    .parse(text)
}

/// Tells a list from a title in square brackets.
fn brackets(text: &str) -> Parsed<'_, &str> {
    alt((tag("{"), preceded((char('['), space0), alt((eof, recognize(one_of("{[]\"'#&!"))))))).parse(text)
}

/// Whether it starts with a move, or a comment on moves. A mistyped move counts, so that it is refused.
pub(super) fn starts_moves(text: &str) -> bool {
    let square = || (satisfy::<_, _, ()>(|c| c.is_ascii_alphabetic()), digit1);
    let number = (digit1, many1_count(one_of(".)")), space0);
    let first_move = alt((
        recognize((opt(char('(')), number, square())),
        recognize((opt((digit1, space1)), square(), opt(one_of("-xX, ")), square())),
        recognize((satisfy(|c| c.is_ascii_lowercase()), digit1, eof)),
    ));
    let comments = many0_count((char('{'), take_until("}"), char('}'), space0));
    let in_key_or_fen = (opt(is_not(" \t{(:/")), one_of(":/"));
    // YAML in brackets would have a colon or a sign.
    let lone_comment = (char('{'), alpha1, opt(is_not(":}")), alt((eof, tag("}"))));
    alt((terminated(preceded(comments, first_move), not(in_key_or_fen)), recognize(lone_comment)))
        .parse(text)
        .is_ok()
}

fn pgn_tag(text: &str) -> Parsed<'_, (String, String)> {
    let name = take_while1(|c: char| c.is_alphanumeric() || c == '_').map(str::to_lowercase);
    let letter = alt((preceded(char('\\'), anychar), none_of("\"”")));
    let string = delimited(one_of("\"“"), many0(letter).map(String::from_iter), one_of("\"”"));
    delimited(char('['), (name, preceded(space0, string)), (space0, char(']'))).parse(text)
}

/// One of several cells is named FEN, and none holds one.
fn header_separator(text: &str) -> Option<char> {
    let is_fen = |cell: &str| cell.trim().trim_matches('"').eq_ignore_ascii_case("fen");
    let separates = |&separator: &char| text.contains(separator) && text.split(separator).any(is_fen);
    [',', ';', '\t'].into_iter().find(separates).filter(|_| text.matches('/').count() < 3)
}

fn is_margin(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|')
}

/// Whether it is a row of a spreadsheet or a table, with cells to spare or a frame around them.
fn has_cells(line: &str) -> bool {
    let after_words = &line[line.trim_end_matches(is_margin).len()..];
    line.trim_start().starts_with([',', ';', '|']) || after_words.matches([',', ';', '\t']).count() > 1
}

/// The words of a line, without the empty cells and the Markdown around them.
pub(super) fn words(line: &str) -> &str {
    let text = if has_cells(line) { line.trim_matches(is_margin).trim_matches('"') } else { line.trim() };
    bullets(text).map_or(text, |(text, _)| text)
}

fn bullets(text: &str) -> Parsed<'_, usize> {
    many0_count((alt((recognize(one_of("-*+>•")), take_while1(|c| c == '#'))), space1)).parse(text)
}

fn pair(line: &str) -> Option<(String, String)> {
    let colon = (char::<_, ()>(':'), alt((eof, take_while1(char::is_whitespace))));
    let text = if has_cells(line) { words(line) } else { line.trim() };
    known_pair(line).or_else(|| {
        let (value, (key, _)) = many_till(anychar, colon).parse(text).ok()?;
        Some((String::from_iter(key).trim_end().to_owned(), value.to_owned()))
    })
}

/// A key that we know may be in cells or Markdown, and may have `=` or only a space before a value that fits.
fn known_pair(line: &str) -> Option<(String, String)> {
    let is_emphasis = |c| "*_`\"".contains(c);
    let separator = alt((value(true, (space0, one_of(":="))), value(false, take_while1(is_margin))));
    let mut start = (take_while(is_emphasis), alpha1::<_, ()>, take_while(is_emphasis), separator);
    let (value, (emphasis, key, _, has_colon)) = start.parse(words(line)).ok()?;
    let is_plain = emphasis.is_empty() && has_colon && !has_cells(line);
    let value = value
        .trim_matches(|c| if is_plain { char::is_whitespace(c) } else { is_emphasis(c) || is_margin(c) });
    let fits = |key: &keys::Key| key.since == FIRST_FORMAT && (key.fits)(&Node::text(value));
    let is_pair = match keys::find(key) {
        Some(ours) => {
            has_colon || has_cells(line) || (fits(ours) && !["board", "format"].contains(&ours.name))
        }
        None if is_usual(key) => has_colon || has_cells(line),
        None => has_cells(line) && keys::near(key, FIRST_FORMAT).any(fits),
    };
    is_pair.then(|| (key.to_owned(), value.to_owned()))
}

/// Whether it is a key of the user's that exports show.
pub(super) fn is_usual(key: &str) -> bool {
    key.eq_ignore_ascii_case("title") || key.eq_ignore_ascii_case("author")
}

/// Whether it starts an item of a YAML list.
pub(super) fn is_item(line: &str) -> bool {
    (char::<_, ()>('-'), alt((eof, space1))).parse(line.trim_start()).is_ok()
}

/// What follows `moves:`, if the line starts so.
pub(super) fn after_moves_key(line: &str) -> Option<&str> {
    Some(tag_no_case::<_, _, ()>("moves:").parse(line.trim_start()).ok()?.0)
}

pub(super) fn is_fen(line: &str) -> bool {
    line.contains('/') && token(line) == Token::Fen
}

/// Whether it ends a YAML document.
pub(super) fn divides(line: &str) -> bool {
    matches!(marker(line.trim()), Ok((_, Token::Divider | Token::Fence)))
}
