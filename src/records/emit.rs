//! Writes a tree as YAML or JSON.

use std::cell::Cell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::de::IgnoredAny;
use serde::{Serialize, Serializer};

use super::node::{Node, looks_typed};

impl Node {
    /// serde_yaml cannot be told how to quote, and leaves `no` and `7:42` bare, which PyYAML misreads. So
    /// scalars whose spelling matters are given to it behind a mark, which makes them harmless text, and
    /// the marks are then taken out.
    pub(super) fn to_yaml(&self) -> String {
        let mut mark = "verbatim_".to_owned();
        loop {
            let marks = Cell::new(0);
            let yaml = serde_yaml::to_string(&Yaml { node: self, mark: &mark, marks: &marks });
            let yaml = yaml.expect("a tree without tags can always be written");
            if yaml.matches(&mark).count() == marks.get() {
                return yaml.replace(&format!("{mark}\\e"), "").replace(&mark, "");
            }
            // The user's own text holds the mark, but it can hardly hold its own hash.
            mark = format!("verbatim{}_", BuildHasherDefault::<DefaultHasher>::new().hash_one(&yaml));
        }
    }

    /// serde_json would put a number through a float, so only strings are left to it.
    pub(super) fn to_json(&self) -> String {
        let string = |text: &str| serde_json::Value::from(text).to_string();
        let is_json = |text: &str| serde_json::from_str::<IgnoredAny>(text).is_ok();
        let pair = |(key, value): &(Node, Node)| format!("{}:{}", string(&flat_key(key)), value.to_json());
        match self {
            Node::Null => "null".to_owned(),
            Node::Bare(text) if matches!(&**text, "True" | "TRUE" | "False" | "FALSE") => text.to_lowercase(),
            Node::Bare(text) if is_json(text) => text.clone(),
            Node::Bare(text) | Node::Text(text) => string(text),
            Node::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(Node::to_json)).join(",")),
            Node::Map(pairs) => format!("{{{}}}", Vec::from_iter(pairs.iter().map(pair)).join(",")),
        }
    }

    /// A scalar as it is, and anything else as JSON.
    pub(super) fn to_plain_text(&self) -> String {
        match self {
            Node::Null => String::new(),
            _ => self.scalar().map_or_else(|| self.to_json(), str::to_owned),
        }
    }
}

#[derive(Clone, Copy)]
struct Yaml<'a> {
    node: &'a Node,
    mark: &'a str,
    marks: &'a Cell<usize>,
}

impl Serialize for Yaml<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let child = |node| Yaml { node, ..*self };
        let verbatim = |quote: &str, text: &str| {
            self.marks.set(self.marks.get() + 1);
            [self.mark, quote, text, quote].concat()
        };
        match self.node {
            Node::Null => serializer.serialize_unit(),
            Node::Bare(text) => serializer.serialize_str(&verbatim("", text)),
            Node::Text(text) if looks_typed(text) => serializer.serialize_str(&verbatim("'", text)),
            // YAML 1.1 and 1.2 agree on these line ends only if they are escaped, which a control character brings about.
            Node::Text(text) if text.contains(['\u{85}', '\u{2028}', '\u{2029}']) => {
                serializer.serialize_str(&verbatim("", &format!("\x1b{text}")))
            }
            Node::Text(text) => serializer.serialize_str(text),
            Node::List(items) => serializer.collect_seq(items.iter().map(child)),
            Node::Map(pairs) => {
                serializer.collect_map(pairs.iter().map(|(key, value)| (child(key), child(value))))
            }
        }
    }
}

/// JSON's keys are strings. YAML's may be lists or mappings, whose scalars are strung together.
fn flat_key(key: &Node) -> String {
    match key {
        Node::Null => "null".to_owned(),
        Node::Bare(text) | Node::Text(text) => text.clone(),
        _ => Vec::from_iter(key.children().into_iter().map(flat_key)).join(" "),
    }
}
