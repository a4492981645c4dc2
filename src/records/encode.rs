//! From a record to its keys, as YAML or JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::keys::{self, FIRST_FORMAT, Pairs};
use super::node::Node;
use super::read::json;
use super::record::Record;
use crate::text::spaced;

/// Writes records one after another, each in one piece and in the earliest format that can hold it.
#[derive(Debug)]
pub struct Writer<W> {
    sink: W,
    encode: fn(&Record) -> String,
}

impl<W: Write> Writer<W> {
    /// A writer of YAML documents, which is how froglet stores records.
    pub fn yaml(sink: W) -> Self {
        Self { sink, encode: Record::to_yaml }
    }

    /// A writer of JSON, a record a line.
    pub fn json_lines(sink: W) -> Self {
        Self { sink, encode: |record| record.to_json() + "\n" }
    }

    /// Writes a record.
    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        self.sink.write_all((self.encode)(record).as_bytes())
    }

    /// The sink, which is the caller's to flush.
    pub fn into_inner(self) -> W {
        self.sink
    }
}

impl Record {
    /// One YAML document, opened by `---`.
    pub fn to_yaml(&self) -> String {
        format!("---\n{}", Node::Map(self.pairs()).to_yaml())
    }

    /// One line of JSON, without its line end. It has the keys and values of the YAML, but its seed is a string,
    /// as JavaScript would round a number so large.
    pub fn to_json(&self) -> String {
        self.to_json_without(&[])
    }

    /// [`Record::to_json`] without some of our keys.
    pub(crate) fn to_json_without(&self, left_out: &[&str]) -> String {
        let format = self.format();
        let mut pairs = self.pairs();
        pairs.retain(|(key, _)| {
            keys::read_as(key, format, self.body.kind()).is_none_or(|ours| !left_out.contains(&ours.name))
        });
        for (key, value) in &mut pairs {
            let ours = keys::read_as(key, format, self.body.kind());
            if ours.is_some_and(|ours| ours.name.ends_with("seed")) && matches!(value, Node::Bare(_)) {
                *value = Node::Text(value.to_plain_text());
            }
        }
        Node::Map(pairs).to_json()
    }

    /// The number of the format in which it is written: the earliest that has all its keys and values.
    pub fn format(&self) -> u64 {
        Pairs::of(&self.body).format
    }

    fn pairs(&self) -> Vec<(Node, Node)> {
        let Pairs { pairs, format } = Pairs::of(&self.body);
        let ours = [("format", Node::bare(format))].into_iter().chain(pairs);
        ours.map(|(key, value)| (Node::text(key), value)).chain(self.user_keys.iter().cloned()).collect()
    }

    /// Our keys as the text of a table's cells: words with spaces between, and anything deeper as JSON.
    pub(crate) fn cells(&self) -> BTreeMap<&'static str, String> {
        let Pairs { pairs, format } = Pairs::of(&self.body);
        let cell = |value: &Node| match value {
            Node::List(items) if value.depth() == 1 => spaced(items.iter().filter_map(Node::scalar)),
            other => other.to_plain_text(),
        };
        let format = (format > FIRST_FORMAT).then(|| ("format", format.to_string()));
        let cells = pairs.iter().map(|(key, value)| (*key, cell(value))).chain(format);
        cells.filter(|(_, text)| !text.is_empty()).collect()
    }

    /// The cell for `Extra` that holds these keys. Text that would be read back as a number or the like starts with an
    /// escape, which makes no difference to any other reader of JSON.
    pub(crate) fn extra_cell(&self, keys: &BTreeMap<String, String>) -> String {
        let pair = |(key, text): (&String, &String)| {
            let pair = (Node::text(key), Node::text(text));
            let mut json = pair.1.to_json();
            if json::typed(text).is_some()
                && self.user_keys.iter().any(|(name, own)| *own == pair.1 && name.is_like(&pair.0))
            {
                json.replace_range(1..2, &format!("\\u{:04x}", json.as_bytes()[1]));
            }
            format!("{}:{json}", pair.0.to_json())
        };
        // A spreadsheet that splits at semicolons would run what follows one.
        format!("{{{}}}", Vec::from_iter(keys.iter().map(pair)).join(",")).replace(';', "\\u003b")
    }
}
