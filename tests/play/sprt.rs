//! `match --sprt` and `--book`.

use froglet::play::{Hypothesis, Sprt};
use rand::Rng;

use super::games;
use crate::common::{Folder, froglet};

fn verdict(arguments: &str) -> (String, usize) {
    let run = froglet(&format!("match --seed 1 --rules froglet+4x4 {arguments}"), "");
    (run.stderr.lines().last().unwrap().to_owned(), games(&run.success()).len())
}

#[test]
fn the_test_stops_at_its_decision_on_any_number_of_threads() {
    let better = "--white greedy --black random --sprt 0,50";
    let (line, played) = verdict(&format!("{better} --threads 1"));
    assert!(line.starts_with(&format!("SPRT         H1 accepted after {} pairs", played / 2)), "{line}");
    assert_eq!(verdict(&format!("{better} --threads 3 --count 1000")), (line, played));

    let (line, fewer) = verdict(&format!("{better} --count {}", played / 2 - 1));
    assert!(line.starts_with("SPRT         undecided") && fewer == played - 2, "{line}");
    let (line, _) = verdict("--white random --black greedy --sprt -20,20");
    assert!(line.starts_with("SPRT         H0") && !line.contains("H1"), "{line}");
}

#[test]
fn the_pair_counts_are_those_of_the_records() {
    let run =
        froglet("match --seed 1 --rules froglet+4x4 --white greedy --black random --sprt 0,1 --count 60", "");
    let mut pairs = [0; 5];
    for pair in games(&run.stdout).chunks(2) {
        let leads = [0, 1].map(|game| (pair[game].score[game] - pair[game].score[1 - game]).signum());
        pairs[(leads[0] + leads[1] + 2) as usize] += 1;
    }
    assert!(run.stderr.ends_with(&format!("pairs {pairs:?}\n")), "{}", run.stderr);
}

#[test]
fn a_book_is_played_in_order_from_both_sides_and_by_its_own_rules() {
    let folder = Folder::new();
    let fens = ["gy2/4/4/1rb1 b 0 3", "1g2/y1r1/gb2/4 w 0 0"];
    folder.write("book.txt", format!("{}\n---\nkind: position\nrules: anti\nfen: {}\n", fens[0], fens[1]));
    let play = |flags: &str| {
        folder.froglet(&format!("match --seed 7 --book book.txt --white greedy --black depth=2 {flags}"))
    };
    let starts = |records: &str| Vec::from_iter(games(records).into_iter().map(|game| (game.seed, game.fen)));
    let both = play("--swap").success();
    assert_eq!(starts(&both), [0, 0, 1, 1].map(|at| (None, fens[at].to_owned())));
    assert_eq!(both.matches("fewest").count(), 2);

    let again = play("--count 3");
    assert_eq!(starts(&again.stdout), [0, 1, 0].map(|at| (None, fens[at].to_owned())));
    assert!(again.stderr.contains("book.txt has only 2 positions"));
}

#[test]
fn a_variants_book_is_played_by_its_rules_and_overriding_the_flag_is_told() {
    let folder = Folder::new();
    folder.froglet("generate positions --seed 1 --rules anti+4x4+forced --format fen -o book").success();
    assert!(folder.read("book").ends_with(" w 0 0 forced+fewest\n"));
    for (flag, is_told) in
        [("", false), ("--rules anti+forced", false), ("--rules froglet", true), ("--rules sphere", true)]
    {
        let run = folder.froglet(&format!("match --seed 1 --book book --white greedy --black random {flag}"));
        assert_eq!(
            run.stderr.contains("book:1: its own rules, froglet+4x4+forced+fewest, override --rules"),
            is_told
        );
        assert!(run.success().contains("rules: froglet+4x4+forced+fewest\n"));
    }
    // A match runner passes the line on as it is.
    let result = |fen: &str| froglet("", format!("position fen {fen} moves a4c4\nquery result\n")).success();
    assert_eq!(result("gy2/4/4/4 w 0 0"), "response p1win\n");
    assert_eq!(result("gy2/4/4/4 w 0 0 fewest"), "response p2win\n");
}

#[test]
fn identical_games_count_once() {
    let folder = Folder::new();
    folder.write("book", "ygyg/gr1y/ygbg/gygy w 0 0\n".repeat(100));
    let run = folder
        .froglet("match --seed 1 --book book --sprt 0,10 --white depth=1,hash=1 --black depth=3,hash=1");
    for part in ["games        2: ", "repeats      198 more", "undecided after 1 pair:"] {
        assert!(run.stderr.contains(part), "{}", run.stderr);
    }
    assert_eq!(froglet("ratings", run.stdout).stderr, "left out: 198 games repeating an earlier one\n");
}

#[test]
fn a_bad_book_or_test_is_refused_with_its_cause() {
    let folder = Folder::new();
    let crowded = ["1g".repeat(8), "g1".repeat(8)].join("/").replacen('1', "g", 1);
    for (book, flags, cause) in [
        ("", "", "book.txt: the book has no position"),
        ("gy2/4/4/4\ng3/4/4/4\n", "", "book.txt:2: the game is over here"),
        ("gy2/4/4/4\ngx2/4/4/4\n", "", "book.txt:2: "),
        ("gy2/4/4/4", "--log ./book.txt", "--log needs a file of its own"),
        ("gy2/4/4/4", "--sprt 5,0", "the lower first"),
        ("gy2/4/4/4", "--sprt 5", "as in 0,10"),
        (
            &format!("{crowded}{}", format!("/{}/{}", "1g".repeat(8), "g1".repeat(8)).repeat(7)),
            "--white random",
            "too many moves",
        ),
    ] {
        folder.write("book.txt", book);
        let message = folder.froglet(&format!("match --seed 1 --book book.txt {flags}")).failure(2);
        assert!(message.contains(cause), "{message}");
        assert_eq!(folder.read("book.txt"), book);
    }
}

fn share_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// The first two are the logistic, pentanomial cases of fastchess's own tests, and the next two are what its
/// code gives for a few games. With one kind of pair alone the ratio has a closed form.
#[test]
fn the_ratio_is_that_of_fastchess_on_worked_counts() {
    let llr = |elo0, elo1, pairs| format!("{:.2}", Sprt::new(elo0, elo1).unwrap().llr(pairs));
    assert_eq!(llr(0.5, 2.5, [223, 9863, 21279, 10037, 246]), "-3.07");
    assert_eq!(llr(0.0, 2.0, [871, 26175, 55983, 26678, 821]), "-4.98");
    assert_eq!(llr(0.0, 50.0, [0, 1, 5, 1, 13]), "2.67");
    assert_eq!(llr(-10.0, 0.0, [0, 0, 102, 0, 0]), "2.97");
    assert_eq!(llr(0.0, 5.0, [0, 0, 0, 0, 1000]), format!("{:.2}", 1000.0 * (share_of(5.0) / 0.5).ln()));
    assert_eq!(llr(-5.0, 5.0, [0; 5]).trim_start_matches('-'), "0.00");
}

#[test]
fn hypotheses_must_be_in_order_and_finite() {
    for (elo0, elo1) in [(5.0, 5.0), (5.0, 0.0), (f64::NAN, 1.0), (0.0, f64::INFINITY), (-3000.0, 0.0)] {
        assert_eq!(Sprt::new(elo0, elo1), None);
    }
    assert!(Sprt::new(-2000.0, 2000.0).unwrap().llr([0, 0, 0, 0, u64::MAX >> 20]).is_finite());
}

/// Plays pairs until the test decides. On a share `decided` of the deals, the same colour wins both games.
fn simulate(test: Sprt, elo: f64, decided: f64, rng: &mut impl Rng) -> Hypothesis {
    const DRAWS: f64 = 0.04;
    let mut uniform = || rng.next_u64() as f64 / u64::MAX as f64;
    let wins = (share_of(elo) - decided / 2.0) / (1.0 - decided) - DRAWS / 2.0;
    let mut pairs = [0; 5];
    loop {
        let games =
            [uniform(), uniform()].map(|luck| usize::from(luck < wins) + usize::from(luck < wins + DRAWS));
        pairs[if uniform() < decided { 2 } else { games[0] + games[1] }] += 1;
        if let Some(decision) = test.decide(pairs) {
            return decision;
        }
    }
}

#[test]
fn it_errs_about_one_time_in_twenty_at_each_hypothesis() {
    const RUNS: usize = 1000;
    let (test, mut rng) = (Sprt::new(0.0, 40.0).unwrap(), rand_pcg::Pcg64::new(1, 1));
    for (truth, elo) in [(Hypothesis::H0, 0.0), (Hypothesis::H1, 40.0)] {
        for decided in [0.0, 0.4] {
            let wrong = (0..RUNS).filter(|_| simulate(test, elo, decided, &mut rng) != truth).count();
            assert!((30..=70).contains(&wrong), "{truth}, {decided}: {wrong}");
        }
    }
}
