"""Puzzles, positions and games as files hold them."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from . import _native
from ._native import Position


class Record(Mapping[str, Any]):
    """A read-only mapping with the keys and values of the JSON form. So `seed` is a string, which nothing rounds."""

    def __init__(self, source: str | Mapping[str, Any] | Position | _native.Record, rules: str = "froglet") -> None:
        """From any text that froglet reads, from keys and values, or from a position with the moves that it has."""
        if isinstance(source, Position):
            source = _native.Record.of_position(source)
        elif isinstance(source, Mapping):
            source = json.dumps(dict(source), ensure_ascii=False)
        if isinstance(source, str):
            found = list(_native.Reader.of_text(source, rules))
            if len(found) != 1:
                raise ValueError(f"expected one record, found {len(found)}")
            source = found[0]
        self._native = source

    @cached_property
    def _values(self) -> dict[str, Any]:
        return dict(json.loads(self._native.json()))

    @property
    def position(self) -> Position:
        """The board to solve, or the one on which a game ends."""
        return self._native.position()

    def verify(self, seconds: float | None = None) -> bool:
        """Proves all that it claims, or raises WrongClaimError or UnprovenError. False if it claims nothing."""
        return self._native.verify(seconds)

    def solve(self, seconds: float | None = None) -> Record:
        """The record with the best answer to its question. Out of time, it has `proof: unproven`."""
        return Record(self._native.solve(seconds))

    def explain(self, language: str = "en") -> list[str]:
        """The steps by which a person could find a puzzle's answer, which is proven first."""
        self.verify()
        return self._native.explain(language)

    def solution_svg(self) -> str:
        """A puzzle beside its solution, as an SVG picture."""
        return self._native.svg()

    def _repr_svg_(self) -> str:
        return self.position.svg()

    def __getitem__(self, key: str) -> Any:  # noqa: ANN401 - a user's key may hold anything
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __str__(self) -> str:
        return self._native.yaml()

    def __repr__(self) -> str:
        return f"Record({self._values})"

    def __reduce__(self) -> tuple[type[Record], tuple[str]]:
        return Record, (str(self),)


def read(path: str | os.PathLike[str], rules: str = "froglet") -> Iterator[Record]:
    """The records of any file that froglet reads, one by one. `rules` are for those that name none."""
    return map(Record, _native.Reader.of_file(path, rules))


def write(path: str | os.PathLike[str], records: Iterable[Record]) -> None:
    """Writes YAML, or JSON lines to a `.jsonl` file. They go to PATH.partial, which then replaces PATH."""
    suffix = Path(path).suffix.lower()
    if suffix in (".csv", ".html", ".svg", ".pdf"):
        raise ValueError(f"records are written as YAML or .jsonl; `froglet export` makes {suffix} files from those")
    target = Path(path).resolve()
    partial = Path(f"{target}.partial")
    with partial.open("x", encoding="utf-8", newline="\n") as file:
        for record in records:
            file.write(record._native.json() + "\n" if suffix == ".jsonl" else str(record))
    partial.replace(target)
