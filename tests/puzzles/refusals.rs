//! Requests that cannot be met.

use std::io::{BufRead, BufReader};

use crate::common::{Folder, command};

#[test]
fn each_refusal_gives_its_reason_and_writes_nothing() {
    let folder = Folder::new();
    let refusals = [
        "--difficulty hard --source played",
        "--kind endgame --source played",
        "--theme edge",
        "--theme stop",
        "--theme stop --kind endgame --rules murray",
        "--theme short --kind solitaire",
        "--theme hoop",
        "--turns 3",
        "--first 18446744073709551615 --count 2",
        "--id v2-capture-easy-froglet-1-0",
        "--id 17",
        "--id v1-capture-easy-froglet-1-0",
        "--id v2-capture-level1-toadlet-1-0",
        "--id v2-capture-level1-froglet-hoop-1-0",
        "--generator 3",
        "--level 11",
        "--level 7..3",
        "--level 3 --generator 1",
        "--level 3 --difficulty hard",
        "--level 1..9 --rules froglet+4x4",
        "--level 6 --kind solitaire --turns 2",
        "--level 3 --kind solitaire --turns 6",
        "--level 3 --theme feed",
        "--level 3 --kind endgame --theme twin",
        "--level 2 --kind solitaire --rules froglet+4x4 --theme crossing",
        "--id v2-capture-level0-froglet-1-0",
    ]
    .map(|flags| {
        let message = folder.froglet(&format!("generate puzzles {flags} -o out.yaml")).failure(2);
        format!("$ {flags}\n{}\n", message.lines().find(|line| line.starts_with("error")).unwrap())
    });
    assert_eq!(folder.names(), [""; 0]);
    insta::assert_snapshot!(refusals.concat());
}

#[test]
fn an_id_leaves_nothing_else_to_choose() {
    let run = Folder::new().froglet("generate puzzles --id v2-capture-level1-froglet-1-0 --difficulty hard");
    assert!(run.failure(2).contains("cannot be used with"));
}

#[test]
fn a_long_silence_is_broken() {
    let mut child =
        command("generate puzzles --kind endgame --level 10 --rules murray --theme crossing,return,bait")
            .spawn()
            .unwrap();
    let first = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(first.starts_with("generate puzzles: still working after "), "{first}");
}
