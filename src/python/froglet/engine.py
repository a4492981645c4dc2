"""The player."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass

from . import _native
from ._native import Position

DEFAULT_NODES = 20_000


@dataclass(frozen=True)
class Line:
    """A move and the play expected after it. `margin` is the mover's final one, in points."""

    moves: list[str]
    margin: float


@dataclass(frozen=True)
class Analysis:
    """The best lines, the best first, or none if the game is over. `exact` is the margin once it is proven."""

    lines: list[Line]
    exact: int | None
    depth: int
    nodes: int


class Engine:
    """It keeps what it learns from one search to the next. Below 20, `skill` makes the mistakes that `seed` decides."""

    def __init__(self, skill: int = 20, seed: int = 0, threads: int = 1, hash_mb: int = 16) -> None:
        self._settings = (skill, seed, threads, hash_mb)
        self.clear()

    def clear(self) -> None:
        """Forgets all earlier searches."""
        self._native = _native.Engine(*self._settings)
        self._process = os.getpid()

    def analyse(
        self,
        position: Position,
        *,
        lines: int = 1,
        depth: int | None = None,
        nodes: int | None = None,
        seconds: float | None = None,
    ) -> Analysis:
        """Searches until the first limit is reached, or with none for 20,000 nodes."""
        if self._process != os.getpid():
            self.clear()  # Its threads did not survive the fork.
        if depth is None and nodes is None and seconds is None:
            nodes = DEFAULT_NODES
        report = json.loads(self._native.search(position, lines, depth, nodes, seconds))
        found = [Line(line["pv"], line["score_cp"] / 100) for line in report["lines"]]
        return Analysis(found, report["exact"], report["depth"], report["nodes"])

    def best_move(
        self, position: Position, *, depth: int | None = None, nodes: int | None = None, seconds: float | None = None
    ) -> str:
        """The first move of `analyse`'s first line."""
        if position.is_over:
            raise ValueError("the game is over")
        return self.analyse(position, depth=depth, nodes=nodes, seconds=seconds).lines[0].moves[0]

    def __reduce__(self) -> tuple[type[Engine], tuple[int, int, int, int]]:
        return Engine, self._settings
