#!/usr/bin/env python3
"""Checks and measures the puzzle composer. Each part prints a Markdown table, and fails if it misses its target.

walkers   capture puzzles by the measures of tests/yardsticks/walkers.py
peer      CP-SAT agrees on their points, and finds no other outcome that ties
guesser   the tries that a solver needs who plays at random, for each kind
variety   distinct boards and routes in five times --count capture puzzles, and the sorts of key in endgames
speed     composing and proving a capture puzzle against CP-SAT only solving it, on one thread
threads   two threads against one
memory    peak memory at 1,000 and 10,000 puzzles (Linux only)
"""

import contextlib
import random
import re
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

import harness
import walkers
from referee import Game, Rules, Square

Record = dict[str, Any]

LEVELS = range(1, 11)
ROUNDS = 5


def table(*headings: str) -> None:
    print("| " + " | ".join(headings) + " |\n|" + "--:|" * len(headings), flush=True)


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def game_of(record: Record) -> Game:
    white, black = record.get("score", (0, 0))
    rows = "/".join(record["board"].split())
    return Game.parse(f"{rows} {record.get('side', 'white')[0]} {white} {black}", Rules.parse(record["rules"]))


def jumpers(game: Game) -> list[Square]:
    return sorted(frog for frog in game.frogs() if any(game.hops(frog, frog, frozenset())))


def random_move(game: Game, origins: list[Square], dice: random.Random, may_stop: bool) -> int:
    """Plays any frog that can jump, by jumps drawn in proportion to their points, and returns what it took."""
    if not origins:
        return 0
    origin = at = dice.choice(origins)
    taken: frozenset[Square] = frozenset()
    while (hops := list(game.hops(at, origin, taken))) and not (taken and may_stop and dice.random() < 0.25):
        over, at = dice.choices(hops, [game.points({over}) for over, _ in hops])[0]
        taken |= {over}
    points, frog = game.points(taken), game.grid[origin[0]][origin[1]]
    for rank, file in (*taken, origin):
        game.grid[rank][file] = 0
    game.grid[at[0]][at[1]] = frog
    return points


def guesses(record: Record, dice: random.Random) -> Iterator[bool]:
    """Whether each of endless random answers makes the points. It knows nothing of sight, reach or junctions."""
    start, last = game_of(record), record.get("turns", 1) - 1
    first = jumpers(start)
    while True:
        game = Game([list(rank) for rank in start.grid], start.rules)
        moves = (random_move(game, jumpers(game) if turn else first, dice, turn < last) for turn in range(last + 1))
        yield sum(moves) == record["points"]


def median_tries(records: list[Record], dice: random.Random) -> int:
    """All puzzles are tried in step until half are solved, as a median needs no more."""
    unsolved, tries = [guesses(record, dice) for record in records], 0
    while 2 * len(unsolved) > len(records):
        unsolved, tries = [attempts for attempts in unsolved if not next(attempts)], tries + 1
    return tries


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

    def walkers(self) -> None:
        table("Level", "Frogs", "Jumps", "Can jump", "Sight", "Near miss", "Rival", "Obvious", "Idle")
        for level in LEVELS:
            found = [walkers.measure(game_of(record)) for record in self.generate(self.count, f"--level {level}")]
            for one in found:
                harness.require(one.sight >= level - 1 and one.jumpers <= 10 and one.idle <= 0.1, f"{level}: {one}")
                harness.require(min(one.near_miss, one.rival) <= 2, f"{level}: {one}")
                harness.require((level < 4 or one.near_miss <= 2) and (level < 5 or one.rival <= 3), f"{level}: {one}")
            column = {name: [getattr(one, name) for one in found] for name in vars(found[0])}
            obvious = statistics.mean(column["obvious"])
            harness.require(level < 5 or self.count < 50 or obvious <= 0.6, f"level {level} is obvious: {obvious}")
            medians = (f"{statistics.median(column[name]):g}" for name in ("frogs", "jumps"))
            worst = (max(column["jumpers"]), min(column["sight"]), max(column["near_miss"]), max(column["rival"]))
            row(level, *medians, *worst, f"{obvious:.2f}", f"{max(column['idle']):.0%}")

    def peer(self) -> None:
        import cpsat

        for record in self.generate_ladder():
            game = game_of(record)
            best, second = cpsat.best_points(game), cpsat.best_points(game, record["solution"][0])
            harness.require(best == record["points"] > second, f"{record['id']}: {best}, then {second}")
        print(f"CP-SAT has the same points, and no tie, for {self.count} puzzles of each level.")

    def generate_ladder(self) -> list[Record]:
        return [record for level in LEVELS for record in self.generate(self.count, f"--level {level}")]

    def guesser(self) -> None:
        table("Median tries", *map(str, LEVELS))
        for kind, count in (("capture", self.count), ("solitaire", self.count // 5)):
            dice = random.Random(self.seed)
            medians = [median_tries(self.generate(count, f"--level {level} --kind {kind}"), dice) for level in LEVELS]
            row(kind, *(f"{median:,}" for median in medians))
            if kind == "capture" and any(easier >= harder for easier, harder in pairwise(medians)):
                raise SystemExit("below target: a level needs no more tries than the one below")

    def variety(self) -> None:
        table("Level", "Distinct boards", "Distinct routes", "Endgames with the commonest sort of key")
        count = 5 * self.count
        for level in LEVELS:
            records = self.generate(count, f"--level {level}")
            boards = len({min(turnings(record["board"].split())) for record in records})
            routes = len({shape(record["solution"][0]) for record in records})
            endgames = self.generate(self.count // 4, f"--level {level} --kind endgame")
            commonest = max(Counter(map(sort_of_key, endgames)).values()) / len(endgames)
            row(level, f"{boards / count:.1%}", f"{routes / count:.1%}", f"{commonest:.0%}")
            if (level >= 4 and boards < count) or (level >= 6 and routes < 0.8 * count) or commonest > 0.5:
                raise SystemExit(f"below target: variety at level {level}")

    def speed(self) -> None:
        import cpsat

        table("Level", "CP-SAT", "froglet", "froglet / CP-SAT")
        for level in LEVELS:
            count, rounds = max(4, self.count // 4), []
            for part in range(ROUNDS):
                options = f"--level {level} --threads 1 --first {part * count}"
                games = [game_of(record) for record in self.generate(count, options)]
                theirs = seconds(lambda: [cpsat.best_points(game) for game in games])
                rounds.append((theirs / count, harness.run(self.command(count, options)).seconds / count))
            theirs, ours = (statistics.median(times) for times in zip(*rounds, strict=True))
            ratio = statistics.median(ours / theirs for theirs, ours in rounds)
            row(level, harness.duration(theirs), harness.duration(ours), f"{ratio:.1f}")
            if ratio > (5 if level <= 7 else 25):
                raise SystemExit(f"below target: speed at level {level}")

    def threads(self) -> None:
        commands = [self.command(self.count // 4, f"--level 1..10 --threads {threads}") for threads in (1, 2)]
        rounds = [[harness.run(command) for command in commands] for _ in range(ROUNDS)]
        harness.require(all(one.lines == two.lines for one, two in rounds), "two threads give other puzzles than one")
        ratio = statistics.median(one.seconds / two.seconds for one, two in rounds)
        print(f"Two threads compose a ladder {ratio:.2f} times as fast as one.")
        if ratio < 1.8:
            raise SystemExit("below target: threads")

    def memory(self) -> None:
        small, large = (peak_megabytes(self.command(count, "--level 5")) for count in (1000, 10_000))
        print(f"Peak memory is {small:.1f} MB for 1,000 puzzles of level 5, and {large:.1f} MB for 10,000.")
        if large > small + 2:
            raise SystemExit("below target: memory grows by more than 2 MB")


def seconds(work: Callable[[], Sequence[object]]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def sort_of_key(record: Record) -> tuple[int, int]:
    game = game_of(record)
    _, taken = game.trace(record["solution"][0])
    return len(taken), game.points(taken)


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
    parts = ("walkers", "peer", "guesser", "variety", "speed", "threads", "memory")
    parser = harness.parser(__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help="the parts to run (default: all)")
    parser.add_argument("--count", type=int, default=200, help="capture puzzles a level; other samples scale with it")
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    bench = Bench(harness.froglet(options.froglet), options.count, options.seed)
    for name in options.parts or parts:
        getattr(bench, name)()
        print(flush=True)


if __name__ == "__main__":
    main()
