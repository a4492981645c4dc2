//! Looking into games with `export`.

use super::export::{LOOP, export};
use crate::common::froglet;

const GAME: &str = "---\nfen: gy1r/4/4/4 w 0 5\nmoves: [a4c4, d4b4]\n";

#[test]
fn positions_have_each_move_and_the_movers_final_margin() {
    let unfinished = "---\nfen: gy1r/4/4/4\nmoves: [a4c4]\n";
    let ran = froglet("export --format positions", format!("{GAME}{unfinished}{GAME}rules: anti\n"));
    assert!(ran.stderr.contains("stdin:5: this game was not played to its end"), "{}", ran.stderr);
    assert_eq!(
        ran.success(),
        "rules\tfen\tmove\tmargin\tgame\tply\tpoints\n\
         froglet+4x4\tgy1r/4/4/4 w 0 5\ta4c4\t-4\t1\t1\t2\n\
         froglet+4x4\t2gr/4/4/4 b 2 5\td4b4\t4\t1\t2\t1\n\
         froglet+4x4+fewest\tgy1r/4/4/4 w 0 5\ta4c4\t4\t3\t1\t2\n\
         froglet+4x4+fewest\t2gr/4/4/4 b 2 5\td4b4\t-4\t3\t2\t1\n"
    );
    assert!(froglet("export --format positions", LOOP).failure(2).contains("this is not a game"));
}

#[test]
fn a_picture_shows_a_game_after_any_of_its_moves() {
    for (ply, frogs, score) in [(0, 3, "White has 0"), (1, 2, "White has 2"), (2, 1, "Black 6")] {
        let picture = export(&format!("svg --ply {ply}"), GAME);
        assert_eq!(
            ["g", "y", "r"]
                .map(|frog| picture.matches(&format!("\"#frog-{frog}\"")).count())
                .iter()
                .sum::<usize>(),
            frogs
        );
        let words = String::from_iter(
            picture
                .split("<text class=\"caption\"")
                .skip(1)
                .map(|text| text.split(['>', '<']).nth(1).unwrap().to_owned() + " "),
        );
        assert!(words.contains(score), "{words}");
    }
    assert_eq!(export("svg --ply 2", GAME), export("svg", GAME));
    assert!(
        froglet("export --format svg --ply 3", GAME).failure(2).contains("has 2 moves, so it has no ply 3")
    );
    assert!(froglet("export --format svg --ply 0", LOOP).failure(2).contains("not a game"));
}
