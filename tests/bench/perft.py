#!/usr/bin/env python3
"""Times `froglet perft 4` against the baseline and the release over tests/cases/middlegames.tsv, and checks counts."""

import harness

TARGET = 10


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="runs of each program; the median counts")
    arguments = parser.parse_args()
    rows = harness.cases("middlegames")
    fens, counts = [row["fen"] for row in rows], [row["depth4"] for row in rows]
    binaries = [harness.baseline(), harness.release(arguments.release), harness.froglet(arguments.froglet)]
    baseline, release, ours = runs = harness.alternate(
        [[one, "perft", "4"] for one in binaries], fens, arguments.rounds
    )
    for binary, run in zip(binaries, runs, strict=True):
        harness.require(run.lines == counts, f"{binary} counted {run.lines}, not {counts}")
    table = harness.Ratios(f"{sum(map(int, counts)):,} leaves, against", "Theirs")
    table.row("The baseline", baseline.seconds, ours.seconds, TARGET)
    table.row("The release", release.seconds, ours.seconds, harness.NO_SLOWER)
    table.finish()


if __name__ == "__main__":
    main()
