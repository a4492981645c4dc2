//! A record's keys, taken one by one until only the user's own are left.

use std::collections::HashSet;
use std::fmt::Display;

use super::error::ReadError;
use super::keys::{self, FIRST_FORMAT, Format, split_key};
use super::misspelling;
use super::values::{self, Value};
use super::yaml::Node;
use crate::text::quoted;

pub(super) struct Fields<'a> {
    pairs: Vec<(Node, Node)>,
    /// A key of a later format is the user's, and is never taken.
    pub(super) format: Format,
    source: &'a str,
    first_line: u64,
}

impl<'a> Fields<'a> {
    pub(super) fn new(pairs: Vec<(Node, Node)>, source: &'a str, first_line: u64) -> Self {
        Self { pairs: merged(pairs), format: FIRST_FORMAT, source, first_line }
    }

    /// An error on the line of `key`, or else on the record's first.
    pub(super) fn fault(&self, key: &str, cause: impl Display) -> ReadError {
        ReadError::at(self.line_of(key), cause)
    }

    pub(super) fn line_of(&self, key: &str) -> u64 {
        self.lines_of(key).next().unwrap_or(self.first_line)
    }

    fn lines_of(&self, key: &str) -> impl Iterator<Item = u64> {
        (self.first_line..).zip(self.source.lines()).filter_map(move |(number, line)| {
            let (found, _) = split_key(line.trim_start().trim_start_matches("- "))?;
            found.eq_ignore_ascii_case(key).then_some(number)
        })
    }

    pub(super) fn peek(&self, key: &str) -> Option<&Node> {
        Some(&self.pairs[self.place_of(key)?].1).filter(|value| !value.is_blank())
    }

    fn place_of(&self, key: &str) -> Option<usize> {
        self.pairs
            .iter()
            .position(|(name, _)| keys::is_named(name, key))
            .filter(|_| keys::since(key) <= self.format)
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &Node> {
        self.pairs.iter().map(|(key, _)| key)
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.peek(key).is_some()
    }

    /// Removes `key` and reads its value as notation. A key with no value counts as absent.
    pub(super) fn take<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&Node) -> Value<T>,
    ) -> Result<Option<T>, ReadError> {
        self.take_verbatim(key, |value| read(&value.as_typed()))
    }

    /// [`Fields::take`] for a name, which keeps its typography.
    pub(super) fn take_name(&mut self, key: &str) -> Result<Option<String>, ReadError> {
        self.take_verbatim(key, values::text)
    }

    /// A key that holds a list of mappings, as if the records were under it.
    pub(super) fn wrapper(&self) -> Option<&str> {
        let holds_records =
            |value: &Node| matches!(value, Node::List(items) if matches!(items.first(), Some(Node::Map(_))));
        self.pairs.iter().find(|(_, value)| holds_records(value))?.0.scalar()
    }

    pub(super) fn take_verbatim<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&Node) -> Value<T>,
    ) -> Result<Option<T>, ReadError> {
        let Some(place) = self.place_of(key) else { return Ok(None) };
        let value =
            Some(self.pairs.remove(place).1).filter(|value| !value.is_blank()).as_ref().map(read).transpose();
        value.map_err(|cause| self.fault(key, format_args!("{key}: {cause}")))
    }

    /// Refuses a key of ours that is given twice or misspelt: either would be misread without a word.
    pub(super) fn check_keys(&self, has_diagram: bool) -> Result<(), ReadError> {
        let mut given = Vec::new();
        for ours in self.pairs.iter().filter_map(|(key, _)| keys::ours(key.scalar()?, self.format)) {
            if given.contains(&ours) {
                let line = self.lines_of(ours).nth(1).unwrap_or(self.first_line);
                return Err(ReadError::at(
                    line,
                    format!("'{ours}' is given twice; records are parted by ---"),
                ));
            }
            given.push(ours);
        }
        misspelling::find(&self.pairs, self.format, has_diagram).map_or(Ok(()), |(key, meant)| {
            Err(self.fault(key, format!("unknown key {}; did you mean '{meant}'?", quoted(key))))
        })
    }

    pub(super) fn into_user_keys(self) -> Vec<(Node, Node)> {
        self.pairs
    }
}

/// YAML's merge key, `<<`, lends the pairs of other mappings where a mapping has none of its own.
fn merged(pairs: Vec<(Node, Node)>) -> Vec<(Node, Node)> {
    let is_merge = |(key, _): &(Node, Node)| matches!(key, Node::Bare(key) if key == "<<");
    if !pairs.iter().any(is_merge) {
        return pairs;
    }
    let (merges, mut own): (Vec<_>, Vec<_>) = pairs.into_iter().partition(is_merge);
    let mut taken: HashSet<_> = own.iter().map(|(key, _)| key.to_plain_text()).collect();
    let lenders = merges.into_iter().flat_map(|(_, value)| match value {
        Node::List(lenders) => lenders,
        lender => vec![lender],
    });
    for lender in lenders {
        if let Node::Map(lent) = lender {
            own.extend(merged(lent).into_iter().filter(|(key, _)| taken.insert(key.to_plain_text())));
        }
    }
    own
}
