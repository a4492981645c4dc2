//! Help, version and completions.

use crate::common::froglet;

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
