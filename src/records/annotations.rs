//! The values of a game's `variations` and `comments`: lists of a place and what stands there.

use super::keys;
use super::values::{self, Value};
use super::yaml::Node;
use crate::game::Move;
use crate::play::Place;

const VARIATION: &str = "in_variation";
const AFTER: &str = "after";
const MOVES: &str = "moves";
const TEXT: &str = "text";

pub(super) fn variations(node: &Node) -> Value<Vec<(Place, Vec<Move>)>> {
    placed(node, MOVES, |moves| {
        Some(values::moves(moves)?).filter(|moves| !moves.is_empty()).ok_or_else(|| "it has no move".into())
    })
}

pub(super) fn comments(node: &Node) -> Value<Vec<(Place, String)>> {
    placed(node, TEXT, |text| text.scalar().map(str::to_owned).ok_or_else(|| "expected some text".into()))
}

pub(super) fn write_variations(variations: &[(Place, Vec<Move>)]) -> Option<Node> {
    write(variations, MOVES, |moves| Node::texts(moves))
}

pub(super) fn write_comments(comments: &[(Place, String)]) -> Option<Node> {
    write(comments, TEXT, |text| Node::text(text))
}

fn placed<T>(node: &Node, content: &str, read: impl Fn(&Node) -> Value<T>) -> Value<Vec<(Place, T)>> {
    let form = || format!("expected {{{AFTER}: N, {content}: ...}}, and no other key but {VARIATION}");
    let item = |item: &Node| {
        let Node::Map(pairs) = item else { return Err(form()) };
        let value = |name| pairs.iter().find(|(key, _)| keys::is_named(key, name)).map(|(_, value)| value);
        match (value(VARIATION), value(AFTER), value(content)) {
            (variation, Some(after), Some(content))
                if pairs.len() == 2 + usize::from(variation.is_some()) =>
            {
                let variation = variation.map_or(Ok(0), values::number)?;
                Ok((Place { variation, after: values::number(after)? }, read(content)?))
            }
            _ => Err(form()),
        }
    };
    let Node::List(items) = node else { return Err("expected a list".to_owned()) };
    (1..)
        .zip(items)
        .map(|(number, node)| item(node).map_err(|cause| format!("item {number}: {cause}")))
        .collect()
}

fn write<T>(items: &[(Place, T)], name: &str, content: impl Fn(&T) -> Node) -> Option<Node> {
    let item = |(Place { variation, after }, value): &(Place, T)| {
        let variation = (*variation > 0).then(|| (VARIATION, Node::bare(variation)));
        let pairs = variation.into_iter().chain([(AFTER, Node::bare(after)), (name, content(value))]);
        Node::Map(pairs.map(|(key, value)| (Node::text(key), value)).collect())
    };
    (!items.is_empty()).then(|| Node::List(items.iter().map(item).collect()))
}
