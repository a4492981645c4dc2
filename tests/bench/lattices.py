#!/usr/bin/env python3
"""Checks that the search has no blind spot on random lattices, which have thousands of chains.

Wherever `go solve` proves the margin within the nodes, a plain `go` with as many must play a move that keeps it.
"""

import random
import re
import sys
from pathlib import Path

import harness

NODES = 1_000_000
RULES = ("froglet", "murray", "anti", "sphere", "anti+forced")


def lattice(width: int, height: int, rng: random.Random) -> str:
    """A FEN with a frog in one corner, and one on most of the squares that it could jump. A few others stand by."""
    density, others = rng.uniform(0.75, 1), rng.choice((0, 0.1))

    def square(file: int, rank: int) -> str:
        is_frog = (file, rank) == (0, 0) or rng.random() < (density if (file + rank) % 2 else others)
        return rng.choice("ggyyrrb") if is_frog else "."

    rows = "/".join("".join(square(file, rank) for file in range(width)) for rank in range(height))
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), rows)


def go(binary: Path, rules: str, fen: str, limits: str) -> tuple[str, str | None]:
    """The move played, and its margin if that is proven."""
    commands = [f"setoption name Rules value {rules}", f"position fen {fen}", f"go {limits}"]
    lines = harness.run([binary], commands).lines
    margins = [line.split()[-1] for line in lines if line.startswith("info string exact")]
    return lines[-1].split()[1], margins[0] if margins else None


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--count", type=int, default=10, help="boards of each size in each rule set")
    parser.add_argument("--seed", type=int, default=840_000)
    arguments = parser.parse_args()
    binary, rng, misses = harness.froglet(arguments.froglet), random.Random(arguments.seed), 0
    for rules in RULES:
        # A torus needs sides of even length.
        heights = (8, 8) if rules == "sphere" else (7, 8)
        fens, proven = [lattice(8, height, rng) for height in heights for _ in range(arguments.count)], 0
        for fen in fens:
            best, margin = go(binary, rules, fen, f"solve nodes {NODES}")
            if margin is None or best == "0000":
                continue
            proven += 1
            move, _ = go(binary, rules, fen, f"nodes {NODES}")
            _, kept = go(binary, rules, fen, f"solve searchmoves {move}")
            if kept != margin:
                misses += 1
                print(f"{rules} {fen}: {move} gets {kept}, not {margin}")
        print(f"{rules}: {proven} of {len(fens)} proven", flush=True)
    if misses:
        sys.exit(f"below target: {misses} moves are not best")


if __name__ == "__main__":
    main()
