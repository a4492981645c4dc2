//! The command that starts an engine, and how its text is split into words.

use std::path::Path;
use std::str::FromStr;
use std::{fmt, iter};

use nom::branch::alt;
use nom::bytes::complete::{take_till, take_till1};
use nom::character::complete::{char, multispace0};
use nom::combinator::{all_consuming, opt};
use nom::multi::many0;
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

/// A program and its arguments, which are never given to a shell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EngineCommand {
    pub(super) program: String,
    pub(super) arguments: Vec<String>,
}

impl EngineCommand {
    /// The running `froglet` itself.
    #[cfg(feature = "gui")]
    pub(crate) fn this_program() -> std::io::Result<Self> {
        Ok(Self { program: std::env::current_exe()?.to_string_lossy().into_owned(), arguments: Vec::new() })
    }
}

impl FromStr for EngineCommand {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words = split(text.trim(), cfg!(windows), |word| Path::new(word).is_file())
            .ok_or_else(|| format!("engine command '{text}': missing closing quote"))?;
        let (program, arguments) = words.split_first().ok_or("the engine command is empty")?;
        Ok(Self { program: program.clone(), arguments: arguments.to_vec() })
    }
}

/// As it could be typed again.
impl fmt::Display for EngineCommand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&shell_words::join(iter::once(&self.program).chain(&self.arguments)))
    }
}

/// A path may hold what a shell takes for an escape, a quote or the end of a word. So of a shell's reading, that
/// of Windows and the whole text as one word, the first to name the most files is taken.
fn split(text: &str, on_windows: bool, is_file: impl Fn(&str) -> bool) -> Option<Vec<String>> {
    let (shell, windows) = (shell_words::split(text).ok(), split_as_on_windows(text));
    let has_drive = matches!(text.as_bytes(), [letter, b':', b'\\', ..] if letter.is_ascii_alphabetic());
    let readings = if on_windows || has_drive { [windows, shell] } else { [shell, windows] };
    let whole = is_file(text).then(|| vec![text.to_owned()]);
    let files = |words: &Vec<String>| words.iter().filter(|word| is_file(word)).count();
    readings.into_iter().chain([whole]).flatten().rev().max_by_key(files)
}

/// A backslash is only itself, and an apostrophe quotes only at the start of a word.
fn split_as_on_windows(text: &str) -> Option<Vec<String>> {
    fn word(input: &str) -> IResult<&str, String> {
        let quoted = |quote| delimited(char(quote), take_till(move |c| c == quote), char(quote));
        let plain = || take_till1(|c: char| c == '"' || c.is_ascii_whitespace());
        let (rest, opening) = opt(quoted('\'')).parse(input)?;
        let (rest, parts) = many0(alt((quoted('"'), plain()))).parse(rest)?;
        if rest.len() == input.len() || (opening.is_none() && input.starts_with('\'')) {
            return nom::combinator::fail().parse(input);
        }
        Ok((rest, opening.into_iter().chain(parts).collect()))
    }
    let words = all_consuming(preceded(multispace0, many0(terminated(word, multispace0)))).parse(text);
    words.ok().map(|(_, words)| words)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str, on_windows: bool, files: &[&str]) -> String {
        split(text, on_windows, |word| files.contains(&word)).map_or("none".into(), |words| words.join("|"))
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes_and_apostrophes() {
        for (text, expected) in [
            (
                r"C:\Users\O'Brien\bot.exe --book C:\O'Brien\b",
                r"C:\Users\O'Brien\bot.exe|--book|C:\O'Brien\b",
            ),
            (r#"py "C:\My Bots\d'Arc.py" --dir="a b\""#, r"py|C:\My Bots\d'Arc.py|--dir=a b\"),
            (r"'C:\My Bots\bot.exe' \\server\share ''", r"C:\My Bots\bot.exe|\\server\share|"),
            (r#""C:\bot"#, "none"),
        ] {
            assert_eq!(words(text, true, &[]), expected);
        }
        assert_eq!(words(r"C:\bots\a.exe", false, &[]), r"C:\bots\a.exe");
    }

    #[test]
    fn a_shells_reading_stands_unless_another_names_more_files() {
        assert_eq!(words(r"sh my\ bot -w'a b'", false, &[]), "sh|my bot|-wa b");
        assert_eq!(words("sh o'brien/bot", false, &[]), "sh|o'brien/bot");
        assert_eq!(words("sh o'b/bot o'b/book", false, &["o'b/bot"]), "sh|o'b/bot|o'b/book");
        assert_eq!(words(r"sh bots\a", false, &[r"bots\a"]), r"sh|bots\a");
        assert_eq!(
            words(r"C:\Program Files\a.exe", true, &[r"C:\Program Files\a.exe"]),
            r"C:\Program Files\a.exe"
        );
        assert_eq!(words("'a", false, &[]), "none");
    }
}
