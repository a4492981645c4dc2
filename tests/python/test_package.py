"""The package `froglet`."""

import copy
import multiprocessing
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import froglet
import pytest
from froglet import Position, Record

POND = "1g2/y1r1/gb2/4 w 0 0"
COMMAND = str(Path(sys.executable).with_name("froglet"))


def output(program, arguments, stdin=""):
    return subprocess.run([program, *arguments.split()], input=stdin, capture_output=True, text=True, check=True).stdout


def test_a_position_plays_and_undoes():
    position = Position(POND)
    assert position.next_squares() == ["a2", "a3"] and position.next_squares("a2") == ["a4", "c2"]
    assert position.play("a2a4c4c2a2") == 10
    assert (position.score, position.result, position.legal_moves()) == ((10, 0), "white", [])
    assert position.undo() == "a2a4c4c2a2" and position == Position(POND)
    with pytest.raises(IndexError):
        position.undo()


@pytest.mark.parametrize("move", ["a2a3", "", "z99", "a2", "nonsense"])
def test_an_illegal_move_changes_nothing(move):
    position = Position(POND)
    with pytest.raises(froglet.IllegalMoveError):
        position.play(move)
    assert (position.fen, position.moves) == (POND, [])


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_copy_has_the_rules_and_moves_and_is_its_own(duplicate):
    position = Position.deal(2**64 - 1, "anti+6x6")
    position.play(position.legal_moves()[0])
    other = duplicate(position)
    assert other == position and other.undo() == position.moves[0]
    assert other == Position.deal(2**64 - 1, "anti+6x6") != position
    assert duplicate(Record(position)) == Record(position)


def test_a_position_draws_itself():
    assert Position(POND)._repr_svg_().count("<use") >= 5
    assert str(Position(POND)) == ".g..\ny.r.\ngb..\n...."


def test_bad_arguments_raise_ordinary_exceptions():
    for wrong in (
        lambda: Position("xyz"),
        lambda: Position.deal(1, "chess"),
        lambda: froglet.Engine(skill=99),
        lambda: froglet.Engine().analyse(Position(POND), seconds=-1),
        lambda: froglet.solve(Position(POND), "solitaire"),
        lambda: froglet.compose(level=11, seed=1),
        lambda: froglet.puzzle("v1-nothing"),
        lambda: froglet.play_match("nobody", "greedy", [1]),
        lambda: Record(POND).explain(),
    ):
        with pytest.raises(ValueError):
            wrong()
    with pytest.raises(FileNotFoundError):
        froglet.read("absent.yaml")
    Path("bad.yaml").write_text(f"fen: {POND}\n---\nfen: xyz\n")
    with pytest.raises(ValueError, match="bad.yaml:3: "):
        list(froglet.read("bad.yaml"))


def test_the_engine_gives_scores_and_lines():
    analysis = froglet.Engine().analyse(Position(POND), lines=2)
    assert analysis.exact == 10 and [line.margin for line in analysis.lines][0] == 10
    assert len(analysis.lines) == 2 and len(analysis.lines[0].moves[0]) == len("a2a4c4c2a2")


ENGINE = froglet.Engine(threads=2)


def exact_margin(fen):
    return ENGINE.analyse(Position(fen)).exact


def test_an_engine_with_threads_works_after_a_fork():
    assert exact_margin(POND) == 10
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(exact_margin, [POND]).get(60) == 10


@pytest.mark.parametrize("kind", ["capture", "solitaire", "endgame"])
@pytest.mark.parametrize("rules", ["froglet", "sphere+8x8"])
def test_it_composes_solves_and_verifies_as_the_binary_does(binary, kind, rules):
    arguments = f"generate puzzles --kind {kind} --rules {rules} --level 3 --seed 9 --count 2"
    expected = output(binary, arguments)
    puzzles = [froglet.compose(kind, level=3, seed=9, number=number, rules=rules) for number in range(2)]
    froglet.write("puzzles.yaml", puzzles)
    assert Path("puzzles.yaml").read_text() == expected == output(COMMAND, arguments)
    assert list(froglet.read("puzzles.yaml")) == puzzles
    for puzzle in puzzles:
        assert puzzle.verify() and froglet.puzzle(puzzle["id"]) == puzzle
        answer = froglet.solve(puzzle.position, kind, turns=puzzle.get("turns"), unique=True)
        assert (answer.points, answer.proof) == (puzzle["points"], "unique")
        shown = output(binary, "show --explain", str(puzzle)).split()
        assert puzzle.explain() and all(" ".join(step.split()) in " ".join(shown) for step in puzzle.explain())


def test_a_wrong_answer_is_neither_verified_nor_explained():
    beaten = Record({"kind": "capture", "fen": POND, "points": 2, "solution": ["a2a4"], "title": "Žába 🐸"})
    for use in beaten.verify, beaten.explain:
        with pytest.raises(froglet.WrongClaimError):
            use()
    assert (beaten.solve()["points"], beaten.solve()["title"]) == (10, "Žába 🐸")


def test_a_failed_write_keeps_the_old_file_and_the_finished_records():
    def records():
        yield Record(POND)
        raise KeyError

    Path("old.jsonl").write_text("old")
    with pytest.raises(KeyError):
        froglet.write("old.jsonl", records())
    assert Path("old.jsonl").read_text() == "old" and list(froglet.read("old.jsonl.partial")) == [Record(POND)]


def test_a_match_is_the_binarys(binary):
    result = froglet.play_match("greedy", "random", range(5, 8), rules="froglet+6x6")
    arguments = "match --white greedy --black random --seed 5 --count 3 --swap --rules froglet+6x6 -o games.yaml"
    output(binary, arguments)
    assert result.games == list(froglet.read("games.yaml"))


def test_a_function_plays_forfeits_or_raises():
    def first(position):
        return position.legal_moves()[0]

    result = froglet.play_match(first, "greedy", [1, 2], rules="froglet+6x6")
    assert [game["white"] for game in result.games] == ["first", "greedy"] * 2
    assert all(game.verify() for game in result.games) and not result.forfeits
    cheat = froglet.play_match(lambda _: "a1a1", "greedy", [1])
    assert (cheat.losses, len(cheat.forfeits)) == (2, 2)
    with pytest.raises(ZeroDivisionError):
        froglet.play_match(lambda _: 1 / 0, "greedy", [1])


@pytest.mark.parametrize(
    "endless",
    [
        lambda: froglet.Engine(threads=2).analyse(Position.deal(1), seconds=3600),
        lambda: froglet.solve(Position.deal(1), "endgame", threads=2),
        lambda: froglet.play_match("movetime=3600000", "greedy", [1]),
    ],
)
def test_long_work_releases_the_gil_and_obeys_ctrl_c(endless):
    # The timer's thread can run only while the GIL is free.
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        endless()


def test_the_command_speaks_the_protocol_and_has_the_exit_codes():
    assert output(COMMAND, "", "position fen gy2/4/4/4\ngo depth 2\n").endswith("bestmove a4c4\n")
    assert subprocess.run([COMMAND, "verify", "absent.yaml"], capture_output=True).returncode == 2
    engine = subprocess.Popen([COMMAND], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    print("isready", file=engine.stdin, flush=True)
    assert engine.stdout.readline() == "readyok\n"
    engine.send_signal(signal.SIGINT)
    assert engine.wait(60) == -signal.SIGINT


def test_the_stubs_match_the_module():
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "froglet._native"], check=True)
