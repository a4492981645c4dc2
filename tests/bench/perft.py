#!/usr/bin/env python3
"""Times `froglet perft 4` against the baseline over tests/cases/middlegames.tsv, and checks both counts."""

import harness

TARGET = 10


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="runs of each program; the fastest counts")
    arguments = parser.parse_args()
    rows = harness.cases("middlegames")
    fens, counts = [row["fen"] for row in rows], [row["depth4"] for row in rows]
    seconds = []
    for binary in (harness.baseline(), harness.froglet(arguments.froglet)):
        run = harness.run([binary, "perft", "4"], fens, arguments.rounds)
        harness.require(run.lines == counts, f"{binary} counted {run.lines}, not {counts}")
        seconds.append(run.seconds)
    table = harness.Ratios("Job", "Baseline")
    table.row(f"perft 4, {sum(map(int, counts)):,} leaves", seconds[0], seconds[1], TARGET)
    table.finish()


if __name__ == "__main__":
    main()
