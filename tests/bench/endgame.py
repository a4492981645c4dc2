#!/usr/bin/env python3
"""Times the endgame solver against the baseline over tests/cases/endgames.tsv, and checks every margin.

Then finds the most frogs at which half of the endgames from real play are proven within a second.
"""

import json
import subprocess
from pathlib import Path

import harness
from referee import Game

TARGET = 30


def played_positions(froglet: Path, games: int) -> list[list[Game]]:
    """Every position of each of some games between searching players."""
    records = harness.run([froglet, "match", "--seed", "70000", "--count", str(games)]).lines
    positions = []
    for record in map(json.loads, harness.run([froglet, "export", "--format", "jsonl"], records).lines):
        game = [Game.parse(record["fen"])]
        for move in record["moves"]:
            game.append(game[-1].after(move))
        positions.append(game)
    return positions


def proven_in_a_second(froglet: Path, games: list[list[Game]], frogs: int) -> int:
    """In how many of the games that happens with the first position of at most so many frogs."""
    fens = [next((at for at in game if len(at.frogs()) <= frogs), game[-1]).fen() for game in games]
    command = [str(froglet), "solve", "--kind", "endgame", "--time-limit", "1"]
    answers = subprocess.run(command, input="\n".join(fens), capture_output=True, text=True, check=False).stdout
    harness.require(len(answers.splitlines()) == len(fens), "solve did not answer every position")
    return sum(not answer.endswith("unproven") for answer in answers.splitlines())


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--games", type=int, default=20, help="games to take endgames from")
    arguments = parser.parse_args()
    froglet, rows = harness.froglet(arguments.froglet), harness.cases("endgames")
    fens, margins = [row["fen"] for row in rows], [row["margin"] for row in rows]
    theirs = harness.run([harness.baseline(), "endgame"], fens, rounds=2)
    ours = harness.run([froglet, "solve", "--kind", "endgame"], fens, rounds=5)
    for run in (theirs, ours):
        found = [line.split("\t")[0] for line in run.lines]
        harness.require(found == margins, f"margins {found}, not {margins}")
    table = harness.Ratios("Job", "Baseline")
    table.row(f"{len(rows)} endgames", theirs.seconds, ours.seconds, TARGET)

    games = played_positions(froglet, arguments.games)
    for frogs in range(44, 145, 2):
        proven = proven_in_a_second(froglet, games, frogs)
        print(f"{frogs} frogs: {proven} of {len(games)} proven within a second", flush=True)
        if 2 * proven < len(games):
            break
    table.finish()


if __name__ == "__main__":
    main()
