//! Lends the anchors of a top-level list's earlier items to its later ones.
//!
//! PyYAML writes a value that several records share only once, with an anchor, and then aliases. Items are parsed
//! one at a time, so one with such an alias is parsed behind the text of just those that it needs.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::lines::Text;
use crate::records::error::{ANCHORED_BYTES, Limit, RECORD_BYTES, ReadError};
use crate::records::yaml::{Node, parse_item, scan};

/// About what it costs to remember a name, or that one item needs another.
const ENTRY_BYTES: usize = 64;

/// Items as block YAML, by their place in the file.
type Items = BTreeMap<u64, Arc<str>>;

#[derive(Default)]
pub(super) struct Anchors {
    /// For each name, the item that defines it and all those that this one needs.
    lenders: HashMap<String, Arc<Items>>,
    count: u64,
    bytes: usize,
}

impl Anchors {
    /// The tree of an item. `alone` parses one that needs no other.
    pub(super) fn parse(
        &mut self,
        item: &Text,
        alone: impl FnOnce(&Text) -> Result<Node, ReadError>,
    ) -> Result<Node, ReadError> {
        let links = scan::links(&item.text);
        let mut needed = Items::new();
        for name in &links.borrowed {
            match self.lenders.get(name) {
                Some(items) => needed.extend(items.iter().map(|(&place, text)| (place, Arc::clone(text)))),
                None if self.is_full() => return Err(ReadError::past(item.line, Limit::Anchors)),
                None => return alone(item),
            }
        }
        let tree = if needed.is_empty() { alone(item) } else { parse_behind(&needed, item) };
        if !links.defined.is_empty() {
            self.remember(links.defined, needed, item, tree.is_ok());
        }
        tree
    }

    fn remember(&mut self, names: Vec<String>, mut items: Items, item: &Text, is_sound: bool) {
        if self.is_full() || !is_sound {
            // An older anchor of the same name must not stand in for this one.
            names.iter().for_each(|name| drop(self.lenders.remove(name)));
            return;
        }
        self.count += 1;
        self.bytes += item.text.len() + ENTRY_BYTES * (names.len() + items.len());
        items.insert(self.count, as_block_item(&item.text).into());
        let items = Arc::new(items);
        self.lenders.extend(names.into_iter().map(|name| (name, Arc::clone(&items))));
    }

    fn is_full(&self) -> bool {
        self.bytes > ANCHORED_BYTES
    }
}

fn parse_behind(needed: &Items, item: &Text) -> Result<Node, ReadError> {
    if needed.values().map(|text| text.len()).sum::<usize>() > RECORD_BYTES {
        return Err(ReadError::past(item.line, Limit::Expansion));
    }
    let before = String::from_iter(needed.values().map(|text| &**text));
    let line = item.line.saturating_sub(before.lines().count() as u64);
    parse_item(&(before + &as_block_item(&item.text)), line)
        .map_err(|error| ReadError { line: error.line.max(item.line), ..error })
}

fn as_block_item(item: &str) -> String {
    if item.trim_start().starts_with('-') { item.to_owned() } else { format!("- {item}") }
}
