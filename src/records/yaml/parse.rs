//! Reads one record's text into a tree, or explains why it is not YAML. Each function takes the text and the
//! number of its first line.

use super::Node;
use super::build::{Failure, parse_json, read_yaml};
use crate::records::error::ReadError;
use crate::text::{excerpt, quoted};

/// The start of a complaint of serde_yaml's, and what usually mends it.
const REMEDIES: [(&str, &str); 4] = [
    ("mapping values are not allowed", "check the indent, and put a value that holds ': ' in quotes"),
    ("unknown anchor", "put a value that starts with '*' in quotes"),
    ("found character that cannot start any token", "put a value that starts with a sign in quotes"),
    ("did not find expected key", "check the indent, and put a value that has quotes or brackets in quotes"),
];

pub(in crate::records) fn parse_document(text: &str, first_line: u64) -> Result<Node, ReadError> {
    parse_yaml(text, first_line, 0)
}

/// The last item of a block list.
pub(in crate::records) fn parse_item(list: &str, first_line: u64) -> Result<Node, ReadError> {
    Ok(match parse_yaml(list, first_line, 1)? {
        Node::List(mut items) => items.pop().unwrap_or(Node::Null),
        other => other,
    })
}

/// JSON is almost YAML, but serde_yaml refuses the way that it escapes an emoji.
pub(in crate::records) fn parse_flow(text: &str, first_line: u64) -> Result<Node, ReadError> {
    parse_json(text).map_or_else(|| parse_document(text, first_line), Ok)
}

fn parse_yaml(text: &str, first_line: u64, wrappers: usize) -> Result<Node, ReadError> {
    read_yaml(text, wrappers).map_err(|failure| match failure {
        Failure::Limit(limit) => ReadError::past(first_line, limit),
        Failure::Syntax(message, line) => explained(&message, line, text, first_line),
        Failure::Tag(at) => {
            let lines_before = text.as_bytes()[..at.start].iter().filter(|&&byte| byte == b'\n').count();
            let tag = quoted(&String::from_utf8_lossy(&text.as_bytes()[at]));
            let cause = format!("a record may hold no !tag, such as {tag}; quote text that starts with '!'");
            ReadError::at(first_line + lines_before as u64, cause)
        }
    })
}

fn explained(message: &str, line: usize, text: &str, first_line: u64) -> ReadError {
    // The message counts lines from the record's start: `PROBLEM at line 3 column 1, CONTEXT at line 2 ...`.
    let mut parts = message.split(" at line ");
    let problem = parts.next().unwrap_or_default().split(" at position ").next().unwrap_or_default();
    // The problem may begin with the path to it, which is made of the user's own keys.
    let problem = excerpt(problem, 200);
    let context = parts.next().and_then(|part| part.split_once(", ")).map(|(_, context)| context);
    let opened = parts.next().and_then(|part| part.split(' ').next()?.parse().ok());
    let index = |line: usize| line.clamp(1, text.lines().count().max(1)) - 1;
    let in_file = |line: usize| first_line + index(line) as u64;
    if problem == "could not find expected ':'" {
        let line = opened.unwrap_or(line);
        let found = quoted(text.lines().nth(index(line)).unwrap_or_default().trim());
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
