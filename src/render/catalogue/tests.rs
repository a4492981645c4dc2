use serde_json::json;

use super::*;

const SAMPLE: &str =
    r#"{"took": "{who} took {n, plural, =0 {nothing} one {# point} other {# points}}, #1."}"#;

fn sample() -> Catalogue {
    Catalogue::default().with(&Strings { en: SAMPLE, eo: "", de: "" }, Language::English)
}

fn took(catalogue: &Catalogue, count: i32) -> String {
    catalogue.say("took", &[("who", &"{n}"), ("n", &count)])
}

#[test]
fn every_language_has_every_message() {
    assert_complete(&OWN);
}

#[test]
fn a_number_chooses_its_form_and_a_value_stays_text() {
    let said = [0, 1, 2].map(|count| took(&sample(), count));
    assert_eq!(said, ["{n} took nothing, #1.", "{n} took 1 point, #1.", "{n} took 2 points, #1."]);
}

#[test]
fn a_translation_has_its_own_plurals_and_what_it_lacks_keeps_the_english_ones() {
    let mut russian = sample();
    let warnings = russian.translate(r#"{"language.tag": "ru-RU", "tok": ""}"#).unwrap();
    assert!(warnings[0].starts_with("missing keys are left in English: '"), "{warnings:?}");
    assert_eq!(warnings[1], "unknown keys are ignored: 'tok'");
    assert_eq!(took(&russian, 21), "{n} took 21 points, #1.");

    let forms = json!({"took": "{n, plural, one {# очко} few {# очка} other {# очков}}"});
    russian.translate(&forms.to_string()).unwrap();
    assert_eq!([21, 22, 25].map(|count| took(&russian, count)), ["21 очко", "22 очка", "25 очков"]);
}

#[test]
fn a_faulty_translation_is_refused_with_its_key() {
    let fault = |key: &str, text: &str| sample().translate(&json!({key: text}).to_string()).unwrap_err().0;
    assert_eq!(fault("took", "{m}"), "'took': this message has no value called 'm'");
    for text in ["a {n", "n}", "{n, plural, one {#}}", "{n, plural, single {#} other {#}}", "{n, date}"] {
        assert!(fault("took", text).starts_with("'took': expected {name} or"), "{text}");
    }
    assert!(fault("took", &"{n, plural, other {".repeat(9999)).contains("braces"));
    for tag in ["French", "pt_BR", "en\"><b>", "", "{n, plural, other {en}}"] {
        assert!(fault(TAG, tag).starts_with("'language.tag': "), "{tag}");
    }
    assert!(sample().translate("{\n\"took\": 1}").unwrap_err().0.contains("line 2"));
}

#[test]
fn apostrophes_follow_icu() {
    let said = |text: &str| {
        let mut catalogue = sample();
        let warnings = catalogue.translate(&json!({"took": text}).to_string()).unwrap();
        (took(&catalogue, 2), warnings.iter().any(|warning| warning.contains("two apostrophes")))
    };
    assert_eq!(said("c'est l''{n}, d'accord'"), ("c'est l'2, d'accord'".into(), false));
    assert_eq!(said("'{'{n}'}' '{it''s}' '#"), ("{2} {it's} '#".into(), false));
    assert_eq!(said("{n, plural, other {'#'# l''#}}"), ("#2 l'2".into(), false));
    assert_eq!(said("l'{n} {n}"), ("l{n} {n}".into(), true));
}

#[test]
fn hebrew_has_todays_plurals_and_keeps_a_value_in_its_own_direction() {
    let mut hebrew = sample();
    let forms = "{who}{n, plural, one {one} two {two} many {many} other {#}}";
    hebrew.translate(&json!({"language.tag": "he", "took": forms}).to_string()).unwrap();
    let expected = ["one", "two", "20"].map(|form| format!("\u{2068}{{n}}\u{2069}{form}"));
    assert_eq!([1, 2, 20].map(|count| took(&hebrew, count)), expected);
}
