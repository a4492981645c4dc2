//! `froglet export`.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::common::{Folder, command, froglet};

pub const LOOP: &str = "---\nboard: 1g2/y1r1/gb2/4\npoints: 10\nsolution: [a2a4c4c2a2]\n";
pub const FORMATS: [&str; 4] = ["html", "svg", "csv", "jsonl"];

pub fn export(flags: &str, records: &str) -> String {
    froglet(&format!("export --format {flags}"), records).success()
}

fn rows(records: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(export("csv", records).as_bytes()).deserialize().map(Result::unwrap).collect()
}

pub fn page_data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"<script id="data" type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

/// One puzzle of each kind, and one that was found in a game.
fn collection() -> String {
    let flags = ["--kind capture", "--kind solitaire", "--kind endgame", "--source played"];
    let generate = |flags| format!("generate puzzles --seed 7 --count 1 --difficulty easy {flags}");
    flags.map(|flags| froglet(&generate(flags), "").success()).concat()
}

#[test]
fn csv_has_a_row_for_each_puzzle() {
    let graded =
        "id: first\ndifficulty: easy\nrating: 900\nthemes: [loop, return]\ntitle: Round, and \"round\"\n";
    let solitaire = "---\nkind: solitaire\nturns: 2\nboard: gb2/4/4/gr2\npoints: 7\nsolution: [a1c1, a4c4]\n";
    insta::assert_snapshot!(export("csv", &format!("{LOOP}{graded}{solitaire}author: Ann\nweek: 3\n")), @r#"
    PuzzleId,FEN,Moves,Rating,Themes,Kind,Difficulty,Turns,Points,Rules,Title,Author,Extra
    first,1g2/y1r1/gb2/4 w 0 0,a2a4c4c2a2,900,loop return,capture,easy,,10,froglet+4x4,"Round, and ""round""",,
    ,gb2/4/4/gr2 w 0 0,a1c1 a4c4,,,solitaire,,2,7,froglet+4x4,,Ann,"{""week"":""3""}"
    "#);
}

#[test]
fn csv_gains_columns_only_when_its_first_puzzle_is_of_format_2() {
    let graded = format!("{LOOP}format: 2\nlevel: 1\ntries: [{{moves: [a2a4], points: 2}}]\n");
    let own_level = format!("{LOOP}level: mine\n");
    insta::assert_snapshot!(export("csv", &format!("{graded}{own_level}")) + &export("csv", &format!("{own_level}{graded}")), @r#"
    PuzzleId,FEN,Moves,Rating,Themes,Kind,Difficulty,Turns,Points,Rules,Title,Author,Extra,Format,Level,Tries
    ,1g2/y1r1/gb2/4 w 0 0,a2a4c4c2a2,,,capture,,,10,froglet+4x4,,,,2,1,"[{""moves"":[""a2a4""],""points"":2}]"
    ,1g2/y1r1/gb2/4 w 0 0,a2a4c4c2a2,,,capture,,,10,froglet+4x4,,,"{""level"":""mine""}",,,
    PuzzleId,FEN,Moves,Rating,Themes,Kind,Difficulty,Turns,Points,Rules,Title,Author,Extra
    ,1g2/y1r1/gb2/4 w 0 0,a2a4c4c2a2,,,capture,,,10,froglet+4x4,,,"{""level"":""mine""}"
    ,1g2/y1r1/gb2/4 w 0 0,a2a4c4c2a2,,,capture,,,10,froglet+4x4,,,"{""format"":""2"",""level"":""1"",""tries"":""[{\""moves\"":[\""a2a4\""],\""points\"":2}]""}"
    "#);
    for format in FORMATS {
        assert!(
            !export(&format!("{format} --answers no"), &graded).replace('-', "").contains("a2a4"),
            "{format}"
        );
    }
}

#[test]
fn csv_has_a_byte_order_mark_on_request_and_each_theme_once() {
    assert_eq!(export("csv --bom", LOOP), format!("\u{feff}{}", export("csv", LOOP)));
    assert_eq!(rows(&format!("{LOOP}themes: [loop, loop]\n"))[0]["Themes"], "loop");
    assert!(froglet("export --format svg --bom", LOOP).failure(2).contains("--bom is only for --format csv"));
}

#[test]
fn an_endgame_whose_line_misses_its_points_is_refused() {
    let record = "kind: endgame\nfen: gy1r/4/4/4 w 0 5\npoints: 40\nsolution: [a4c4, d4b4]\n";
    for format in FORMATS {
        let message = froglet(&format!("export --format {format}"), record).failure(1);
        assert!(message.contains("points is 40") && message.contains("-4"), "{message}");
    }
}

#[test]
fn no_cell_is_a_formula() {
    for text in ["=1+1", "+1", "-1", "@SUM(A1)", "  =1"] {
        let quoted = json!(text);
        let row = &rows(&format!("{LOOP}id: {quoted}\ntitle: {quoted}\nauthor: {quoted}\n{quoted}: 1\n"))[0];
        assert_eq!(row["PuzzleId"], format!("'{}", text.trim()));
        assert!(["Title", "Author"].iter().all(|&column| row[column] == format!("'{text}")), "{row:?}");
        assert!(row["Extra"].starts_with('{'));
    }
    assert_eq!(rows(&format!("{LOOP}title: \"1 = 1,\\n=2\"\n"))[0]["Title"], "1 = 1,\n'=2");
}

#[test]
fn jsonl_reads_back_as_the_same_records() {
    let others = [
        "generate positions --seed 18446744073709551615 --count 1 --plies 2",
        "match --seed 1 --count 1 --white random --black greedy",
    ];
    let records = collection() + &others.map(|arguments| froglet(arguments, "").success()).concat();
    let records = records + "title: Last\ntags: [a, {b: 1}]\n";
    let lines = export("jsonl", &records);
    let values: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(values.len(), 6);
    assert_eq!(values[4]["seed"], "18446744073709551615");
    assert_eq!(values[5]["tags"], json!(["a", {"b": 1}]));
    froglet("verify", &lines).success();
    assert_eq!(froglet("merge", &lines).success(), froglet("merge", &records).success());
}

#[test]
fn jsonl_keeps_numbers_as_they_were_typed() {
    let line = export("jsonl", &format!("{LOOP}version: 1.10\nserial: 123456789012345678901234567890\n"));
    assert!(line.ends_with("\"version\":1.10,\"serial\":123456789012345678901234567890}\n"), "{line}");
}

#[test]
fn withheld_answers_are_nowhere_in_the_output() {
    for format in FORMATS {
        let text = |flags| export(&format!("{format} {flags}"), LOOP).replace('-', "");
        assert!(text("").contains("a2a4c4c2a2"), "{format}");
        let withheld = text("--answers no");
        assert!(!withheld.contains("a2a4") && !withheld.contains(r#"<g class="step"#), "{format}");
        assert!([",10,", r#""points":10"#, "Take 10"].iter().any(|goal| withheld.contains(goal)), "{format}");
    }
}

#[test]
fn a_board_with_no_answer_is_solved_first() {
    for format in FORMATS {
        for bare in ["1g2/y1r1/gb2/4\n", "board: 1g2/y1r1/gb2/4\n", &export("jsonl --answers no", LOOP)] {
            if format == "svg" && !bare.contains("capture") {
                continue;
            }
            assert!(export(format, bare) == export(format, LOOP), "{format} of {bare}");
        }
        let no_points = LOOP.replace("points: 10\n", "");
        assert!(!export(&format!("{format} --answers no"), &no_points).contains("a2a4"), "{format}");
    }
}

#[test]
fn users_text_stays_text_in_the_page_and_the_picture() {
    let title = "</script><b>Tom & Jerry</b><!--\u{7}";
    let records = format!("{LOOP}title: {}\n<i>key</i>: <i>value</i>\n", json!(title));
    let [page, picture] =
        ["html", "svg"].map(|format| export(&format!("{format} --keys <i>key</i>"), &records));
    assert_eq!(page_data(&page)["items"][0]["entry"]["title"], title);
    assert_eq!(page_data(&page)["items"][0]["entry"]["facts"], "Capture · <i>key</i>: <i>value</i>");
    assert!(picture.contains("&lt;/script&gt;&lt;b&gt;Tom &amp;") && picture.contains("&lt;i&gt;value"));
    assert!(!picture.contains('\u{7}'));
    assert!([page, picture].iter().all(|text| !text.contains("<b>") && !text.contains("<i>")));
}

#[test]
fn the_page_holds_every_puzzle_and_fetches_nothing() {
    let page = export("html", &collection());
    let data = page_data(&page);
    let kinds: Vec<_> = data["items"].as_array().unwrap().iter().map(|item| &item["entry"]["kind"]).collect();
    assert_eq!(kinds, ["capture", "solitaire", "endgame", "capture"]);
    assert!(!page.replace("http://www.w3.org/2000/svg", "").contains("://"));
    assert!(page.contains("default-src 'none'") && page.contains("connect-src 'none'"));
}

#[test]
fn the_picture_shows_each_frog_and_numbers_each_jump() {
    let count = |picture: &str, part: &str| picture.matches(part).count();
    let plain = export("svg --answers no", LOOP);
    assert_eq!(
        ['g', 'y', 'r', 'b'].map(|frog| count(&plain, &format!("href=\"#frog-{frog}\""))),
        [2, 1, 1, 1]
    );
    assert!(plain.contains(r##"<use href="#frog-b" x="150" y="250"/>"##));

    let sheet = export("svg", &LOOP.repeat(2));
    assert_eq!((count(&sheet, "<svg xmlns"), count(&sheet, "class=\"board\"")), (1, 4));
    assert!((1..=4).all(|number| count(&sheet, &format!("<text y=\"9.5\">{number}<")) == 2));

    let across = export("svg --rules sphere", "kind: capture\nboard: 6/6/6/6/6/g4y\n");
    assert_eq!(count(&across, "href=\"#jump\""), 2, "one jump, leaving and arriving");
}

#[test]
fn a_deal_or_a_game_is_drawn_as_it_stands() {
    let deal = export("svg", &froglet("generate positions --seed 42 --count 1", "").success());
    assert_eq!(deal.matches("href=\"#frog-g\"").count(), 66);
    let game = "kind: game\nfen: gy2/4/4/4\nmoves: [a4c4]\n";
    assert!(export("svg", game).contains("White has 2 and Black 0."));
    assert!(froglet("export --format csv", format!("{game}{LOOP}")).failure(2).contains("export them apart"));
}

#[test]
fn files_in_a_folder_have_safe_and_distinct_names() {
    let folder = Folder::new();
    let ids = ["../../up", "same", "same", "CON", "", &"x".repeat(300)];
    folder.write("in.yaml", ids.map(|id| format!("{LOOP}id: '{id}'\n")).concat());
    for format in FORMATS {
        folder.froglet(&format!("export --format {format} --out-dir . in.yaml")).success();
        assert_eq!(folder.read(&format!("0002-same.{format}")), export(format, &format!("{LOOP}id: same\n")));
    }
    let names = folder.names();
    let stems: Vec<_> = names.iter().filter_map(|name| name.strip_suffix(".svg")).collect();
    assert_eq!(
        stems,
        ["0001-up", "0002-same", "0003-same", "0004-CON", "0005", &format!("0006-{}", "x".repeat(95))]
    );
}

#[test]
fn a_failed_export_names_the_record_and_keeps_the_old_file() {
    let folder = Folder::new();
    folder.write("in.yaml", format!("{LOOP}{}", LOOP.replace("a2a4c4", "a2a3c4")));
    folder.write("out", "old");
    for format in FORMATS {
        let message = folder.froglet(&format!("export --format {format} in.yaml -o out")).failure(1);
        assert!(message.contains("in.yaml:") && message.contains("solution: move 1"), "{message}");
        assert_eq!(folder.read("out"), "old");
    }
    assert!(
        froglet("export --format html", LOOP.replace("10", "11"))
            .failure(1)
            .contains("points is 11, but the solution gives 10")
    );
    assert!(froglet("export --format html", "").failure(2).contains("no puzzle"));
}

#[test]
fn rows_and_lines_leave_before_the_input_ends() {
    for format in ["csv", "jsonl"] {
        let mut child = command(&format!("export --format {format}")).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(LOOP.repeat(3).as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| line.contains("a2a4c4c2a2")));
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}
