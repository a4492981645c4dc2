//! Builds a tree from what serde_yaml or serde_json reads, within the limits.

use std::cell::Cell;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Node, looks_typed, scan};
use crate::records::error::{Limit, NESTING, RECORD_BYTES};

pub(super) enum Failure {
    Limit(Limit),
    Tag(Range<usize>),
    /// serde_yaml's message, and its line.
    Syntax(String, usize),
}

/// None if the text is not JSON within the limits.
pub(in crate::records) fn parse_json(text: &str) -> Option<Node> {
    let source = Source { json: Some(Cell::new(text)), ..Source::new(usize::MAX) };
    let mut json = serde_json::Deserializer::from_str(text);
    let tree = Build { source: &source, levels: NESTING }.deserialize(&mut json).ok()?;
    json.end().ok().map(|()| tree)
}

/// serde_yaml would turn `1.10` into `1.1`, and not tell `no` from `'no'`. So such scalars are given to it behind a
/// mark, which makes them text. `wrappers` is how many levels enclose the record without being part of it.
pub(super) fn read_yaml(text: &str, wrappers: usize) -> Result<Node, Failure> {
    let scan = scan::check(text, wrappers).map_err(Failure::Limit)?;
    // No text holds its own hash.
    let mark = format!("v{:x}_", BuildHasherDefault::<DefaultHasher>::new().hash_one(text));
    let (mut marked, mut done) = (String::with_capacity(text.len() + mark.len() * scan.bare.len()), 0);
    for (tag, start) in scan.bare {
        if tag.start >= done {
            marked.extend([
                &text[done..tag.start],
                if tag.is_empty() { "" } else { "!!str" },
                &text[tag.end..start],
                &mark,
            ]);
            done = start;
        }
    }
    marked += &text[done..];
    let source =
        Source { mark: Some(&mark), ..Source::new(if scan.aliases > 0 { RECORD_BYTES } else { usize::MAX }) };
    let build = Build { source: &source, levels: NESTING + wrappers };
    match (build.deserialize(serde_yaml::Deserializer::from_str(&marked)), scan.tag) {
        (_, Some(tag)) => Err(Failure::Tag(tag)),
        (Ok(tree), None) => Ok(tree),
        (Err(error), None) => {
            let (message, line) =
                (error.to_string().replace(&mark, ""), error.location().map_or(1, |at| at.line()));
            let limit =
                source.passed.get().or(message.starts_with("repetition limit").then_some(Limit::Expansion));
            Err(limit.map_or(Failure::Syntax(message, line), Failure::Limit))
        }
    }
}

struct Source<'a> {
    /// In YAML, what stands before each bare scalar.
    mark: Option<&'a str>,
    /// In JSON, the text after the last number.
    json: Option<Cell<&'a str>>,
    bytes_left: Cell<usize>,
    passed: Cell<Option<Limit>>,
}

impl Source<'_> {
    fn new(bytes: usize) -> Self {
        Self { mark: None, json: None, bytes_left: Cell::new(bytes), passed: Cell::new(None) }
    }

    fn refuse<E: de::Error>(&self, limit: Limit) -> E {
        self.passed.set(Some(limit));
        E::custom(limit)
    }

    fn spend<E: de::Error>(&self, node: Node) -> Result<Node, E> {
        let left = self.bytes_left.get().checked_sub(1 + node.scalar().map_or(0, str::len));
        self.bytes_left.set(left.ok_or_else(|| self.refuse(Limit::Expansion))?);
        Ok(node)
    }

    /// A number with its own digits, which a float may not hold. YAML gets here only with a tag, as in `!!float 1`.
    fn number<E: de::Error>(&self, value: impl fmt::Debug) -> Result<Node, E> {
        let text =
            self.json.as_ref().map_or_else(|| format!("{value:?}"), |rest| next_number(rest).to_owned());
        // YAML 1.1 wants a point in every float, and a sign on its exponent.
        self.spend(Node::Bare(match text.split_once(['e', 'E']) {
            Some((digits, exponent)) => {
                let point = if digits.contains('.') { "" } else { ".0" };
                format!(
                    "{digits}{point}e{}{exponent}",
                    if exponent.starts_with(['-', '+']) { "" } else { "+" }
                )
            }
            None if text.ends_with(['f', 'N']) => text.replace("inf", ".inf").replace("NaN", ".nan"),
            None => text,
        }))
    }
}

/// Takes the first number from some JSON, and all before it.
fn next_number<'a>(json: &Cell<&'a str>) -> &'a str {
    let (mut in_string, mut is_escaped) = (false, false);
    let start = json.get().bytes().position(|byte| {
        in_string ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        !in_string && (byte == b'-' || byte.is_ascii_digit())
    });
    let rest = &json.get()[start.unwrap_or(json.get().len())..];
    json.set(rest.trim_start_matches(|c: char| c.is_ascii_digit() || "+-.eE".contains(c)));
    &rest[..rest.len() - json.get().len()]
}

/// Builds the tree. Aliases are expanded here, so size and depth are counted once more.
#[derive(Clone, Copy)]
struct Build<'a> {
    source: &'a Source<'a>,
    levels: usize,
}

impl Build<'_> {
    fn inside<E: de::Error>(self) -> Result<Self, E> {
        let levels = self.levels.checked_sub(1).ok_or_else(|| self.source.refuse(Limit::Nesting))?;
        Ok(Self { levels, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Build<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Build<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value with no tag")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        self.source.spend(Node::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Node, E> {
        self.source.spend(Node::bare(value))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Node, E> {
        self.source.number(value)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Node, E> {
        self.source.number(value)
    }

    fn visit_i128<E: de::Error>(self, value: i128) -> Result<Node, E> {
        self.source.number(value)
    }

    fn visit_u128<E: de::Error>(self, value: u128) -> Result<Node, E> {
        self.source.number(value)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Node, E> {
        self.source.number(value)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        let unmarked = self
            .source
            .mark
            .filter(|mark| text.len() >= mark.len() && text.contains(mark))
            .map(|mark| (text.starts_with(mark), text.replace(mark, "")));
        self.source.spend(match unmarked {
            Some((true, text)) if looks_typed(&text) => Node::Bare(text),
            Some((_, text)) => Node::Text(text),
            None => Node::text(text),
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let (inside, mut items) = (self.inside()?, Vec::new());
        while let Some(item) = access.next_element_seed(inside)? {
            items.push(item);
        }
        self.source.spend(Node::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let (inside, mut pairs) = (self.inside()?, Vec::new());
        while let Some(pair) = access.next_entry_seed(inside, inside)? {
            pairs.push(pair);
        }
        self.source.spend(Node::Map(pairs))
    }
}
