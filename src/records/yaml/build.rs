//! Builds a tree from what serde_yaml or serde_json reads, within the limits.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Node, guard, looks_typed};
use crate::records::error::{Limit, NESTING, RECORD_BYTES};

pub(super) enum Fault {
    Limit(Limit),
    Syntax(serde_yaml::Error),
}

/// None if the text is not JSON within the limits.
pub(super) fn read_json(text: &str) -> Option<Node> {
    let budget = Budget::new(text, usize::MAX);
    let mut json = serde_json::Deserializer::from_str(text);
    let tree = Build { budget: &budget, levels: NESTING }.deserialize(&mut json).ok()?;
    json.end().ok().map(|()| tree)
}

/// `wrappers` is how many levels enclose the record without being part of it.
pub(super) fn read_yaml(text: &str, wrappers: usize) -> Result<Node, Fault> {
    let aliases = guard::check(text, wrappers).map_err(Fault::Limit)?;
    let budget = Budget::new(text, if aliases > 0 { RECORD_BYTES } else { usize::MAX });
    let build = Build { budget: &budget, levels: NESTING + wrappers };
    let mut tree = build.deserialize(serde_yaml::Deserializer::from_str(text)).map_err(|error| {
        let is_repetitive = error.to_string().starts_with("repetition limit");
        budget
            .passed
            .get()
            .or(is_repetitive.then_some(Limit::Expansion))
            .map_or(Fault::Syntax(error), Fault::Limit)
    })?;
    if spelling_matters(&tree) {
        Respell(&mut tree).deserialize(serde_yaml::Deserializer::from_str(text)).map_err(Fault::Syntax)?;
    }
    Ok(tree)
}

/// Whether a bare scalar is kept as the user's text, in which `1.10` must not become `1.1`.
fn spelling_matters(tree: &Node) -> bool {
    let is_number = |key: &Node| {
        matches!(key.scalar(), Some("format" | "rating" | "turns" | "seed" | "score" | "points"))
    };
    match tree {
        Node::Bare(_) => true,
        Node::Null | Node::Text(_) => false,
        Node::List(items) => items.iter().any(spelling_matters),
        Node::Map(pairs) => pairs
            .iter()
            .any(|(key, value)| !is_number(key) && (spelling_matters(key) || spelling_matters(value))),
    }
}

struct Budget<'a> {
    source: &'a str,
    bytes: Cell<usize>,
    passed: Cell<Option<Limit>>,
}

impl<'a> Budget<'a> {
    fn new(source: &'a str, bytes: usize) -> Self {
        Self { source, bytes: Cell::new(bytes), passed: Cell::new(None) }
    }

    fn refuse<E: de::Error>(&self, limit: Limit) -> E {
        self.passed.set(Some(limit));
        E::custom(limit)
    }

    fn spend<E: de::Error>(&self, node: Node) -> Result<Node, E> {
        let left = self.bytes.get().checked_sub(1 + node.scalar().map_or(0, str::len));
        self.bytes.set(left.ok_or_else(|| self.refuse(Limit::Expansion))?);
        Ok(node)
    }

    /// serde_yaml does not tell how a string was written, but it lends the very bytes of the source.
    fn is_unquoted(&self, lent: &str) -> bool {
        let offset = lent.as_ptr().addr().wrapping_sub(self.source.as_ptr().addr());
        self.source
            .get(..offset)
            .is_some_and(|before| !before.ends_with(['"', '\'']) && !before.ends_with("!!str "))
    }
}

/// Builds the tree. Aliases are expanded here, so size and depth are counted once more.
#[derive(Clone, Copy)]
struct Build<'a> {
    budget: &'a Budget<'a>,
    levels: usize,
}

impl Build<'_> {
    fn inside<E: de::Error>(self) -> Result<Self, E> {
        let levels = self.levels.checked_sub(1).ok_or_else(|| self.budget.refuse(Limit::Nesting))?;
        Ok(Self { levels, ..self })
    }

    fn bare<E: de::Error>(self, value: impl ToString) -> Result<Node, E> {
        self.budget.spend(Node::bare(value))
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
        self.budget.spend(Node::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Node, E> {
        self.bare(value)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Node, E> {
        self.bare(value)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Node, E> {
        self.bare(value)
    }

    fn visit_i128<E: de::Error>(self, value: i128) -> Result<Node, E> {
        self.bare(value)
    }

    fn visit_u128<E: de::Error>(self, value: u128) -> Result<Node, E> {
        self.bare(value)
    }

    /// YAML 1.1 wants a point in every float, and a sign on its exponent.
    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Node, E> {
        let text = format!("{value:?}");
        let Some((digits, exponent)) = text.split_once('e') else { return self.bare(text) };
        let point = if digits.contains('.') { "" } else { ".0" };
        let sign = if exponent.starts_with('-') { "" } else { "+" };
        self.bare(format!("{digits}{point}e{sign}{exponent}"))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        self.budget.spend(Node::text(text))
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Node, E> {
        let is_bare = looks_typed(text) && self.budget.is_unquoted(text);
        self.budget.spend(if is_bare { Node::bare(text) } else { Node::text(text) })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let (inside, mut items) = (self.inside()?, Vec::new());
        while let Some(item) = access.next_element_seed(inside)? {
            items.push(item);
        }
        self.budget.spend(Node::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let (inside, mut pairs) = (self.inside()?, Vec::new());
        while let Some(pair) = access.next_entry_seed(inside, inside)? {
            pairs.push(pair);
        }
        self.budget.spend(Node::Map(pairs))
    }

    fn visit_enum<A: de::EnumAccess<'de>>(self, _: A) -> Result<Node, A::Error> {
        Err(de::Error::custom("a record may hold no !tag; quote text that starts with '!'"))
    }
}

/// A second pass that fetches the source text of bare scalars, now that it is known where they are.
struct Respell<'a>(&'a mut Node);

impl<'de> DeserializeSeed<'de> for Respell<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self.0 {
            Node::Bare(text) => String::deserialize(deserializer).map(|spelling| {
                if looks_typed(&spelling) {
                    *text = spelling;
                }
            }),
            Node::Null | Node::Text(_) => de::IgnoredAny::deserialize(deserializer).map(drop),
            Node::List(_) | Node::Map(_) => deserializer.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for Respell<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("what the first pass found")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<(), A::Error> {
        let Node::List(items) = self.0 else { return Ok(()) };
        items.iter_mut().try_for_each(|item| access.next_element_seed(Respell(item)).map(drop))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<(), A::Error> {
        let Node::Map(pairs) = self.0 else { return Ok(()) };
        pairs
            .iter_mut()
            .try_for_each(|(key, value)| access.next_entry_seed(Respell(key), Respell(value)).map(drop))
    }
}
