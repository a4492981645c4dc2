//! From a line of text to a [`Command`].

mod go;
#[cfg(test)]
mod tests;
mod words;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::u64 as unsigned;
use nom::combinator::{map_opt, opt, peek, success, value};
use nom::multi::{many_m_n, many_till};
use nom::sequence::{preceded, terminated};

use self::words::{
    Parsed, Part, SyntaxError, end_of_line, expect, keyword, next_word, refuse, remaining_words, small_count,
    whole, word, words_until,
};
use super::command::{Command, Dialect, PuzzleField, PuzzleQuery, Query, Start, Subject, Words};
use crate::text::{LINE_BYTES, NOT_UTF8};
use crate::ugi::lines::Line;
use crate::ugi::options::Setting;

/// The command on a line, or `None` if the line is blank or a comment.
pub(super) fn parse(line: &Line) -> Option<Command> {
    match line {
        Line::Whole(text) => match parse_text(text)? {
            Command::Malformed(subject, _) if text.contains(['\0', char::REPLACEMENT_CHARACTER]) => {
                Some(Command::Malformed(subject, NOT_UTF8.to_owned()))
            }
            command => Some(command),
        },
        Line::Overlong(start) => {
            let subject = parse_text(start).map_or(Subject::Other, |command| command.subject());
            let cause = format!("a line longer than the limit of {} MiB was skipped", LINE_BYTES >> 20);
            Some(Command::Malformed(subject, cause))
        }
    }
}

fn parse_text(text: &str) -> Option<Command> {
    match parse_words(without_comment(text))? {
        // A path is the one value that can hold a `#`.
        Command::SetOption(Setting::EvalFile(_)) => parse_words(text),
        command => Some(command),
    }
}

fn parse_words(text: &str) -> Option<Command> {
    word(text).ok()?;
    let past_unknown_words = many_till(value((), word), command).map(|(_, command)| command);
    Some(match alt((first_word_command, past_unknown_words)).parse(text) {
        Ok((_, command)) => command,
        Err(_) => {
            Command::Malformed(Subject::Other, format!("unknown command {}; try help", next_word(text)))
        }
    })
}

/// A script's `# now go deeper` must not be obeyed for the command in it.
fn without_comment(text: &str) -> &str {
    let opens_word = |&at: &usize| text[..at].chars().next_back().is_none_or(char::is_whitespace);
    text.match_indices('#').map(|(at, _)| at).find(opens_word).map_or(text, |at| &text[..at])
}

/// Commands whose names are too likely to stand in the middle of something else.
fn first_word_command(input: &str) -> Parsed<'_, Command> {
    alt((
        preceded(keyword("moves"), remaining_words).map(Command::Moves),
        keyword("d").map(|_| Command::ShowBoard),
        keyword("help").map(|_| Command::Help),
    ))
    .parse(input)
}

fn command(input: &str) -> Parsed<'_, Command> {
    alt((
        named("position", Subject::Position, position),
        named("query", Subject::Query, query.map(Command::Query)),
        preceded(opt(keyword("go")), named("perft", Subject::Other, perft)),
        named("go", Subject::Go, go::go.map(|go| Command::Go(Box::new(go)))),
        named("setoption", Subject::Other, setoption),
        map_opt(word, lone_word),
    ))
    .parse(input)
}

/// A command that takes no arguments. Whatever follows it is ignored.
fn lone_word(name: &str) -> Option<Command> {
    Some(match name.to_ascii_lowercase().as_str() {
        "uci" => Command::Hello(Dialect::Uci),
        "ugi" => Command::Hello(Dialect::Ugi),
        "isready" => Command::IsReady,
        "ucinewgame" | "uginewgame" => Command::NewGame,
        "stop" => Command::Stop,
        "ponderhit" => Command::PonderHit,
        "quit" => Command::Quit,
        "debug" => Command::Debug,
        _ => return None,
    })
}

/// Once its name has matched the line is that command, well formed or not.
fn named<'a>(
    name: &'static str,
    subject: Subject,
    mut arguments: impl Part<'a, Command>,
) -> impl Part<'a, Command> {
    preceded(keyword(name), move |input| {
        arguments.parse(input).or_else(|fault| match fault {
            nom::Err::Failure(SyntaxError(cause)) => {
                Ok(("", Command::Malformed(subject, format!("{name}: {cause}"))))
            }
            other => Err(other),
        })
    })
}

fn position(input: &str) -> Parsed<'_, Command> {
    let seed = expect("a seed from 0 to 18446744073709551615", whole(unsigned));
    let fen = preceded(peek(expect("a FEN", word)), words_until(keyword("moves")));
    let start = alt((
        value(Start::Startpos, keyword("startpos")),
        preceded(keyword("seed"), seed).map(Start::Seed),
        preceded(keyword("fen"), fen).map(Start::Fen),
    ));
    let moves = alt((preceded(keyword("moves"), remaining_words), value(Words::default(), end_of_line)));
    (expect("startpos, seed or fen", start), expect("moves", moves))
        .map(|(start, moves)| Command::Position(start, moves))
        .parse(input)
}

fn query(input: &str) -> Parsed<'_, Query> {
    let question = alt((
        value(Query::P1Turn, keyword("p1turn")),
        value(Query::GameOver, keyword("gameover")),
        value(Query::Result, keyword("result")),
        value(Query::Fen, keyword("fen")),
        value(Query::Rules, keyword("rules")),
        value(Query::Score, keyword("score")),
        value(Query::Moves, keyword("moves")),
        preceded(keyword("next"), remaining_words).map(Query::Next),
        preceded((keyword("trace"), peek(expect("squares", word))), remaining_words).map(Query::Trace),
        preceded(keyword("puzzle"), puzzle).map(Query::Puzzle),
    ));
    let question =
        expect("p1turn, gameover, result, fen, rules, score, moves, next, trace or puzzle", question);
    terminated(question, expect("nothing more", end_of_line)).parse(input)
}

fn puzzle(input: &str) -> Parsed<'_, PuzzleQuery> {
    let text = |name, wanted| preceded(keyword(name), expect(wanted, word)).map(String::from);
    let number = |name| preceded(keyword(name), expect("a whole number", whole(unsigned)));
    let field = alt((
        text("level", "a level").map(PuzzleField::Level),
        text("kind", "a kind").map(|kind| PuzzleField::Kind(kind.to_ascii_lowercase())),
        number("seed").map(PuzzleField::Seed),
        number("number").map(PuzzleField::Number),
    ));
    let fields = terminated(many_m_n(0, 4, field), expect("level, kind, seed or number", end_of_line));
    alt((text("id", "an id").map(PuzzleQuery::Id), fields.map(PuzzleQuery::Fields))).parse(input)
}

fn perft(input: &str) -> Parsed<'_, Command> {
    expect("a depth", small_count).map(Command::Perft).parse(input)
}

fn setoption(input: &str) -> Parsed<'_, Command> {
    let name = preceded(expect("name", keyword("name")), words_until(keyword("value")));
    let text = alt((preceded(keyword("value"), remaining_words), success(Words::default())));
    let (rest, (name, text)) = (name, text).parse(input)?;
    Setting::new(&name.0, &text.0).map_or_else(refuse, |setting| Ok((rest, Command::SetOption(setting))))
}
