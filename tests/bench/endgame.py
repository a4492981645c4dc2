#!/usr/bin/env python3
"""Measures the endgame solver on endgames from games that nothing was tuned on.

speed     against the release on one thread, with 40 frogs; the margins and lines must be the same
threads   two threads against one, on proofs that take one thread over a second
reach     the most frogs at which half of the endgames are proven within a second
"""

import itertools
import json
import math
import subprocess
import time
from pathlib import Path

import harness
from referee import Game

FIRST_SEED = 820_000
SPEED_TARGET, THREADS_TARGET = 2, 1.6
# One endgame in fifty can take longer than all the others together, and would decide the ratio alone.
PATIENCE = 3
SOLVE = ["solve", "--kind", "endgame"]


class Bench:
    def __init__(self, froglet: Path, release: Path, games: int, rounds: int) -> None:
        self.froglet, self.release, self.rounds = froglet, release, rounds
        # The release plays, so that the cases stay the same as the engine changes.
        match = f"match --seed {FIRST_SEED} --count {games} --white nodes=1000 --black nodes=1000".split()
        records = harness.run([release, "export", "--format", "jsonl"], harness.run([release, *match]).lines).lines
        self.games = []
        for record in map(json.loads, records):
            game = [Game.parse(record["fen"])]
            for move in record["moves"]:
                game.append(game[-1].after(move))
            self.games.append(game)

    def endgames(self, frogs: int) -> list[str]:
        """Each game's first position with at most so many frogs."""
        return [next((at for at in game if len(at.frogs()) <= frogs), game[-1]).fen() for game in self.games]

    def solve(self, threads: int) -> list[str | Path]:
        return [self.froglet, *SOLVE, "--threads", str(threads)]

    def seconds(self, command: list[str | Path], fen: str, limit: float) -> float:
        """The time of one proof, or infinity past the limit."""
        start, command = time.perf_counter(), [*command, "--time-limit", str(limit)]
        code = subprocess.run(command, input=fen, capture_output=True, text=True, check=False).returncode
        harness.require(code in (0, 3), f"solve failed on {fen}")
        return time.perf_counter() - start if code == 0 else math.inf

    def compare(self, name: str, commands: list[list[str | Path]], fens: list[str], target: float) -> None:
        theirs, ours = harness.alternate(commands, fens, self.rounds)
        harness.require(theirs.lines == ours.lines, "the two differ on a margin or a line")
        table = harness.Ratios("Job", name)
        table.row(f"{len(fens)} endgames", theirs.seconds, ours.seconds, target)
        table.finish()

    def speed(self) -> None:
        release, fens = [self.release, *SOLVE, "--threads", "1"], []
        for fen in self.endgames(40):
            if self.seconds(release, fen, PATIENCE) < math.inf:
                fens.append(fen)
            else:
                print(f"left out, as the release takes over {PATIENCE} s: {fen}", flush=True)
        self.compare("Release", [release, self.solve(1)], fens, SPEED_TARGET)

    def threads(self) -> None:
        long = (fen for fen in self.endgames(46) if 1 < self.seconds(self.solve(1), fen, 2.5) < math.inf)
        fens = list(itertools.islice(long, 3))
        harness.require(bool(fens), "no endgame takes from 1 to 2.5 seconds")
        self.compare("One thread", [self.solve(1), self.solve(2)], fens, THREADS_TARGET)

    def reach(self) -> None:
        for frogs in range(46, 145, 2):
            proven = sum(self.seconds(self.solve(1), fen, 1) < math.inf for fen in self.endgames(frogs))
            print(f"{frogs} frogs: {proven} of {len(self.games)} proven within a second", flush=True)
            if 2 * proven < len(self.games):
                break


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("part", choices=["speed", "threads", "reach"])
    parser.add_argument("--games", type=int, default=50, help="games to take endgames from")
    parser.add_argument("--rounds", type=int, default=3, help="runs of each program; the median counts")
    arguments = parser.parse_args()
    binaries = harness.froglet(arguments.froglet), harness.release(arguments.release)
    getattr(Bench(*binaries, arguments.games, arguments.rounds), arguments.part)()


if __name__ == "__main__":
    main()
