//! Games with variations and comments.

use super::{records, refusal, rewritten};
use froglet::records::Verified;
use froglet::stop::Never;

const PLAIN: &str = "---
format: 1
kind: game
rules: froglet+4x4
fen: 1g2/y1r1/gb2/4 w 0 0
moves:
- a2c2
score:
- 4
- 0
result: unfinished
";
const ANNOTATIONS: &str = "variations:
- after: 0
  moves:
  - a2a4
  - a4c4c2
- in_variation: 1
  after: 1
  moves:
  - a4c4
comments:
- after: 1
  text: Safe – but “slow”
- in_variation: 2
  after: 2
  text: |-
    two lines
    ---
";

fn annotated() -> String {
    PLAIN.replace("format: 1", "format: 2") + ANNOTATIONS
}

#[test]
fn a_tree_is_verified_and_written_as_it_was_read() {
    let [record] = &records(annotated())[..] else { panic!("not one record") };
    assert_eq!(record.verify(&Never), Ok(Verified::Proven));
    assert_eq!(record.to_yaml(), annotated());
    assert_eq!(rewritten(record.to_json()), annotated());
    assert_eq!(rewritten(annotated().replace("\n    ", "\n\t\t").replace("\n  ", "\n\t")), annotated());
}

#[test]
fn a_game_with_neither_is_format_1_and_there_both_keys_are_the_users() {
    assert_eq!(rewritten(PLAIN.replace("format: 1", "format: 2") + "variations: []\n"), PLAIN);
    let own = format!("{PLAIN}variations: many\ncomments:\n- after: 99\n  text: mine\n");
    assert_eq!(rewritten(&own), own);
    let record = records(&own).remove(0);
    assert_eq!(record.verify(&Never), Ok(Verified::Proven));
    let moved_up = record.with_body(records(annotated())[0].to_game().unwrap()).record.to_yaml();
    assert_eq!(moved_up, annotated() + "user_variations: many\nuser_comments:\n- after: 99\n  text: mine\n");
}

#[test]
fn verify_names_the_variation_or_comment_that_is_wrong() {
    for (right, wrong, cause) in [
        ("- a4c4c2", "- b4d4", "variation 1: move 2 'b4d4'"),
        ("- after: 0", "- after: 2", "variation 1: it comes after 2, but the game ends after 1 move"),
        ("in_variation: 1", "in_variation: 2", "variation 2: no variation 2 comes before it"),
        ("after: 2", "after: 3", "comment 2: it comes after 3, but variation 2 ends after 2 moves"),
    ] {
        let fault = records(annotated().replace(right, wrong))[0].verify(&Never).unwrap_err().to_string();
        assert!(fault.starts_with(cause), "{fault}");
    }
}

#[test]
fn a_malformed_item_is_refused_and_not_dropped() {
    for items in ["[{after: 0}]", "[{after: 0, moves: []}]", "[{after: 0, moves: a2a4, by: me}]", "[a2a4]"] {
        let cause = refusal(PLAIN.replace("format: 1", "format: 2") + "variations: " + items);
        assert!(cause.contains("variations: item 1: "), "{cause}");
    }
}

#[test]
fn a_tree_far_deeper_than_a_record_may_nest_opens_again() {
    let nested = format!("fen: 1g2/y1r1/gb2/4\nmoves: a2c2 {}{}", "(a2a4 ".repeat(100), ")".repeat(100));
    let written = rewritten(nested);
    assert!(written.contains("in_variation: 99\n"));
    assert_eq!(rewritten(&written), written);
}
