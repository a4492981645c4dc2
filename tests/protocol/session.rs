//! The session that needs no thread, against the program.

use froglet::protocol::Session;
use froglet::stop::Never;

use super::live::script;

/// The lines of a session that pauses as often as it can, and the number of pauses.
fn in_pieces(commands: &str) -> (Vec<String>, usize) {
    let (mut session, mut lines, mut pauses) = (Session::new().unwrap(), Vec::new(), 0);
    session.send(commands);
    while session.is_busy() {
        lines.extend(session.run(&|| true));
        pauses += 1;
    }
    (lines, pauses)
}

fn untimed(lines: Vec<String>) -> Vec<String> {
    let cut = |line: &str| Some([line.split_once(" nps ")?.0, line.split_once(" hashfull ")?.1].join(" "));
    lines.into_iter().map(|line| cut(&line).unwrap_or(line)).collect()
}

#[test]
fn pauses_change_no_line() {
    let commands = "uci\nposition seed 3\ngo nodes 40000\nd\nperft 6\nsetoption name Rules value anti+5x4\ngo solve\ncroak";
    let (lines, pauses) = in_pieces(commands);
    assert_eq!(untimed(lines), untimed(script(commands)));
    assert!(pauses > 200, "{pauses}");
}

#[test]
fn a_paused_search_hears_isready_queries_and_stop() {
    for (command, closing) in
        [("go infinite", "bestmove"), ("go depth 99", "bestmove"), ("perft 30", "readyok")]
    {
        let mut session = Session::new().unwrap();
        session.send(command);
        (0..50).for_each(|_| drop(session.run(&|| true)));
        session.send("isready");
        assert_eq!(session.run(&|| true)[0], "readyok");
        assert!(session.is_busy());
        session.send("stop\nisready");
        assert!(session.run(&Never).iter().any(|line| line.starts_with(closing)) && !session.is_busy());
    }
}

#[test]
fn a_held_move_waits_without_work_and_quit_ends_the_session() {
    let mut session = Session::new().unwrap();
    session.send("position fen gy2/4/4/4\ngo infinite");
    assert_eq!(session.run(&Never)[0], "info string exact 2");
    assert!(!session.is_busy() && !session.has_quit());
    session.send("quit\nisready");
    assert_eq!(session.run(&Never), ["bestmove a4c4"]);
    assert!(session.has_quit());
}

#[test]
fn chess_programs_may_use_their_own_spelling_of_options() {
    let play = |options: &str| {
        untimed(in_pieces(&format!("{options}\nposition startpos\nquery rules\ngo depth 9")).0)
    };
    let theirs = "setoption name Skill  Level value 3\nsetoption name move overhead value 5\n\
                  setoption name Rules value anti\nsetoption name Rules value <empty>\n\
                  setoption name Seed value 9\nsetoption name Seed value <empty>";
    assert_eq!(play(theirs), play("setoption name Skill value 3"));
    assert_ne!(play(theirs), play(""));
    assert_eq!(
        in_pieces("setoption name Hash value <empty>").0,
        ["info string error: setoption: Hash needs a value"]
    );
}
