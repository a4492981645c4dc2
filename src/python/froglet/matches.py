"""Matches between two players."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from . import _native
from ._native import Position
from .records import Record


@dataclass(frozen=True)
class MatchResult:
    """All from the first player's side. `elo` needs `swap`, and is a value with the ends of its 95% interval."""

    wins: int
    draws: int
    losses: int
    elo: tuple[float, float, float] | None
    forfeits: list[str]
    games: list[Record] = field(repr=False)


def play_match(
    first: str | Callable[[Position], str],
    second: str | Callable[[Position], str],
    seeds: Iterable[int],
    *,
    rules: str = "froglet",
    swap: bool = True,
) -> MatchResult:
    """Plays each seed's deal, with `swap` from both sides.

    A player is described as for `froglet match`, such as "greedy" or "skill=5", or is a function that returns a move.
    An illegal move forfeits the game. An exception ends the match.
    """
    games, forfeits, tally, elo = _native.play_match(first, second, rules, list(seeds), swap)
    return MatchResult(*tally, elo, forfeits, [Record(game) for game in games])
