//! Every word of the pages, the book and the pictures, in one language. `../languages/` holds the words.

mod message;
mod plurals;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::{Serialize, Serializer};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use self::message::Message;
use self::plurals::Plurals;
use crate::text::quoted;

/// The key whose value is the language's BCP 47 tag, which chooses the plural rules.
const TAG: &str = "language.tag";
const OWN: Strings = Strings {
    en: include_str!("../languages/en.json"),
    eo: include_str!("../languages/eo.json"),
    de: include_str!("../languages/de.json"),
};

/// The built-in languages, by their tags.
pub(crate) const LANGUAGES: [(&str, Language); 3] =
    [("en", Language::English), ("eo", Language::Esperanto), ("de", Language::German)];

/// A built-in language. Esperanto and German are model-written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `eo`.
    Esperanto,
    /// `de`.
    German,
}

impl Language {
    /// The language with this tag, such as `de`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        LANGUAGES.into_iter().find(|&(known, _)| known == tag).map(|(_, language)| language)
    }
}

/// The messages of one part of the program in each built-in language, each as a JSON object of strings.
pub(crate) struct Strings {
    pub(crate) en: &'static str,
    pub(crate) eo: &'static str,
    pub(crate) de: &'static str,
}

impl Strings {
    fn json(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.en,
            Language::Esperanto => self.eo,
            Language::German => self.de,
        }
    }
}

/// The words of an export. A message is only ever text, never markup.
#[derive(Clone, Debug)]
pub struct Catalogue {
    messages: BTreeMap<String, Message>,
    plurals: Plurals,
    is_right_to_left: bool,
}

/// As the pages read it: the messages, and two more that say what follows from the language's tag.
impl Serialize for Catalogue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let derived = [
            ("language.direction", Message::text(self.direction().into())),
            ("language.plurals", Message::text(self.plurals.to_string())),
        ];
        let messages = self.messages.iter().map(|(key, message)| (key.as_str(), message));
        serializer.collect_map(messages.chain(derived.iter().map(|(key, message)| (*key, message))))
    }
}

/// Why a translation cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct TranslationError(String);

impl Default for Catalogue {
    fn default() -> Self {
        Self::new(Language::default())
    }
}

impl Catalogue {
    /// The built-in words of a language.
    pub fn new(language: Language) -> Self {
        let plurals = Plurals::of(&LanguageIdentifier::default());
        Self { messages: BTreeMap::new(), plurals, is_right_to_left: false }.with(&OWN, language)
    }

    /// The built-in words of a language as JSON, from which to start a translation.
    pub fn template(language: Language) -> &'static str {
        OWN.json(language)
    }

    /// Adds the messages of another part of the program.
    pub(crate) fn with(mut self, strings: &Strings, language: Language) -> Self {
        let mut messages = parse(strings.json(language)).expect("built-in messages are well formed");
        messages.values_mut().for_each(Message::pin_plurals);
        self.messages.extend(messages);
        self
    }

    /// Replaces messages with those of a translation, which has the form of [`Catalogue::template`].
    /// Returns warnings about the keys that it lacks, which keep their words, and those that mean nothing.
    pub fn translate(&mut self, json: &str) -> Result<Vec<String>, TranslationError> {
        let translation = parse(json.trim_start_matches('\u{feff}'))?;
        translation.iter().try_for_each(|(key, message)| self.check(key, message))?;
        let lacking = Vec::from_iter(self.messages.keys().filter(|key| !translation.contains_key(*key)));
        let is_stray = |key: &&String| !self.messages.contains_key(*key) && !key.starts_with("gui.");
        let stray = Vec::from_iter(translation.keys().filter(is_stray));
        let untranslated = format!("left in {}", self.say("language.name", &[]));
        let swallows_value = |key: &&String| {
            let names = self.messages.get(*key).map(Message::names).unwrap_or_default();
            names.iter().any(|name| translation[*key].spells(&format!("{{{name}")))
        };
        let quoting = Vec::from_iter(translation.keys().filter(swallows_value));
        let warnings = [
            warning(&format!("missing keys are {untranslated}"), &lacking),
            warning("unknown keys are ignored", &stray),
            warning("an apostrophe before a brace makes it text; write two apostrophes in", &quoting),
        ];
        for (key, message) in translation {
            self.messages.entry(key).and_modify(|old| *old = message);
        }
        let language: LanguageIdentifier = self.tag().parse().unwrap_or_default();
        self.plurals = Plurals::of(&language);
        self.is_right_to_left = language.character_direction() == CharacterDirection::RTL;
        Ok(warnings.into_iter().flatten().collect())
    }

    fn check(&self, key: &str, message: &Message) -> Result<(), TranslationError> {
        let Some(original) = self.messages.get(key) else { return Ok(()) };
        let fault = |cause: String| Err(TranslationError(format!("{}: {cause}", quoted(key))));
        let text = message.format(&|_| String::new(), &|_| "other");
        // Browsers know only two- and three-letter languages, and refuse a variant that comes twice.
        let is_tag = |id: LanguageIdentifier| {
            id.language.as_str().len() <= 3 && id.to_string().eq_ignore_ascii_case(&text)
        };
        if key == TAG && !text.parse().is_ok_and(is_tag) {
            return fault(format!("{} is not a language tag such as fr or pt-BR", quoted(&text)));
        }
        match message.names().into_iter().find(|name| !original.names().contains(name)) {
            Some(name) => fault(format!("this message has no value called {}", quoted(name))),
            None => Ok(()),
        }
    }

    /// The language's BCP 47 tag.
    pub(crate) fn tag(&self) -> String {
        self.say(TAG, &[])
    }

    /// As HTML and SVG spell it.
    pub(crate) fn direction(&self) -> &'static str {
        if self.is_right_to_left { "rtl" } else { "ltr" }
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.messages.contains_key(key)
    }

    /// A message with its values filled in.
    pub(crate) fn say(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        debug_assert!(self.has(key), "no message is called {key}");
        let value = |name: &str| {
            let value = values.iter().find(|(own, _)| *own == name).map(|(_, value)| value.to_string());
            debug_assert!(value.is_some(), "{key} needs {name}");
            self.isolated(value.unwrap_or_default())
        };
        let text = |message: &Message| message.format(&value, &|count| self.plurals.category(count));
        self.messages.get(key).map_or_else(|| key.to_owned(), text)
    }

    /// Among words that run right to left, a move or a name keeps its own direction, and draws no neighbour into it.
    fn isolated(&self, value: String) -> String {
        if self.is_right_to_left && value.parse::<i64>().is_err() {
            format!("\u{2068}{value}\u{2069}")
        } else {
            value
        }
    }
}

fn parse(json: &str) -> Result<BTreeMap<String, Message>, TranslationError> {
    let texts: BTreeMap<String, String> = serde_json::from_str(json)
        .map_err(|error| TranslationError(format!("not a JSON object of strings: {error}")))?;
    let parsed = |(key, text): (String, String)| match Message::parse(&text) {
        Ok(message) => Ok((key, message)),
        Err(cause) => Err(TranslationError(format!("{}: {cause}", quoted(&key)))),
    };
    texts.into_iter().map(parsed).collect()
}

fn warning(fault: &str, keys: &[&String]) -> Option<String> {
    const NAMED: usize = 12;
    let named = Vec::from_iter(keys.iter().take(NAMED).map(|key| quoted(key))).join(", ");
    let rest = if keys.len() > NAMED { format!(" and {} more", keys.len() - NAMED) } else { String::new() };
    (!keys.is_empty()).then(|| format!("{fault}: {named}{rest}"))
}

/// Checks that each language has every English message, with the same values.
#[cfg(test)]
pub(crate) fn assert_complete(strings: &Strings) {
    let outline = |json| {
        let names = |message: &Message| {
            std::collections::BTreeSet::from_iter(message.names().into_iter().map(String::from))
        };
        BTreeMap::from_iter(parse(json).unwrap().into_iter().map(|(key, message)| (key, names(&message))))
    };
    let english = outline(strings.en);
    for other in [outline(strings.eo), outline(strings.de)] {
        for key in english.keys().chain(other.keys()) {
            assert_eq!(other.get(key), english.get(key), "{key}");
        }
    }
}
