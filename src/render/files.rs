//! A file for each record: what it is called, and how to recognise one from an earlier export.

use super::Answers;

const LONGEST_NAME: usize = 100;
/// By extension, text that every export of that format has.
const SIGNATURES: [(&str, &str); 5] = [
    ("html", r#"<g id="frog-g""#),
    ("svg", r#"id="frog-g""#),
    ("csv", ",FEN,Moves,"),
    ("jsonl", r#"{"format":"#),
    ("tsv", "rules\tfen\tmove\t"),
];

/// The number keeps the input's order and tells equal ids apart. It also means that no name is hidden, looks like
/// a flag or is one of Windows's devices.
pub(crate) fn file_name(number: usize, id: Option<&str>, extension: &str) -> String {
    let words =
        id.unwrap_or_default().split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut name = words.fold(format!("{number:04}"), |name, word| name + "-" + word);
    name.truncate(LONGEST_NAME);
    format!("{name}.{extension}")
}

/// The extension of a name that [`file_name`] could have made.
pub(crate) fn export_extension(name: &str) -> Option<&str> {
    let (stem, extension) = name.split_once('.')?;
    let (number, id) = stem.split_once('-').unwrap_or((stem, ""));
    let is_number = number.len() >= 4 && number.bytes().all(|byte| byte.is_ascii_digit());
    let is_id = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let is_known = SIGNATURES.iter().any(|&(known, _)| known == extension);
    (is_number && is_id && is_known).then_some(extension)
}

/// Whether a file is an export that a new one replaces: it has the same format, or answers that are now withheld.
pub(crate) fn is_superseded(extension: &str, text: &str, new_extension: &str, answers: Answers) -> bool {
    let is_export =
        SIGNATURES.iter().any(|&(known, signature)| known == extension && text.contains(signature));
    let gives_away = answers == Answers::Withheld && has_answer(extension, text);
    is_export && (extension == new_extension || gives_away)
}

fn has_answer(extension: &str, text: &str) -> bool {
    match extension {
        "html" => !text.contains(r#""answer":null"#) && !text.contains(r#""kind":"game""#),
        "svg" => text.contains(r#"class="origin""#),
        "csv" => {
            text.contains("PuzzleId,")
                && text.lines().nth(1).and_then(|row| row.split(',').nth(2)) != Some("")
        }
        _ => text.contains(r#""solution":"#),
    }
}
