"""Random play from Python, beside OpenSpiel's `yacht` and gym-yahtzee if they are installed."""

import importlib.util
import random
import statistics
import time
from collections.abc import Callable

import numpy as np

from croupier.gymnasium_env import DiceVectorEnv

DECISIONS = 100_000
TABLES = 256
RUNS = 9


def ours() -> int:
    env, chance = DiceVectorEnv(TABLES), np.random.default_rng(1)
    _, info = env.reset(seed=1)
    decisions = 0
    while decisions < DECISIONS:
        masks = info["action_mask"]
        # A step that only starts a game again is no decision.
        decisions += int(masks.any(axis=1).sum())
        *_, info = env.step((chance.random(masks.shape, np.float32) * masks).argmax(axis=1))
    env.close()
    return decisions


def open_spiel() -> int:
    import pyspiel

    game, decisions = pyspiel.load_game("yacht"), 0
    while decisions < DECISIONS:
        state = game.new_initial_state()
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(random.choice(state.legal_actions()))
    return decisions


def gym_yahtzee() -> int:
    from gym_yahtzee.envs import YahtzeeSingleEnv

    env = YahtzeeSingleEnv()
    for _ in range(DECISIONS):
        if env.step(env.sample_action())[2]:
            env.reset()
    return DECISIONS


def rate(play: Callable[[], int]) -> float:
    start = time.perf_counter()
    return play() / (time.perf_counter() - start)


def main() -> None:
    known = {"pyspiel": open_spiel, "gym_yahtzee": gym_yahtzee}
    players = [ours, *(play for module, play in known.items() if importlib.util.find_spec(module))]
    rounds = [[rate(play) for play in players] for _ in range(RUNS)]
    for place, play in enumerate(players):
        speed = statistics.median(rates[place] for rates in rounds)
        ratio = statistics.median(rates[0] / rates[place] for rates in rounds)
        print(
            f"{play.__name__:<12}{speed:>10,.0f} decisions a second; ours is {ratio:.2f} times that"
        )


if __name__ == "__main__":
    main()
