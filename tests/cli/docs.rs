//! Runs every `console` block of the README and the pages under docs/, so that none can go stale.
//!
//! In a block, `$ ` starts a command, and `> ` or a `\` at the end of a line continues it. The lines up to the
//! next command are its stdout and stderr, where `...` stands for any lines. The blocks of a page share a
//! temporary folder, which starts with copies of puzzles/ and docs/.
//!
//! An `sh` block needs what a test lacks, such as a browser or a bot, so only its flags are checked.

use std::fs;
use std::path::{Path, PathBuf};

use super::help::check_flags;
use crate::common::{Folder, repository};

#[derive(Debug, Default)]
struct Example {
    line: usize,
    command: String,
    expected: Vec<String>,
}

fn examples(page: &str) -> Vec<Example> {
    let (mut found, mut block_indent) = (Vec::<Example>::new(), None);
    for (line, text) in (1..).zip(page.lines()) {
        let Some(indent) = block_indent else {
            block_indent = (text.trim() == "```console").then(|| text.len() - text.trim_start().len());
            continue;
        };
        let text = text.get(indent..).unwrap_or_default();
        if text == "```" {
            block_indent = None;
        } else if let Some(command) = text.strip_prefix("$ ") {
            found.push(Example { line, command: command.to_owned(), ..Example::default() });
        } else {
            let example = found.last_mut().expect("a block starts with a command");
            if example.expected.is_empty() && (text.starts_with('>') || example.command.ends_with('\\')) {
                example.command += &format!("\n{}", text.strip_prefix("> ").unwrap_or(text));
            } else {
                example.expected.push(text.to_owned());
            }
        }
    }
    found
}

fn fits(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skipped| fits(rest, &actual[skipped..])),
        [first, rest @ ..] => actual.first() == Some(first) && fits(rest, &actual[1..]),
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for entry in fs::read_dir(from).into_iter().flatten().flatten() {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

/// What is wrong with the examples of one page.
fn faults(page: &str) -> Vec<String> {
    let folder = Folder::new();
    for name in ["puzzles", "docs"] {
        copy_folder(&repository(name), &folder.path(name));
    }
    let mut status = 0;
    let check = |Example { line, command, expected }| {
        // The last status is handed on, for `echo $?`.
        let ran = folder.shell(&format!("exec 2>&1; (exit {status})\n{command}"));
        status = ran.code.unwrap_or(-1);
        let expected = expected.join("\n");
        let [wanted, mut got] = [&expected, &ran.stdout].map(|text| Vec::from_iter(text.trim_end().lines()));
        // Whether these come depends on the machine's speed.
        got.retain(|line| !line.contains(": still working after "));
        let may_fail = wanted.iter().any(|line| line.starts_with("error"));
        let is_right = fits(&wanted, &got) && (status == 0 || may_fail);
        (!is_right).then(|| {
            format!("line {line}: $ {command}\nexited with {status} after printing:\n{}", ran.stdout)
        })
    };
    examples(page).into_iter().filter_map(check).collect()
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(repository("docs")).unwrap().flatten().map(|entry| entry.path());
    let pages = docs.chain([repository("README.md")]);
    pages.filter(|path| path.is_file() && path.extension().is_some_and(|ending| ending == "md")).collect()
}

#[test]
fn every_example_prints_what_its_page_says() {
    let (mut report, mut count) = (String::new(), 0);
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        count += examples(&page).len();
        report.extend(faults(&page).iter().map(|fault| format!("\n{}, {fault}", path.display())));
    }
    assert!(count > 0 && report.is_empty(), "of {count} examples:{report}");
}

#[test]
fn a_stale_example_is_caught() {
    let page = "```console\n$ seq 4\n1\n...\n4\n$ seq 2\n1\n$ false\n...\n$ echo $? \\\n  ok\n1 ok\n```";
    assert_eq!(Vec::from_iter(faults(page).iter().map(|fault| &fault[..6])), ["line 6", "line 8"]);
}

#[test]
fn every_command_that_cannot_be_run_has_valid_flags() {
    let mut count = 0;
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap().replace("\\\n", " ");
        let blocks =
            page.split("```sh\n").skip(1).flat_map(|block| block.split("```").next().unwrap().lines());
        for line in blocks.map(|line| line.replace("cargo run --release -- ", "froglet ")) {
            if line.starts_with("froglet ") {
                check_flags(&line).success();
                count += 1;
            }
        }
    }
    assert!(count > 0);
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let anchor = |heading: &str| heading.trim().to_lowercase().replace(['`', ','], "").replace(' ', "-");
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        let links = page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, part) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let text = String::from_utf8_lossy(&fs::read(target).expect(link)).into_owned();
            let mut headings = text.lines().filter(|line| line.starts_with('#'));
            let is_there = headings.any(|line| anchor(line.trim_start_matches('#')) == part);
            assert!(part.is_empty() || is_there, "{}: {link}", path.display());
        }
    }
}
