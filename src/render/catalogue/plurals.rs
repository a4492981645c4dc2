//! A language's plural rules, as a table. The pages get the same table, as each browser has rules of its own.

use std::fmt;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::message::CATEGORIES;

/// For each number below 200, its index among the categories. A larger number counts as 100 plus its last two digits.
#[derive(Clone, Debug)]
pub(super) struct Plurals([u8; 200]);

impl Plurals {
    /// The rules of CLDR. A language that it lacks counts as English does.
    pub(super) fn of(id: &LanguageIdentifier) -> Self {
        let bare = LanguageIdentifier::from_parts(id.language, None, None, &[]);
        let rules = [id.clone(), bare]
            .into_iter()
            .find_map(|id| PluralRules::create(id, PluralRuleType::CARDINAL).ok());
        Self(std::array::from_fn(|count| match rules.as_ref().and_then(|rules| rules.select(count).ok()) {
            Some(PluralCategory::ZERO) => 0,
            Some(PluralCategory::ONE) => 1,
            None if count == 1 => 1,
            Some(PluralCategory::TWO) => 2,
            Some(PluralCategory::FEW) => 3,
            // CLDR has since dropped this form of Hebrew's.
            Some(PluralCategory::MANY) if !matches!(id.language.as_str(), "he" | "iw") => 4,
            _ => 5,
        }))
    }

    pub(super) fn category(&self, count: u64) -> &'static str {
        let place = if count < 100 { count } else { 100 + count % 100 };
        CATEGORIES[usize::from(self.0[place as usize])]
    }
}

/// A digit for each number.
impl fmt::Display for Plurals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|index| write!(f, "{index}"))
    }
}
