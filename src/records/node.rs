//! A value of YAML or JSON, with its spelling.

/// A value as it was written, so that it can be written again with the same meaning for every YAML reader.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Node {
    Null,
    /// A scalar whose type is the reader's to decide: `12`, `1.10`, `true`, and unquoted `no` or `2024-05-01`.
    Bare(String),
    /// A string for every reader.
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

/// A parsed value, with the line of each of its keys or items.
pub(super) struct Tree {
    pub(super) node: Node,
    pub(super) lines: Vec<u64>,
}

impl From<Node> for Tree {
    fn from(node: Node) -> Self {
        Self { node, lines: Vec::new() }
    }
}

impl Node {
    pub(super) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub(super) fn bare(value: impl ToString) -> Self {
        Self::Bare(value.to_string())
    }

    pub(super) fn texts<T: ToString>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Self::text).collect())
    }

    /// What YAML makes of a scalar without quotes.
    pub(super) fn unquoted(text: String) -> Self {
        match &*text {
            "" | "~" | "null" | "Null" | "NULL" => Self::Null,
            _ if looks_typed(&text) => Self::Bare(text),
            _ => Self::Text(text),
        }
    }

    /// A number with its own digits. YAML 1.1 wants a point in every float, and a sign on its exponent.
    pub(super) fn number(text: &str) -> Self {
        let Some((digits, exponent)) = text.split_once(['e', 'E']) else { return Self::bare(text) };
        let point = if digits.contains('.') { "" } else { ".0" };
        let sign = if exponent.starts_with(['-', '+']) { "" } else { "+" };
        Self::Bare(format!("{digits}{point}e{sign}{exponent}"))
    }

    pub(super) fn is_named(&self, name: &str) -> bool {
        self.scalar().is_some_and(|key| key.eq_ignore_ascii_case(name))
    }

    /// The items of a list, or the keys and values of a mapping.
    pub(super) fn children(&self) -> Vec<&Node> {
        match self {
            Self::List(items) => items.iter().collect(),
            Self::Map(pairs) => pairs.iter().flat_map(|(key, value)| [key, value]).collect(),
            _ => Vec::new(),
        }
    }

    /// The bytes of its text, and so many more for each node.
    pub(super) fn size(&self, per_node: usize) -> usize {
        let below: usize = self.children().iter().map(|child| child.size(per_node)).sum();
        per_node + self.scalar().map_or(below, str::len)
    }

    pub(super) fn depth(&self) -> usize {
        let below = self.children().into_iter().map(Self::depth).max().unwrap_or(0);
        below + usize::from(matches!(self, Self::List(_) | Self::Map(_)))
    }

    pub(super) fn is_blank(&self) -> bool {
        *self == Self::Null || self.scalar().is_some_and(|text| text.trim().is_empty())
    }

    /// Whether the two are the same, but for quotes and for a list around a single value.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List(items), Self::Bare(_) | Self::Text(_)) if items.len() == 1 => items[0].is_like(other),
            _ => self.to_plain_text() == other.to_plain_text(),
        }
    }

    pub(super) fn scalar(&self) -> Option<&str> {
        match self {
            Self::Bare(text) | Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

/// Whether some reader of YAML 1.1 or 1.2 might take this, unquoted, for anything but a string.
pub(super) fn looks_typed(text: &str) -> bool {
    const WORDS: [&str; 16] = [
        "y", "n", "yes", "no", "on", "off", "true", "false", "null", "~", "=", "<<", ".nan", ".inf", "+.inf",
        "-.inf",
    ];
    let in_number_or_date = |byte: u8| byte.is_ascii_hexdigit() || b"+-._: xXoOtTZ".contains(&byte);
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let digits = unsigned.strip_prefix('.').unwrap_or(unsigned);
    // Text that cannot stand bare at all is quoted by serde_yaml.
    let could_be_bare = !text.ends_with([':', ' ']) && !text.contains(": ");
    WORDS.iter().any(|word| text.eq_ignore_ascii_case(word))
        || (digits.starts_with(|c: char| c.is_ascii_digit() || c == '_')
            && text.bytes().all(in_number_or_date)
            && could_be_bare)
}
