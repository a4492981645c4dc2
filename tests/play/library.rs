//! The example in docs/library.md, as a crate of its own outside the checkout.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::common::{FROGLET, Folder, repository, run};

#[test]
#[ignore = "compiles the library once more"]
fn another_crate_verifies_a_collection_plays_a_match_and_draws_a_puzzle() {
    let page = fs::read_to_string(repository("docs/library.md")).unwrap();
    let block = |language: &str, part: &str| {
        page.split("```")
            .filter_map(|block| block.strip_prefix(language))
            .find(|block| block.contains(part))
            .unwrap()
    };
    let dependencies =
        block("toml", "[dependencies]").replace("\"../froglet\"", &format!("{:?}", repository("")));
    // With our profile, versions and build folder, most of what it depends on is built already.
    let package =
        "[package]\nname = 'outside'\nedition = '2024'\n[profile.dev]\ndebug = false\nlto = 'off'\n";
    let folder = Folder::new();
    fs::create_dir(folder.path("src")).unwrap();
    folder.write("Cargo.toml", package.to_owned() + &dependencies);
    folder.write("src/main.rs", block("rust", "fn main"));
    fs::copy(repository("Cargo.lock"), folder.path("Cargo.lock")).unwrap();
    let collection = repository("tests/frozen/format-1/capture.yaml");

    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(folder.path(""))
        .env("CARGO_TARGET_DIR", Path::new(FROGLET).ancestors().nth(2).unwrap());
    let ran = run(cargo.args(["run", "--quiet", "--offline", "--"]).arg(&collection), "");
    assert!(!ran.stderr.contains("src/main.rs"), "{}", ran.stderr);

    let puzzles = fs::read_to_string(collection).unwrap().matches("\nkind: ").count();
    assert_eq!(
        ran.success(),
        format!("{puzzles} puzzles proven\ngreedy won 34 of 40: +338 Elo (+141 to +470)\n")
    );
    let picture = folder.read("first.svg");
    assert!(picture.contains("<svg") && picture.contains("<use") && picture.trim_end().ends_with("</svg>"));
}
