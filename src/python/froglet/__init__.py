"""The rules, engine, solvers and puzzles of Froglet. Moves and squares are strings, such as "c3c5e5"."""

from ._native import IllegalMoveError, Position, UnprovenError, WrongClaimError
from .engine import Analysis, Engine, Line
from .matches import MatchResult, play_match
from .puzzles import Answer, compose, puzzle, solve
from .records import Record, read, write

__all__ = [
    "Analysis",
    "Answer",
    "Engine",
    "IllegalMoveError",
    "Line",
    "MatchResult",
    "Position",
    "Record",
    "UnprovenError",
    "WrongClaimError",
    "compose",
    "play_match",
    "puzzle",
    "read",
    "solve",
    "write",
]
