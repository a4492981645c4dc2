#!/usr/bin/env python3
"""Measures the maximum capture where it is slowest, and against the release.

boards    each board of tests/cases/slow-captures.tsv in its eight orientations; the slowest counts
classes   each class of tests/cases/capture.tsv, flat and on a torus
climb     changes a few squares at a time of each board in slow-captures.tsv, keeping what costs more nodes
"""

import random
import re
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import harness

Rows = list[str]


def rows_of(fen: str) -> Rows:
    return re.sub(r"\d+", lambda run: "." * int(run.group()), fen.split()[0]).split("/")


def fen_of(rows: Rows) -> str:
    return re.sub(r"\.+", lambda run: str(len(run.group())), "/".join(rows))


def orientations(rows: Rows) -> Iterator[Rows]:
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        yield from (rows, rows[::-1])


def points(run: harness.Run) -> list[str]:
    return [line.split("\t")[0] for line in run.lines]


def boards(froglet: Path, release: Path, rounds: int, sources: list[str]) -> None:
    table = harness.Ratios("Board", "Release")
    for case in harness.cases("slow-captures"):
        if case["source"] in sources:
            commands = [[binary, "solve", "--rules", case["rules"]] for binary in (release, froglet)]
            pairs = [harness.alternate(commands, [fen_of(rows)], rounds) for rows in orientations(rows_of(case["fen"]))]
            harness.require(all(points(run) == [case["points"]] for pair in pairs for run in pair), case["fen"])
            theirs, ours = (max(run.seconds for run in runs) for runs in zip(*pairs, strict=True))
            table.row(f"`{case['rules']}`, climbed against {case['source']}", theirs, ours, harness.NO_SLOWER)
    table.finish()


def classes(froglet: Path, release: Path, rounds: int) -> None:
    table, cases = harness.Ratios("Class", "Release"), harness.cases("capture")
    for rules in ("froglet", "sphere"):
        commands = [[binary, "solve", "--rules", rules] for binary in (release, froglet)]
        for name in dict.fromkeys(case["class"] for case in cases):
            fens = [case["fen"] for case in cases if case["class"] == name]
            while harness.run(commands[0], fens).seconds < 0.05:
                fens *= 2
            # Runs this short need more rounds for a steady median.
            theirs, ours = harness.alternate(commands, fens, 10 * rounds)
            harness.require(points(theirs) == points(ours), f"the points differ in {name}")
            table.row(f"`{name}`, `{rules}`", theirs.seconds / len(fens), ours.seconds / len(fens), harness.NO_SLOWER)
    table.finish()


def nodes(froglet: Path, rules: str, rows: Rows) -> int:
    script = f"setoption name Rules value {rules}\nposition fen {fen_of(rows)}\ngo capture\n"
    replies = subprocess.run([froglet], input=script, capture_output=True, text=True, check=True).stdout
    return int(re.findall(r" nodes (\d+)", replies)[-1])


def climb(froglet: Path, seconds: float) -> None:
    dice = random.Random(1)
    for case in harness.cases("slow-captures"):
        rules, worst = case["rules"], rows_of(case["fen"])
        most, end = nodes(froglet, rules, worst), time.monotonic() + seconds
        while time.monotonic() < end:
            rows = list(worst)
            for _ in range(dice.randint(1, 3)):
                rank, file = dice.randrange(len(rows)), dice.randrange(len(rows[0]))
                rows[rank] = rows[rank][:file] + dice.choice("....ggggbbbbyr") + rows[rank][file + 1 :]
            if (cost := nodes(froglet, rules, rows)) >= most:
                most, worst = cost, rows
        print(rules, fen_of(worst), f"{most} nodes", sep="\t", flush=True)


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("part", choices=["boards", "classes", "climb"])
    parser.add_argument("--rounds", type=int, default=3, help="runs of each program; the median counts")
    parser.add_argument("--seconds", type=float, default=60, help="how long to climb from each board")
    parser.add_argument("--source", action="append", help="only the boards climbed against: release or race")
    arguments = parser.parse_args()
    froglet = harness.froglet(arguments.froglet)
    if arguments.part == "climb":
        climb(froglet, arguments.seconds)
    elif arguments.part == "classes":
        classes(froglet, harness.release(arguments.release), arguments.rounds)
    else:
        boards(froglet, harness.release(arguments.release), arguments.rounds, arguments.source or ["release", "race"])


if __name__ == "__main__":
    main()
