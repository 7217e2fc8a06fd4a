"""Between the protocol and the arrays of the environments, so that a trained policy can play."""

import operator
from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from croupier import commands

# What a row offers if it may not be written, and what it holds while it is open.
NOTHING = -1


def observation_of(
    state: Mapping[str, Any], seat: int | None = None, *, alone: bool = False
) -> NDArray[np.float32]:
    """What an environment shows `seat` of a dice state. By default that is the seat to move.

    With `alone` the other seats are left out, as for a policy that learned with no opponents.
    """
    rows, players = _rows(state), state["players"]
    if not state["dice"]:
        raise ValueError("no dice have been entered in this turn")
    seat = (state["seat"] or 0) if seat is None else seat
    if not 0 <= seat < len(players):
        raise ValueError(f"a seat is from 0 to {len(players) - 1}, not {seat}")
    players = [players[seat]] if alone else players[seat:] + players[:seat]
    figures = [*state["dice"], state["rolls_left"], *map(state["open"].get, rows)]
    figures += [player["card"][row] for player in players for row in rows]
    figures += [player["saved_rolls"] for player in players if "saved_rolls" in player]
    return np.array([NOTHING if figure is None else figure for figure in figures], np.float32)


def action_mask_of(state: Mapping[str, Any]) -> NDArray[np.int8]:
    """1 for each action of the seat to move."""
    writes = [row in state["open"] for row in _rows(state)]
    return np.array([state["rolls_left"] > 0] * _holds(state) + writes, np.int8)


def command_of(
    action: SupportsIndex, state: Mapping[str, Any]
) -> commands.RollCommand | commands.ScoreCommand:
    """The move that an action stands for under the rules of a state."""
    rows, holds, number = _rows(state), _holds(state), operator.index(action)
    if not 0 <= number < holds + len(rows):
        raise ValueError(f"an action is from 0 to {holds + len(rows) - 1}, not {number}")
    if number < holds:
        return {"cmd": "roll", "hold": number}
    return {"cmd": "score", "row": rows[number - holds]}


def _rows(state: Mapping[str, Any]) -> list[str]:
    if state.get("game") != "dice":
        raise ValueError("expected the state of a dice game, such as an event's `state`")
    return list(state["players"][0]["card"])


def _holds(state: Mapping[str, Any]) -> int:
    return (1 << len(state["held"])) - 1
