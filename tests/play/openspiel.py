"""Checks docs/clients/openspiel_froglet.py: python3 openspiel.py ENGINE"""

import importlib
import sys
from pathlib import Path

import numpy as np
import pyspiel

sys.path.insert(0, str(Path(__file__).parents[2] / "docs/clients"))
importlib.import_module("openspiel_froglet")


def load(**parameters: object) -> pyspiel.Game:
    return pyspiel.load_game("python_froglet", {"engine": sys.argv[1], **parameters})


for rules, deals in ("froglet", 1), ("anti+6x4", 5), ("sphere+6x6+forced", 1):
    pyspiel.random_sim_test(load(rules=rules, deals=deals), num_sims=2, serialize=True, verbose=False)

# The deal is ggygrg/ygygry/ggybgr/yyyygg. White removes b3, Black's d3 takes the yellow on c3, and White picks up a3.
game = load(rules="froglet+6x4", seed=42)
state = game.new_initial_state()
for square in "b3", "d3", "b3":
    state.apply_action(state.string_to_action(square))
assert str(state) == "ggygrg/yg2ry/ggybgr/yyyygg w 0 2", state
state.apply_action(state.string_to_action("a3"))
white, black = (np.reshape(state.observation_tensor(player), game.observation_tensor_shape()) for player in (0, 1))
assert white.shape == (8, 4, 6) and white[:4].sum(axis=(1, 2)).tolist() == [10, 8, 3, 1]
assert np.argwhere(white[3]).tolist() == [[1, 3]] and np.argwhere(white[4]).tolist() == [[2, 0]]
assert np.allclose(white[5:, 0, 0], [1, 0, -2 / 24]) and np.allclose(black[5:, 0, 0], [0, 0, 2 / 24])
