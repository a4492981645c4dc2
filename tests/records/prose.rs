//! Every line beside a diagram, and every column in it, is understood or questioned.

use super::*;

const ROWS: &str = "g....y\n......\n......\n......\n......\n......\n";

fn cells(delimiter: &str) -> String {
    let row = |row: &str| Vec::from_iter(row.chars().map(String::from)).join(delimiter) + "\n";
    ROWS.lines().map(row).collect()
}

#[test]
fn keys_are_understood_in_any_dress() {
    let expected = positions("rules: sphere\nfen: g4y/6/6/6/6/6 b 3 5");
    let headings = [
        "rules,sphere,,,,\nside,black,,,,\nscore,3,5,,,\n",
        "Rules:;sphere;;;;\n;;;;;\nSide;Black;;;;\nScore;3;5;;;\n",
        "rules\tsphere\t\t\nside\tb\nscore\t3\t5\n",
        "\"rules\",\"sphere\",,,,\nside: black,,,,,\n\"score: 3,5\",,,,,\n",
        "**rules:** sphere\n**Side**: *black*\n__score__ = `3-5`\n",
        "- **Rules:** sphere\n- side: black\n* score: 3 5\n\n",
        "> rules: sphere\n> Black to move\n> score: 3:5\n",
        "| rules | sphere |\n|---|---|\n| side | black |\n| score | 3-5 |\n\n",
        "[Rules \"sphere\"]\n[Side \"black\"]\n[Score \"3-5\"]\n",
        "Rules sphere\nSide black\nScore 3-5\n",
        "# Frogs\n## Black to move\n\nrules: sphere\nscore: [3, 5]\n```text\n",
    ];
    for heading in headings {
        for rows in [ROWS.to_owned(), cells(","), cells("\t")] {
            assert_eq!(positions(format!("{heading}{rows}")), expected, "{heading}");
        }
    }
    assert_eq!(positions(format!("{}{},,,,,\n,,,,,\n", cells(","), headings[0])), expected);
}

#[test]
fn a_line_that_may_give_a_key_is_questioned() {
    let lines = [
        ("On a sphere", "rules"),
        ("Puzzle 3: anti", "rules"),
        ("Murray", "rules"),
        ("Rules as in the club", "rules"),
        ("Black", "side"),
        ("It is the turn of Black", "side"),
        ("White 3, Black 5", "score"),
        ("The score is 3 to 5", "score"),
        ("In three turns", "turns"),
        ("The moves were a6e6 f6d6", "moves"),
    ];
    for (line, key) in lines {
        for input in [format!("{line}\n{ROWS}"), format!("{ROWS}{line}\n")] {
            let error = refusal(&input);
            assert!(error.contains(&format!("give the '{key}'?")), "{input}{error}");
        }
        assert_eq!(fens(format!("title: {line}\n{ROWS}")), fens(ROWS));
        assert_eq!(fens(format!("# {line}\n{ROWS}")), fens(ROWS));
    }
}

#[test]
fn a_rule_word_is_no_question_once_the_rules_are_known() {
    assert_eq!(
        positions(format!("On a sphere\nrules: sphere\n{ROWS}")),
        positions(format!("rules: sphere\n{ROWS}"))
    );
    let titled = format!("On a sphere\n{ROWS}");
    assert!(Reader::new(titled.as_bytes(), "sphere".parse().unwrap()).next().unwrap().is_ok());
    assert_eq!(fens(format!("Take the most on a flat board\n{ROWS}")), fens(ROWS));
}

#[test]
fn of_two_sides_the_one_to_move_counts_or_it_is_questioned() {
    for title in ["Black to win: White to move", "White to play\nBlack to win", "Black to draw. White starts"]
    {
        assert_eq!(fens(format!("{title}\n{ROWS}")), fens(ROWS), "{title}");
    }
    for title in ["White to play wins, Black to play draws", "Black to move\nside: white"] {
        assert!(refusal(format!("{title}\n{ROWS}")).contains("both White and Black"), "{title}");
    }
}

#[test]
fn a_gap_down_a_diagram_is_not_closed() {
    for row in
        [". . g y      . r . .", "..gy .r..", ". . g y | . r . .", "..gy.  .r.g", "|. . g y|  |. r . .|"]
    {
        assert!(refusal(format!("{row}\n").repeat(4)).contains("side by side"), "{row}");
    }
    for (row, height) in
        [("g y   r .", 4), ("g y .   r . .", 6), ("gy r.", 4), ("g . y r   b", 5), ("g,.,,y,r", 4)]
    {
        assert!(refusal(format!("{row}\n").repeat(height)).contains("has a blank"), "{row}");
    }
    assert!(refusal("g   y . r\n. g   y r\n. . g   y\ng   . . .\n").contains("has a blank"));
    let grouped = [
        ("gyr. gyr. gyr.", 12),
        ("g y r . . .   g y r . . .", 12),
        ("g y r | . . b", 6),
        ("gy r. .b", 6),
        ("g y  r .", 4),
    ];
    for (row, height) in grouped {
        let rows = format!("{row}\n").repeat(height);
        assert_eq!(fens(&rows), fens(rows.replace([' ', '|'], "")), "{row}");
    }
}

#[test]
fn a_row_with_words_beside_it_or_nothing_in_it_is_not_lost() {
    let five = &ROWS[7..];
    for row in ["g....y   <- start with this one", "g....y   note: start here", ",,,,,", "\t\t\t\t\t"] {
        for input in [format!("{row}\n{five}"), format!("{five}{row}\n")] {
            let read = outcomes(&input);
            assert!(read.iter().any(Result::is_err), "{input}");
        }
    }
}

#[test]
fn a_record_among_the_keys_of_a_diagram_is_not_lost() {
    for stray in [FEN, "{\"board\":\"4/4/4/4\"}"] {
        assert!(
            refusal(format!("rules: anti\n{stray}\n{ROWS}")).starts_with("line 1: the record has no"),
            "{stray}"
        );
    }
    let oblong = &ROWS[7..];
    assert!(fens(format!("{oblong}\n## Black to move\n\n{oblong}"))[1].ends_with(" b 0 0"));
}
