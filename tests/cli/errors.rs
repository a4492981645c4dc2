//! Every refusal names its place and its cause. Read the snapshots as a user would.

use super::{FEN, PUZZLE};
use crate::common::{Folder, froglet};

/// Each input, after a good record, with what `show` says of it.
fn messages(inputs: &[&str]) -> String {
    let about = |input: &&str| {
        let run = froglet("show", format!("{FEN}\n{input}\n"));
        let numbered = (2..).zip(input.lines()).map(|(number, line)| format!("{number:>2} | {line}\n"));
        format!("{}exit {}: {}\n", String::from_iter(numbered), run.code.unwrap(), run.stderr)
    };
    inputs.iter().map(about).collect()
}

#[test]
fn bad_boards() {
    insta::assert_snapshot!(messages(&[
        "1g2/y1r1/gb1/4",
        "1x2/y1r1/gb2/4",
        "1g2/y1r1/gb2/4 white",
        "hello",
        ".g..\ny.r\ngb..\n....",
        ".g..\ny.r.\ngb..\n...",
        ".g-.\ny.r.\ngb..\n....",
        ".g..\ny.r.\ngb..",
        "1 .g..\n2 y.r.\n3 gb..\n4 ....",
        ".g..\ny.r.\ngb..\n....\nside: black\n.g..\ny.r.\ngb..\n....",
        "rules: sphere\nboard: 4/4/4/4",
        "g,,y,r,g\ng,y,,r,g\ng,y,r,,g\ng,,b,y,g",
        "d c b a\n. g . .\ny . r .\ng b . .\n. . . .",
        "Gqyrg\n.g...\ny.r..\ngb...\n.....",
    ]));
}

#[test]
fn bad_records() {
    insta::assert_snapshot!(messages(&[
        "format: 4\nkind: riddle\nboard: hexagonal",
        "board: !hexagonal 4/4/4/4\nformat: 4",
        "title: Pond",
        "puzzles:\n- board: 4/4/4/4",
        "board: 4/4/4/4\nanswer: a1a3",
        "board: 4/4/4/4\ntype: endgame",
        "board: 4/4/4/4\nturn: 2",
        "board: 4/4/4/4\nturns: 0",
        "board: gy1r/4/4/4\npoints: 1\nsolution: [a4c4, d4b4]",
        "kind: position\nfen: gy2/4/4/4\nmoves: [a4c4]",
        "board: 4/4/4/4\n----\nboard: 5/5/5/5",
        "id: pond\nbaord: 4/4/4/4",
        "board: 4/4/4/4\nrule: anti",
        "board: 4/4/4/4\nto_move: black",
        "board: 4/4/4/4\npoints: 0\nsolutoin: [a1a3]",
        "board: 4/4/4/4\nkind: riddle",
        "board: 4/4/4/4\nrules: froglet+sideways",
        "board: 4/4/4/4\npoints: ten\nsolution: []",
        "board: 4/4/4/4\npoints: 1\nsolution: [a1z3]",
        "board: 4/4/4/4\nscore: [1]",
        "seed: 18446744073709551616",
        "seed: 1.8446744073709552e+19",
        "board: 4/4/4/4\n\nboard: 5/5/5/5",
        "board: 4/4/4/4\nfen: 5/5/5/5",
        "fen: 4/4/4/4 b 1 2\nside: white",
        "board: 4/4/4/4\nmoves: [a1a3]",
        "format: 1\nkind: game\nseed: 1\nmoves: []",
        "board: 4/4/4/4\ntitle: 'open\nauthor: me",
        "board: 4/4/4/4\ntitle: a: b",
        "board: 4/4/4/4\ntitle: !loud text",
        "board: 4/4/4/4\ntitle: *nowhere",
        "{\"board\": \"4/4/4/4\"",
        "[{\"board\": \"4/4/4/4\"},",
    ]));
}

#[test]
fn bombs_and_foreign_bytes() {
    let aliases = format!("a: &a [{}]\nb: [{}]", "x,".repeat(35_000), "*a,".repeat(25_000));
    let inputs = [
        "[".repeat(200_000).into_bytes(),
        format!("{PUZZLE}title: {}", "[".repeat(200_000)).into_bytes(),
        format!("{PUZZLE}{aliases}").into_bytes(),
        format!("{PUZZLE}{}", "note: x\n".repeat(40_000)).into_bytes(),
        "g".repeat(2 << 20).into_bytes(),
        [PUZZLE.as_bytes(), b"author: Jos\xe9"].concat(),
        b"\x1f\x8b\x08\0\0\0".to_vec(),
        b"\x1b[2Jcleared".to_vec(),
    ];
    insta::assert_snapshot!(String::from_iter(inputs.map(|input| froglet("merge", input).failure(2))));
}

#[test]
#[cfg_attr(not(unix), ignore = "the system's own words differ")]
fn bad_requests() {
    let folder = Folder::new();
    let requests = [
        "show missing.yaml",
        "show .",
        "show 1g2/y1r1/gb2/4",
        "show --rules chess",
        "generate positions --seed -1",
        "generate positions --seed 18446744073709551615 --count 2",
        "generate positions --seed 1 -o .",
        "generate positions --seed 1 -o missing/out.yaml",
        "verify --time-limit soon",
    ];
    let about = |request| {
        format!("$ froglet {request}\n{}\n", folder.froglet(request).failure(2).lines().next().unwrap())
    };
    insta::assert_snapshot!(String::from_iter(requests.map(about)));
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
fn a_run_may_end_on_the_last_seed_but_not_pass_it() {
    let deal = |count| froglet(&format!("generate positions --seed {} --count {count}", u64::MAX - 1), "");
    assert_eq!(deal(2).success().matches("---").count(), 2);
    assert!(deal(3).failure(2).contains("runs past 2^64-1"));
}

#[test]
fn a_time_is_above_zero_and_may_have_a_unit() {
    let solve = |time| froglet(&format!("solve --time-limit={time}"), "gy2/4/4/4").code;
    assert_eq!(["20", "20.5", "25000ms", "30S", "2m", "1h"].map(solve), [Some(0); 6]);
    assert_eq!(["0", "-1", "nan", "inf", "1e400", "soon", ""].map(solve), [Some(2); 7]);
}
