//! Help, version and completions.

use crate::common::{Folder, PUZZLE, Run, froglet};

/// The help of `command` and of every command below it.
fn help_pages(command: &str) -> Vec<(String, String)> {
    let help = froglet(&format!("{command} --help"), "").success();
    let listed =
        help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names =
        listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    let below =
        names.filter(|&name| name != "help").flat_map(|name| help_pages(format!("{command} {name}").trim()));
    below.chain([(command.to_owned(), help.clone())]).collect()
}

#[test]
fn every_command_has_an_example_in_its_help() {
    let pages = help_pages("");
    assert!(pages.iter().any(|(command, _)| command == "completions"));
    for (command, help) in pages {
        let examples = help.split_once("\nExample").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("froglet {command}")), "no example for '{command}':\n{help}");
    }
}

/// Has a command line parsed but not carried out.
pub fn check_flags(line: &str) -> Run {
    Folder::new().shell(&format!("froglet() {{ command froglet \"$@\" --help; }}\n{line}"))
}

#[test]
fn a_wrong_flag_or_value_fails_the_check() {
    check_flags("froglet gui --open").failure(2);
    check_flags("froglet match --white speed=3").failure(2);
}

#[test]
fn every_example_in_the_help_works() {
    let folder = Folder::new();
    for name in ["puzzles.yaml", "endgames.yaml", "monday.yaml", "tuesday.yaml", "all.yaml", "new.yaml"] {
        folder.write(name, PUZZLE);
    }
    for name in ["boards.txt", "endings.txt"] {
        folder.write(name, "gy1r/4/4/4");
    }
    for (_, help) in help_pages("") {
        let examples = help.lines().skip_while(|&line| line != "Examples:").skip(1);
        for line in examples.take_while(|line| !line.is_empty()) {
            folder.write("games.yaml", "fen: gy1r/4/4/4\nmoves: [a4c4, d4b4]");
            let needs_more = ["froglet gui", "froglet train", "froglet tune", "engine="]
                .iter()
                .any(|word| line.contains(word));
            let ran = if needs_more { check_flags(line) } else { folder.shell(line) };
            assert_eq!(ran.code, Some(0), "{line}: {}", ran.stderr);
        }
    }
}

#[test]
fn the_version_is_the_crates() {
    assert_eq!(froglet("--version", "").success(), format!("froglet {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "PowerShell", "elvish"] {
        assert!(froglet(&format!("completions {shell}"), "").success().contains("completions"), "{shell}");
    }
}
