//! The options for a game, held against what the engine declares and what it then says.

use super::error::EngineError;
use super::greeting::{Greeting, is_error, mentions};
use crate::game::Rules;
use crate::text::{excerpt, spaced};

const RULES: &str = "Rules";

/// What follows if an engine does not take an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    /// Nothing: the user did not ask for it.
    Offered,
    /// A warning.
    Wanted,
    /// A refusal ends the match.
    Required,
}

pub(crate) struct Setup<'a> {
    greeting: &'a Greeting,
    options: Vec<Choice>,
    warnings: Vec<String>,
}

struct Choice {
    /// As the engine spells it.
    name: String,
    value: String,
    need: Need,
    refusal: Option<String>,
}

impl<'a> Setup<'a> {
    /// The default rules are left unsaid, unless the engine has another default: a simple bot knows no options.
    pub(crate) fn new(greeting: &'a Greeting, rules: Rules) -> Result<Self, EngineError> {
        let mut setup = Self { greeting, options: Vec::new(), warnings: Vec::new() };
        let Some(declared) = greeting.option(RULES) else {
            // A FEN brings its own size.
            if rules.of_play() == Rules::default() {
                return Ok(setup);
            }
            return Err(EngineError::Refused(format!(
                "declares no option {RULES}, so it cannot play {rules}; if it knows these rules, it must answer ugi \
                 with: option name {RULES} type string default froglet"
            )));
        };
        let its_default = declared.default.as_deref().and_then(|text| text.parse::<Rules>().ok());
        if rules == Rules::default() && its_default.is_none_or(|default| default == rules) {
            return Ok(setup);
        }
        let same = declared.rule_sets().find(|&(known, _)| known == rules);
        // A FEN brings its own size, and no list could name them all.
        let resized = || declared.rule_sets().find(|(known, _)| known.with_size(rules.size()) == Ok(rules));
        let value = match same.or_else(resized) {
            Some((_, spelling)) => spelling.to_owned(),
            None if declared.vars.is_empty() => rules.to_string(),
            None => {
                let known = excerpt(&spaced(&declared.vars), 200);
                return Err(EngineError::Refused(format!(
                    "does not know the rules {rules}; it declares only: {known}"
                )));
            }
        };
        setup.push(&declared.name, &value, Need::Required);
        Ok(setup)
    }

    /// Adds an option. An empty value presses a button.
    pub(crate) fn set(&mut self, name: &str, value: &str, need: Need) {
        let declared = self.greeting.option(name);
        match declared {
            _ if need == Need::Offered => {}
            None => self.warnings.push(format!("declares no option {name}, and may ignore it")),
            Some(declared) if !declared.allows(value) => {
                self.warnings
                    .push(format!("does not declare {value} as a value of {name}, and may ignore it"));
            }
            Some(_) => {}
        }
        self.push(declared.map_or(name, |declared| &declared.name), value, need);
    }

    fn push(&mut self, name: &str, value: &str, need: Need) {
        self.options.push(Choice { name: name.to_owned(), value: value.to_owned(), need, refusal: None });
    }

    pub(super) fn commands(&self) -> impl Iterator<Item = String> {
        self.options.iter().map(|Choice { name, value, .. }| match value.as_str() {
            "" => format!("setoption name {name}"),
            _ => format!("setoption name {name} value {value}"),
        })
    }

    /// Takes a line of the answer to the options. An error that names none of them counts against the most needed.
    pub(super) fn hear(&mut self, line: &str) {
        if is_error(line) && !self.blame_those_named(line) {
            let most_needed = self.options.iter_mut().rev().max_by_key(|option| option.need);
            most_needed.into_iter().for_each(|option| option.refuse(line));
        }
    }

    /// Takes a line of the answer to `uginewgame`, when some engines first look at their options.
    pub(super) fn hear_later(&mut self, line: &str) {
        if is_error(line) {
            self.blame_those_named(line);
        }
    }

    fn blame_those_named(&mut self, line: &str) -> bool {
        let named = self.options.iter_mut().filter(|option| mentions(line, &option.name));
        named.map(|option| option.refuse(line)).count() > 0
    }

    /// The warnings, unless something required was refused.
    pub(super) fn outcome(mut self) -> Result<Vec<String>, EngineError> {
        for Choice { name, value, need, refusal } in self.options {
            let Some(refusal) = refusal else { continue };
            let cause = format!("refuses {name}={value}, saying: {refusal}");
            match need {
                Need::Offered => {}
                Need::Wanted => self.warnings.push(cause),
                Need::Required => return Err(EngineError::Refused(cause)),
            }
        }
        Ok(self.warnings)
    }
}

impl Choice {
    fn refuse(&mut self, line: &str) {
        self.refusal.get_or_insert_with(|| excerpt(line, 200));
    }
}
