//! What an engine says of itself before `ugiok`, and how it says that something is wrong.

use crate::game::Rules;

/// Bounds the memory that an engine can take.
const MAX_OPTIONS: usize = 1024;
const MAX_DECLARATION_BYTES: usize = 16 * 1024;

/// The protocol has no error reply, so these are the words that engines use for one.
const ERROR_WORDS: [&str; 13] = [
    "error",
    "unknown",
    "unsupported",
    "unrecognised",
    "unrecognized",
    "invalid",
    "illegal",
    "refused",
    "cannot",
    "no such",
    "not supported",
    "not support",
    "not implemented",
];

#[derive(Clone, Debug, Default)]
pub(crate) struct Greeting {
    /// From `id name`.
    pub(crate) name: Option<String>,
    pub(crate) options: Vec<Declaration>,
}

/// An `option` line.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Declaration {
    pub(crate) name: String,
    pub(crate) default: Option<String>,
    pub(crate) min: Option<i64>,
    pub(crate) max: Option<i64>,
    /// The values of a `combo`.
    pub(crate) vars: Vec<String>,
}

impl Greeting {
    /// Takes what a line declares, if anything.
    pub(crate) fn hear(&mut self, line: &str) {
        if line.len() > MAX_DECLARATION_BYTES {
            return;
        }
        match &Vec::from_iter(line.split_whitespace())[..] {
            ["id", "name", name @ ..] if !name.is_empty() => self.name = Some(name.join(" ")),
            ["option", words @ ..] if self.options.len() < MAX_OPTIONS => {
                self.options.extend(Declaration::read(words));
            }
            _ => {}
        }
    }

    /// The option of this name, in any case and spacing. Chess engines call `Skill` `Skill Level`.
    pub(crate) fn option(&self, name: &str) -> Option<&Declaration> {
        let plain = |name: &str| name.to_lowercase().replace(' ', "");
        let find = |wanted: &str| self.options.iter().find(|option| plain(&option.name) == wanted);
        find(&plain(name)).or_else(|| find("skilllevel").filter(|_| plain(name) == "skill"))
    }
}

impl Declaration {
    fn read(words: &[&str]) -> Option<Self> {
        let (name, fields) =
            words.split_at(words.iter().position(|&word| word == "type").unwrap_or(words.len()));
        let name = name.strip_prefix(&["name"]).filter(|name| !name.is_empty())?.join(" ");
        let mut option = Self { name, ..Self::default() };
        for field in fields.chunk_by(|_, next| !["default", "min", "max", "var"].contains(next)) {
            let value = field[1..].join(" ");
            match field[0] {
                "default" => option.default = Some(value),
                "min" => option.min = value.parse().ok(),
                "max" => option.max = value.parse().ok(),
                "var" => option.vars.push(value),
                _ => {}
            }
        }
        Some(option)
    }

    /// Whether a value lies within the declared range, and among the declared choices.
    pub(crate) fn allows(&self, value: &str) -> bool {
        let range = self.min.unwrap_or(i64::MIN)..=self.max.unwrap_or(i64::MAX);
        let is_spin = self.min.is_some() || self.max.is_some();
        (!is_spin || value.parse().is_ok_and(|number| range.contains(&number)))
            && (self.vars.is_empty() || self.vars.iter().any(|var| var.eq_ignore_ascii_case(value)))
    }

    /// The choices that are rules strings, each with the engine's own spelling.
    pub(crate) fn rule_sets(&self) -> impl Iterator<Item = (Rules, &str)> {
        self.vars.iter().filter_map(|var| Some((var.parse().ok()?, var.as_str())))
    }
}

/// Whether an engine's line reports an error.
pub(crate) fn is_error(line: &str) -> bool {
    let is_report = match line.split_whitespace().next() {
        Some("info") => mentions(line, "string"),
        Some("id" | "option") => false,
        _ => true,
    };
    is_report && ERROR_WORDS.iter().any(|words| mentions(line, words))
}

/// Whether a line holds these whole words, in any case and with any punctuation.
pub(super) fn mentions(line: &str, words: &str) -> bool {
    let padded = |text: &str| {
        format!(" {} ", text.to_lowercase().replace(|c: char| !c.is_alphanumeric() && c != '_', " "))
    };
    padded(line).contains(&padded(words))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn declarations_are_read_with_their_spaces_ranges_and_choices() {
        let mut greeting = Greeting::default();
        for line in [
            "id name  Tad pole 2",
            "option name Skill Level type spin default 20 min 0 max 20",
            "option name rules type combo default froglet var froglet var Anti var chess",
            "option name",
            "option type spin",
        ] {
            greeting.hear(line);
        }
        assert_eq!((greeting.name.as_deref(), greeting.options.len()), (Some("Tad pole 2"), 2));
        let skill = greeting.option("Skill").unwrap();
        assert_eq!(["0", "20", "21", "x"].map(|value| skill.allows(value)), [true, true, false, false]);
        let rules = greeting.option("Rules").unwrap();
        assert_eq!(Vec::from_iter(rules.rule_sets().map(|(_, var)| var)), ["froglet", "Anti"]);
        assert_eq!(greeting.option("Hash"), None);
    }

    #[test]
    fn errors_are_told_from_chatter() {
        for line in
            ["info string error: Rules", "No such option: Rules", "ERROR bad value", "Unknown command: 'x'"]
        {
            assert!(is_error(line), "{line}");
        }
        for line in ["info string rules set", "info depth 1 error 3", "info string error_margin 2", "readyok"]
        {
            assert!(!is_error(line), "{line}");
        }
    }
}
