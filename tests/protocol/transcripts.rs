//! Conversations to be read by eye.

use insta::assert_snapshot;

use super::live::transcript;

fn said(commands: &str) -> String {
    transcript(commands.lines().map(str::trim))
}

#[test]
fn greetings() {
    assert_snapshot!(said("uci\nugi\nisready\ndebug on\nhelp"));
}

#[test]
fn setting_up() {
    assert_snapshot!(said(
        "setoption name rules value Anti+4x4
         query rules
         query fen
         setoption name SEED value 42
         query fen
         position startpos moves
         query fen
         position seed 0
         moves
         query fen
         position fen GY.../5/5/5/5 b moves A5xC5
         d
         query rules
         query result
         uginewgame
         query fen"
    ));
}

#[test]
fn entering_a_move() {
    assert_snapshot!(said(
        "position fen 1g2/y1r1/gb2/4 w 3 5
         query moves
         query next
         query next a2
         query trace a2
         query trace a2 a4
         query next a2-a4-c4
         query next a2a4c4c2a2
         query trace a2a4c4c2a2
         query next a2a3
         query trace b4
         query next z9
         query trace
         query
         query fen please
         setoption name Rules value froglet+4x4+forced
         position fen 1g2/y1r1/gb2/4
         query trace a2a4
         position fen gyyy/yyyy/yyyy/yyyy
         query next
         query next a4
         query trace a4
         query trace b4"
    ));
}

#[test]
fn refused_positions_and_moves() {
    assert_snapshot!(said(
        "position fen gy2/4/1rb1/4
         moves a4c4 b2b4
         query fen
         query gameover
         query result
         go depth 1
         perft 1
         moves a4c4
         query gameover
         position fen gy2/4/1rb/4
         moves b2d2
         go infinite
         query gameover
         ucinewgame
         query gameover
         position
         position seed -1
         position seed 18446744073709551616
         position startpos b12
         position fen
         position fen gyg1/4/4/4 moves a4c4
         position fen gy2/4/4/4 moves 0000
         position fen gy2/4/4/4
         query result"
    ));
}

#[test]
fn refused_options() {
    assert_snapshot!(said(
        "setoption
         setoption name
         setoption name Own Book value false
         setoption name Hash
         setoption name Hash value
         setoption name Hash value 0
         setoption name Threads value -1
         setoption name MultiPV value many
         setoption name Skill value 21
         setoption name MoveOverhead value 99999999999999999999
         setoption name Seed value 18446744073709551616
         setoption name Rules value chess
         setoption name Rules value sphere+5x5
         query rules"
    ));
}

#[test]
fn unknown_words() {
    assert_snapshot!(said(
        "hello
         joho isready
         positon startpos moves b12
         please help
         register
         position fen gy2/4/4/4
         go capture mate depth x
         go solve searchmoves a4c4 a4a2
         go depth 1 searchmoves a4a2
         perft
         go perft two"
    ));
}

#[test]
fn exact_answers() {
    assert_snapshot!(said(
        "position fen gy2/4/4/1rb1 w 0 1
         perft 0
         go perft 2
         go solve
         go capture
         position fen gy2/4/4/4
         go depth 9
         moves a4c4
         query moves
         query next
         perft 1
         go depth 1
         go solve
         go capture"
    ));
}
