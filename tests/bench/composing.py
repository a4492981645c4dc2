#!/usr/bin/env python3
"""Times ladders of each kind against the release on one thread, and checks that the two are the same byte for byte."""

import harness

TARGET = 2
# Puzzles a level, for about a second of the release's time. Longer turns would each meet another spell of the machine.
COUNTS = {"capture": 10, "solitaire": 2, "endgame": 1}


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--seed", type=int, default=850_000, help="that of the first ladder")
    parser.add_argument("--ladders", type=int, default=10, help="ladders of each kind, whose times are added")
    parser.add_argument("--scale", type=int, default=1, help="how many times longer to make each ladder")
    parser.add_argument("--rounds", type=int, default=3, help="runs of each program; the median counts")
    arguments = parser.parse_args()
    binaries = harness.release(arguments.release), harness.froglet(arguments.froglet)
    table = harness.Ratios("Ladder", "Release")
    for kind, usual in COUNTS.items():
        count = usual * arguments.scale
        release_seconds = seconds = 0.0
        for seed in range(arguments.seed, arguments.seed + arguments.ladders):
            options = f"generate puzzles --kind {kind} --level 1..10 --count {count} --seed {seed} --threads 1"
            theirs, ours = harness.alternate([[binary, *options.split()] for binary in binaries], [], arguments.rounds)
            harness.require(theirs.lines == ours.lines, f"the {kind} ladders of seed {seed} differ")
            release_seconds += theirs.seconds
            seconds += ours.seconds
        table.row(f"{10 * count * arguments.ladders:,} of `{kind}`", release_seconds, seconds, TARGET)
    table.finish()


if __name__ == "__main__":
    main()
