//! Composing, grading and proving puzzles.

mod boards;
mod collections;
mod composing;
mod frozen;
mod generate;
mod grading;
mod levels;
mod proof;
mod refusals;
mod solitaire;
mod walkthroughs;

/// The output of `generate puzzles` with these arguments.
#[track_caller]
fn generate(arguments: &str) -> String {
    crate::common::froglet(&format!("generate puzzles {arguments}"), "").success()
}

/// Records of format 1, with a difficulty and a rating but no level.
fn crowded(name: &str) -> String {
    std::fs::read_to_string(crate::common::repository(&format!("tests/cases/crowded/{name}.yaml"))).unwrap()
}

/// The value of a one-line key in each record.
fn values<'a>(records: &'a str, key: &str) -> Vec<&'a str> {
    records.lines().filter_map(|line| line.strip_prefix(key)?.strip_prefix(": ")).collect()
}
