"""Random play from Python, beside OpenSpiel's `yacht` and gym-yahtzee if they are installed."""

import importlib.util
import random
import statistics
from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeAlias

import numpy as np

from croupier.gymnasium_env import DiceVectorEnv

# The decisions that were made, and the seconds of that spent in choosing them.
Played: TypeAlias = tuple[int, float]

# The slower environments get fewer, so that each takes about as long.
DECISIONS = 1_000_000
PEERS_DECISIONS = 10_000
GAMES = 256
RUNS = 9


def play(goal: int, **options: Any) -> Played:
    env, chance = DiceVectorEnv(GAMES, **options), np.random.default_rng(1)
    _, info = env.reset(seed=1)
    decisions, choosing, over = 0, 0.0, np.zeros(GAMES, bool)
    while decisions < goal:
        # A step that only starts a game again is no decision.
        decisions += GAMES - int(np.count_nonzero(over))
        start, masks = perf_counter(), info["action_mask"]
        actions = (chance.random(masks.shape, np.float32) * masks).argmax(axis=1)
        choosing += perf_counter() - start
        _, _, over, _, info = env.step(actions)
    env.close()
    return decisions, choosing


def vector() -> Played:
    return play(DECISIONS)


def with_values() -> Played:
    return play(DECISIONS // 4, action_values=True)


def against_medium() -> Played:
    return play(DECISIONS // 10, opponents=["medium"])


def open_spiel() -> Played:
    import pyspiel

    game, decisions, choosing = pyspiel.load_game("yacht"), 0, 0.0
    while decisions < PEERS_DECISIONS:
        state = game.new_initial_state()
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            legal, start = state.legal_actions(), perf_counter()
            action = random.choice(legal)
            choosing += perf_counter() - start
            state.apply_action(action)
    return decisions, choosing


def gym_yahtzee() -> Played:
    from gym_yahtzee.envs import YahtzeeSingleEnv

    env, choosing = YahtzeeSingleEnv(), 0.0
    for _ in range(PEERS_DECISIONS):
        start = perf_counter()
        action = env.sample_action()
        choosing += perf_counter() - start
        if env.step(action)[2]:
            env.reset()
    return PEERS_DECISIONS, choosing


def rates(run: Callable[[], Played]) -> tuple[float, float]:
    """Decisions a second: of the whole loop, and of the environment alone."""
    start = perf_counter()
    decisions, choosing = run()
    seconds = perf_counter() - start
    return decisions / seconds, decisions / (seconds - choosing)


def main() -> None:
    known = {"pyspiel": open_spiel, "gym_yahtzee": gym_yahtzee}
    peers = [run for module, run in known.items() if importlib.util.find_spec(module)]
    runs = [vector, with_values, against_medium, *peers]
    rounds = [{run: rates(run) for run in runs} for _ in range(RUNS)]
    for part, title in enumerate(["The whole loop", "Less the choice of actions"]):
        print(title)
        for run in runs:
            speed = statistics.median(own[run][part] for own in rounds)
            line = f"  {run.__name__:<15}{speed:>11,.0f} decisions a second"
            if gym_yahtzee in peers:
                ratio = statistics.median(own[run][part] / own[gym_yahtzee][part] for own in rounds)
                line += f", {ratio:.1f} times gym-yahtzee"
            print(line)


if __name__ == "__main__":
    main()
