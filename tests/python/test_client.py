"""The sample client in docs/clients."""

import client
import pytest


def test_it_stays_in_step_after_each_kind_of_error(binary):
    engine = client.Engine(binary)
    engine.send("position fen gy2/4/4/4 w 0 0")
    with pytest.raises(RuntimeError, match="a4a2"):
        engine.send("moves a4a2")
    engine.send("position fen gy2/4/4/4 w 0 0")
    with pytest.raises(RuntimeError):
        engine.query("trace d1d3")
    with pytest.raises(RuntimeError):
        engine.ask("go depth 1 searchmoves d1d3", "bestmove")
    assert engine.query("moves") == ["a4c4"]
    assert engine.ask("go depth 1", "bestmove") == ["a4c4"]
    engine.process.communicate("quit\n")
