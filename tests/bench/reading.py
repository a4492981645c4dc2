#!/usr/bin/env python3
"""How fast `verify` gets through 100,000 records, against an earlier build of froglet."""

import statistics
from pathlib import Path

import harness

RECORDS = 100_000
ROUNDS = 3


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("earlier", type=Path, help="the binary to compare with")
    arguments = parser.parse_args()
    builds = [arguments.earlier.resolve(), harness.froglet(arguments.froglet)]
    generate = [builds[0], "generate", "puzzles", "--level", "3", "--seed", "13", "--count", "2000"]
    records = harness.run(generate).lines * (RECORDS // 2000)
    seconds: list[list[float]] = [[], []]
    for _ in range(ROUNDS):
        for build, times in zip(builds, seconds, strict=True):
            run = harness.run([build, "verify", "--threads", "1"], records)
            harness.require(run.lines == [f"{RECORDS} records: {RECORDS} proven"], str(run.lines))
            times.append(run.seconds)
    ratios = harness.Ratios("Input to `verify`", "Earlier build")
    ratios.row(f"{RECORDS:,} puzzles of level 3", statistics.median(seconds[0]), statistics.median(seconds[1]), 1)
    ratios.finish()


if __name__ == "__main__":
    main()
