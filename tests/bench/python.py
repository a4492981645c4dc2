"""Random games from Python: the package against the sample client, which asks an engine over pipes.

Run it with a Python that has the package installed.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable

import froglet

import harness

sys.path.append(str(harness.ROOT / "docs" / "clients"))
import client

SEEDS = range(9000, 9050)


def by_package(seed: int) -> str:
    rng = random.Random(seed)
    position = froglet.Position.deal(seed)
    while moves := position.legal_moves():
        position.play(rng.choice(moves))
    return position.fen


def by_client(engine: client.Engine, seed: int) -> str:
    rng = random.Random(seed)
    engine.send(f"position seed {seed}")
    while moves := engine.query("moves"):
        engine.send(f"moves {rng.choice(moves)}")
    return " ".join(engine.query("fen"))


def timed(play: Callable[[int], str]) -> float:
    start = time.perf_counter()
    for seed in SEEDS:
        play(seed)
    return (time.perf_counter() - start) / len(SEEDS)


def main() -> None:
    engine = client.Engine(str(harness.froglet(harness.parser(__doc__).parse_args().froglet)))
    harness.require(all(by_package(seed) == by_client(engine, seed) for seed in SEEDS), "the games differ")
    rounds = [(timed(lambda seed: by_client(engine, seed)), timed(by_package)) for _ in range(11)]
    theirs, ours = (statistics.median(times) for times in zip(*rounds, strict=True))
    table = harness.Ratios("Game", "Sample client")
    table.row("Random, 12x12", theirs, ours, target=20)
    table.finish()


if __name__ == "__main__":
    main()
