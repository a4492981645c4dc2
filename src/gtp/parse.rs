//! The syntax of a GTP command.

use std::fmt;

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag_no_case};
use nom::character::complete::{anychar, digit0, space0, space1, u8, u32};
use nom::combinator::{all_consuming, map_opt, opt, success, value};
use nom::number::complete::double;
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use crate::game::{Side, Square};

/// GTP's columns have no I.
const COLUMNS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

type Arguments = fn(&str) -> IResult<&str, Command>;

/// Each command, with the parser of what follows its name.
const COMMANDS: [(&str, Arguments); 23] = [
    ("boardsize", |input| preceded(space1, u32).map(Command::BoardSize).parse(input)),
    ("clear_board", |input| Ok((input, Command::ClearBoard))),
    ("final_score", |input| Ok((input, Command::FinalScore))),
    ("genmove", |input| preceded(space1, colour).map(Command::GenMove).parse(input)),
    ("gogui-analyze_commands", |input| Ok((input, Command::AnalyzeCommands))),
    ("gogui-rules_board", |input| Ok((input, Command::Stones))),
    ("gogui-rules_board_gfx", |input| Ok((input, Command::Drawing))),
    ("gogui-rules_board_size", |input| Ok((input, Command::Size))),
    ("gogui-rules_captured_count", |input| Ok((input, Command::Points))),
    ("gogui-rules_final_result", |input| Ok((input, Command::FinalResult))),
    ("gogui-rules_game_id", |input| Ok((input, Command::GameId))),
    ("gogui-rules_legal_moves", |input| Ok((input, Command::LegalMoves))),
    ("gogui-rules_side_to_move", |input| Ok((input, Command::SideToMove))),
    ("known_command", |input| {
        preceded(space1, word).map(|name| Command::Known(find(name).is_some())).parse(input)
    }),
    ("komi", |input| value(Command::Komi, (space1, double)).parse(input)),
    ("list_commands", |input| Ok((input, Command::List))),
    ("name", |input| Ok((input, Command::Name))),
    ("play", |input| {
        (space1, colour, space1, click).map(|(_, side, _, click)| Command::Play(side, click)).parse(input)
    }),
    ("protocol_version", |input| Ok((input, Command::ProtocolVersion))),
    ("quit", |input| Ok((input, Command::Quit))),
    ("showboard", |input| Ok((input, Command::ShowBoard))),
    ("undo", |input| Ok((input, Command::Undo))),
    ("version", |input| Ok((input, Command::Version))),
];

pub(super) struct Request {
    /// The number that the answer repeats, or nothing.
    pub(super) id: String,
    pub(super) command: Result<Command, String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    ProtocolVersion,
    Name,
    Version,
    Known(bool),
    List,
    Quit,
    BoardSize(u32),
    ClearBoard,
    Komi,
    Play(Side, Click),
    GenMove(Side),
    Undo,
    ShowBoard,
    FinalScore,
    AnalyzeCommands,
    GameId,
    Size,
    Stones,
    Drawing,
    Points,
    LegalMoves,
    SideToMove,
    FinalResult,
}

/// What GTP calls a move. It displays as GTP writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Click {
    On(Square),
    Pass,
}

impl fmt::Display for Click {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::On(square) => write!(f, "{}{}", column(square.file()), square.rank() + 1),
            Self::Pass => f.write_str("pass"),
        }
    }
}

pub(super) fn column(file: u8) -> char {
    COLUMNS.as_bytes()[usize::from(file)].into()
}

pub(super) fn command_names() -> [&'static str; COMMANDS.len()] {
    COMMANDS.map(|(name, _)| name)
}

/// The command on a line, unless it is blank or a comment.
pub(super) fn request(line: &str) -> Option<Request> {
    let line = line.split('#').next()?.replace('\t', " ").replace(char::is_control, "");
    if line.trim().is_empty() {
        return None;
    }
    let (rest, (id, name)) =
        (delimited(space0, digit0, space0), alt((word, success("")))).parse(&line).ok()?;
    let command = find(name).ok_or("unknown command").and_then(|arguments| {
        let parsed = all_consuming(terminated(arguments, opt(space1))).parse(rest);
        parsed.map(|(_, command)| command).map_err(|_| "syntax error")
    });
    Some(Request { id: id.to_owned(), command: command.map_err(String::from) })
}

fn find(name: &str) -> Option<Arguments> {
    COMMANDS.into_iter().find(|&(known, _)| known == name).map(|(_, arguments)| arguments)
}

fn word(input: &str) -> IResult<&str, &str> {
    is_not(" ")(input)
}

fn colour(input: &str) -> IResult<&str, Side> {
    let first = value(Side::White, alt((tag_no_case("black"), tag_no_case("b"))));
    let second = value(Side::Black, alt((tag_no_case("white"), tag_no_case("w"))));
    alt((first, second)).parse(input)
}

fn click(input: &str) -> IResult<&str, Click> {
    let square = map_opt((anychar, u8), |(letter, row): (char, u8)| {
        Square::new(COLUMNS.find(letter.to_ascii_uppercase())? as u8, row.checked_sub(1)?)
    });
    alt((value(Click::Pass, tag_no_case("pass")), square.map(Click::On))).parse(input)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Size;

    #[test]
    fn every_square_reads_back_and_none_is_in_column_i() {
        for square in Size::LARGEST.squares().map(Click::On) {
            assert_eq!(click(&square.to_string().to_lowercase()), Ok(("", square)));
        }
        assert_eq!(Click::On("i10".parse::<crate::game::Move>().unwrap().start()).to_string(), "J10");
        assert!(["I1", "A0", "Z1", "A99", "é1"].iter().all(|text| click(text).is_err()));
    }

    #[test]
    fn ids_comments_tabs_and_control_characters_are_as_gtp_says() {
        let Request { id, command } = request(" 12\tpl\x07ay  B\tPASS\r # a comment").unwrap();
        assert_eq!((id.as_str(), command), ("12", Ok(Command::Play(Side::White, Click::Pass))));
        assert!(request(" \t# play b a1").is_none());
        for (line, cause) in
            [("7", "unknown command"), ("play b", "syntax error"), ("undo 2", "syntax error")]
        {
            assert_eq!(request(line).unwrap().command, Err(cause.into()));
        }
    }
}
