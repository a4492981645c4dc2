//! One message, in a subset of ICU MessageFormat: `{name}` and `{name, plural, =0 {…} one {# …} other {# …}}`.
//!
//! As in ICU, two apostrophes are one, and one before a brace quotes the text up to the next.

use std::collections::BTreeMap;

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag};
use nom::character::complete::{alphanumeric1, char, digit1, multispace0, one_of};
use nom::combinator::{opt, peek, recognize, value, verify};
use nom::multi::{many0, many1};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};
use serde::Serialize;

use crate::text::quoted;

pub(super) const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// Bounds the parser's recursion.
const MOST_BRACES: usize = 200;

/// It is serialised as the `Message` of shared/words.js.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Message(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
enum Part {
    Text(String),
    Value { name: String },
    Plural { name: String, forms: BTreeMap<String, Message> },
}

impl Message {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        if text.matches('{').count() > MOST_BRACES {
            return Err(format!("it has more than {MOST_BRACES} braces"));
        }
        match message(text, None) {
            Ok(("", message)) => Ok(message),
            Ok((rest, _)) => Err(format!(
                "expected {{name}} or {{name, plural, one {{...}} other {{...}}}} at {}",
                quoted(rest)
            )),
            Err(error) => Err(error.to_string()),
        }
    }

    pub(super) fn text(text: String) -> Self {
        Self(vec![Part::Text(text)])
    }

    /// Whether some of its own text, in any form, has these characters.
    pub(super) fn spells(&self, characters: &str) -> bool {
        self.0.iter().any(|part| match part {
            Part::Text(text) => text.contains(characters),
            Part::Value { .. } => false,
            Part::Plural { forms, .. } => forms.values().any(|form| form.spells(characters)),
        })
    }

    /// The values that it needs.
    pub(super) fn names(&self) -> Vec<&str> {
        fn of(part: &Part) -> Vec<&str> {
            match part {
                Part::Text(_) => Vec::new(),
                Part::Value { name } => vec![name],
                Part::Plural { name, forms } => {
                    forms.values().flat_map(Message::names).chain([name.as_str()]).collect()
                }
            }
        }
        self.0.iter().flat_map(of).collect()
    }

    /// Makes `one` mean exactly 1, as it does in every built-in language, so that the message reads
    /// the same under the plural rules of any other.
    pub(super) fn pin_plurals(&mut self) {
        for part in &mut self.0 {
            if let Part::Plural { forms, .. } = part {
                forms.values_mut().for_each(Self::pin_plurals);
                if let Some(form) = forms.remove("one") {
                    forms.entry("=1".into()).or_insert(form);
                }
            }
        }
    }

    pub(super) fn format(
        &self,
        value: &dyn Fn(&str) -> String,
        category: &dyn Fn(u64) -> &'static str,
    ) -> String {
        let text = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Value { name } => value(name),
            Part::Plural { name, forms } => {
                let count = value(name);
                let class = count.parse().map_or("other", |count: i64| category(count.unsigned_abs()));
                let form = [&format!("={count}"), class, "other"].into_iter().find_map(|key| forms.get(key));
                form.map(|form| form.format(value, category)).unwrap_or_default()
            }
        };
        self.0.iter().map(text).collect()
    }
}

/// Inside a plural, `#` stands for the number named `counted`.
fn message<'a>(input: &'a str, counted: Option<&str>) -> IResult<&'a str, Message> {
    let (syntax, ends_plain_text) = if counted.is_some() { ("{}#", "{}#'") } else { ("{}", "{}'") };
    let doubled = || value("'", tag("''"));
    let quotation = delimited(
        (char('\''), peek(one_of(syntax))),
        many1(alt((doubled(), is_not("'")))).map(|pieces| pieces.concat()),
        opt(char('\'')),
    );
    let text = alt((
        doubled().map(String::from),
        quotation,
        alt((tag("'"), is_not(ends_plain_text))).map(String::from),
    ));
    let text = many1(text).map(|pieces| Part::Text(pieces.concat()));
    let number = char('#').map(|_| Part::Value { name: counted.unwrap_or_default().into() });
    many0(alt((text, number, delimited(char('{'), argument, char('}'))))).map(Message).parse(input)
}

fn argument(input: &str) -> IResult<&str, Part> {
    let (input, name) = padded(alphanumeric1).parse(input)?;
    let selector =
        alt((recognize((char('='), digit1)), verify(alphanumeric1, |word: &str| CATEGORIES.contains(&word))));
    let form = (selector, padded(delimited(char('{'), |input| message(input, Some(name)), char('}'))));
    let forms = many1(form).map_opt(|forms| {
        let forms = BTreeMap::from_iter(forms.into_iter().map(|(key, form)| (key.to_owned(), form)));
        forms.contains_key("other").then_some(forms)
    });
    let plural = preceded((char(','), padded(tag("plural")), char(','), multispace0), forms);
    let (input, forms) = opt(plural).parse(input)?;
    let name = name.to_owned();
    Ok(match forms {
        Some(forms) => (input, Part::Plural { name, forms }),
        None => (input, Part::Value { name }),
    })
}

fn padded<'a, P: Parser<&'a str>>(parser: P) -> impl Parser<&'a str, Output = P::Output, Error = P::Error> {
    delimited(multispace0, parser, multispace0)
}
