//! Diagrams outside YAML: where they end, and what belongs to them.

use super::*;

const PLAIN: &str = ".g..\ny.r.\ngb..\n....\n";
const LABELLED: &str = " 4 . g . .\n 3 y . r .\n 2 g b . .\n 1 . . . .\n   a b c d\n";

fn deal(rules: &str) -> Position {
    Position::deal(rules.parse().unwrap(), 1)
}

#[test]
fn a_diagram_may_be_drawn_in_many_ways() {
    let forms = [
        PLAIN.to_uppercase(),
        PLAIN.replace('\n', "\n\n"),
        PLAIN.replace("y.r.\n", "y.r. # here\n   \n# and here\n"),
        LABELLED.replace(' ', "\t"),
        LABELLED.replace(' ', "\u{a0}"),
        LABELLED.replace('\n', "\r\n\r\n"),
        format!("  A B C D\n{LABELLED}"),
        format!("```\n{LABELLED}```\n"),
        ".,g,.,.\ny,.,r,.\ng,b,.,.\n.,.,.,.\n".to_owned(),
        ".g.. 4\ny.r. 3\ngb.. 2\n.... 1\nabcd\n".to_owned(),
        "  +------+\n4 | .g.. | 4\n3 | y.r. | 3\n2 | gb.. | 2\n1 | .... | 1\n  +------+\n    abcd\n"
            .to_owned(),
        format!("{LABELLED}fen {FEN}\n"),
        PLAIN.replace("...", "…"),
        LABELLED.replace('.', "·"),
        format!("\u{200b}{PLAIN}"),
    ];
    for form in forms {
        assert_eq!(fens(&form), [FEN], "{form}");
        assert_eq!(fens(format!("{form}\n\n{form}")), [FEN; 2], "{form}");
    }
    assert_eq!(fens(LABELLED.repeat(2)), [FEN; 2]);
}

#[test]
fn a_title_is_kept() {
    let titles = [
        "Puzzle 1",
        "Puzzle 1:",
        "Puzzle 1: the loop",
        "Puzzle: a: b",
        "puzzle:",
        "1.",
        "12",
        "1/10",
        "3/4/2026",
        "Easy",
        "Grey",
        "Big",
        "[Week 2]",
        "*Monday*",
        "Speed: fast",
        "Frogs\n=====",
        "Frogs\n---\nby Ann\n",
        "Лягушки",
        "Puzzle #3",
        "4x4",
        "Anti-clockwise",
        "Forced march",
        "Level 3",
        "The most frogs on a flat pond",
        "Best: 10 points!",
    ];
    for title in titles {
        for diagram in [PLAIN, LABELLED] {
            let input = format!("{title}\n{diagram}");
            let words = title.lines().filter(|line| !line.starts_with(['=', '-']));
            let expected = records(FEN).remove(0).with_text("title", &Vec::from_iter(words).join(" "));
            assert_eq!(records(&input), [expected.record], "{input}");
            assert_eq!(fens(input.repeat(2)), [FEN; 2], "{input}");
        }
    }
}

#[test]
fn a_damaged_first_or_last_row_is_not_taken_for_a_title() {
    for row in ["gyx..", "g-y--", "g_y__", "goyoo", "gy3", "gy..", "gyq..", "g", "-----"] {
        let rows = "gy...\n".repeat(4);
        for input in [format!("{row}\n{rows}"), format!("{rows}{row}\n\n{PLAIN}")] {
            // A line of dashes is a border, and a board needs no fifth row.
            assert_eq!(outcomes(&input)[0].is_err(), row != "-----", "{input}");
        }
    }
}

#[test]
fn the_size_of_the_board_tells_a_title_from_a_row() {
    let board = deal("froglet").board().to_string();
    for title in ["No. 1", "FROG 1", "rugby", "Rob", "GREY"] {
        for gap in ["\n", "\n\n"] {
            assert_eq!(fens(format!("{title}{gap}{board}")), fens(&board), "{title}");
        }
    }
    let (_, eleven_rows) = board.split_once('\n').unwrap();
    assert_eq!(fens(format!("Weekly puzzle\n{eleven_rows}")), fens(eleven_rows));
    for damaged in ["Gyqggygggrry", "gyx", "------____--"] {
        let error = refusal(format!("{damaged}\n{eleven_rows}"));
        assert!(error.starts_with("line 1: ") && error.contains("row"), "{error}");
    }
    assert!(refusal(format!("{eleven_rows}Gyqggygggrry\n\n{board}")).starts_with("line 12: is 'Gyq"));
}

#[test]
fn a_remark_may_follow_a_whole_board() {
    let input = format!("{PLAIN}Find the best move.\n\n{LABELLED}Nice\n");
    assert_eq!(fens(input), [FEN; 2]);
    assert!(outcomes(format!("{PLAIN}\nGood luck!\n"))[1].is_err());
}

#[test]
fn a_blank_is_never_passed_over_as_if_it_were_no_square() {
    let cells = "g,y,,r,g\ng,,y,r,g\ng,y,r,,g\ng,,b,y,g\n";
    let forms = [
        cells.to_owned(),
        cells.replace(',', "\t"),
        cells.replace(',', " | "),
        cells.replace(",,", ",.,").replacen(",.,", ",,", 1),
        "gy rg\ng yrg\ngyr g\ng byg\ngg gg\n".to_owned(),
        "g,y,r,g,\n".repeat(5),
        ",g,,\ny,,r,\ng,b,,\n,,,g\n".to_owned(),
        "\tg\ty\tr\tb\ng\ty\tr\tb\t\n".repeat(2),
    ];
    for form in forms {
        assert!(refusal(&form).starts_with("line 1: row 1 has a blank"), "{form}");
    }
    for full in [
        "ggyr gyrb\n".repeat(6),
        format!("y  g r b\n{}", "g y r b\n".repeat(4)),
        "\tg\ty\tr\tb\t\n".repeat(5),
    ] {
        assert_eq!(records(&full), records(full.replace([' ', '\t'], "")), "{full}");
    }
}

#[test]
fn the_side_to_move_may_be_told_in_words() {
    let headings = [
        "Black to move",
        "Puzzle 3: Black to play and win",
        "title: Black to move",
        "BLACK’S TURN",
        "Black moves first",
        "Black starts: can you win?",
        "White starts, Black to move",
        "Puzzle 1: loop\nBlack to move",
        "Puzzle 1: Black to move\nkind: endgame",
        "side:black",
        "Side = black",
    ];
    for heading in headings {
        assert_eq!(fens(format!("{heading}\n{PLAIN}")), [FEN.replace('w', "b")], "{heading}");
    }
    for heading in [
        "Black wins",
        "If Black plays well",
        "hint: then it is Black to move",
        "title: Black to move\nside: white",
    ] {
        assert_eq!(fens(format!("{heading}\n{PLAIN}")), [FEN], "{heading}");
    }
}

#[test]
fn keys_above_a_diagram_may_be_mixed_with_borders_and_titles() {
    for between in ["+-------+\n", "-----\n", "A small one\n"] {
        let input = format!("rules: anti\ntitle: Week 1: it's \"on\"\n{between}{PLAIN}");
        let record = records(&input).remove(0);
        assert!(record.position().unwrap().rules().fewest(), "{input}");
        assert_eq!(record.text("title"), Some("Week 1: it's \"on\""));
    }
}

#[test]
fn a_users_keys_beside_a_diagram_are_kept_or_questioned() {
    for keys in ["author: Ann\n", "Author: Ann\n", "week: 3\n", "Teacher: Ann\nClass: five\n"] {
        for input in [format!("{keys}{PLAIN}"), format!("{PLAIN}{keys}")] {
            assert_eq!(rewritten(&input), rewritten(FEN) + keys, "{input}");
        }
        assert!(refusal(format!("{PLAIN}{keys}{PLAIN}")).contains("touches two diagrams"), "{keys}");
    }
}

#[test]
fn rules_that_look_meant_for_the_whole_file_are_questioned() {
    let second = |input: String| outcomes(input).remove(1).map(drop);
    let error = second(format!("rules: anti\n\n{PLAIN}\n{PLAIN}")).unwrap_err();
    assert!(error.starts_with("line 8: do the rules of line 1 hold here too?"), "{error}");
    assert_eq!(second(format!("rules: anti\n{PLAIN}\n{PLAIN}")), Ok(()));
    assert_eq!(second(format!("rules: froglet\n\n{PLAIN}\n{PLAIN}")), Ok(()));
}

#[test]
fn keys_that_touch_a_diagram_belong_to_it() {
    let expected = positions("rules: anti\nfen: 1g2/y1r1/gb2/4 b 3 5\n---\n".repeat(2));
    for diagram in [PLAIN, LABELLED] {
        for input in [
            format!("{diagram}rules: anti\nside: black\nscore: [3, 5]\n"),
            format!("Rules: anti\nScore: 3-5\n\n{diagram}Black to move\n"),
            format!("Black to play\n{diagram}rules: anti\nscore: 3 5\n"),
            format!("Week 1\nrules: anti\n{diagram}fen 1g2/y1r1/gb2/4 b 3 5\n"),
        ] {
            assert_eq!(positions(format!("{input}\n{input}")), expected, "{input}");
        }
    }
}

#[test]
fn a_picture_reads_back_as_what_it_shows() {
    let inputs = [
        format!("{PUZZLE}title: 'no'\nauthor: Ann\nweek: 1.10\n"),
        "kind: solitaire\nturns: 3\nboard: 1g2/y1r1/gb2/4\n".to_owned(),
        "kind: endgame\nid: 'a: b'\nside: black\nscore: [9, 8]\nboard: 4/4/4/4\npoints: -1\nsolution: []\n"
            .to_owned(),
        format!("rules: murray+wrap\nfen: {} b 12 7\n", deal("murray").fen().replace(" w 0 0", "")),
    ];
    let originals = records(inputs.join("---\n"));
    let pictures = froglet("show", inputs.join("---\n")).success();
    for spacing in ["\n", "\n\n", " \r\n"] {
        assert_eq!(records(pictures.replace('\n', spacing)), originals);
    }
    assert_eq!(records(pictures.replace("\n\n", "\n")), originals);
}

#[test]
fn blank_lines_part_diagrams_only_where_they_can() {
    let [standard, wide, tall] = ["froglet", "froglet+9x4", "froglet+4x9"].map(deal);
    let blank_after = |position: &Position, rows: usize| {
        let mut text = position.board().to_string();
        text.insert(rows * (usize::from(position.board().size().width()) + 1), '\n');
        text
    };
    assert_eq!(fens(blank_after(&standard, 2)), [standard.fen()]);
    assert_eq!(fens(blank_after(&standard, 11)), [standard.fen()]);
    assert_eq!(fens(froglet("show", standard.fen()).success().replace("\n 6", "\n\n 6")), [standard.fen()]);
    assert!(refusal(blank_after(&standard, 6)).starts_with("line 7: is this one diagram or several?"));
    let run_on = standard.board().to_string().repeat(2).replace('\n', "\n\n");
    assert!(refusal(run_on).contains("if diagrams touch, put a blank line between them"));
    for position in [standard, wide, tall] {
        let spaced = position.board().to_string().replace('\n', "\n\n");
        assert_eq!(fens(spaced), [position.fen()]);
        assert_eq!(fens(format!("{}\n", position.board()).repeat(7)), vec![position.fen(); 7]);
    }
}

#[test]
fn what_follows_a_remark_belongs_to_the_next_record() {
    let anti = rewritten(format!("rules: anti\nboard: {FEN}\ntitle: Puzzle 2"));
    assert_eq!(rewritten(format!("{PLAIN}Puzzle 2\nrules: anti\n\n{PLAIN}")), rewritten(FEN) + &anti);
    assert_eq!(fens(format!("{PLAIN}by Ann\n=====\n")), [FEN]);
}

#[test]
fn a_users_key_beside_a_diagram_keeps_all_its_lines_and_takes_no_rows() {
    for keys in ["tags:\n- a\n- b\n", "note: |\n  one\n  two\n"] {
        assert_eq!(rewritten(format!("{keys}{PLAIN}")), rewritten(FEN) + keys);
    }
    for input in [format!("note: one\n  two\n{PLAIN}"), format!("{PLAIN}note: one\n  two\n")] {
        assert_eq!(records(input)[0].text("note"), Some("one two"));
    }
    let shown = records(format!("fen: {FEN}\nweek: 3\n{LABELLED}\n{LABELLED}"));
    assert_eq!((shown.len(), shown[0].text("week")), (2, Some("3")));
    assert_eq!(fens(format!("Puzzle 1\nfen {FEN}\n{PLAIN}")), [FEN]);
}

#[test]
fn frogs_may_be_their_digits() {
    let digits = |text: &str| text.replace('g', "1").replace('y', "2").replace('r', "3").replace('b', "4");
    for rules in ["froglet", "froglet+4x4", "froglet+5x5", "froglet+6x4", "froglet+4x6"] {
        for seed in 0..40 {
            let position = Position::deal(rules.parse().unwrap(), seed);
            let plain = digits(&position.board().to_string());
            let spaced = String::from_iter(plain.chars().flat_map(|c| [c, ' ']));
            let ranks = (1..=plain.lines().count()).rev();
            let ranked =
                String::from_iter(ranks.zip(spaced.lines()).map(|(rank, row)| format!("{rank} {row}\n")));
            for form in [&plain, &spaced, &ranked, &format!("board: |\n  {}", spaced.replace('\n', "\n  "))] {
                assert_eq!(fens(format!("{form}\n")), [position.fen()], "{form}");
            }
        }
    }
    assert_eq!(records(format!("1234\n{PLAIN}"))[0].text("title"), Some("1234"));
    assert_eq!(fens("4 . . .\n3 . . .\n2 . . .\n1 . . .\n"), ["b3/r3/y3/g3 w 0 0"]);
    assert_eq!(fens("4 . 1 . .\n3 2 . 3 .\n2 1 4 . .\n1 . . . .\n  a b c d\n"), [FEN]);
    assert!(refusal("1 . 1 . .\n2 2 . 3 .\n3 1 4 . .\n4 . . . .\n").contains("labelled '1'"));
    assert!(refusal(". 1 . .\n2 0 3 .\n1 4 . .\n. . . .\n").starts_with("line 2: row 2: '0'"));
}

#[test]
fn diagrams_that_touch_are_refused_unless_their_size_is_stated() {
    let two = PLAIN.repeat(2);
    assert!(
        refusal(&two).starts_with("line 1: is this one board of 4x8, or 2 diagrams that touch? Put a blank")
    );
    let ranked =
        String::from_iter((1..=8).rev().zip(two.lines()).map(|(rank, row)| format!("{rank} {row}\n")));
    for one in
        [format!("rules: froglet+4x8\n{two}"), ranked, format!("board: |\n  {}", two.replace('\n', "\n  "))]
    {
        assert_eq!(fens(one), ["1g2/y1r1/gb2/4/1g2/y1r1/gb2/4 w 0 0"]);
    }
}

#[test]
fn a_title_between_two_diagrams_leaves_the_first_its_keys() {
    let edged = format!("  a b c d\n+----+\n{PLAIN}");
    for second in [PLAIN, &edged, &format!("Board:\n{PLAIN}")] {
        let read =
            records(format!("side: black\n{PLAIN}points: 10\nsolution: a2a4c4c2a2\nPuzzle 2\n{second}"));
        assert!(read[0].puzzle().is_some() && read[1].puzzle().is_none(), "{second}");
        assert_eq!((read[0].text("title"), read[1].text("title")), (None, Some("Puzzle 2")));
    }
    assert!(refusal(format!("{PLAIN}side: black\n{edged}")).contains("touches two diagrams"));
}
