#!/usr/bin/env python3
"""How late `bestmove` comes after `movetime` and after `stop`, and the engine's peak memory.

Times are taken at the client's end of the pipes. Run it on an idle Linux machine; it takes about a minute.
"""

import random
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from pathlib import Path

import harness

LATE_MS = 5
SPARE_MB = 30
HASH_MB = 16
THINKING_MS = (1, 2, 5, 10, 20, 40)


class Engine:
    def __init__(self, binary: Path, threads: int, megabytes: int) -> None:
        self.process = subprocess.Popen([binary], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.send(f"setoption name Threads value {threads}\nsetoption name Hash value {megabytes}")

    def send(self, lines: str) -> None:
        print(lines, file=self.process.stdin, flush=True)

    def ask(self, lines: str, closing: str) -> float:
        """The milliseconds until a line that starts with `closing`."""
        start = time.perf_counter()
        self.send(lines)
        for line in self.process.stdout or ():
            harness.require(not line.startswith(("info string error", "bestmove 0000")), f"{lines}: {line}")
            if line.startswith(closing):
                return (time.perf_counter() - start) * 1000
        sys.exit(f"the engine ended before it said {closing}")

    def quit(self) -> float:
        """Ends the engine and returns its peak resident memory in MB."""
        peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[0]
        self.process.communicate("quit\n")
        return int(peak) / 1024


def movetime(engine: Engine, milliseconds: int, goal: str) -> float:
    return engine.ask(f"go {goal} movetime {milliseconds}", "bestmove") - milliseconds


def stop(engine: Engine, milliseconds: int, goal: str) -> float:
    engine.ask(f"go {goal} infinite\nisready", "readyok")
    time.sleep(milliseconds / 1000)
    return engine.ask("stop", "bestmove")


Trial = Callable[[Engine, int, str], float]


def overruns(engine: Engine, trial: Trial, goal: str, fens: Sequence[str], samples: int) -> list[float]:
    dice, late = random.Random(0), []
    for fen in islice(cycle(fens), samples):
        engine.ask(f"position fen {fen}\nisready", "readyok")
        late.append(max(0.0, trial(engine, dice.choice(THINKING_MS), goal)))
    return late


def latency_table(binary: Path, games: list[str], lattices: list[str], samples: int) -> list[str]:
    """Prints the table and returns the rows that miss the target."""
    print(f"| Search | Threads | Ended by | Median | 99th percentile (target {LATE_MS} ms) | Worst |")
    print("|---|--:|---|--:|--:|--:|")
    rows = [("games", "", games, 1), ("games", "", games, 2), ("lattices", "", lattices, 1)]
    rows += [("lattices", "", lattices, 2), ("games", "solve", games, 1), ("lattices", "solve", lattices, 1)]
    rows += [("lattices", "capture", lattices, 1)]
    missed = []
    for boards, goal, fens, threads in rows:
        engine = Engine(binary, threads, HASH_MB)
        for trial in (movetime, stop):
            late = overruns(engine, trial, goal, fens, samples)
            top = statistics.quantiles(late, n=100, method="inclusive")[98]
            name = f"`{f'go {goal}'.strip()}` on {boards} | {threads} | `{trial.__name__}`"
            print(f"| {name} | {statistics.median(late):.2f} ms | {top:.2f} ms | {max(late):.2f} ms |", flush=True)
            missed += [name] if top > LATE_MS else []
        engine.quit()
    return missed


def memory_table(binary: Path, games: list[str], lattices: list[str]) -> list[str]:
    """Prints the table and returns the rows that miss the target."""
    print(f"\n| Hash | Threads | Peak memory | Limit (Hash + {SPARE_MB} MB) |\n|--:|--:|--:|--:|")
    missed = []
    for megabytes, threads in ((1, 1), (HASH_MB, 2), (128, 2)):
        engine = Engine(binary, threads, megabytes)
        for fen in (games[0], games[-1], lattices[0], lattices[-1]):
            engine.ask(f"ucinewgame\nposition fen {fen}\nquery moves", "response")
            for goal in ("", "solve", "capture"):
                movetime(engine, 500, goal)
        peak = engine.quit()
        print(f"| {megabytes} MB | {threads} | {peak:.1f} MB | {megabytes + SPARE_MB} MB |", flush=True)
        missed += [f"memory at Hash {megabytes}"] if peak > megabytes + SPARE_MB else []
    return missed


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--samples", type=int, default=250, help="searches for each row (default: 250)")
    arguments = parser.parse_args()
    binary = harness.froglet(arguments.froglet)
    captures = harness.cases("capture")
    games = [row["fen"] for row in harness.cases("middlegames") + harness.cases("endgames")]
    games += [row["fen"] for row in captures if row["class"] == "played12"]
    lattices = [row["fen"] for row in captures if row["class"].startswith("lattice")]
    missed = latency_table(binary, games, lattices, arguments.samples) + memory_table(binary, games, lattices)
    if missed:
        sys.exit(f"over the limit: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
