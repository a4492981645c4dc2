//! Our own table, as spreadsheets save it again.

use super::*;

const HEADER: &str =
    "PuzzleId,FEN,Moves,Rating,Themes,Kind,Difficulty,Turns,Points,Rules,Title,Author,Extra\n";
const ROW: &str = "pond,1g2/y1r1/gb2/4 w 0 0,a2a4c4c2a2,,loop,capture,,,10,froglet+4x4,Café € 5,,\n";

#[test]
fn a_table_may_be_saved_in_many_ways() {
    let (table, expected) = (format!("{HEADER}{ROW}{ROW}"), format!("{PUZZLE}title: Café € 5\n").repeat(2));
    let reversed = |line: &str| Vec::from_iter(line.split(',').rev()).join(",") + "\n";
    let forms = [
        table.clone(),
        format!("\u{feff}{}", table.replace(',', ";").replace('\n', "\r\n")),
        table.replace(',', "\t"),
        table.replace(',', ", "),
        format!("sep=;\n{}", table.replace(',', ";")),
        format!("Week 1,,,\n,,,\n{table},,,,,,,,,,,,\n"),
        table.lines().map(|line| format!("\"{}\"\n", line.replace(',', "\",\""))).collect(),
        table.lines().map(reversed).collect(),
        table.replace(",,\n", "\n").replace(",10,", ",10.0,").replace("PuzzleId", "puzzle id"),
        format!("{HEADER}{ROW}\n{HEADER}{ROW}"),
        format!(",{HEADER}0,{ROW}1,{ROW}"),
    ];
    for form in forms {
        assert_eq!(rewritten(&form), expected, "{form}");
    }
    let ansi = Vec::from_iter(table.chars().map(|c| if c == '€' { 0x80 } else { c as u8 }));
    assert!(refusal(ansi).starts_with("line 2: the text is not UTF-8; save the file as UTF-8"));
}

#[test]
fn a_cell_is_text_whatever_it_looks_like() {
    for (cell, text) in [
        ("\"a, \"\"b\"\"\n---\ngggg\"", "a, \"b\"\n---\ngggg"),
        ("'=1+1", "=1+1"),
        ("'Tis 5\" long", "'Tis 5\" long"),
    ] {
        let read = records(format!("{HEADER}{}{ROW}", ROW.replace("Café € 5", cell).replace("pond", "#1")));
        assert_eq!((read.len(), read[0].id(), read[0].text("title")), (2, Some("#1"), Some(text)));
    }
}

#[test]
fn an_added_column_is_a_claim_if_its_value_fits() {
    let with_level = |level| records(HEADER.replace('\n', ",Level\n") + &ROW.replace('\n', level)).remove(0);
    assert_eq!(with_level(",9\n").puzzle().unwrap().level.unwrap().get(), 9);
    assert_eq!(with_level(",club\n").text("level"), Some("club"));
}

#[test]
fn no_cell_is_a_formula_at_any_separator_and_each_reads_back() {
    let texts = [
        "Ring;=1+1;x",
        "a\t+1",
        "a\n@b",
        "'=kept",
        "''-x",
        "a;'=b",
        "a; \"=1\"",
        "\tx",
        "'\t=1",
        "a\r=1",
        "a,=1",
    ];
    for text in texts {
        let keys = serde_json::json!({ "fen": FEN, "id": format!("={text}x"), "title": text, "zone": text });
        let solved = froglet("solve --format yaml", keys.to_string()).success();
        let table = froglet("export --format csv", &solved).success();
        for separator in *b",;\t" {
            let mut sheet =
                ::csv::ReaderBuilder::new().delimiter(separator).flexible(true).from_reader(table.as_bytes());
            for cell in sheet.records().flat_map(|row| Vec::from_iter(row.unwrap().iter().map(String::from)))
            {
                assert!(!cell.trim_start().starts_with(['=', '+', '-', '@']), "{cell} in {table}");
            }
        }
        let read = records(&table).remove(0);
        assert_eq!((read.text("title"), read.text("zone")), (Some(text), Some(text)), "{table}");
    }
}

#[test]
fn a_puzzles_seed_and_moves_survive() {
    let position = format!("seed: {}\nrules: froglet+4x4\n", u64::MAX);
    let played = "seed: 42\nrules: froglet+4x4\nmoves: b2 b4b2\n";
    let solved = froglet("solve --format yaml", format!("{position}---\n{played}")).success();
    assert!(solved.contains("seed: 42\nmoves:\n- b2\n- b4b2\n"));
    assert_eq!(rewritten(froglet("export --format csv", &solved).success()), solved);
}

#[test]
fn a_game_is_a_row_that_reads_back() {
    let typed = "white: =Ann\nfen: gy2/4/4/1rb1\nmoves: a4c4 {small;=1} (b1d1) b1d1\n";
    let seeded = format!("kind: game\nrules: froglet+4x4\nseed: {}\n", u64::MAX);
    let games = rewritten(format!("{typed}---\n{seeded}"));
    let table = froglet("export --format csv", &games).success();
    assert!(
        table.starts_with("White,Black,Result,WhitePoints,BlackPoints,")
            && table.contains("\n'=Ann,,black,2,4,")
    );
    assert_eq!(rewritten(table), games);
}

#[test]
fn a_damaged_row_is_refused_and_costs_only_itself() {
    let rows = [
        (ROW.replace("Café", "Café, bar, inn,"), "the row has 16 cells"),
        (ROW[..55].to_owned() + "\n", "the row ends before its column"),
        (ROW.replace(",,\n", ",,{week\n"), "Extra is not valid JSON"),
        (ROW.replace(",10,", ",ten,"), "points: expected a whole number"),
    ];
    for (row, cause) in rows {
        let read = outcomes(format!("{HEADER}{row}{ROW}"));
        assert!(read[0].as_ref().unwrap_err().starts_with(&format!("line 2: {cause}")), "{read:?}");
        assert!(read[1].is_ok());
    }
    assert!(refusal(format!("{HEADER}\"{ROW}{ROW}")).contains("never closed"));
}
