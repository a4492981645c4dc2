//! A walkthrough in words, and in the brief form that a page words for itself.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde_json::Value;

use super::catalogue::Catalogue;
use super::wording::{sentences, spelled};
use crate::game::Move;
use crate::puzzle::{Fact, Puzzle, Step};
use crate::stop::Stop;

/// The text of each step of a puzzle's [walkthrough](Puzzle::explain).
pub fn walkthrough(puzzle: &Puzzle, words: &Catalogue, stop: &dyn Stop) -> Vec<String> {
    puzzle.explain(stop).steps.iter().map(|step| words.step(step)).collect()
}

impl Catalogue {
    /// A line for the main idea, and a numbered one for each step.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn explanation(&self, explanation: &crate::puzzle::Explanation) -> String {
        let mut text = String::new();
        if let Some(motif) = explanation.idea {
            let title = self.word(format_args!("idea.{}.title", motif.idea));
            let here = self.say(&format!("idea.{}.here", motif.idea), &[("square", &motif.square)]);
            text += &format!("{title}. {here}\n");
        }
        for (number, step) in (1..).zip(&explanation.steps) {
            text += &format!("{number}. {}\n", self.step(step));
        }
        text
    }

    pub(crate) fn step(&self, step: &Step) -> String {
        sentences(step.facts.iter().map(|fact| self.fact(fact)))
    }

    /// The message `walk.NAME` is given each field, and the length of each as `FIELDCount`.
    fn fact(&self, fact: &Fact) -> String {
        let (name, fields) = fields(fact);
        let mut values = Vec::new();
        for (field, items) in fields {
            values.push((format!("{field}Count"), items.len().to_string()));
            values.push((field.clone(), self.listed(&field, &items)));
        }
        let values = values.iter().map(|(name, value)| (name.as_str(), value as &dyn Display));
        self.say(&format!("walk.{name}"), &Vec::from_iter(values))
    }

    fn listed(&self, field: &str, items: &[String]) -> String {
        let worded = |item: &String| match item.parse::<Move>() {
            _ if field == "side" => self.word(format_args!("side.{item}")),
            Ok(played) => spelled([&played]),
            Err(_) => item.clone(),
        };
        let items = Vec::from_iter(items.iter().map(worded));
        match &items[..] {
            [first @ .., last] if !first.is_empty() && field != "moves" => {
                self.say("list.and", &[("first", &first.join(", ")), ("last", last)])
            }
            _ => items.join(", "),
        }
    }
}

/// A step as `stepOf` in solver/walkthrough.js reads it, such as `0;reach d6 36 2;odd b8,d8,j4`. In JSON or in words,
/// the steps would be most of a large page.
pub(super) fn packed(step: &Step) -> String {
    let mut parts = vec![step.ply.to_string()];
    for fact in &step.facts {
        let (name, fields) = fields(fact);
        let values = fields.values().map(|items| items.join(","));
        parts.push(Vec::from_iter([name].into_iter().chain(values)).join(" "));
    }
    parts.join(";")
}

/// A fact's name, and each of its fields as a list.
fn fields(fact: &Fact) -> (String, BTreeMap<String, Vec<String>>) {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let Ok(Value::Object(object)) = serde_json::to_value(fact) else { unreachable!("a fact is an object") };
    let mut fields = BTreeMap::new();
    for (field, value) in object {
        let items =
            value.as_array().map_or_else(|| vec![text(&value)], |items| items.iter().map(text).collect());
        fields.insert(field, items);
    }
    (fields.remove("fact").unwrap_or_default().concat(), fields)
}
