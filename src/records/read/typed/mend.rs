//! Undoes what editors, web pages and typing do to YAML.

use crate::records::error::{ReadError, ReadErrorKind};
use crate::records::keys::{self, FIRST_FORMAT, split_key};
use crate::records::read::lines::Text;
use crate::records::read::shape::is_numbered_move;
use crate::records::yaml::Node;

/// Mending is tried only on what cannot be read as it is.
pub(in crate::records::read) fn parse_mended(
    source: &Text,
    parse: fn(&str, u64) -> Result<Node, ReadError>,
) -> Result<Node, ReadError> {
    let parse_again = || parse(&mended(&source.text), source.line);
    match parse(&source.text, source.line) {
        // To YAML, lines such as `rules:anti` are one long string.
        Ok(Node::Text(text)) if text.contains(':') => parse_again(),
        Err(error) if error.kind == ReadErrorKind::Malformed => parse_again().map_err(|_| error),
        read => read,
    }
}

/// It keeps each line in its place, and changes only what stands before a value.
fn mended(text: &str) -> String {
    let (mut yaml, mut top, mut in_block_text, mut last_key) = (String::new(), None, false, None);
    for line in text.lines() {
        let content = line.trim_start();
        let mut margin =
            line[..line.len() - content.len()].replace('\t', "  ").replace(char::is_whitespace, " ");
        let item = content.strip_prefix(['-', '–', '•']).filter(|item| item.starts_with(char::is_whitespace));
        margin.extend(item.map(|_| "- "));
        let content = item.unwrap_or(content).trim();
        if line.starts_with('#') || line.starts_with("//") || (content.is_empty() && item.is_none()) {
            yaml.push('\n');
            continue;
        }
        let top = *top.get_or_insert(margin.len());
        let is_top = margin.len() <= top;
        in_block_text &= !is_top;
        yaml += &match split_key(content).filter(|_| is_top) {
            _ if in_block_text && line.starts_with(' ') => line.to_owned(),
            Some((key, value)) => {
                (last_key, in_block_text) = (keys::ours(key, FIRST_FORMAT), value.starts_with(['|', '>']));
                format!("{margin}{} {value}", content[..content.len() - value.len()].trim_end())
            }
            None if is_top && is_numbered_move(content) => {
                let key = if last_key.replace("moves").is_some_and(|key| key == "moves" || key == "solution")
                {
                    " "
                } else {
                    "moves:"
                };
                format!("{margin}{key} {content}")
            }
            None => margin + content,
        };
        yaml.push('\n');
    }
    yaml
}
