#!/usr/bin/env python3
"""Checks and measures the puzzle composer. Each part prints a Markdown table, and fails if it misses its target.

grades    generated puzzles meet their grades, and `verify` judges altered ones as the referee does
peer      CP-SAT agrees on the points of capture puzzles, and finds no other outcome that ties
speed     composing and proving a capture puzzle against CP-SAT only solving it, on one thread
threads   two threads against one
variety   distinct boards and routes in 10,000 hard puzzles
memory    peak memory at 10,000 and 100,000 puzzles (Linux only)
"""

import contextlib
import random
import re
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import yaml

import harness
from puzzle_grades import Record, failures, game_of, is_within_supply

GRADES = ("easy", "medium", "hard", "expert")
VARIANTS = ("sphere", "murray", "anti", "froglet+9x7")


class Bench:
    def __init__(self, binary: Path, count: int, seed: int) -> None:
        self.binary, self.count, self.seed = binary, count, seed

    def command(self, count: int, options: str) -> list[str | Path]:
        return [self.binary, "generate", "puzzles", f"--seed={self.seed}", f"--count={count}", *options.split()]

    def generate(self, count: int, options: str) -> list[Record]:
        text = "\n".join(harness.run(self.command(count, options)).lines) + "\n"
        records = list(yaml.load_all(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
        harness.require(len(records) == count, f"{options} gave {len(records)} records")
        return records

    def grades(self) -> None:
        print("| Puzzles | Judged by the referee | Meeting their grade |\n|---|--:|--:|", flush=True)
        for options, share in recipes():
            records = self.generate(max(1, self.count // share), options)
            for record in records:
                harness.require(is_within_supply(record), f"{record['id']} has too many frogs of a colour")
                harness.require(not (failed := failures(record)), f"{record['id']} fails on {failed}")
            print(f"| `{options}` | {len(records)} | {len(records)} |", flush=True)
        self.altered_grades()

    def altered_grades(self) -> None:
        """Puzzles with a few squares changed and solved again lie on both sides of each condition."""
        dice = random.Random(self.seed)
        records = [
            altered(record, dice)
            for grade in GRADES[:3]
            for rules in ("froglet+8x8", "sphere+8x8+forced")
            for record in self.generate(2 * self.count, f"--difficulty {grade} --rules {rules}")
        ]
        answers = harness.run([self.binary, "solve"], [yaml.safe_dump_all(records)]).lines
        for record, answer in zip(records, answers, strict=True):
            record.update(points=int(answer.split()[0]), solution=answer.split()[1:])
        records = [record for record in records if record["points"]]
        text = yaml.safe_dump_all(records)
        report = subprocess.run([self.binary, "verify"], input=text, capture_output=True, text=True, check=False)
        refused, reasons = set(re.findall(r"v1-[\w+-]+", report.stdout + report.stderr)), Counter[str]()
        for record in records:
            failed = failures(record)
            harness.require(bool(failed) == (record["id"] in refused), f"verify differs on {record}: {failed}")
            reasons.update(failed[:1] or ["none"])
        print(f"\n`verify` agrees on {len(records)} altered puzzles. First failures: {dict(reasons.most_common())}")

    def peer(self) -> None:
        import cpsat

        print("| Puzzles | Same points as CP-SAT, and no tie | Mean lead over the next outcome |\n|---|--:|--:|")
        for rules, count in (("froglet", self.count), ("sphere", self.count // 4 + 1)):
            for grade in GRADES:
                lead = 0
                for record in self.generate(count, f"--difficulty {grade} --rules {rules}"):
                    game = game_of(record)
                    best, second = cpsat.best_points(game), cpsat.best_points(game, record["solution"][0])
                    harness.require(best == record["points"] > second, f"{record['id']}: {best}, then {second}")
                    lead += best - second
                print(f"| {grade}, {rules} | {count} of {count} | {lead / count:.1f} |", flush=True)

    def speed(self) -> None:
        import cpsat

        table = harness.Ratios("Grade, time a puzzle", "CP-SAT")
        for grade, count, target in (("easy", 5000, 10), ("medium", 5000, 10), ("hard", 3000, 10), ("expert", 400, 2)):
            options = f"--difficulty {grade} --threads 1"
            games = [game_of(record) for record in self.generate(3 * self.count, options)]
            cpsat.best_points(games[0])
            turns = []
            for _ in range(3):
                start = time.perf_counter()
                for game in games:
                    cpsat.best_points(game)
                theirs = (time.perf_counter() - start) / len(games)
                turns.append((theirs, harness.run(self.command(count, options)).seconds / count))
            theirs, ours = (statistics.median(times) for times in zip(*turns, strict=True))
            table.row(grade, theirs, ours, target)
        table.finish()

    def threads(self) -> None:
        table = harness.Ratios("Puzzles, on two threads", "One thread")
        for grade, count in (("medium", 20_000), ("hard", 10_000), ("expert", 500)):
            # The two take turns, so that a slow spell of the machine hits both.
            commands = [self.command(count, f"--difficulty {grade} --threads {n}") for n in (1, 2)]
            one, two = harness.alternate(commands, (), 3)
            harness.require(one.lines == two.lines, "two threads give other puzzles than one")
            table.row(f"{count:,} {grade}", one.seconds, two.seconds, 1.8)
        table.finish()

    def variety(self) -> None:
        records = self.generate(10_000, "--difficulty hard")
        boards = len({min(turnings(record["board"].split())) for record in records})
        routes = len({shape(record["solution"][0]) for record in records})
        print("| In 10,000 hard puzzles, up to symmetry | Distinct | Target |\n|---|--:|--:|")
        print(f"| Boards | {boards:,} | 10,000 |\n| Routes, also up to shifting and reversal | {routes:,} | 8,500 |")
        if boards < 10_000 or routes < 8500:
            raise SystemExit("below target: variety")

    def memory(self) -> None:
        peaks: dict[str, list[float]] = {"generate": [], "verify": [], "export --format csv": []}
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "puzzles.yaml"
            for count in (10_000, 100_000):
                for name, found in peaks.items():
                    reader: list[str | Path] = [self.binary, *name.split(), file]
                    found.append(peak_megabytes([*self.command(count, "-o"), file] if name == "generate" else reader))
        print("| Peak memory | 10,000 puzzles | 100,000 puzzles |\n|---|--:|--:|")
        for name, (small, large) in peaks.items():
            print(f"| `{name}` | {small:.1f} MB | {large:.1f} MB |")
        if any(large > small + 2 for small, large in peaks.values()):
            raise SystemExit("below target: memory grows by more than 2 MB")


def recipes() -> Iterator[tuple[str, int]]:
    """Options for `generate puzzles`, each with how many times fewer to take because the referee is slow on them."""
    for kind, slowness in (("capture", (1, 1, 1, 2)), ("solitaire", (2, 4, 4, 20)), ("endgame", (2, 4, 10, 40))):
        for grade, share in zip(GRADES, slowness, strict=True):
            yield f"--kind {kind} --difficulty {grade}", share
        for rules in VARIANTS:
            yield f"--kind {kind} --difficulty medium --rules {rules}", 3 * slowness[1]
    for grade in GRADES[:2]:
        yield f"--source played --difficulty {grade}", 2


def altered(record: Record, dice: random.Random) -> Record:
    squares = list(record["board"])
    for at in dice.sample([at for at, letter in enumerate(squares) if letter != "\n"], dice.randint(1, 6)):
        squares[at] = dice.choice("...gyr")
    kept = {key: value for key, value in record.items() if key not in ("rating", "themes")}
    return kept | {"board": "".join(squares)}


def turnings(rows: Sequence[str]) -> Iterator[str]:
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        yield from ("/".join(rows), "/".join(reversed(rows)))


def shape(move: str) -> tuple[tuple[int, int], ...]:
    """A route in a form that shifting, turning, mirroring and running it backwards do not change."""
    route = [(ord(file), int(rank)) for file, rank in re.findall(r"([a-r])(\d+)", move)]
    forms = []
    for _ in range(4):
        route = [(y, -x) for x, y in route]
        for image in (route, [(y, x) for x, y in route]):
            forms += [tuple((x - way[0][0], y - way[0][1]) for x, y in way) for way in (image, image[::-1])]
    return min(forms)


def peak_megabytes(command: Sequence[str | Path]) -> float:
    """Read from /proc, because the figure that wait4 gives includes this script's own memory."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        while child.poll() is None:
            with contextlib.suppress(OSError):
                found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{child.pid}/status").read_text())
                peak = int(found[1]) if found else peak
            time.sleep(0.005)
    harness.require(child.returncode == 0 and peak > 0, f"{command} failed, or was not measured")
    return peak / 1024


def main() -> None:
    parts: list[Callable[[Bench], None]]
    parts = [Bench.grades, Bench.peer, Bench.speed, Bench.threads, Bench.variety, Bench.memory]
    by_name = {part.__name__: part for part in parts}
    parser = harness.parser(__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help="the parts to run (default: all)")
    parser.add_argument("--count", type=int, default=40, help="scales the samples for the referee and CP-SAT")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(by_name):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    bench = Bench(harness.froglet(options.froglet), options.count, options.seed)
    for name in options.parts or by_name:
        by_name[name](bench)
        print(flush=True)


if __name__ == "__main__":
    main()
