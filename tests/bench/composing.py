#!/usr/bin/env python3
"""Times a ladder of each kind against the release on one thread, and checks that the two are the same byte for byte."""

import harness

TARGET = 2
# Puzzles a level, for a few seconds of the release's time.
COUNTS = {"capture": 30, "solitaire": 6, "endgame": 4}


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--seed", type=int, default=830_000)
    parser.add_argument("--rounds", type=int, default=3, help="runs of each program; the median counts")
    arguments = parser.parse_args()
    binaries = harness.release(arguments.release), harness.froglet(arguments.froglet)
    table = harness.Ratios("Ladder", "Release")
    for kind, count in COUNTS.items():
        options = f"generate puzzles --kind {kind} --level 1..10 --count {count} --seed {arguments.seed} --threads 1"
        theirs, ours = harness.alternate([[binary, *options.split()] for binary in binaries], [], arguments.rounds)
        harness.require(theirs.lines == ours.lines, f"the {kind} ladders differ")
        table.row(f"{10 * count} of `{kind}`", theirs.seconds, ours.seconds, TARGET)
    table.finish()


if __name__ == "__main__":
    main()
