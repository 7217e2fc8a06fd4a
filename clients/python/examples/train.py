"""Teaches a small net Kiriki from the exact value of every move, and measures it in `match`.

It needs only NumPy and Gymnasium. The net plays its own games, so it learns the positions that its
own mistakes lead to.
"""

import argparse
import itertools
import shlex
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from croupier import find_binary, run_bot
from croupier.arrays import action_mask_of, command_of, observation_of
from croupier.gymnasium_env import DiceVectorEnv

Array: TypeAlias = NDArray[Any]

DICE, HOLDS, ROWS, UPPER_ROWS = 5, 31, 13, 6
HIDDEN = [256, 256]
GAMES = 256
LEARNING_RATE = 4e-3
# A move that gives away so many points is taught as 1/e times as likely as the best.
TEMPERATURE = 0.5
# The share of moves that are random, so that the net also sees odd cards.
EXPLORATION = 0.02

HELD = np.arange(HOLDS)[:, None] >> np.arange(DICE) & 1


def features_of(observations: Array) -> Array:
    dice, rolls_left, offers, card = np.split(observations, np.cumsum([DICE, 1, ROWS]), axis=1)
    shows = np.sort(dice)[..., None] == np.arange(1, 7)
    upper = card[:, :UPPER_ROWS]
    upper_sum = upper.clip(0).sum(axis=1, keepdims=True)
    lead = upper_sum - (upper >= 0) @ np.arange(3, 19, 3)[:, None]
    parts = [
        shows,
        shows.sum(axis=1)[..., None] > np.arange(DICE),
        rolls_left == np.arange(3),
        offers.clip(0) / 20,
        offers > 0,
        card < 0,
        card[:, UPPER_ROWS:] > 0,
        upper_sum >= 63,
        np.tanh(lead / np.array([3, 10, 30])),
    ]
    return np.hstack([part.reshape(len(dice), -1) for part in parts], dtype=np.float32)


def actions_of(observations: Array) -> Array:
    """The net sees the dice sorted. This is the action that each of its outputs stands for."""
    holds = (1 << observations[:, :DICE].argsort()) @ HELD.T
    return np.hstack([holds, np.broadcast_to(HOLDS + np.arange(ROWS), (len(holds), ROWS))])


def softmax(scores: Array) -> Array:
    weights: Array = np.exp((scores - scores.max(axis=1, keepdims=True)).clip(-30))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)


class Net:
    """Layers of rectified units. The last row of each matrix has the biases."""

    def __init__(self, layers: list[Array]) -> None:
        self.layers = layers

    def activations(self, observations: Array) -> list[Array]:
        """From the features to the outputs."""
        found = [features_of(observations)]
        for layer in self.layers:
            sums = found[-1] @ layer[:-1] + layer[-1]
            found.append(sums if layer is self.layers[-1] else np.maximum(sums, 0))
        return found

    def gradients(self, activations: list[Array], error: Array) -> list[Array]:
        found = []
        for layer, inputs in zip(self.layers[::-1], activations[-2::-1], strict=True):
            found.append(np.vstack([inputs.T @ error, error.sum(axis=0)]))
            error = error @ layer[:-1].T * (inputs > 0)
        return found[::-1]

    def choose(self, state: Mapping[str, Any]) -> Mapping[str, object]:
        seen = observation_of(state, alone=True)[None]
        [actions], [scores] = actions_of(seen), self.activations(seen)[-1]
        legal = action_mask_of(state)[actions]
        return command_of(actions[np.where(legal, scores, -np.inf).argmax()], state)


def train(steps: int) -> Net:
    env, chance = DiceVectorEnv(GAMES, action_values=True), np.random.default_rng(1)
    seen, info = env.reset(seed=1)
    sizes = itertools.pairwise([features_of(seen).shape[1], *HIDDEN, HOLDS + ROWS])
    net = Net([chance.standard_normal((m + 1, n), np.float32) / m**0.5 for m, n in sizes])
    # Adam's running means of each gradient and of its square.
    moments = [(np.zeros_like(layer), np.full_like(layer, 1e-5)) for layer in net.layers]
    regrets = []
    for step in range(1, steps + 1):
        actions, activations = actions_of(seen), net.activations(seen)
        values = np.take_along_axis(info["action_values"], actions, axis=1)
        legal = np.isfinite(values)
        # A game that has just ended has no legal action, and so teaches nothing.
        scores, wanted = (np.where(legal, own, -1e9) for own in (activations[-1], values))
        error = (softmax(scores) - softmax(wanted / TEMPERATURE)) / GAMES
        rate = LEARNING_RATE * (1 - step / steps)
        gradients = net.gradients(activations, error)
        for layer, gradient, (mean, square) in zip(net.layers, gradients, moments, strict=True):
            # The small terms keep the means of idle units from shrinking to where floats are slow.
            mean += 0.1 * (gradient - mean) + 1e-20
            square += 0.005 * (gradient * gradient - square) + 1e-16
            layer -= rate * mean / np.sqrt(square)

        exploring = chance.random(GAMES) < EXPLORATION
        scores[exploring] = (chance.random(scores[exploring].shape) + 1) * legal[exploring]
        seen, *_, info = env.step(actions[np.arange(GAMES), scores.argmax(axis=1)])
        regrets.append(info["regret"][~exploring].mean())
        if step % 2000 == 0:
            print(f"step {step}: a move gives away {np.mean(regrets[-2000:]):.3f} points")
    return net


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--net", type=Path, default=Path("net.npz"), help="the file of the net")
    parser.add_argument("--steps", type=int, default=30_000, help=f"each of {GAMES} moves")
    parser.add_argument("--games", type=int, default=2000, help="of the match against medium")
    parser.add_argument("--play", action="store_true", help="only play, as a bot of `match`")
    args = parser.parse_args()
    if args.play:
        run_bot(Net(list(np.load(args.net).values())).choose)
        return
    net = train(args.steps)
    with args.net.open("wb") as file:
        np.savez(file, *net.layers)
    bot = shlex.join([sys.executable, __file__, "--play", "--net", str(args.net)])
    players = ["--player", f"exec:{bot}", "--player", "medium"]
    subprocess.run([find_binary(), "match", *players, "--games", str(args.games)], check=True)


if __name__ == "__main__":
    main()
