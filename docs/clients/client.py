#!/usr/bin/env python3
"""Plays a game of Froglet without knowing its rules: python3 client.py [ENGINE] [SEED]

White enters each move square by square, as a person would click it. Black is the engine.
"""

import subprocess
import sys


class Engine:
    def __init__(self, program: str) -> None:
        self.process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.ask("ugi", "ugiok")

    def send(self, command: str) -> None:
        """Sends a command that has no answer of its own. `isready` shows whether it was refused."""
        self.ask(f"{command}\nisready", "readyok")

    def ask(self, command: str, closing_word: str) -> list[str]:
        """Sends a command and returns the words after the one that closes its answer."""
        print(command, file=self.process.stdin, flush=True)
        errors = []
        for line in self.process.stdout or ():
            if line.startswith("info string error:"):
                errors.append(line.strip())
            elif line.split()[:1] == [closing_word]:
                # A refused command gets its closing line too. Raising before it would leave it for the next one.
                if errors:
                    raise RuntimeError("\n".join(errors))
                return line.split()[1:]
        raise RuntimeError(f"the engine ended without answering {command!r}")

    def query(self, question: str) -> list[str]:
        return self.ask(f"query {question}", "response")


def click_through(engine: Engine) -> str:
    """Takes the first square on offer until there is none. A GUI would mark them and wait for a click."""
    move = ""
    while squares := engine.query(f"next {move}"):
        move += squares[0]
    return move


def main(program: str = "froglet", seed: str = "42") -> None:
    engine = Engine(program)
    engine.send(f"position seed {seed}")
    while engine.query("gameover") == ["false"]:
        white = engine.query("p1turn") == ["true"]
        move = click_through(engine) if white else engine.ask("go nodes 2000", "bestmove")[0]
        points = engine.query(f"trace {move}")[2]
        print("White" if white else "Black", move, f"+{points}")
        engine.send(f"moves {move}")
    print(*engine.query("result"), *engine.query("score"))
    engine.process.communicate("quit\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
