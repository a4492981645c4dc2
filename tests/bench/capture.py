#!/usr/bin/env python3
"""Times `froglet solve` against the CP-SAT peer on tests/cases/capture.tsv, by class, flat and on a torus.

Times are means for one position, without start-up. Froglet's include reading, parsing and printing.
The referee replays every move that froglet prints, and the points must be the peer's.
"""

import statistics
import sys
from pathlib import Path

import harness
from referee import Game, Rules

TARGETS = {"played12": 500, "lattice18": 30}
OTHER_TARGET, TORUS_TARGET = 100, 1
# A class is repeated until it takes this long, so that the noise in start-up does not matter.
ENOUGH_SECONDS = 0.15
EMPTY_BOARD = "6/6/6/6/6/6"


def peer(rules: str, fens: list[str]) -> tuple[list[int], float]:
    """The peer's points, and its mean time by its own clock."""
    # The first position goes twice, as the first solve also loads parts of OR-Tools.
    run = harness.run([sys.executable, harness.YARDSTICKS / "cpsat.py", rules], [fens[0], *fens])
    fields = [line.split("\t") for line in run.lines[1:]]
    return [int(points) for points, _ in fields], sum(float(seconds) for _, seconds in fields) / len(fens)


def ours(binary: Path, rules: str, fens: list[str]) -> tuple[list[str], float]:
    """Froglet's lines, and its mean time. It remembers nothing from one position to the next."""
    command: list[str | Path] = [binary, "solve", "--rules", rules, "--threads", "1"]
    start_up = harness.alternate([command], [EMPTY_BOARD], 5)[0].seconds
    once = harness.run(command, fens)
    repeats = 1 + int(ENOUGH_SECONDS / max(once.seconds - start_up, start_up / 10))
    run = harness.run(command, fens * repeats)
    harness.require(run.lines == once.lines * repeats, "a position got two different answers")
    return once.lines, (run.seconds - start_up) / len(run.lines)


def check(rules: str, fen: str, line: str, expected: int) -> None:
    points, move = line.split("\t")
    game = Game.parse(fen, Rules.parse(rules))
    scored = 0 if move == "0000" else game.points(game.trace(move)[1])
    harness.require(int(points) == scored == expected, f"{rules} {fen}: '{line}' scores {scored}, not {expected}")


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--rules", choices=["froglet", "sphere"], help="only flat boards, or only the torus")
    parser.add_argument("--sample", type=int, help="only this many positions of each class")
    parser.add_argument("--rounds", type=int, default=3, help="turns of each program; the median counts")
    arguments = parser.parse_args()
    binary = harness.froglet(arguments.froglet)
    classes: dict[str, list[dict[str, str]]] = {}
    for row in harness.cases("capture"):
        classes.setdefault(row["class"], []).append(row)

    table = harness.Ratios("Class", "CP-SAT")
    for rules in [arguments.rules] if arguments.rules else ["froglet", "sphere"]:
        for name, rows in classes.items():
            rows = rows[: arguments.sample]
            fens = [row["fen"] for row in rows]
            turns = [(peer(rules, fens), ours(binary, rules, fens)) for _ in range(arguments.rounds)]
            (points, _), (lines, _) = turns[0]
            theirs, seconds = (statistics.median(time for _, time in own) for own in zip(*turns, strict=True))
            for fen, line, expected in zip(fens, lines, points, strict=True):
                check(rules, fen, line, expected)
            if rules == "froglet":
                harness.require(points == [int(row["points"]) for row in rows], f"the peer differs from {name}")
                table.row(f"`{name}`", theirs, seconds, TARGETS.get(name, OTHER_TARGET))
            else:
                table.row(f"`{name}` on a torus", theirs, seconds, TORUS_TARGET)
    table.finish()


if __name__ == "__main__":
    main()
