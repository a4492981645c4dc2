"""Solving and composing."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Literal

from . import _native
from ._native import Position
from .records import Record

Kind = Literal["capture", "solitaire", "endgame"]


@dataclass(frozen=True)
class Answer:
    """The best line and its points, which in an endgame are the final margin."""

    points: int
    moves: list[str]
    proof: Literal["unproven", "maximum", "unique", "tied"]


def solve(
    position: Position,
    kind: Kind = "capture",
    *,
    turns: int | None = None,
    unique: bool = False,
    threads: int = 1,
    seconds: float | None = None,
) -> Answer:
    """Proves the best answer, and with `unique` whether another ties. Out of time, it gives the best so far."""
    answer = json.loads(_native.solve(position, kind, turns, unique, threads, seconds))
    return Answer(answer["points"], answer["moves"], answer["proof"])


def compose(kind: Kind = "capture", *, level: int, seed: int, number: int = 0, rules: str = "froglet") -> Record:
    """The puzzle that `froglet generate puzzles` gives at this place, counted from 0."""
    return Record(_native.compose(kind, str(level), rules, seed, number))


def puzzle(id: str) -> Record:
    """The puzzle with this id."""
    return Record(_native.compose_id(id))
