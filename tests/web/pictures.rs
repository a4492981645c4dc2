//! The size of an SVG export, and the lines of its captions.

use super::export::{LOOP, export};
use crate::common::froglet;

fn title_lines(title: &str) -> Vec<String> {
    let picture = export("svg", &format!("{LOOP}title: {title}\n"));
    picture
        .split(r#"font-weight="700">"#)
        .skip(1)
        .map(|rest| rest.split('<').next().unwrap().to_owned())
        .collect()
}

#[test]
fn a_title_wraps_by_its_width() {
    // The two boards are 928 units wide, and a title's em is 58.
    let wide = "蛙の池の問題その一、いちばん多くの点を取れる手を見つけてください。";
    for (title, fewest, most) in [(wide, 12, 16), (&"W".repeat(40), 12, 14), (&"i".repeat(99), 40, 46)] {
        let lines = title_lines(title);
        assert_eq!(lines.concat(), title);
        assert!((fewest..=most).contains(&lines[0].chars().count()), "{lines:?}");
    }
    assert_eq!(
        title_lines("The frog who came in from the cold pond"),
        ["The frog who came in", "from the cold pond"]
    );
    assert!(title_lines(&"e\u{301}".repeat(60)).iter().all(|line| line.starts_with('e')));
}

#[test]
fn a_sheet_of_many_puzzles_goes_into_columns_and_stays_drawable() {
    let size = |count: usize| {
        let tall = format!("---\nboard: gy16{}\npoints: 2\nsolution: [a18c18]\n", "/18".repeat(17));
        let picture = export("svg", &tall.repeat(count));
        [3, 5].map(|place| picture.split('"').nth(place).unwrap().parse::<u32>().unwrap())
    };
    let ([one, _], [several, height]) = (size(1), size(70));
    assert!(several >= 3 * one && height <= 16_000, "{several} by {height}");
    assert!(size(300).iter().all(|&side| side <= 16_000));
}

#[test]
fn a_picture_of_a_position_is_just_the_board() {
    let deal = froglet("generate positions --seed 42 --count 1", "").success();
    for position in ["1g2/y1r1/gb2/4\n", "board: 1g2/y1r1/gb2/4\n", &deal] {
        let picture = export("svg", position);
        assert_eq!(picture.matches(r#"class="board""#).count(), 1);
        assert!(!picture.contains(r#"class="caption""#) && !picture.contains(r##"href="#jump""##));
    }
}

#[test]
fn an_id_heads_only_a_picture_that_has_no_title() {
    let named = format!("{LOOP}id: ring7\n");
    assert!(export("svg", &named).contains("ring7"));
    assert!(!export("svg", &format!("{named}title: The ring\n")).contains("ring7"));
}
