//! `export` publishes nothing false or private, and loses no file.

use std::fs;

use super::export::{FORMATS, LOOP, export, page_data};
use crate::common::{Folder, froglet, run};

const BEATEN: &str = "board: 1g2/y1r1/gb2/4\npoints: 3\nsolution: a2a4c4\n";
const ENDGAME: &str = "kind: endgame\nfen: 2g2/by3/5/5/3gg\n";
const PRIVATE: &str = "title: The ring\nauthor: Ann\nnotes: goround\ncontact: someone@example.org\n";

fn names_in(folder: &Folder, name: &str) -> Vec<String> {
    let entries = fs::read_dir(folder.path(name)).unwrap().flatten();
    let mut names = Vec::from_iter(entries.map(|entry| entry.file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_wrong_answer_of_any_kind_is_refused_in_every_format() {
    let wrong = [
        (BEATEN.to_owned(), "gives 10"),
        (format!("{BEATEN}format: 2\nlevel: 3\n"), "gives 10"),
        (format!("{BEATEN}difficulty: hard\n"), "gives 10"),
        (format!("{BEATEN}proof: unproven\n"), "gives 10"),
        ("kind: capture\nboard: gy2/4/4/gy2\npoints: 4\nsolution: [a1c1, a4c4]\n".into(), "2 moves"),
        ("kind: solitaire\nturns: 2\nboard: gb2/4/4/gr2\npoints: 4\nsolution: [a4c4]\n".into(), "gives 7"),
        (format!("{ENDGAME}points: 5\nsolution: [a4c4, e1c1, c5c3]\n"), "'e1c1' is not perfect"),
        (format!("{ENDGAME}points: -1\nsolution: [a4c4]\n"), "'a4c4' is not perfect"),
        (format!("{ENDGAME}points: 9\nsolution: [e1c1]\n"), "points is 9"),
    ];
    for (record, cause) in wrong {
        for flags in FORMATS.into_iter().chain(["html --answers no"]) {
            let message = froglet(&format!("export --format {flags}"), &record).failure(1);
            assert!(message.contains("stdin:1: ") && message.contains(cause), "{record}{message}");
        }
    }
}

#[test]
fn an_answer_that_export_proves_is_not_marked() {
    for record in [format!("{LOOP}proof: unproven\n"), format!("{ENDGAME}points: 3\nsolution: [e1c1]\n")] {
        let ran = froglet("export --format html", record);
        assert_eq!(ran.stderr, "");
        assert!(!page_data(&ran.stdout)["items"].to_string().to_lowercase().contains("unproven"));
    }
}

#[test]
fn a_false_level_or_try_is_not_shown() {
    let record = format!("{LOOP}format: 2\nlevel: 7\ntries: [{{moves: [a2a4], points: 9}}]\n");
    let ran = froglet("export --format html", &record);
    assert!(ran.stderr.contains("'level' is false") && ran.stderr.contains("'tries' is false"));
    assert_eq!(ran.success(), export("html", LOOP));
    assert_eq!(export("svg", &record), export("svg", LOOP));
}

#[test]
fn only_the_keys_asked_for_are_published() {
    let record = format!("{LOOP}{PRIVATE}");
    for flags in
        ["html", "svg", "html --answers no", "svg --answers no", "csv --answers no", "jsonl --answers no"]
    {
        let shown = |keys| {
            let text = export(&format!("{flags} {keys}"), &record);
            ["The ring", "Ann", "goround", "someone@"].map(|value| text.contains(value))
        };
        assert_eq!(shown(""), [true, true, false, false], "{flags}");
        assert_eq!(shown("--keys week,Notes"), [true, true, true, false], "{flags}");
    }
    assert!(["csv", "jsonl"].iter().all(|format| export(format, &record).contains("someone@")));
    let ran = froglet("export --format svg --keys week,notes", &record);
    assert_eq!(ran.stderr, "warning: no record has the key 'week', which --keys names\n");
}

#[test]
fn themes_go_with_the_answers() {
    let bare = format!("{LOOP}format: 2\nlevel: 1\n");
    for format in FORMATS {
        let flags = format!("{format} --answers no");
        assert_eq!(export(&flags, &format!("{bare}themes: [loop, return]\n")), export(&flags, &bare));
    }
    assert!(!export("jsonl --answers no", &bare).contains("themes"));
}

#[test]
fn a_bots_command_in_an_old_record_is_not_published() {
    let game = "fen: gy2/4/4/4\nmoves: [a4c4]\nwhite: engine=./mine --key hunter2,tc=1+0\n";
    assert!(["html", "svg"].iter().all(|format| !export(format, game).contains("hunter2")));
}

#[test]
fn a_reused_folder_keeps_no_old_answer_and_loses_no_file() {
    let folder = Folder::new();
    folder.write("old.yaml", format!("{LOOP}id: a\n{LOOP}id: b\n"));
    folder.write("new.yaml", format!("{LOOP}id: a\n{LOOP}id: c\n"));
    for format in FORMATS {
        folder.froglet(&format!("export --format {format} --out-dir out old.yaml")).success();
    }
    assert_eq!(names_in(&folder, "out").len(), 8);
    for own in ["0002-c.svg", "2031-plan.svg", "notes.txt"] {
        folder.write(&format!("out/{own}"), "mine");
    }
    fs::copy(folder.path("out/0001-a.svg"), folder.path("out/cover.svg")).unwrap();

    let ran = folder.froglet("export --format svg --answers no --out-dir out new.yaml");
    assert!(ran.stderr.starts_with("moved 9 old files to "), "{}", ran.stderr);
    let kept = ["0001-a.svg", "0002-c.svg", "2031-plan.svg", "cover.svg", "notes.txt"];
    assert_eq!(names_in(&folder, "out"), kept);
    assert!(!folder.read("out/0001-a.svg").contains("a2-a4"));
    assert_eq!(folder.read("out.bak/1/0002-c.svg"), "mine");

    // Other formats stay while they give nothing away, and so do files that have not changed.
    for format in FORMATS.into_iter().cycle().take(8) {
        folder.froglet(&format!("export --format {format} --answers no --out-dir out new.yaml")).success();
    }
    assert_eq!(names_in(&folder, "out").len(), kept.len() + 6);
    assert_eq!(names_in(&folder, "out.bak"), ["1"]);
}

#[test]
fn a_failed_export_leaves_the_folder_as_it_was() {
    let folder = Folder::new();
    folder.write("good.yaml", LOOP);
    folder.write("bad.yaml", format!("{LOOP}id: new\n---\n{BEATEN}"));
    folder.froglet("export --format svg --out-dir out good.yaml").success();
    folder.froglet("export --format svg --out-dir out bad.yaml").failure(1);
    assert_eq!(names_in(&folder, "out"), ["0001.svg"]);
}

#[test]
fn the_extension_chooses_the_format() {
    let folder = Folder::new();
    folder.write("in.yaml", LOOP);
    for format in FORMATS {
        folder.froglet(&format!("export in.yaml -o out.{format}")).success();
        assert_eq!(folder.read(&format!("out.{format}")), export(format, LOOP));
    }
    assert!(folder.froglet("export in.yaml -o out.txt").failure(2).contains("give --format"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_pdf_needs_a_browser_that_works() {
    let folder = Folder::new();
    let failure = |variable, value| {
        let mut command = folder.command("export -o book.pdf");
        run(command.env_remove("CHROME_PATH").env(variable, value), LOOP).failure(2)
    };
    assert!(failure("PATH", "").contains("needs Chromium, Chrome or Edge"));
    assert!(failure("CHROME_PATH", "./absent").contains("cannot start ./absent"));
    assert!(failure("CHROME_PATH", "true").contains("true made no PDF"));
    assert!(!folder.path("book.pdf").exists());
}
