#!/usr/bin/env python3
"""A complete Froglet bot to start from. It takes the most that it can; improve `choose`.

froglet check-engine 'python3 bot.py'
froglet match --count 20 --swap --white 'engine=python3 bot.py' --black skill=3
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass

Square = tuple[int, int]  # File and rank, from 0 at the bottom left.
Move = tuple[int, list[Square]]  # Its points, and the squares that it visits.

POINTS = {"g": 1, "y": 2, "r": 3, "b": 4}


@dataclass(frozen=True)
class Rules:
    forced: bool = False  # A frog that can jump on must.
    fewest: bool = False  # Fewer points win.
    wrap: bool = False  # Jumps cross the edges.


RULES = {"froglet": Rules(), "murray": Rules(forced=True), "anti": Rules(fewest=True), "sphere": Rules(wrap=True)}


class Board:
    def __init__(self, fen_rows: str, rules: Rules) -> None:
        rows = re.sub(r"\d+", lambda gap: "." * int(gap[0]), fen_rows).split("/")
        self.width, self.height, self.rules = len(rows[0]), len(rows), rules
        self.frogs = {
            (file, rank): POINTS[letter]
            for rank, row in enumerate(reversed(rows))
            for file, letter in enumerate(row)
            if letter != "."
        }

    def moves(self) -> Iterator[Move]:
        if len(self.frogs) == self.width * self.height:
            # A game opens with the removal of one green frog.
            yield from ((0, [square]) for square, points in self.frogs.items() if points == POINTS["g"])
            return
        for start in sorted(self.frogs):
            frog = self.frogs.pop(start)
            yield from self.chains(0, [start])
            self.frogs[start] = frog

    def chains(self, points: int, path: list[Square]) -> Iterator[Move]:
        """The moves that begin with `path`. The jumping frog and those it has taken are off the board."""
        jumps = list(self.jumps(*path[-1]))
        if len(path) > 1 and not (jumps and self.rules.forced):
            yield points, path
        for over, to in jumps:
            taken = self.frogs.pop(over)
            yield from self.chains(points + taken, [*path, to])
            self.frogs[over] = taken

    def jumps(self, file: int, rank: int) -> Iterator[tuple[Square, Square]]:
        for right, up in (1, 0), (0, 1), (-1, 0), (0, -1):
            on_board = 0 <= file + 2 * right < self.width and 0 <= rank + 2 * up < self.height
            over, to = (((file + n * right) % self.width, (rank + n * up) % self.height) for n in (1, 2))
            if (on_board or self.rules.wrap) and over in self.frogs and to not in self.frogs:
                yield over, to


def choose(board: Board) -> list[Square]:
    best = min if board.rules.fewest else max
    return best(board.moves(), key=lambda move: move[0], default=(0, []))[1]


def say(line: str) -> None:
    print(line, flush=True)  # Without the flush, the line would wait in a buffer.


def main() -> None:
    rules, fen_rows = RULES["froglet"], ""
    for line in sys.stdin:
        match line.split():
            case ["ugi"]:
                say("id name Starter")
                say("option name Rules type combo default froglet var " + " var ".join(RULES))
                say("ugiok")
            case ["setoption", "name", "Rules", "value", name] if name in RULES:
                rules = RULES[name]
            case ["setoption", *option]:
                say(f"info string error: cannot set {' '.join(option[1:])}")
            case ["isready"]:
                say("readyok")
            case ["position", "fen", rows, *_side_and_points]:
                fen_rows = rows
            case ["go", *_limits]:  # Such as `movetime 100`, or `p1time` and `p2time`, in milliseconds.
                path = choose(Board(fen_rows, rules))
                say("bestmove " + ("".join(f"{chr(ord('a') + file)}{rank + 1}" for file, rank in path) or "0000"))
            case ["quit"]:
                break


if __name__ == "__main__":
    main()
