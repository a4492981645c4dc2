//! What `export --format html` puts into a page, and what it tells the publisher.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::export::{LOOP, export, page_data};
use crate::common::{Folder, froglet, repository};

const TIED_ENDGAME: &str = "kind: endgame\nfen: gb3g/6/6/6/6/gb3g w 1 0\n";

fn items(flags: &str, records: &str) -> Vec<Value> {
    page_data(&export(&format!("html {flags}"), records))["items"].as_array().unwrap().clone()
}

fn ladder(kind: &str) -> String {
    std::fs::read_to_string(repository(&format!("puzzles/{kind}-ladder.yaml"))).unwrap()
}

#[test]
fn chapters_group_the_puzzles_and_keep_their_order_within() {
    let of_level = |level| froglet(&format!("select --level {level} --limit 1"), ladder("capture")).success();
    let records = [of_level(10), LOOP.to_owned(), of_level(2), of_level(10)];
    let ran = froglet("export --format html --chapters level", records.concat());
    assert!(ran.stderr.contains("no level are in a last chapter"), "{}", ran.stderr);
    let data = page_data(&ran.success());
    let column = |list: &str, key: &str| {
        Value::from_iter(data[list].as_array().unwrap().iter().map(|row| row[key].clone()))
    };
    assert_eq!(column("chapters", "title"), json!(["Level 2", "Level 10", "More puzzles"]));
    assert_eq!(
        [column("items", "place"), column("items", "chapter")],
        [json!([2, 0, 3, 1]), json!([0, 1, 1, 2])]
    );
}

#[test]
fn chapters_by_theme_follow_the_main_idea() {
    let records = froglet("select --level 3..4", ladder("capture")).success();
    let data = page_data(&export("html --chapters theme", &records));
    let words: Value = serde_json::from_str(&export("strings", "")).unwrap();
    assert!(data["chapters"].as_array().unwrap().len() > 2);
    for item in data["items"].as_array().unwrap() {
        let idea = item["entry"]["answer"]["idea"]["idea"].as_str();
        let key = idea.map_or("chapter.rest".into(), |idea| format!("idea.{idea}.title"));
        assert_eq!(data["chapters"][item["chapter"].as_u64().unwrap() as usize]["title"], words[key]);
    }
    assert!(
        froglet("export --format html --chapters theme --answers no", LOOP).failure(2).contains("give away")
    );
}

#[test]
fn several_best_answers_are_reported() {
    let notes = |record: &str| froglet("export --format html", record).stderr;
    assert_eq!(notes(TIED_ENDGAME), "stdin:1: it has 2 best answers, and each counts: a1c1 a6c6\n");
    assert_eq!(notes("gb2/4/4/gb2\n"), "stdin:1: it has several best answers, and each counts\n");
    assert_eq!(notes(LOOP), "");
}

#[test]
fn an_endgames_tree_is_bounded_and_holds_the_whole_solution() {
    for item in items("", &froglet("select --level 9.. --limit 5", ladder("endgame")).success()) {
        let answer = &item["entry"]["answer"];
        let tree = answer["tree"].as_array().unwrap();
        assert!(tree.iter().map(|node| node.as_array().unwrap().len()).sum::<usize>() <= 600);
        let (mut line, mut next) = (Vec::new(), Some(0));
        while let Some(best) = next.map(|node| &tree[node as usize][0]) {
            line.extend([&best[0]].into_iter().chain(best[2].as_array().unwrap()).cloned());
            next = best[3].as_u64();
        }
        assert_eq!(Value::from(line), answer["solution"]);
    }
}

#[test]
fn an_endgame_too_slow_to_solve_is_marked_and_has_its_solution_alone() {
    let game =
        export("jsonl", &froglet("match --seed 1 --count 1 --white greedy --black greedy", "").success());
    let game: Value = serde_json::from_str(game.lines().next().unwrap()).unwrap();
    let margin = game["score"][0].as_i64().unwrap() - game["score"][1].as_i64().unwrap();
    let fen =
        export("positions", &game.to_string()).lines().nth(1).unwrap().split('\t').nth(1).unwrap().to_owned();
    let record = json!({"kind": "endgame", "fen": fen, "points": margin, "solution": game["moves"]});
    let ran = froglet("export --format html --time-limit 50ms", record.to_string());
    assert!(ran.stderr.contains("no move but those of the solution"), "{}", ran.stderr);
    assert!(ran.stderr.contains("is marked unproven"), "{}", ran.stderr);
    let entry = &page_data(&ran.success())["items"][0]["entry"];
    assert_eq!(entry["notes"], "Unproven: there may be a better answer.");
    for (format, mark) in
        [("svg", "Unproven"), ("jsonl --answers no", r#""proof":"unproven""#), ("csv", "unproven")]
    {
        assert!(
            export(&format!("{format} --time-limit 10ms"), &record.to_string()).contains(mark),
            "{format}"
        );
    }
    assert_eq!(entry["answer"]["tree"][0], json!([[game["moves"][0], margin, [game["moves"][1]], 1]]));
}

#[test]
fn every_idea_and_forfeit_has_words() {
    let words: Value = serde_json::from_str(&export("strings", "")).unwrap();
    for idea in froglet::puzzle::Idea::ALL {
        assert!(
            ["title", "clue", "here"].iter().all(|part| words[format!("idea.{idea}.{part}")].is_string()),
            "{idea}"
        );
    }
    for cause in ["time", "illegal", "crash"] {
        let game = format!("fen: gy1r/4/4/4\nmoves: [a4c4]\nresult: white\ntermination: {cause}\n");
        assert!(items("", &game)[0]["entry"]["result"].as_str().unwrap().starts_with("Black lost"));
    }
}

#[test]
fn a_translation_is_used_and_its_gaps_and_faults_are_named() {
    let folder = Folder::new();
    folder.write("in.yaml", LOOP);
    let run = |strings: &str| {
        folder.write("fr.json", strings);
        folder.froglet("export --format svg --strings fr.json in.yaml")
    };
    let ran = run(r#"{"question.capture": "<b>{points}</b>"}"#);
    assert!(
        ran.stderr.starts_with("warning: fr.json: missing keys are left in English: '"),
        "{}",
        ran.stderr
    );
    assert!(["&lt;b&gt;10&lt;", "That"].iter().all(|words| ran.stdout.contains(words)));

    let whole = run(&export("strings --lang eo", ""));
    assert_eq!(whole.stderr, "");
    assert_eq!(whole.success(), export("svg --lang eo", LOOP));
    assert!(run(r#"{"question.capture": "{punkte}"}"#).failure(2).contains("fr.json: 'question.capture': "));
}

#[test]
fn a_day_must_be_in_the_calendar() {
    for date in
        ["2031-02-29", "2100-02-29", "2030-13-01", "2030-00-10", "2030-1-1", "01/02/2030", "+030-01-01"]
    {
        assert!(
            froglet(&format!("export --format html --daily {date}"), LOOP).failure(2).contains("YYYY-MM-DD")
        );
    }
    assert_eq!(page_data(&export("html --daily 2000-02-29", LOOP))["daily"], "2000-02-29");
}

#[test]
fn a_thousand_puzzles_of_any_kind_make_a_page_under_two_megabytes() {
    for kind in ["capture", "solitaire", "endgame"] {
        let page = export("html --lang de", &ladder(kind));
        let items = &page_data(&page)["items"];
        let bytes = items.to_string().len();
        let of_a_thousand = page.len() - bytes + bytes * 1000 / items.as_array().unwrap().len();
        assert!(of_a_thousand < 2_000_000, "{kind}: {of_a_thousand} bytes");
    }
}

#[test]
fn each_idea_of_a_collection_has_a_lesson_under_its_rules() {
    for name in ["capture", "solitaire", "endgame", "anti", "murray", "sphere"] {
        let data = page_data(&export("html", &ladder(name)));
        let puzzles = Vec::from_iter(data["items"].as_array().unwrap().iter().map(|item| &item["entry"]));
        let lessons = Vec::from_iter(data["lessons"].as_array().unwrap());
        let rules = |entry: &Value| ["wrap", "forced", "fewest"].map(|switch| entry[switch].clone());
        assert!(lessons.iter().all(|lesson| rules(lesson) == rules(puzzles[0])), "{name}");
        let ideas = |entries: &mut dyn Iterator<Item = &&Value>| {
            let ideas = entries.filter_map(|entry| {
                Some((entry["kind"].as_str()?, entry["answer"]["idea"]["idea"].as_str()?))
            });
            BTreeSet::from_iter(ideas.map(|(kind, idea)| format!("{kind} {idea}")))
        };
        let taught = ideas(&mut lessons.iter().filter(|lesson| lesson["topic"] == "idea"));
        assert_eq!(taught, ideas(&mut puzzles.iter()), "{name}");
        for lesson in lessons.iter().filter(|lesson| lesson["topic"] == "rule") {
            let solution = lesson["answer"]["solution"][0].as_str().unwrap();
            assert!(["a3c3", "a1c1c3e3", "f4b4", "a2c2c4a4"].contains(&solution), "{name}: {solution}");
        }
    }
}

#[test]
fn without_answers_the_lessons_betray_no_idea() {
    let data = page_data(&export("html --answers no", LOOP));
    let names = Vec::from_iter(data["lessons"].as_array().unwrap().iter().map(|lesson| &lesson["name"]));
    assert_eq!(names, ["jump", "chain", "capture", "capture"]);
}
