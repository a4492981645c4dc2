//! Seeded floods of good and bad commands, after which every question must have had one answer.

use rand::Rng;
use rand_pcg::Pcg64;

use super::live::{Engine, LONG_SEARCH, LOOP, ONE_MOVE, outline};

/// Commands, and the reply that closes each.
fn repertoire() -> Vec<(String, &'static str)> {
    let positions =
        format!("position fen {LOOP}|position fen {ONE_MOVE} b|position seed 42 moves a12 c12a12");
    let groups = [
        (
            "go|go infinite|go depth 2|go nodes 300|go movetime 1|go solve|go capture|go wtime -1 btime 9",
            "bestmove",
        ),
        ("go depth|go soon|go searchmoves a1 z9|go solve infinite|please go nodes 1", "bestmove"),
        (LONG_SEARCH, "bestmove"),
        ("isready|isready|isready|\tisready\r|well isready", "readyok"),
        ("query moves|query fen|query gameover|query next a2|query trace a2a4|query|query what", "response"),
        ("uci", "uciok"),
        ("stop|stop|stop|stop|ucinewgame|debug on|d|help||\u{feff}|\0|perft 1|go perft 9|perft x", ""),
        ("position startpos|position seed 7|position|position fen 4/4|moves|moves a12|moves a2a4", ""),
        (positions.as_str(), ""),
        ("setoption name Rules value anti+6x6|setoption name Rules value sphere|setoption name Rules", ""),
        ("setoption name Threads value 2|setoption name Threads value 1|setoption name Hash value 1", ""),
        ("setoption name MultiPV value 3|setoption name Skill value 4|setoption name Skill value 20", ""),
    ];
    let each = groups.map(|(lines, closing)| lines.split('|').map(move |line| (line.to_owned(), closing)));
    each.into_iter().flatten().collect()
}

#[test]
fn each_go_gets_one_bestmove_and_each_isready_one_readyok() {
    let repertoire = repertoire();
    for seed in 0..12 {
        let mut rng = Pcg64::new(seed, 0);
        let mut draw = |below: usize| rng.next_u64() as usize % below;
        let (mut engine, mut expected, mut lines) = (Engine::start(), Vec::new(), Vec::new());
        for _ in 0..300 {
            let (command, closing) = &repertoire[draw(repertoire.len())];
            engine.send(command);
            expected.push(*closing);
            // Now and then let the engine catch up, so that commands meet it both busy and idle.
            match draw(30) {
                0 => lines.extend(engine.ask("stop\nugi", "ugiok")),
                1..=3 => std::thread::sleep(std::time::Duration::from_millis(1)),
                _ => {}
            }
        }
        engine.send("quit");
        lines.extend(engine.await_exit());
        let outline = outline(&lines);
        for closing in ["bestmove", "readyok", "response", "uciok"] {
            let answers = outline.split(' ').filter(|&word| word == closing).count();
            assert_eq!(
                answers,
                expected.iter().filter(|&&word| word == closing).count(),
                "seed {seed}: {closing}"
            );
        }
    }
}
