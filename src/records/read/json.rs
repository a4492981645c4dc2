//! Builds trees from JSON. Values are taken raw, as a number would lose digits in a float.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::records::error::{Limit, NESTING, ReadError};
use crate::records::node::{Node, Tree};
use crate::text::Input;

/// Takes one value and no more from a source whose first line has this number.
pub(super) fn read(source: &mut Input<'_>, line: u64) -> Result<Tree, ReadError> {
    let raw = Box::<RawValue>::deserialize(&mut serde_json::Deserializer::from_reader(source));
    nested(raw.map_err(|error| invalid(&error, line))?.get(), line, NESTING)
}

/// None if the text is not JSON within the limits.
pub(super) fn parse(text: &str) -> Option<Node> {
    Some(nested(serde_json::from_str::<&RawValue>(text).ok()?.get(), 1, NESTING).ok()?.node)
}

/// The keys in a table's column `Extra`: an object of strings, in which a number, list or mapping stands as its JSON.
pub(super) fn extra(cell: &str) -> Option<Vec<(Node, Node)>> {
    let value = |raw: &str| match parse(raw)? {
        Node::Text(text) if !raw.starts_with("\"\\u") => Some(typed(&text).unwrap_or(Node::Text(text))),
        other => Some(other),
    };
    let object = serde_json::from_str::<BTreeMap<String, &RawValue>>(cell).ok()?;
    object.into_iter().map(|(key, raw)| Some((Node::Text(key), value(raw.get())?))).collect()
}

/// What a string in `Extra` is read as, if not as text.
pub(in crate::records) fn typed(text: &str) -> Option<Node> {
    parse(text).filter(|value| text.trim() == text && !matches!(value, Node::Text(_) | Node::Null))
}

fn invalid(error: &serde_json::Error, first_line: u64) -> ReadError {
    let message = error.to_string();
    let problem = message.split(" at line ").next().unwrap_or_default();
    // A value that is cut short is noticed only on a later line.
    let lines_before = if error.is_eof() || error.column() <= 1 { 0 } else { error.line().saturating_sub(1) };
    ReadError::at(first_line + lines_before as u64, format_args!("not valid JSON: {problem}"))
}

fn nested(json: &str, line: u64, levels: usize) -> Result<Tree, ReadError> {
    let invalid = |error| invalid(&error, line);
    let child = |value: &RawValue| nested(value.get(), line, levels - 1).map(|tree| tree.node);
    Ok(match json.as_bytes().first() {
        Some(b'[' | b'{') if levels == 0 => return Err(ReadError::past(line, Limit::Nesting)),
        Some(b'[') => {
            let items: Vec<&RawValue> = serde_json::from_str(json).map_err(invalid)?;
            Node::List(items.into_iter().map(child).collect::<Result<_, _>>()?).into()
        }
        Some(b'{') => {
            let members =
                serde_json::Deserializer::from_str(json).deserialize_map(Members).map_err(invalid)?;
            let line_ends = Vec::from_iter(memchr::memchr_iter(b'\n', json.as_bytes()));
            let mut pairs = Vec::new();
            let mut lines = Vec::new();
            for (key, value) in members {
                let offset = value.get().as_ptr().addr() - json.as_ptr().addr();
                lines.push(line + line_ends.partition_point(|&end| end < offset) as u64);
                pairs.push((Node::Text(key), child(value)?));
            }
            Tree { node: Node::Map(pairs), lines }
        }
        Some(b'"') => Node::Text(serde_json::from_str(json).map_err(invalid)?).into(),
        Some(b'n') => Node::Null.into(),
        Some(b't' | b'f') => Node::bare(json).into(),
        _ => Node::number(json).into(),
    })
}

/// An object's members in their order.
struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| members.next_entry().transpose()).collect()
    }
}
