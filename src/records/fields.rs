//! A record's keys, taken one by one until only the user's own are left.

use std::collections::HashSet;
use std::fmt::Display;

use super::error::ReadError;
use super::keys::{self, Format, Key};
use super::node::Node;
use super::values::Value;

pub(super) struct Field {
    pub(super) key: Node,
    pub(super) value: Node,
    pub(super) line: u64,
    pub(super) ours: Option<&'static Key>,
}

impl Field {
    pub(super) fn new(key: Node, value: Node, line: u64) -> Self {
        Self { ours: key.scalar().and_then(keys::find), key, value, line }
    }

    pub(super) fn is(&self, name: &str) -> bool {
        self.ours.is_some_and(|key| key.name == name)
    }
}

pub(super) struct Fields {
    pub(super) all: Vec<Field>,
    /// The record's first line.
    pub(super) line: u64,
}

impl Fields {
    pub(super) fn new(fields: Vec<Field>, line: u64) -> Self {
        Self { all: merged(fields), line }
    }

    pub(super) fn add(&mut self, key: &str, value: Node) {
        self.all.retain(|field| !(field.is(key) && field.value.is_blank()));
        self.all.push(Field::new(Node::text(key), value, self.line));
    }

    /// Leaves the keys of later formats to the user. With no format, a value that fits our key is a claim.
    pub(super) fn keep_to(&mut self, format: Option<Format>) -> Result<(), ReadError> {
        let mut given = Vec::new();
        for Field { ours, value, line, .. } in &mut self.all {
            ours.take_if(|key| {
                format.map_or_else(
                    || key.since > keys::FIRST_FORMAT && !(key.fits)(value),
                    |format| key.since > format,
                )
            });
            let Some(Key { name, .. }) = ours else { continue };
            if given.contains(&name) {
                return Err(ReadError::at(
                    *line,
                    format!("'{name}' is given twice; put --- between records"),
                ));
            }
            given.push(name);
        }
        Ok(())
    }

    /// An error on the line of `key`, or else on the record's first.
    pub(super) fn error(&self, key: &str, cause: impl Display) -> ReadError {
        ReadError::at(self.line_of(key), cause)
    }

    pub(super) fn line_of(&self, key: &str) -> u64 {
        self.all.iter().find(|field| field.is(key)).map_or(self.line, |field| field.line)
    }

    /// A key with no value counts as absent.
    pub(super) fn peek(&self, key: &str) -> Option<&Node> {
        Some(&self.all.iter().find(|field| field.is(key))?.value).filter(|value| !value.is_blank())
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.peek(key).is_some()
    }

    pub(super) fn users(&self, key: &str) -> Option<&Node> {
        self.all.iter().find(|field| field.key.is_named(key)).map(|field| &field.value)
    }

    /// Reads the value of `key`, which [`Fields::into_user_keys`] will then leave out.
    pub(super) fn take<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&Node) -> Value<T>,
    ) -> Result<Option<T>, ReadError> {
        let Some(field) = self.all.iter_mut().find(|field| field.is(key)) else { return Ok(None) };
        let value = std::mem::replace(&mut field.value, Node::Null);
        field.key = Node::Null;
        let read = Some(&value).filter(|value| !value.is_blank()).map(read).transpose();
        read.map_err(|cause| ReadError::at(field.line, format_args!("{key}: {cause}")))
    }

    pub(super) fn into_user_keys(self) -> Vec<(Node, Node)> {
        let left = self.all.into_iter().filter(|field| field.ours.is_none() || field.key != Node::Null);
        left.map(|field| (field.key, field.value)).collect()
    }

    /// Each key of the user's that is spelt like one which the record lacks, and has a value to suit it.
    pub(super) fn misspellings(&self, format: Format, has_diagram: bool) -> Vec<(u64, String, &'static Key)> {
        let given = HashSet::<_>::from_iter(self.all.iter().filter_map(|field| Some(field.ours?.name)));
        let has_board = has_diagram || given.contains("board") || given.contains("fen");
        let kind = self.peek("kind").map(Node::to_plain_text).map(|kind| kind.to_lowercase());
        let is_wanted = |key: &Key| match key.name {
            name if given.contains(name) => false,
            "board" | "fen" => !has_board,
            "seed" => !has_board || (given.contains("moves") && kind.as_deref() != Some("game")),
            "moves" => given.contains("seed") || !given.contains("solution"),
            "turns" => kind.as_deref().is_none_or(|kind| kind == "solitaire"),
            _ => key.since == keys::FIRST_FORMAT || key.name == "level",
        };
        let misspelling = |field: &Field| {
            let name = field.key.scalar().filter(|_| field.ours.is_none())?;
            let meant = keys::near(name, format).find(|key| is_wanted(key) && (key.fits)(&field.value))?;
            Some((field.line, name.to_owned(), meant))
        };
        self.all.iter().filter_map(misspelling).collect()
    }
}

/// YAML's merge key, `<<`, lends the pairs of other mappings where a mapping has none of its own.
fn merged(mut fields: Vec<Field>) -> Vec<Field> {
    let merges =
        Vec::from_iter(fields.extract_if(.., |field| matches!(&field.key, Node::Bare(key) if key == "<<")));
    if merges.is_empty() {
        return fields;
    }
    let mut taken: HashSet<_> = fields.iter().map(|field| field.key.to_plain_text()).collect();
    for Field { value, line, .. } in merges {
        for lender in if let Node::List(lenders) = value { lenders } else { vec![value] } {
            let Node::Map(lent) = lender else { continue };
            let lent = merged(lent.into_iter().map(|(key, value)| Field::new(key, value, line)).collect());
            fields.extend(lent.into_iter().filter(|field| taken.insert(field.key.to_plain_text())));
        }
    }
    fields
}
