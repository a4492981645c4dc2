//! A record as people type it: titles and keys, a diagram or a FEN, more keys, and moves.

use super::caption::{self, Part};
use super::grammar::{self, Token, next, token};
use super::rows::{self, Rows};
use super::title;
use crate::game::{Board, Position, Rules};
use crate::records::decode::{self, Found};
use crate::records::error::{ReadError, ReadErrorKind};
use crate::records::fields::Fields;
use crate::records::keys::FIRST_FORMAT;
use crate::records::node::Node;
use crate::records::record::Entry;
use crate::records::values;
use crate::text::{Input, as_typed, quoted};

/// More prose than this above a diagram is more likely a board that we cannot read.
const TITLE_LINES: usize = 3;

#[derive(Default)]
pub(super) struct Typed {
    pub(super) rules: Rules,
    /// Once a board has had moves, the next may too, so it is worth waiting for what follows it.
    expects_moves: bool,
    /// Whether the last look for moves ended because no more had come down a pipe.
    ran_dry: bool,
    /// The board that was passed on then. Moves may yet follow it.
    answered: Option<Position>,
    /// The line of a `rules` that stood apart from the last diagram, as if it were meant for all of them.
    loose_rules: Option<u64>,
}

impl Typed {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    pub(super) fn record(&mut self, lines: &mut Input<'_>) -> Found {
        let parts = caption::above(lines);
        if !rows::are_next(lines) {
            return self.without_diagram(lines, parts);
        }
        self.answered = None;
        let found = self.diagram(lines, parts)?;
        self.answered =
            found.as_ref().filter(|_| self.ran_dry).and_then(|entry| entry.record.position().ok());
        Ok(found)
    }

    /// Reads a FEN and any moves below it.
    pub(super) fn fen(&mut self, lines: &mut Input<'_>) -> Found {
        let Some(line) = lines.take() else { return Ok(None) };
        let (number, fen) = (line.number, bare_fen(line.text));
        let mut parts = Vec::new();
        if self.add_moves(lines, &mut parts) {
            parts.push(Part::new(number, Some("fen"), &fen));
            return self.entry(parts, None);
        }
        self.answered = None;
        let position = Position::from_fen(self.rules, &fen).map_err(|error| ReadError::at(number, error))?;
        self.answered = self.ran_dry.then(|| position.clone());
        Ok(Some(Entry::new(number, position.into())))
    }

    /// A game under its tags, YAML with slips in it such as tabs or `rules:anti`, or the title of a table.
    fn without_diagram(&mut self, lines: &mut Input<'_>, mut parts: Vec<Part>) -> Found {
        parts.retain(|part| token(&part.text) != Token::Heading && !grammar::words(&part.text).is_empty());
        if matches!(next(lines), Some(Token::Header(_))) && !parts.iter().any(Part::gives_board) {
            return parts.iter().try_for_each(|part| self.check_title(part, &|_| false)).map(|()| None);
        }
        let mark = lines.mark;
        let fen = lines.take_if(|line| token(line.text) == Token::Fen);
        let fen = fen.map(|line| Part::new(line.number, Some("fen"), &bare_fen(line.text)));
        let late = self.answered.take().filter(|_| parts.is_empty() && fen.is_none());
        if self.add_moves(lines, &mut parts) {
            let line = parts[0].line;
            let late =
                late.iter().flat_map(|board| [("fen", board.fen()), ("rules", board.rules().to_string())]);
            parts.extend(late.map(|(key, text)| Part::new(line, Some(key), &text)).chain(fen));
            return self.entry(parts, None);
        }
        lines.mark = mark;
        let Some(first) = parts.first() else { return Ok(None) };
        if first.key.is_none() {
            // Any keys below it are a record of their own.
            let end = parts
                .iter()
                .find(|part| part.key.is_some())
                .map_or(parts[parts.len() - 1].line + 1, |part| part.line);
            lines.rewind();
            while lines.take_if(|line| line.number < end).is_some() {}
            return Err(stray(first));
        }
        let line = first.line;
        let fields = parts.into_iter().map(|part| match part.key {
            Some(_) => part.into_field(false),
            None => Err(ReadError::at(
                part.line,
                format!("expected 'key: value' or ---, found {}", quoted(part.text.trim())),
            )),
        });
        decode::entry(Fields::new(fields.collect::<Result<_, _>>()?, line), None, self.rules)
    }

    fn diagram(&mut self, lines: &mut Input<'_>, mut parts: Vec<Part>) -> Found {
        let line = lines.peek().map_or(0, |line| line.number);
        let rows = Rows::read(lines)?;
        let is_apart = parts.last().is_some_and(|part| part.line + 1 < line);
        let above = parts.len();
        add_below(lines, &mut parts)?;
        for part in
            parts.iter().take(above + 1).skip(above.saturating_sub(1)).filter(|part| !part.is_key(true))
        {
            rows.check_neighbour(part.line, part.text.trim_start_matches('#'))?;
        }
        self.add_moves(lines, &mut parts);
        let stated = parts.iter().find(|part| part.is("rules"));
        let rules = stated.and_then(|part| values::parsed(&part.value).ok()).unwrap_or(self.rules);
        let board = rows.single_board(rules.size())?;
        let is_variant = !rules.switches().eq(self.rules.switches());
        let loose = stated.map(|part| part.line).filter(|&own| is_apart && is_variant && own < line);
        if let (Some(earlier), None) = (std::mem::replace(&mut self.loose_rules, loose), stated) {
            let cause = format!(
                "do the rules of line {earlier} hold here too? Give each diagram its own, or use --rules"
            );
            return Err(ReadError::at(line, cause));
        }
        self.entry(parts, Some((board, line)))
    }

    /// Takes the moves that follow after any gap, and the keys that touch them. It does not hold up a pipe to see.
    fn add_moves(&mut self, lines: &mut Input<'_>, parts: &mut Vec<Part>) -> bool {
        let mut end = lines.mark;
        let mut moves: Option<(u64, String)> = None;
        while (self.expects_moves || !lines.may_block())
            && let Some(line) = lines.peek()
        {
            let text = line.text.trim();
            let has_key = moves.is_none() && grammar::after_moves_key(text).is_some();
            if has_key || grammar::starts_moves(&as_typed(text)) {
                moves.get_or_insert((line.number, String::new())).1 += &caption::moves(lines);
                end = lines.mark;
            } else if text.is_empty() || text.starts_with(['#', '`']) {
                lines.take();
            } else {
                break;
            }
        }
        self.ran_dry = lines.may_block();
        lines.mark = end;
        let Some((line, text)) = moves else { return false };
        parts.push(Part::new(line, Some("moves"), &text));
        let below = caption::below(lines);
        if rows::are_next(lines) {
            lines.mark = end;
        } else {
            parts.extend(below);
        }
        self.expects_moves = true;
        true
    }

    /// Makes a record of a board and the lines around it.
    fn entry(&self, parts: Vec<Part>, diagram: Option<(Board, u64)>) -> Found {
        let (board, board_line) = diagram.unzip();
        let first_line = parts.iter().map(|part| part.line).chain(board_line).min().unwrap_or_default();
        let has_keys = parts.iter().filter(|part| part.key.is_some() && !part.is("moves")).count() > 1;
        let (keys, mut prose): (Vec<_>, Vec<_>) = parts.into_iter().partition(|part| part.is_key(has_keys));
        prose.retain(|part| !grammar::words(&part.text).is_empty());
        let title = prose.iter().filter(|part| board_line.is_none_or(|line| part.line < line));
        let title = Vec::from_iter(title.map(|part| grammar::words(&part.text)));
        if title.len() > TITLE_LINES || prose.len() - title.len() > TITLE_LINES {
            return Err(stray(&prose[0]));
        }
        let fields = keys.into_iter().map(|part| part.into_field(true));
        let mut fields = Fields::new(fields.collect::<Result<_, _>>()?, first_line);
        if is_from_show(&fields) {
            fields.add("format", Node::bare(FIRST_FORMAT));
        }
        add_side(&mut fields, &prose)?;
        prose.iter().try_for_each(|part| self.check_title(part, &|key| fields.has(key)))?;
        let title = title.join(" ");
        if !title.is_empty() && !title::only_gives_side(&title) && fields.users("title").is_none() {
            fields.add("title", Node::Text(title));
        }
        let moves_line = fields.has("moves").then(|| fields.line_of("moves"));
        decode::entry(fields, board, self.rules).map_err(|error| match error.kind {
            // The moves may be right, and the board the one that they lead to.
            ReadErrorKind::Wrong if Some(error.line) == moves_line => error.of_kind(ReadErrorKind::Malformed),
            _ => error,
        })
    }

    fn check_title(&self, part: &Part, is_given: &dyn Fn(&str) -> bool) -> Result<(), ReadError> {
        title::check(grammar::words(&part.text), is_given, self.rules)
            .map_err(|cause| ReadError::at(part.line, cause))
    }
}

/// A FEN may be in quotes or have a comment, or be as the protocol's `d` prints it.
fn bare_fen(line: &str) -> String {
    let typed = as_typed(line);
    let fen = typed[..memchr::memchr(b'#', typed.as_bytes()).unwrap_or(typed.len())].trim();
    fen.strip_prefix("fen ").unwrap_or(fen).trim_matches(['"', '\'', ',', ';']).to_owned()
}

/// `show` names no format 1, but spells the rules in full, with the kind or the score.
fn is_from_show(fields: &Fields) -> bool {
    let rules = fields.peek("rules").and_then(Node::scalar).unwrap_or_default();
    let is_in_full = rules.parse().is_ok_and(|read: Rules| read.to_string() == rules);
    is_in_full && (fields.has("kind") || fields.has("score")) && !fields.has("format") && !fields.has("moves")
}

/// Takes the lines directly below a diagram, unless they head the next one.
fn add_below(lines: &mut Input<'_>, parts: &mut Vec<Part>) -> Result<(), ReadError> {
    let says_something = |parts: &[Part]| {
        parts.iter().any(|part| part.is_key(parts.len() > 1) || title::side_in(&part.text) != Ok(None))
    };
    let mark = lines.mark;
    let below = caption::below(lines);
    if below.is_empty() || !rows::are_next(lines) {
        parts.extend(below);
    } else if says_something(&below) && !says_something(parts) {
        return Err(ReadError::at(
            below[0].line,
            "this line touches two diagrams; put a blank line on one side",
        ));
    } else {
        lines.mark = mark;
    }
    Ok(())
}

/// Adds the side to move, if it is told in words.
fn add_side(fields: &mut Fields, prose: &[Part]) -> Result<(), ReadError> {
    // `show` prints a puzzle's title and kind, and leaves its side unsaid if that is White.
    let is_open = !["side", "fen", "kind"].iter().any(|key| fields.has(key));
    let own_title = fields.users("title").and_then(Node::scalar).filter(|_| is_open);
    let words = Vec::from_iter(prose.iter().map(|part| &*part.text).chain(own_title)).join(".");
    let line = prose.last().map_or(fields.line, |part| part.line);
    match (title::side_in(&words), fields.peek("side").map(values::side)) {
        (Ok(Some(side)), None) => fields.add("side", Node::text(side)),
        (Ok(Some(told)), Some(Ok(given))) if told != given => {
            return Err(ReadError::at(line, title::TWO_SIDES));
        }
        (Err(cause), None) => return Err(ReadError::at(line, cause)),
        _ => {}
    }
    Ok(())
}

fn stray(part: &Part) -> ReadError {
    let found = quoted(part.text.trim());
    ReadError::at(
        part.line,
        format!("expected a FEN, a diagram or a record, found {found}; a comment starts with #"),
    )
}
