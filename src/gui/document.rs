//! The page as one file. Served or static, it is the same but for the `served` in its data.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use crate::game::{Rules, Switch};
use crate::render::catalogue::{LANGUAGES, Strings};
use crate::render::{Catalogue, Document, Language};

const WORDS: Strings = Strings {
    en: include_str!("languages/en.json"),
    eo: include_str!("languages/eo.json"),
    de: include_str!("languages/de.json"),
};

const PAGE: Document = Document {
    style: concat!(include_str!("../web/board/page.css"), include_str!("../web/board/small.css")),
    body: include_str!("../web/board/body.html"),
    main: "board/main.js",
    // Some browsers do not count a WebSocket as 'self'.
    connects_to: "'self' ws://127.0.0.1:* ws://localhost:*; worker-src 'self'",
};

/// What the command line tells the page: the `Launch` of web/board/host.js.
#[derive(Serialize)]
pub(crate) struct Launch {
    pub(crate) served: bool,
    pub(crate) rules: Option<Rules>,
    /// The tag of the language to start in, in place of the browser's.
    pub(crate) language: Option<String>,
    /// Whether there is another engine to play.
    pub(crate) bot: bool,
    pub(crate) listing: Option<Value>,
}

impl Launch {
    pub(crate) fn write_page(&self, out: &mut dyn Write) -> io::Result<()> {
        let words = |language| Catalogue::new(language).with(&WORDS, language);
        let others = LANGUAGES.into_iter().filter(|&(_, language)| language != Language::default());
        let translations = BTreeMap::from_iter(others.map(|(tag, language)| (tag, words(language))));
        let switches = Vec::from_iter(Switch::ALL.iter().map(|switch| switch.name));
        let data = json!({
            "launch": self,
            "variants": { "switches": switches, "presets": Rules::PRESETS },
            "translations": translations,
            "guide": include_str!("../../docs/strategy.md"),
        });
        PAGE.write(out, "Froglet", &words(Language::default()), &data)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_language_has_every_message() {
        crate::render::catalogue::assert_complete(&super::WORDS);
    }
}
