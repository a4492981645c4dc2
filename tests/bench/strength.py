#!/usr/bin/env python3
"""Plays the matches behind the figures for strength. Each prints a row of a Markdown table.

baseline  against tests/yardsticks/baseline.rs, at equal time and at a handicap, refereed by duel.py
handicap  the same at 1 ms against 1,000 ms, which takes half a minute a game
threads   two threads against one
skill     each fifth level against the one below
variants  anti, sphere and murray: against greedy, and more nodes against fewer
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
    def __init__(self, binary: Path, pairs: int, seed: int) -> None:
        self.binary, self.pairs, self.seed = binary, pairs, seed

    def summary(self, white: str, black: str, options: str) -> dict[str, str]:
        """The lines of the summary of `froglet match`, by their first words."""
        command = [str(self.binary), "match", f"--seed={self.seed}", f"--white={white}", f"--black={black}"]
        command += [*options.split(), "-o", os.devnull]
        report = subprocess.run(command, check=True, capture_output=True, text=True).stderr
        lines = (line.partition("  ") for line in report.splitlines())
        return {name: value.strip() for name, _, value in lines}

    def paired(self, first: str, second: str, rules: str = "froglet") -> None:
        summary = self.summary(first, second, f"--swap --count={self.pairs} --rules={rules}")
        print(f"| {rules} | {first} | {second} | {summary['games']} | {summary['score']} | {summary['mean margin']} |")

    def against_baseline(self, ours: int, theirs: int) -> None:
        first = (shlex.quote(str(self.binary)), f"movetime {ours}")
        second = (shlex.quote(str(harness.baseline())), f"movetime {theirs}")
        print(f"| {ours} ms | {theirs} ms | {duel(first, second, self.pairs, self.seed)[1]} |")

    def baseline(self) -> None:
        self.against_baseline(100, 100)
        self.against_baseline(3, 100)

    def handicap(self) -> None:
        self.against_baseline(1, 1000)

    def threads(self) -> None:
        self.paired("movetime=20,threads=2", "movetime=20")

    def skill(self) -> None:
        self.paired("skill=0", "random")
        self.paired("skill=0", "greedy")
        for level in (5, 10, 15, 20):
            self.paired(f"skill={level}", f"skill={level - 5}")

    def variants(self) -> None:
        for rules in ("anti", "sphere", "murray"):
            self.paired("nodes=2000", "greedy", rules)
            self.paired("nodes=2000", "nodes=500", rules)

    def clock(self) -> None:
        summary = self.summary("tc=1+0.01", "nodes=1000", "--swap --count=500 --threads=6")
        print(f"| {summary['games']} | forfeits: {summary['forfeits']} |")

    def sides(self) -> None:
        for player in ("greedy", "skill=5", "skill=10", "nodes=2000"):
            count = f"--count={10 * self.pairs}"
            shares = (
                self.summary(player, player, f"{count} --rules={rules}") for rules in ("froglet", "froglet+scored")
            )
            print(f"| {player} | {' | '.join(summary['sides'] for summary in shares)} |")


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("parts", nargs="+", metavar="PART", help="the matches to play")
    parser.add_argument("--pairs", type=int, default=100, help="deals, each played from both sides")
    # Training uses seeds from 2^48, and tuning used those below 100,000.
    parser.add_argument("--seed", type=int, default=900_000)
    arguments = parser.parse_args()
    matches = Matches(harness.froglet(arguments.froglet), arguments.pairs, arguments.seed)
    parts: list[Callable[[], None]] = [
        matches.baseline,
        matches.handicap,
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
