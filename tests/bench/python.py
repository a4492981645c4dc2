"""Random games from Python: the package against the sample client, which asks an engine over pipes.

Run it with a Python that has the package installed.
"""

import functools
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


def clicks_by_package(seed: int) -> str:
    rng = random.Random(seed)
    position = froglet.Position.deal(seed)
    while not position.is_over:
        move = ""
        while squares := position.next_squares(move):
            move += rng.choice(squares)
        position.play(move)
    return position.fen


def clicks_by_client(engine: client.Engine, seed: int) -> str:
    rng = random.Random(seed)
    engine.send(f"position seed {seed}")
    while engine.query("gameover") == ["false"]:
        move = ""
        while squares := engine.query(f"next {move}"):
            move += rng.choice(squares)
        engine.send(f"moves {move}")
    return " ".join(engine.query("fen"))


def timed(play: Callable[[int], str]) -> float:
    start = time.perf_counter()
    for seed in SEEDS:
        play(seed)
    return (time.perf_counter() - start) / len(SEEDS)


def main() -> None:
    engine = client.Engine(str(harness.froglet(harness.parser(__doc__).parse_args().froglet)))
    table = harness.Ratios("Random game on 12x12", "Sample client")
    for name, by_pipe, ours in (
        ("Entered square by square, as the sample client does", clicks_by_client, clicks_by_package),
        ("Chosen from the list of all moves", by_client, by_package),
    ):
        theirs = functools.partial(by_pipe, engine)
        harness.require(all(ours(seed) == theirs(seed) for seed in SEEDS), "the games differ")
        rounds = [(timed(theirs), timed(ours)) for _ in range(11)]
        table.row(name, *(statistics.median(times) for times in zip(*rounds, strict=True)), target=20)
    table.finish()


if __name__ == "__main__":
    main()
