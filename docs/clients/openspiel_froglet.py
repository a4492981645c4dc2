#!/usr/bin/env python3
"""Froglet as the OpenSpiel game `python_froglet`, on the `froglet` package.

Importing this registers the game. Running it has OpenSpiel's MCTS play the engine.
An action is a square, rank * width + file: first the frog, then each landing. The last action stops a chain early.
"""

import re

import froglet
import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts
from open_spiel.python.observation import IIGObserverForPublicInfoGame

# With more than one of `deals`, chance first picks among the seeds from `seed` up. OpenSpiel's integers have 31 bits,
# so `start` takes any seed as text: "seed 4294967295". `engine` is accepted, and no program is started.
PARAMETERS = {"rules": "froglet", "seed": 0, "start": "", "deals": 1, "engine": "froglet"}
COLOURS = "gyrb"


def game_type(has_chance: bool) -> pyspiel.GameType:
    kind = pyspiel.GameType
    return kind(
        short_name="python_froglet",
        long_name="Froglet",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC if has_chance else kind.ChanceMode.DETERMINISTIC,
        information=kind.Information.PERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=PARAMETERS,
    )


class FrogletGame(pyspiel.Game):
    def __init__(self, params: dict | None = None) -> None:
        self.settings = PARAMETERS | (params or {})
        self.seed = int(self.settings["start"].removeprefix("seed") or self.settings["seed"])
        rows = self.deal(0).rows
        self.width = len(rows[0])
        self.height = len(rows)
        self.stop = self.width * self.height
        deals = self.settings["deals"]
        info = pyspiel.GameInfo(
            num_distinct_actions=self.stop + 1,
            max_chance_outcomes=deals if deals > 1 else 0,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=3 * self.stop,  # A frog is taken by at most a start, a landing and a stop.
        )
        super().__init__(game_type(deals > 1), info, self.settings)

    def __reduce__(self) -> tuple:
        # OpenSpiel's own pickling restores only the C++ half of a game.
        return FrogletGame, (self.settings,)

    def deal(self, number: int) -> froglet.Position:
        return froglet.Position.deal((self.seed + number) % 2**64, self.settings["rules"])

    def square(self, action: int) -> str:
        return f"{chr(ord('a') + action % self.width)}{action // self.width + 1}"

    def actions(self, squares: str) -> list[int]:
        found = re.findall(r"([a-z])(\d+)", squares)
        return [(int(rank) - 1) * self.width + ord(file) - ord("a") for file, rank in found]

    def new_initial_state(self) -> "FrogletState":
        return FrogletState(self)

    def max_chance_nodes_in_history(self) -> int:
        return int(self.settings["deals"] > 1)

    def make_py_observer(
        self, iig_obs_type: pyspiel.IIGObservationType | None = None, params: dict | None = None
    ) -> "Observer | IIGObserverForPublicInfoGame":
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return Observer(self)
        return IIGObserverForPublicInfoGame(iig_obs_type, params)


class FrogletState(pyspiel.State):
    def __init__(self, game: FrogletGame) -> None:
        super().__init__(game)
        self.position: froglet.Position | None = None  # Before the move that is being entered.
        self.shown: froglet.Position | None = None  # With its frog on the way.
        self.entered = ""
        self.legal: list[int] = []
        if game.settings["deals"] <= 1:
            self.begin_turn(game.deal(0))

    def begin_turn(self, position: froglet.Position) -> None:
        self.position = self.shown = position
        self.entered = ""
        self.legal = sorted(self.get_game().actions(" ".join(position.next_squares())))

    def _apply_action(self, action: int) -> None:
        game = self.get_game()
        if self.position is None:
            return self.begin_turn(game.deal(action))
        if action not in self.legal:
            raise ValueError(f"action {action} is not legal in {self}")
        if action == game.stop:
            return self.begin_turn(self.shown)
        self.entered += game.square(action)
        trace = self.position.trace(self.entered)
        self.shown = trace["position"]
        landings = game.actions(" ".join(self.position.next_squares(self.entered)))
        self.legal = sorted(landings)
        if trace["complete"]:
            self.legal.append(game.stop)
        if not landings:
            self.begin_turn(self.shown)

    def current_player(self) -> int:
        if self.position is None:
            return pyspiel.PlayerId.CHANCE
        return ["white", "black"].index(self.position.side) if self.legal else pyspiel.PlayerId.TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        deals = self.get_game().settings["deals"]
        return [(number, 1 / deals) for number in range(deals)]

    def _legal_actions(self, player: int) -> list[int]:
        return self.legal

    def _action_to_string(self, player: int, action: int) -> str:
        game = self.get_game()
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed {(game.seed + action) % 2**64}"
        return "stop" if action == game.stop else game.square(action)

    def is_terminal(self) -> bool:
        return self.position is not None and not self.legal

    def returns(self) -> list[float]:
        result = self.position.result if self.is_terminal() else None
        return {"white": [1.0, -1.0], "black": [-1.0, 1.0]}.get(result, [0.0, 0.0])

    def __str__(self) -> str:
        return f"{self.position.fen} {self.entered}".strip() if self.position else ""


class Observer:
    """Eight planes of ranks by files: the four colours, the frog in hand, and three that are the same all over.

    Those say whether the player is to move, whether it may stop, and its points less the other's, over the squares.
    """

    def __init__(self, game: FrogletGame) -> None:
        self.tensor = np.zeros(8 * game.height * game.width, np.float32)
        self.dict = {"observation": self.tensor.reshape(8, game.height, game.width)}

    def set_from(self, state: FrogletState, player: int) -> None:
        planes, game = self.dict["observation"], state.get_game()
        planes.fill(0)
        if state.shown is None:
            return
        board = np.array([list(row) for row in reversed(state.shown.rows)])
        planes[:4] = [board == colour for colour in COLOURS]
        planes[4].flat[game.actions(state.entered)[-1:]] = 1
        points = state.shown.score
        planes[5] = state.current_player() == player
        planes[6] = game.stop in state.legal
        planes[7] = (points[player] - points[1 - player]) / game.stop

    def string_from(self, state: FrogletState, player: int) -> str:
        return str(state)


class EngineBot(pyspiel.Bot):
    """The engine as a player. It has to play each of its moves from the first square."""

    def __init__(self, nodes: int = 20_000) -> None:
        super().__init__()
        self.engine = froglet.Engine()
        self.nodes = nodes
        self.move = ""

    def restart_at(self, state: FrogletState) -> None:
        self.move = ""

    def step(self, state: FrogletState) -> int:
        game = state.get_game()
        if not state.entered:
            self.move = self.engine.best_move(state.position, nodes=self.nodes)
        return [*game.actions(self.move), game.stop][len(game.actions(state.entered))]


pyspiel.register_game(game_type(has_chance=False), FrogletGame)


def main() -> None:
    game = pyspiel.load_game("python_froglet", {"rules": "froglet+6x6", "seed": 42})
    rng = np.random.RandomState(1)
    bots = [mcts.MCTSBot(game, 2, 20, mcts.RandomRolloutEvaluator(1, rng), random_state=rng), EngineBot()]
    state = game.new_initial_state()
    while not state.is_terminal():
        player = state.current_player()
        action = bots[player].step(state)
        print(["MCTS", "engine"][player], state.action_to_string(player, action))
        state.apply_action(action)
    print(state, state.returns())


if __name__ == "__main__":
    main()
