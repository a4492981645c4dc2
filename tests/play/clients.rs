//! The OpenSpiel game in docs/clients.

use std::process::Command;

use crate::common::{FROGLET, repository, run};

fn python(script: &str) -> String {
    run(Command::new("python3").arg(repository(script)).arg(FROGLET), "").success()
}

#[test]
#[ignore = "needs Python with open_spiel"]
fn openspiel_accepts_the_game_and_its_mcts_loses_to_the_engine() {
    python("tests/play/openspiel.py");
    let game = python("docs/clients/openspiel_froglet.py");
    assert!(game.starts_with("MCTS ") && game.ends_with(" [-1.0, 1.0]\n"), "{game}");
}
