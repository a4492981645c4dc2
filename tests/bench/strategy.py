"""Measures the rules of thumb in docs/strategy.md, as the points that each loses against the engine's best move.

The positions come from games between two engines of middling skill. The engine values every move of each, and a
rule that leaves several moves gets their mean.
"""

import json
import re
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import harness
from referee import Game

PLAYER = "skill=12,nodes=2000,hash=1"
DEPTH = 8
# With more frogs than this, a player cannot be expected to count the safe moves.
LATE_FROGS = 50


@dataclass
class Choice:
    """A move, with what a player can see of it and what the engine makes of it."""

    move: str
    after: Game
    points: int
    lost: float
    stops_early: bool
    reply: int = 0

    def net(self) -> int:
        return self.points - self.reply


Rule = Callable[[Choice], object]


def positions(froglet: Path, games: int) -> list[Game]:
    match = [froglet, "match", "--seed", "1", "--count", str(games), "--white", PLAYER, "--black", PLAYER]
    found = []
    for line in harness.run([froglet, "export", "--format", "jsonl"], harness.run(match).lines).lines:
        record = json.loads(line)
        game = Game.parse(record["fen"])
        for ply, move in enumerate(record["moves"]):
            if ply % 3 == 0:
                found.append(game)
            game = game.after(move)
    return found


def largest_captures(froglet: Path, games: Sequence[Game]) -> list[int]:
    return [int(line.split()[0]) for line in harness.run([froglet, "solve"], [game.fen() for game in games]).lines]


def choices(froglet: Path, game: Game) -> list[Choice]:
    commands = ["setoption name MultiPV value 256", f"position fen {game.fen()}", f"go depth {DEPTH}"]
    output = "\n".join(harness.run([froglet], commands).lines)
    values = {move: int(score) / 100 for score, move in re.findall(r"score cp (-?\d+).* pv (\S+)", output)}
    found = []
    for move, value in values.items():
        path, taken = game.trace(move)
        stops_early = bool(taken) and any(game.hops(path[-1], path[0], taken))
        found.append(Choice(move, game.after(move), game.points(taken), max(values.values()) - value, stops_early))
    for choice, reply in zip(found, largest_captures(froglet, [one.after for one in found]), strict=True):
        choice.reply = reply
    return found


def safe_moves(froglet: Path, game: Game) -> int:
    moves = list(game.moves())
    replies = largest_captures(froglet, [game.after(move) for move in moves])
    return sum(reply <= game.points(game.trace(move)[1]) for move, reply in zip(moves, replies, strict=True))


def picked(options: Sequence[Choice], rule: Rule) -> list[Choice]:
    ranks = [rule(choice) for choice in options]
    return [choice for choice, rank in zip(options, ranks, strict=True) if rank == max(ranks)]


def report(title: str, sample: Sequence[Sequence[Choice]], rules: dict[str, Rule]) -> None:
    print(f"\n{title}: {len(sample)} positions")
    for name, rule in rules.items():
        losses = [statistics.mean(choice.lost for choice in picked(options, rule)) for options in sample]
        error = 1.96 * statistics.stdev(losses) / len(losses) ** 0.5
        print(f"  {statistics.mean(losses):.2f} ± {error:.2f}  {name}")


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--games", type=int, default=40)
    arguments = parser.parse_args()
    froglet = harness.froglet(arguments.froglet)
    sample = [(game, choices(froglet, game)) for game in positions(froglet, arguments.games)]

    openings = [options for game, options in sample if game.opening()]
    rules: dict[str, Rule] = {
        "any green frog": lambda choice: 0,
        "the one that allows the smallest capture": Choice.net,
        "the one that allows the largest": lambda choice: choice.reply,
        "the worst": lambda choice: choice.lost,
    }
    report("The opening removal", openings, rules)

    later = [options for game, options in sample if not game.opening() and len(options) > 1]
    rules = {
        "any move": lambda choice: 0,
        "the most points": lambda choice: choice.points,
        "the smallest reply": lambda choice: -choice.reply,
        "the most points less the largest reply": Choice.net,
    }
    report("What a move opens", later, rules)

    stoppable = [options for options in later if any(choice.stops_early for choice in options)]
    best_stops = [options for options in stoppable if min(options, key=lambda choice: choice.lost).stops_early]
    rules = {"never stop early": lambda choice: (not choice.stops_early, choice.net()), "stop if it pays": Choice.net}
    report("A chain can be cut short", stoppable, rules)
    print(f"  the best move stops early in {len(best_stops) / len(stoppable):.0%}")

    late = [options for game, options in sample if len(game.frogs()) <= LATE_FROGS]
    ties = [tied for options in late if len(tied := picked(options, Choice.net)) > 1]
    counts = {id(choice): safe_moves(froglet, choice.after) for tied in ties for choice in tied}
    mixed = [tied for tied in ties if len({counts[id(choice)] == 0 for choice in tied}) == 2]
    rules = {"leave none": lambda choice: counts[id(choice)] == 0, "leave some": lambda choice: counts[id(choice)] > 0}
    report("Late, where only some of the equal moves leave no safe move", mixed, rules)


if __name__ == "__main__":
    main()
