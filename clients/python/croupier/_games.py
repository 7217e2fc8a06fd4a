"""What the environments share: native games, their spaces and their options."""

import operator
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

import _croupier
from croupier.arrays import NOTHING
from croupier.engine import CommandError
from croupier.process import EngineDiedError, line_of

# A built-in name, the object of a rule file, or the path of one.
Rules: TypeAlias = str | Mapping[str, object] | os.PathLike[str]
Position: TypeAlias = Mapping[str, object]
Folder: TypeAlias = str | os.PathLike[str]
Info: TypeAlias = dict[str, Any]

RENDER_MODES = ["ansi", "human"]
# A game's seed is drawn from below this.
SEEDS = 2**63
_MOST_POINTS = 1e6


def open_games(
    count: int,
    rules: Rules,
    bots: Sequence[str | None],
    position: Position | None,
    log_dir: Folder | None,
    max_episode_steps: int | None,
    rewards_win: bool,
) -> _croupier.Games:
    """`bots` has a name for each seat, or `None` for a learner's."""
    if operator.index(count) < 1:
        raise ValueError(f"num_envs is at least 1, not {count}")
    if max_episode_steps is not None and operator.index(max_episode_steps) < 1:
        raise ValueError(f"max_episode_steps is at least 1, not {max_episode_steps}")
    new_game = {
        "cmd": "new_game",
        "rules": _inline(rules),
        "players": [{"bot": bot} for bot in bots],
        "position": position if position is None else dict(position),
        "autoplay": False,
    }
    folder = log_dir if log_dir is None else os.path.abspath(log_dir)
    try:
        return _croupier.Games(
            line_of(new_game).decode(), count, rewards_win, max_episode_steps, folder
        )
    except _croupier.Refused as refusal:
        raise CommandError(msgspec.json.decode(str(refusal))) from None


def file_of(rules: Rules) -> Path | None:
    """No built-in name has a dot or a folder."""
    if isinstance(rules, str):
        return Path(rules) if "." in rules or os.path.dirname(rules) else None
    return Path(rules) if isinstance(rules, os.PathLike) else None


def _inline(rules: Rules) -> object:
    """A file is read just once, so that a pickle does not need it."""
    if file := file_of(rules):
        try:
            return msgspec.Raw(_croupier.rule_file_as_json(file))
        except OSError as error:
            raise EngineDiedError(f"the engine could not start: {error}") from None
    return dict(rules) if isinstance(rules, Mapping) else rules


def observation_space(width: int) -> spaces.Box:
    return spaces.Box(NOTHING, _MOST_POINTS, (width,), np.float32)


def action_space(games: _croupier.Games) -> "spaces.Discrete[np.int64]":
    return spaces.Discrete(games.holds + len(games.rows))


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f'render_mode is "ansi", "human" or None, not {mode!r}')
    return mode


def check_reset_options(options: Info | None) -> None:
    """Wrappers pass options of their own, so other keys are ignored."""
    if options and "position" in options:
        raise ValueError("give the position when you make the environment, and not to reset")


def as_actions(actions: Any) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.ndim != 1:
        raise ValueError(f"expected one action for each game, found the shape {array.shape}")
    if array.dtype.kind not in "iub":
        raise TypeError(f"an action is a whole number, not of the type {array.dtype}")
    return array.astype(np.int64, copy=False)


def regret_info(games: _croupier.Games, actions: NDArray[np.int64]) -> Info:
    """Of actions that are yet to be played."""
    regrets, exact = games.regrets(actions)
    return {"regret": regrets, "regret_exact": exact}


def values_info(games: _croupier.Games) -> Info:
    values, best, exact = games.values()
    return {"action_values": values, "best_action": best, "action_values_exact": exact}


def of_first_game(info: Info) -> Info:
    return {key: value[0] for key, value in info.items() if not key.startswith("_")}
