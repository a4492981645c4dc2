//! Builds trees from the events of the YAML parser, within the limits.

use std::collections::HashMap;
use std::sync::mpsc::{self, Sender};

use saphyr_parser::{BufferedInput, Event, Parser, ScalarStyle, ScanError, Span, Tag};

use crate::records::error::{ALIASES, ANCHORED_BYTES, Limit, NESTING, ReadError};
use crate::records::node::{Node, Tree, looks_typed};
use crate::text::{Input, Line, RECORD_BYTES, excerpt, quoted};

/// The tags that say nothing which a record does not keep.
const HARMLESS_TAGS: [&str; 5] = ["!!str", "!!seq", "!!map", "!!python/tuple", "!!python/unicode"];
/// The tags that a scalar can do without, once it is out of its quotes.
const TYPE_TAGS: [&str; 4] = ["!!int", "!!float", "!!bool", "!!timestamp"];
/// Part of a complaint of the parser's, and what usually fixes it.
const REMEDIES: [(&str, &str); 4] = [
    ("mapping values are not allowed", "; check the indent, and put a value that holds ': ' in quotes"),
    ("unknown anchor", "; put a value that starts with '*' in quotes"),
    ("unexpected character", "; put a value that starts with a sign in quotes"),
    ("did not find expected key", "; check the indent, and put a value with quotes or brackets in quotes"),
];
/// The parser looks a little past the end of an item, so it is given this one to look at.
const SPACER: &str = "- ~                                \n";
/// About what a node of a remembered value costs besides its text.
const NODE_BYTES: usize = 16;

/// Takes lines for the parser, without so much of their indent.
pub(super) fn take(lines: &mut Input<'_>, indent: usize, mut wanted: impl FnMut(Line<'_>) -> bool) -> String {
    let mut text = String::new();
    while let Some(line) = lines.take_if(&mut wanted) {
        // YAML 1.1 has more line ends, after which its writers indent.
        let mut parts = line.text[line.indent().min(indent)..].split_inclusive(['\u{2028}', '\u{2029}']);
        text.extend(parts.next());
        text.extend(parts.map(|part| part.trim_start_matches(' ')).chain(["\n"]));
    }
    text
}

/// One document, whose first line has this number.
pub(super) fn document(text: &str, line: u64) -> Result<Tree, ReadError> {
    let mut parser = Parser::new_from_str(text);
    let mut anchors = Anchors::default();
    let mut builder = Builder::new(&mut parser, &mut anchors, text, line, 0);
    let mut tree = Tree::from(Node::Null);
    loop {
        match builder.event()? {
            (Event::StreamEnd, _) => return Ok(tree),
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            // A list of records is no level of theirs.
            root @ (Event::SequenceStart(..), _) => tree = builder.root(root, NESTING + 1)?,
            root => tree = builder.root(root, NESTING)?,
        }
    }
}

pub(super) fn is_valid(text: &str) -> bool {
    Parser::new_from_str(text).all(|event| event.is_ok())
}

/// A top-level list, which one parser reads an item at a time, so that later items can use earlier anchors.
pub(super) struct List {
    parser: Parser<'static, BufferedInput<Box<dyn Iterator<Item = char> + Send>>>,
    feed: Sender<Vec<char>>,
    lines_fed: usize,
    anchors: Anchors,
}

impl List {
    pub(super) fn new() -> Self {
        let (feed, fed) = mpsc::channel();
        let chars = SPACER.chars().chain(std::iter::from_fn(move || fed.try_recv().ok()).flatten());
        let parser = Parser::new(BufferedInput::new(Box::new(chars) as Box<_>));
        Self { parser, feed, lines_fed: 1, anchors: Anchors::default() }
    }

    /// The item with this text. After an error the list starts afresh.
    pub(super) fn item(&mut self, text: &str, line: u64) -> Result<Tree, ReadError> {
        self.parse(text, line).inspect_err(|_| *self = Self::new())
    }

    fn parse(&mut self, text: &str, line: u64) -> Result<Tree, ReadError> {
        self.feed.send(text.chars().chain(SPACER.chars()).collect()).expect("the parser holds the other end");
        let mut builder = Builder::new(&mut self.parser, &mut self.anchors, text, line, self.lines_fed);
        self.lines_fed += text.lines().count() + 1;
        while !matches!(builder.event()?.0, Event::Scalar(..) | Event::StreamEnd) {}
        let root = builder.event()?;
        builder.root(root, NESTING)
    }
}

#[derive(Default)]
struct Anchors {
    values: HashMap<usize, Node>,
    bytes: usize,
}

type Events<'a, 'text> = &'a mut dyn Iterator<Item = Result<(Event<'text>, Span), ScanError>>;

struct Builder<'a, 'text> {
    events: Events<'a, 'text>,
    anchors: &'a mut Anchors,
    text: &'a str,
    first_line: u64,
    /// The lines that the parser saw before `text`.
    lines_before: usize,
    aliases: usize,
    expansion: usize,
}

impl<'a, 'text> Builder<'a, 'text> {
    fn new(
        events: Events<'a, 'text>,
        anchors: &'a mut Anchors,
        text: &'a str,
        line: u64,
        before: usize,
    ) -> Self {
        Self { events, anchors, text, first_line: line, lines_before: before, aliases: 0, expansion: 0 }
    }

    fn line(&self, parsers_line: usize) -> u64 {
        self.first_line + parsers_line.saturating_sub(self.lines_before + 1) as u64
    }

    fn past(&self, limit: Limit) -> ReadError {
        ReadError::past(self.first_line, limit)
    }

    fn event(&mut self) -> Result<(Event<'text>, Span), ReadError> {
        self.events.next().unwrap_or(Ok((Event::StreamEnd, Span::default()))).map_err(|error| {
            let problem = excerpt(error.info(), 200);
            if problem.contains("recursion limit") {
                return self.past(Limit::Nesting);
            }
            let remedy = REMEDIES.iter().find(|(part, _)| problem.contains(part)).map_or("", |pair| pair.1);
            let last_line = self.line(self.lines_before + self.text.trim_end().lines().count());
            let line = self.line(error.marker().line()).min(last_line);
            ReadError::at(line, format_args!("not valid YAML: {problem}{remedy}"))
        })
    }

    /// The value that starts with this event, and may have so many levels.
    fn tree(&mut self, (event, span): (Event<'text>, Span), levels: usize) -> Result<Tree, ReadError> {
        let line = self.line(span.start.line());
        let (tree, anchor) = match event {
            Event::Alias(anchor) => (self.alias(anchor, levels)?.into(), 0),
            Event::Scalar(text, style, anchor, tag) => {
                (scalar(text.into_owned(), style, tag.as_deref(), line)?.into(), anchor)
            }
            Event::SequenceStart(anchor, tag) => {
                let (items, lines) = self.children(tag.as_deref(), line, levels)?;
                (Tree { node: Node::List(items), lines }, anchor)
            }
            Event::MappingStart(anchor, tag) => {
                let (nodes, lines) = self.children(tag.as_deref(), line, levels)?;
                let mut nodes = nodes.into_iter();
                let pairs = std::iter::from_fn(|| nodes.next().zip(nodes.next())).collect();
                (Tree { node: Node::Map(pairs), lines: lines.into_iter().step_by(2).collect() }, anchor)
            }
            _ => return Err(ReadError::at(line, "not valid YAML: a value is missing")),
        };
        if anchor > 0 {
            self.anchors.bytes += tree.node.size(NODE_BYTES);
            if self.anchors.bytes > ANCHORED_BYTES {
                return Err(self.past(Limit::Anchors));
            }
            self.anchors.values.insert(anchor, tree.node.clone());
        }
        Ok(tree)
    }

    fn children(
        &mut self,
        tag: Option<&Tag>,
        line: u64,
        levels: usize,
    ) -> Result<(Vec<Node>, Vec<u64>), ReadError> {
        if let Some(tag) = tag.map(spelling).filter(|tag| !HARMLESS_TAGS.contains(&tag.as_str())) {
            return Err(lost_tag(&tag, line));
        }
        let levels = levels.checked_sub(1).ok_or_else(|| self.past(Limit::Nesting))?;
        let mut nodes = Vec::new();
        let mut lines = Vec::new();
        loop {
            let event = self.event()?;
            if matches!(event.0, Event::SequenceEnd | Event::MappingEnd) {
                return Ok((nodes, lines));
            }
            lines.push(self.line(event.1.start.line()));
            nodes.push(self.tree(event, levels)?.node);
        }
    }

    fn alias(&mut self, anchor: usize, levels: usize) -> Result<Node, ReadError> {
        // An anchor that has no value yet holds its own alias.
        let value = self.anchors.values.get(&anchor).filter(|value| value.depth() <= levels);
        let value = value.ok_or_else(|| self.past(Limit::Nesting))?;
        self.aliases += 1;
        self.expansion += value.size(1);
        if self.aliases > ALIASES {
            return Err(self.past(Limit::Aliases));
        }
        // The record is refused at its end, unless it also has too many aliases, which is plainer to see.
        Ok(if self.is_overgrown() { Node::Null } else { value.clone() })
    }

    fn is_overgrown(&self) -> bool {
        self.aliases > 0 && self.text.len() + self.expansion > RECORD_BYTES
    }

    fn root(&mut self, event: (Event<'text>, Span), levels: usize) -> Result<Tree, ReadError> {
        let tree = self.tree(event, levels)?;
        if self.is_overgrown() { Err(self.past(Limit::Expansion)) } else { Ok(tree) }
    }
}

fn scalar(text: String, style: ScalarStyle, tag: Option<&Tag>, line: u64) -> Result<Node, ReadError> {
    Ok(match tag.map(spelling).as_deref() {
        None if style != ScalarStyle::Plain => Node::Text(text),
        None | Some("!!null") => Node::unquoted(text),
        // Without its tag, `1` would be no float.
        Some("!!float") if text.parse::<i128>().is_ok() => Node::Bare(text + ".0"),
        Some("!!float") if text.parse::<f64>().is_ok_and(f64::is_finite) => Node::number(&text),
        Some(tag) if TYPE_TAGS.contains(&tag) && looks_typed(&text) => Node::Bare(text),
        Some(tag) if HARMLESS_TAGS.contains(&tag) => Node::Text(text),
        Some(tag) => return Err(lost_tag(tag, line)),
    })
}

fn spelling(tag: &Tag) -> String {
    format!("{}{}", if tag.is_yaml_core_schema() { "!!" } else { &tag.handle }, tag.suffix)
}

fn lost_tag(tag: &str, line: u64) -> ReadError {
    let tag = quoted(tag);
    ReadError::at(line, format!("a record may hold no !tag, such as {tag}; quote text that starts with '!'"))
}
