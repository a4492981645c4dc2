"""The grades of docs/grades.md, judged by brute force on the referee and apart from the product."""

import functools
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import harness  # noqa: F401 (it puts the referee on the path)
from referee import Game, Path, Rules, Square

Record = dict[str, Any]
Taken = frozenset[Square]

CAPTURE = {"easy": (3, 5, 0), "medium": (6, 9, 0), "hard": (10, 16, 50), "expert": (17, 30, 1000)}
SOLITAIRE = {"easy": (3, 5, 1), "medium": (6, 8, 1), "hard": (9, 12, 2), "expert": (13, 30, 3)}
ENDGAME = {"easy": (2, 3, 3), "medium": (4, 5, 5), "hard": (6, 7, 7), "expert": (8, 20, 9)}


def game_of(record: Record) -> Game:
    white, black = record.get("score", (0, 0))
    rows = "/".join(record["board"].split())
    return Game.parse(f"{rows} {record.get('side', 'white')[0]} {white} {black}", Rules.parse(record["rules"]))


def outcomes(game: Game) -> dict[tuple[Square, Taken], str]:
    """The first-sorting move of each outcome, in sorted order."""
    chains = [chain for frog in game.frogs() for chain in game.chains((frog,))]
    found: dict[tuple[Square, Taken], str] = {}
    for path, taken in sorted(chains, key=lambda chain: [(file, -row) for row, file in chain[0]]):
        found.setdefault((path[0], taken), game.name(path))
    return found


def ends(game: Game, path: Path, taken: Taken, greedy: bool) -> Iterator[tuple[Taken, Fraction]]:
    """Each way for a frog to jump until it is stuck, with its chance."""
    hops = list(game.hops(path[-1], path[0], taken))
    if not hops:
        yield taken, Fraction(1)
    dearest = max((game.grid[row][file] for (row, file), _ in hops), default=0)
    for over, to in hops:
        if not greedy or game.grid[over[0]][over[1]] == dearest:
            for end, chance in ends(game, (*path, to), taken | {over}, greedy):
                yield end, chance / len(hops)


def capture_conditions(record: Record) -> Iterator[tuple[str, bool]]:
    game, (move,) = game_of(record), record["solution"]
    (path, taken), moves = game.trace(move), outcomes(game)
    points, (fewest, most, odds) = game.points(taken), CAPTURE[record["difficulty"]]
    yield "points", points == record["points"]
    yield "unique", [first for (_, other), first in moves.items() if game.points(other) >= points] == [move]
    yield "jumps", fewest <= len(taken) <= most
    if record["difficulty"] == "easy":
        yield "jumpers", 2 <= len({frog for frog, _ in moves}) <= 12
        return
    yield "density", 10 * len(game.frogs()) >= 4 * len(game.grid) * len(game.grid[0])
    yield "colours", len({game.grid[row][file] for row, file in taken}) >= 3
    yield "greed", all(end != taken for end, _ in ends(game, path[:1], frozenset(), greedy=True))
    luck = sum(chance for end, chance in ends(game, path[:1], frozenset(), greedy=False) if end == taken)
    yield "luck", luck * odds < 1
    tempting = {
        frog for frog, other in moves if 2 * game.points(other) >= points and 2 * len(other & taken) <= len(other)
    }
    yield "decoys", len(tempting - {path[0]}) >= 2


def solitaire_conditions(record: Record) -> Iterator[tuple[str, bool]]:
    start, turns, line = game_of(record), record["turns"], record["solution"]

    def options(rows: str) -> Iterator[tuple[int, str]]:
        game = Game.parse(rows, start.rules)
        for (_, taken), move in outcomes(game).items():
            yield game.points(taken), game.after(move).fen().split()[0]

    @functools.cache
    def best(rows: str, left: int) -> tuple[int, frozenset[str]]:
        """The most points, and the boards on which such lines end."""
        lines = [(won + best(after, left - 1)[0], best(after, left - 1)[1]) for won, after in options(rows) if left]
        most = max((points for points, _ in lines), default=0)
        return most, frozenset(end for points, boards in lines if points == most for end in boards) or frozenset([rows])

    rows, end = start.fen().split()[0], functools.reduce(Game.after, line, start)
    (points, boards), (fewest, most, loss) = best(rows, turns), SOLITAIRE[record["difficulty"]]
    yield "points", points == record["points"] == sum(end.score)
    yield "unique", boards == {end.fen().split()[0]}
    yield "turns", 2 <= turns == len(line) <= 4
    yield "jumps", fewest <= len(start.frogs()) - len(end.frogs()) <= most
    yield "loss", max((won, won + best(after, turns - 1)[0]) for won, after in options(rows))[1] <= points - loss


def endgame_conditions(record: Record) -> Iterator[tuple[str, bool]]:
    game, line = game_of(record), record["solution"]
    rules, sign = game.rules, -1 if game.rules.fewest else 1

    @functools.cache
    def values(rows: str) -> dict[str, int]:
        """What each outcome gains for the mover from here on."""
        here = Game.parse(rows, rules)
        return {
            move: sign * here.points(taken) - max(values(here.after(move).fen().split()[0]).values(), default=0)
            for (_, taken), move in outcomes(here).items()
        }

    lead, first = sign * (game.score[game.mover] - game.score[1 - game.mover]), values(game.fen().split()[0])
    appeal = {move: sign * game.points(game.trace(move)[1]) for move in first}
    fewest, most, choices = ENDGAME[record["difficulty"]]
    yield "points", lead + max(first.values()) == record["points"]
    yield "unique", [move for move, gain in first.items() if lead + gain > 0] == line[:1]
    yield "greed", appeal[line[0]] < max(appeal.values())
    yield "moves", fewest <= len(line) <= most
    yield "choices", len(first) >= choices
    for move in line:
        gains = values(game.fen().split()[0])
        yield "line", move == max(gains, key=gains.__getitem__)
        game = game.after(move)
    yield "line", game.over()


def failures(record: Record) -> list[str]:
    """The names of the conditions of its grade that a record does not meet."""
    conditions = {"capture": capture_conditions, "solitaire": solitaire_conditions, "endgame": endgame_conditions}
    return [name for name, holds in conditions[record["kind"]](record) if not holds]


def is_within_supply(record: Record) -> bool:
    counts = (record["board"].count(letter) for letter in "gyrb")
    return all(count <= dealt for count, dealt in zip(counts, Rules.parse(record["rules"]).supply(), strict=True))
