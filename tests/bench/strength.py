#!/usr/bin/env python3
"""Plays the matches behind the figures for strength. Each prints a row of a Markdown table.

release   against the release with half of its time, at 5 ms a move
longer    the same at 30 ms
tenth     the same with a tenth of its time
variants  against the release at equal time in the presets, on 8x8 and in anti+forced
levels    some skill levels against the release's
baseline  against tests/yardsticks/baseline.rs with a thirtieth of its time, refereed by duel.py
threads   two threads against one
skill     each fifth level against the one below
clock     1,000 games on a fast clock, six at a time, for losses on time
sides     how often White and Black win, with and without `scored`
"""

import os
import shlex
import subprocess
from collections.abc import Callable
from pathlib import Path

import harness
from duel import duel


class Matches:
    def __init__(self, binary: Path, release: Path, pairs: int, seed: int) -> None:
        self.binary, self.earlier, self.pairs, self.seed = binary, release, pairs, seed

    def summary(self, white: str, black: str, options: str) -> dict[str, str]:
        """The lines of the summary of `froglet match`, by their first words."""
        command = [str(self.binary), "match", f"--seed={self.seed}", f"--white={white}", f"--black={black}"]
        command += [*options.split(), "-o", os.devnull]
        report = subprocess.run(command, check=True, capture_output=True, text=True).stderr
        lines = (line.partition("  ") for line in report.splitlines())
        return {name: value.strip() for name, _, value in lines}

    def paired(self, first: str, second: str, rules: str = "froglet", at_once: int = 2) -> None:
        summary = self.summary(first, second, f"--swap --count={self.pairs} --rules={rules} --threads={at_once}")
        figures = " | ".join(summary[name] for name in ("games", "score", "mean margin", "forfeits"))
        print(f"| {rules} | {first} | {second} | {figures} |", flush=True)

    def against_release(self, ours: str, theirs: str, rules: str = "froglet") -> None:
        self.paired(f"{ours},engine={self.binary}", f"{theirs},engine={self.earlier}", rules)

    def release(self) -> None:
        self.against_release("movetime=5", "movetime=10")

    def longer(self) -> None:
        self.against_release("movetime=30", "movetime=60")

    def tenth(self) -> None:
        self.against_release("movetime=1", "movetime=10")

    def variants(self) -> None:
        for rules in ("sphere", "murray", "anti", "anti+forced", "froglet+8x8"):
            self.against_release("movetime=2", "movetime=2", rules)

    def levels(self) -> None:
        for level in (0, 5, 10, 15, 18):
            self.against_release(f"skill={level}", f"skill={level}")

    def baseline(self) -> None:
        first = (shlex.quote(str(self.binary)), "movetime 1")
        second = (shlex.quote(str(harness.baseline())), "movetime 30")
        print(f"| 1 ms | 30 ms | {duel(first, second, self.pairs, self.seed)[1]} |")

    def threads(self) -> None:
        self.paired("movetime=10,threads=2", "movetime=10", at_once=1)

    def skill(self) -> None:
        self.paired("skill=0", "random")
        self.paired("skill=0", "greedy")
        for level in (5, 10, 15, 20):
            self.paired(f"skill={level}", f"skill={level - 5}")

    def clock(self) -> None:
        summary = self.summary("tc=0.5+0.005", "nodes=200", "--swap --count=500 --threads=6")
        print(f"| {summary['games']} | forfeits: {summary['forfeits']} |")

    def sides(self) -> None:
        for player in ("greedy", "skill=5", "skill=10", "nodes=500"):
            count = f"--count={5 * self.pairs}"
            shares = (
                self.summary(player, player, f"{count} --rules={rules}") for rules in ("froglet", "froglet+scored")
            )
            print(f"| {player} | {' | '.join(summary['sides'] for summary in shares)} |")


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("parts", nargs="+", metavar="PART", help="the matches to play")
    parser.add_argument("--pairs", type=int, default=200, help="deals, each played from both sides")
    # Neither training nor tuning has used the seeds from here to 999,999.
    parser.add_argument("--seed", type=int, default=980_000)
    arguments = parser.parse_args()
    binaries = harness.froglet(arguments.froglet), harness.release(arguments.release)
    matches = Matches(*binaries, arguments.pairs, arguments.seed)
    parts: list[Callable[[], None]] = [
        matches.release,
        matches.longer,
        matches.tenth,
        matches.levels,
        matches.baseline,
        matches.threads,
        matches.skill,
        matches.variants,
        matches.clock,
        matches.sides,
    ]
    by_name = {part.__name__: part for part in parts}
    for name in arguments.parts:
        if name not in by_name:
            parser.error(f"unknown part {name}")
        by_name[name]()


if __name__ == "__main__":
    main()
