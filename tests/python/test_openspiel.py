"""The OpenSpiel game in docs/clients."""

import multiprocessing
import pickle
import random

import froglet
import numpy as np
import openspiel_froglet
import pyspiel
import pytest


def load(**parameters):
    return pyspiel.load_game("python_froglet", parameters)


@pytest.mark.parametrize(("rules", "deals"), [("froglet", 1), ("anti+6x4", 5), ("sphere+6x6+forced", 1)])
def test_openspiel_accepts_the_game(rules, deals):
    pyspiel.random_sim_test(load(rules=rules, deals=deals), num_sims=2, serialize=True, verbose=False)


def test_the_observation_shows_the_board_to_each_player():
    # The deal is ggygrg/ygygry/ggybgr/yyyygg. White removes b3, Black's d3 takes the yellow on c3, White lifts a3.
    game = load(rules="froglet+6x4", seed=42, engine="froglet")
    state = game.new_initial_state()
    for square in "b3", "d3", "b3":
        state.apply_action(state.string_to_action(square))
    assert str(state) == "ggygrg/yg2ry/ggybgr/yyyygg w 0 2"
    state.apply_action(state.string_to_action("a3"))
    white, black = (np.reshape(state.observation_tensor(player), game.observation_tensor_shape()) for player in (0, 1))
    assert white.shape == (8, 4, 6) and white[:4].sum(axis=(1, 2)).tolist() == [10, 8, 3, 1]
    assert np.argwhere(white[3]).tolist() == [[1, 3]] and np.argwhere(white[4]).tolist() == [[2, 0]]
    assert np.allclose(white[5:, 0, 0], [1, 0, -2 / 24]) and np.allclose(black[5:, 0, 0], [0, 0, 2 / 24])


def play_out(state, seed):
    rng = random.Random(seed)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return str(state), state.returns()


def random_game(game, seed):
    return play_out(game.new_initial_state(), seed)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_play_the_same_games_as_their_parent(method):
    game = load(rules="anti+6x6", seed=7, deals=9)
    jobs = [(game, seed) for seed in range(16)]
    expected = [random_game(*job) for job in jobs]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.starmap(random_game, jobs) == expected


def test_a_state_is_pickled_in_the_middle_of_a_move():
    state = load(rules="froglet+6x4", seed=42).new_initial_state()
    for square in "b3", "d3":
        state.apply_action(state.string_to_action(square))
    assert play_out(pickle.loads(pickle.dumps(state)), 1) == play_out(state, 1)


@pytest.mark.parametrize("seed", [2**31, 2**32 - 1, 2**64 - 1])
def test_any_seed_gives_its_deal(seed):
    game = load(start=f"seed {seed}")
    for same in game, pickle.loads(pickle.dumps(game)), pyspiel.load_game(str(game)):
        assert str(same.new_initial_state()) == froglet.Position.deal(seed).fen


def test_mcts_loses_to_the_engine(capsys):
    openspiel_froglet.main()
    assert capsys.readouterr().out.endswith(" [-1.0, 1.0]\n")
