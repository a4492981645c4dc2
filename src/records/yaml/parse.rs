//! Reads one record's text into a tree, mends common slips, and explains the rest.

use super::Node;
use super::build::{Fault, read_json, read_yaml};
use crate::records::error::ReadError;
use crate::records::keys;
use crate::records::split::{Text, split_key};
use crate::text::{excerpt, quoted};

/// The start of a complaint of serde_yaml's, and what usually mends it.
const REMEDIES: [(&str, &str); 4] = [
    ("mapping values are not allowed", "check the indent, and put a value that holds ': ' in quotes"),
    ("unknown anchor", "put a value that starts with '*' in quotes"),
    ("found character that cannot start any token", "put a value that starts with a sign in quotes"),
    ("did not find expected key", "check the indent, and put a value that has quotes or brackets in quotes"),
];

pub(in crate::records) fn parse_document(source: &Text) -> Result<Node, ReadError> {
    parse_yaml(source, 0)
}

/// The last item of a block list.
pub(in crate::records) fn parse_item(list: &Text) -> Result<Node, ReadError> {
    Ok(match parse_yaml(list, 1)? {
        Node::List(mut items) => items.pop().unwrap_or(Node::Null),
        other => other,
    })
}

/// JSON is almost YAML, but serde_yaml refuses the way that it escapes an emoji.
pub(in crate::records) fn parse_flow(source: &Text) -> Result<Node, ReadError> {
    read_json(&source.text).map_or_else(|| parse_document(source), Ok)
}

fn parse_yaml(source: &Text, wrappers: usize) -> Result<Node, ReadError> {
    // Mending could change a user's text, so it is tried only on what cannot be read as it is.
    let read_mended = || read_yaml(&mended(&source.text), wrappers);
    match read_yaml(&source.text, wrappers) {
        // To YAML, lines such as `rules:anti` are one long string.
        Ok(Node::Text(_)) if source.has_our_keys() => read_mended(),
        Err(fault @ Fault::Syntax(_)) => read_mended().map_err(|_| fault),
        read => read,
    }
    .map_err(|fault| match fault {
        Fault::Limit(limit) => ReadError::past(source.line, limit),
        Fault::Syntax(error) => explained(&error, source),
    })
}

fn explained(error: &serde_yaml::Error, source: &Text) -> ReadError {
    // The message counts lines from the record's start: `PROBLEM at line 3 column 1, CONTEXT at line 2 ...`.
    let message = error.to_string();
    let mut parts = message.split(" at line ");
    let problem = parts.next().unwrap_or_default().split(" at position ").next().unwrap_or_default();
    // The problem may begin with the path to it, which is made of the user's own keys.
    let problem = excerpt(problem, 200);
    let context = parts.next().and_then(|part| part.split_once(", ")).map(|(_, context)| context);
    let opened = parts.next().and_then(|part| part.split(' ').next()?.parse().ok());
    let index = |line: usize| line.clamp(1, source.text.lines().count().max(1)) - 1;
    let in_file = |line: usize| source.line + index(line) as u64;
    let line = error.location().map_or(1, |location| location.line());
    if problem == "could not find expected ':'" {
        let line = opened.unwrap_or(line);
        let found = quoted(source.text.lines().nth(index(line)).unwrap_or_default().trim());
        return ReadError::at(in_file(line), format!("expected 'key: value' or ---, found {found}"));
    }
    let mut cause = format!("not valid YAML: {problem}");
    cause.extend(
        context
            .zip(opened)
            .map(|(context, opened)| format!(" {} from line {}", excerpt(context, 200), in_file(opened))),
    );
    let remedy = REMEDIES.iter().find(|(start, _)| problem.starts_with(start));
    cause.extend(remedy.map(|(_, remedy)| format!("; {remedy}")));
    ReadError::at(in_file(line), cause)
}

/// Undoes what editors, web pages and typing do to YAML, and keeps each line in its place.
fn mended(text: &str) -> String {
    let mend = |line: &str| {
        let line = line.replace('\u{a0}', " ").replace('\t', "  ");
        let indent = &line[..line.len() - line.trim_start().len()];
        match split_key(&line) {
            _ if line.starts_with('#') || line.starts_with("//") => "\n".to_owned(),
            _ if line[indent.len()..].starts_with(['–', '•']) => {
                format!("{}\n", line.replacen(['–', '•'], "-", 1))
            }
            Some((key, value)) if keys::ours(key, keys::FIRST_FORMAT).is_some() => {
                format!("{indent}{key}: {value}\n")
            }
            _ => format!("{}\n", line.trim_end()),
        }
    };
    text.lines().map(mend).collect()
}
