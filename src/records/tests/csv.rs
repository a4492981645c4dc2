//! Our own table, as spreadsheets save it again.

use super::*;
use crate::records::Note;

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
    assert_eq!(rewritten(&ansi), expected);
    assert_eq!(Reader::new(&ansi[..], Rules::default()).next().unwrap().unwrap().notes, [Note::Windows1252]);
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
fn a_column_of_the_users_claims_nothing() {
    let table = format!("{}{}", HEADER.replace('\n', ",Level\n"), ROW.replace('\n', ",9\n"));
    assert!(rewritten(&table).starts_with(PUZZLE) && records(&table)[0].text("level") == Some("9"));
}

#[test]
fn a_damaged_row_is_refused_and_costs_only_itself() {
    let rows = [
        (ROW.replace("Café", "Café, bar,"), "the row has 15 cells"),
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
