//! The same records, as other programs and people save them.

use std::io::{self, Read};

use super::*;

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

/// Gives one byte at a time, and fails if it is asked for more than it has.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match (&mut self.0).take(1).read(buffer)? {
            0 => Err(io::Error::other("the reader would wait here")),
            count => Ok(count),
        }
    }
}

#[test]
fn a_clean_file_is_written_back_byte_for_byte() {
    assert_eq!(rewritten(PUZZLE.repeat(2)), PUZZLE.repeat(2));
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let clean = format!("{PUZZLE}title: Żaba 蛙\n").repeat(2);
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let forms = [
        windows.clone().into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replace("---", "\u{feff}---").into_bytes(),
        clean.trim_end().as_bytes().to_vec(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
    ];
    for (number, form) in forms.iter().enumerate() {
        assert_eq!(rewritten(form), clean, "form {number}");
    }
    assert!(refusal(utf16(&clean, u16::to_le_bytes)).contains("save the file as UTF-8"));
}

#[test]
fn a_character_may_be_split_between_reads() {
    let bytes = utf16("\u{feff}title: 🐸\r\nboard: 4/4/4/4\r\n---\r", u16::to_le_bytes);
    let first = Reader::new(Trickle(&bytes), Rules::default()).next().unwrap().unwrap();
    assert_eq!(first.record.text("title"), Some("🐸"));
}

#[test]
fn a_finished_record_is_given_without_waiting_for_more() {
    let diagram = ".g..\ny.r.\ngb..\n....\n\n";
    let json = format!("{{\"board\": \"{FEN}\"}}\n");
    for input in [&format!("{FEN}\n"), &format!("{FEN}\r"), diagram, &json, &format!("{PUZZLE}...\n")] {
        let first = Reader::new(Trickle(input.as_bytes()), Rules::default()).next().unwrap();
        assert_eq!(first.unwrap().record.position().unwrap().fen(), FEN, "{input}");
    }
}

#[test]
fn a_record_cut_short_by_a_failed_read_does_not_pass() {
    let mut reader = Reader::new(Trickle(PUZZLE.as_bytes()), Rules::default());
    assert_eq!(reader.next().unwrap().unwrap_err().cause, "the reader would wait here");
    assert!(reader.next().is_none());
}

#[test]
fn yaml_may_be_typed_and_saved_in_many_ways() {
    let with_board = |board: &str| PUZZLE.replace("|\n  .g..\n  y.r.\n  gb..\n  ....", board);
    let forms = [
        PUZZLE.replace('\n', "  \n"),
        PUZZLE.replace('\n', "\n\n"),
        PUZZLE.replace('\n', "\n# a note\n"),
        PUZZLE.replace('\n', " # a note\n"),
        PUZZLE.replace("\n  ", "\n\t"),
        PUZZLE.replace(": ", ":\u{a0}"),
        PUZZLE.replace(": ", ":"),
        PUZZLE.replace('\n', "\n    "),
        PUZZLE.to_uppercase().replace("POND", "pond"),
        PUZZLE.replace("---\n", ""),
        PUZZLE.replace("format: 1\nkind: capture\n", ""),
        PUZZLE.replace(": 10", ": '10'").replace(": 1\n", ": 1.0\n"),
        PUZZLE.replace("\n- a2a4c4c2a2", " A2-A4xC4-C2-A2").replace("\n- loop", " [Loop]"),
        format!("%YAML 1.1\n{PUZZLE}...\n---\n--- null\n...\n"),
        format!("```yaml\n{PUZZLE}```\n"),
        PUZZLE.replace("...", "…").replace("\n- ", "\n– ").replace("a2a4c4", "a2–a4×c4"),
        PUZZLE.replace("\n- a2a4c4c2a2", " a2 a4 c4 c2 a2"),
        with_board("“1g2/y1r1/gb2/4\u{a0}w”"),
        with_board(">\n  . g . .\n  y . r .\n  g b . .\n  . . . ."),
        with_board("1g2/y1r1/gb2/4"),
        with_board(&format!("'{FEN}'")),
        with_board("[.g.., y.r., gb.., '....']"),
        with_board("[1g2, y1r1, gb2, 4]"),
        with_board("\n- [., g, ., .]\n- [y, ., r, .]\n- [g, b, ., .]\n- [., ., ., .]"),
        with_board("'.g..\n\n  y.r.\n\n  gb..\n\n  ....\n\n  '"),
        with_board("\".g..\\ny.r.\\ngb..\\n....\\n\""),
        with_board("\n  .g..\n  y.r.\n  gb..\n  ...."),
        with_board("\n  . g . .\n  y . r .\n  g b . .\n  . . . ."),
        with_board("|\n.g..\ny.r.\ngb..\n....").replace("\n- a2", " a2"),
        with_board("|\n  4 . g . .\n  3 y . r .\n  2 g b . .\n  1 . . . .\n    a b c d"),
        with_board("|\n    a b c d\n  4 . g . .\n  3 y . r .\n  2 g b . .\n  1 . . . ."),
    ];
    for form in forms {
        assert_eq!(rewritten(&form), PUZZLE, "{form}");
    }
}

#[test]
fn records_may_come_as_one_list_or_as_json() {
    let item = PUZZLE.replace('\n', "\n  ").replace("---\n ", "-");
    let item = item.trim_end();
    let json = records(PUZZLE)[0].to_json();
    let indented = serde_json::to_string_pretty(&json.parse::<serde_json::Value>().unwrap()).unwrap();
    let forms = [
        format!("{item}\n{item}\n"),
        format!("{item}\n{item}\n").replace("\n    ", "\n\t\t").replace("\n  ", "\n\t"),
        format!("---\n{item}\n\n# next\n{item}\n---\n").replace('\n', "\n  "),
        format!("{json}\n\n{json}\n"),
        format!("{json}{json}"),
        format!("[{json}, {json}]"),
        format!("[\n{json},\n{json},\n]\n"),
        format!("{indented}\n{indented}\n"),
        format!("[\n{indented},\n{indented}\n]").replace('\n', "\n  "),
        format!("--- {json}\n--- {}\n", json.replace("\"id\":\"pond\"", "id: 'pond'")),
    ];
    for form in forms {
        assert_eq!(rewritten(&form), PUZZLE.repeat(2), "{form}");
    }
}

#[test]
fn an_item_may_use_the_anchor_of_an_earlier_one() {
    let list = "- &first {board: 4/4/4/4, rules: anti, tags: &id001 [x]}\n- <<: *first\n  board: 5/5/5/5\n  also: *id001\n";
    let second = records(list)[1].to_yaml();
    let in_brackets = "[{board: 4/4/4/4, id: &name x}, {board: 4/4/4/4,\n  id: *name}]";
    assert_eq!(records(in_brackets)[1].id(), Some("x"));
    assert!(
        second.ends_with("rules: froglet+5x4+fewest\nfen: 5/5/5/5 w 0 0\nalso:\n- x\ntags:\n- x\n"),
        "{second}"
    );
}

#[test]
fn an_anchor_serves_a_long_list_whatever_stands_between() {
    let padding = "x".repeat(1000);
    let item = |number| {
        format!("- board: 4/4/4/4\n  title: Q&A {padding}\n  tags: *tags\n  own: &own{number} [{number}]\n")
    };
    let list = String::from_iter((0..500).map(item));
    let read =
        records(format!("- {{board: 4/4/4/4, tags: &tags [t]}}\n{list}- {{board: 4/4/4/4, own: *own7}}"));
    assert!(read[500].to_yaml().ends_with("tags:\n- t\nown:\n- 499\n"));
    assert!(read[501].to_yaml().ends_with("own:\n- 7\n"));
}

#[test]
fn an_alias_means_the_latest_anchor_of_its_name() {
    let list =
        |values: [&str; 4]| String::from_iter(values.map(|v| format!("- {{board: 4/4/4/4, v: {v}}}\n")));
    assert_eq!(records(list(["&x old", "*x", "&x new", "*x"]))[3].text("v"), Some("new"));
    let tangled = records(list(["[&x old, &z z]", "&x new", "&b [*z]", "[*x, *b]"])).remove(3);
    assert!(tangled.to_yaml().ends_with("v:\n- new\n- - z\n"));
}

#[test]
fn fens_may_be_dressed_up() {
    let input = format!(
        "# book\n\n{FEN}  \n  1G2/Y1R1/GB2/4\tW\n.g../y.r./gb../.... # mine\n\"{FEN}\"\nfen {FEN}\n- {FEN}\nboard: {FEN}"
    );
    assert_eq!(fens(input), [FEN; 7]);
    assert_eq!(fens(format!("[\"{FEN}\", '{FEN}']")), [FEN; 2]);
    assert_eq!(fens("\u{200b}.g../y.r./gb../….\u{a0}w\n“1g2/y1r1/gb2/4”\nboard:1g2/y1r1/gb2/4"), [FEN; 3]);
    assert_eq!(fens("4/4/4/4\n12/g11/12/12 b"), ["4/4/4/4 w 0 0", "12/g11/12/12 b 0 0"]);
}

#[test]
fn default_rules_serve_only_records_that_bring_none() {
    let input = format!("{FEN}\nboard: {FEN}\n{PUZZLE}");
    let read = Reader::new(input.as_bytes(), "anti".parse().unwrap());
    let fewest = read.map(|entry| entry.unwrap().record.position().unwrap().rules().fewest());
    assert_eq!(Vec::from_iter(fewest), [true, true, false]);
}

#[test]
fn a_game_typed_by_hand_needs_only_its_moves() {
    let game = rewritten(format!("board: {FEN}\nmoves: a2a4c4"));
    assert!(
        game.contains("kind: game\n") && game.ends_with("score:\n- 3\n- 0\nresult: unfinished\n"),
        "{game}"
    );
}

#[test]
fn json_carries_a_seed_as_a_string_and_reads_it_back() {
    let record = records(format!("seed: {}\nrules: froglet+4x4", u64::MAX)).remove(0);
    assert!(record.to_json().contains(r#""seed":"18446744073709551615""#));
    assert_eq!(records(record.to_json()), [record]);
}

#[test]
fn a_bad_record_costs_only_itself() {
    let json = records(PUZZLE)[0].to_json();
    let inputs = [
        format!("{PUZZLE}---\nboard: [\n{PUZZLE}"),
        format!("{FEN}\n1g2/y1r1/gb2\n{FEN}"),
        format!("{FEN}\nnonsense\n{FEN}"),
        format!("{json}\n{}\n{json}", &json[..30]),
        format!("- {json}\n- board: 'x\n- {json}"),
        format!("{FEN}\n.g..\ny.r\ngb..\n....\nside: black\n\n{FEN}"),
    ];
    for input in inputs {
        assert_eq!(
            Vec::from_iter(outcomes(&input).iter().map(Result::is_ok)),
            [true, false, true],
            "{input}"
        );
    }
}
