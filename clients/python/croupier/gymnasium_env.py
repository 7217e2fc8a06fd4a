"""Dice for one learner, as Gymnasium environments. Importing this registers `croupier/Dice-v0`."""

import operator
from collections.abc import Sequence
from typing import Any, Literal, TypeAlias, TypedDict, Unpack

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from croupier import _games
from croupier._games import Folder, Position, Rules

Observation: TypeAlias = NDArray[np.float32]
Info: TypeAlias = dict[str, Any]

_RENDERING = {"render_modes": _games.RENDER_MODES, "render_fps": 1}


class DiceVectorEnv(VectorEnv[Any, Any, Any]):
    """Many games that step in native code. A game that ends starts again at the next step.

    `opponents` names the bots at the table, among whom the learner has `seat`. The `reward` is the
    `"points"` of each move, or a share of the `"win"`, which is the default with opponents.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, **_RENDERING}

    def __init__(
        self,
        num_envs: int,
        rules: Rules = "kiriki",
        regret: bool = False,
        *,
        action_values: bool = False,
        opponents: Sequence[str] = (),
        seat: int = 0,
        reward: Literal["points", "win"] | None = None,
        position: Position | None = None,
        log_dir: Folder | None = None,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        self.render_mode = _games.checked_render_mode(render_mode)
        bots, rewards_win = _seated(opponents, seat), _rewards_win(reward, opponents)
        self._games = _games.open_games(
            num_envs, rules, bots, position, log_dir, max_episode_steps, rewards_win
        )
        self._seat = seat
        self._with_regret = regret or action_values
        self._with_values = action_values
        self._is_under_way = False
        # A game that was given a seed of its own draws from here, and any other from `np_random`.
        self._own_randoms: dict[int, np.random.Generator] = {}
        self._every_game = np.ones(num_envs, bool)
        self.num_envs = num_envs
        self.rows = self._games.rows
        self.holds = self._games.holds
        self.single_observation_space = _games.observation_space(self._games.width)
        self.single_action_space = _games.action_space(self._games)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Starts all games, or those that `options["reset_mask"]` marks.

        With a list of seeds, each game gets the dice that a `DiceEnv` gets from its seed.
        """
        _games.check_reset_options(options)
        games = self._games_in((options or {}).get("reset_mask"))
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            for game in games:
                self._own_randoms.pop(game, None)
        elif seed is not None:
            if len(seed) != self.num_envs:
                raise ValueError(f"expected {self.num_envs} seeds, found {len(seed)}")
            self._own_randoms |= {
                game: seeding.np_random(operator.index(own))[0]
                for game in games
                if (own := seed[game]) is not None
            }
        self._games.restart(games, self._draw_seeds)
        self._is_under_way = True
        return self._observe({"illegal": ~self._every_game})

    def step(self, actions: Any) -> tuple[Observation, Any, Any, Any, Info]:
        if not self._is_under_way:
            raise ResetNeeded("no game is under way; call reset")
        chosen = _games.as_actions(actions)
        info = _games.regret_info(self._games, chosen) if self._with_regret else {}
        rewards, over, cut_short, info["illegal"] = self._games.step(chosen, self._draw_seeds)
        observations, info = self._observe(info)
        return observations, rewards, over, cut_short, info

    def action_masks(self) -> NDArray[np.int8]:
        """The same as the last `info["action_mask"]`, for libraries that ask this way."""
        return self._games.observe(self._seat)[1]

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode == "human":
            print(*self._games.render(), sep="\n")
        return tuple(self._games.render()) if self.render_mode == "ansi" else None

    def close_extras(self, **_: Any) -> None:
        self._is_under_way = False
        self._games.close()

    def _games_in(self, mask: Any) -> list[int]:
        if mask is None:
            return list(range(self.num_envs))
        mask = np.asarray(mask)
        if mask.dtype != bool or mask.shape != (self.num_envs,):
            raise ValueError(f"reset_mask needs {self.num_envs} booleans, one for each game")
        if not (self._is_under_way or mask.all()):
            raise ResetNeeded("the first reset must start all games; leave out reset_mask")
        return np.flatnonzero(mask).tolist()

    def _draw_seeds(self, games: list[int]) -> list[int]:
        if not self._own_randoms:
            seeds: list[int] = self.np_random.integers(_games.SEEDS, size=len(games)).tolist()
            return seeds
        randoms = (self._own_randoms.get(game, self.np_random) for game in games)
        return [int(random.integers(_games.SEEDS)) for random in randoms]

    def _observe(self, info: Info) -> tuple[Observation, Info]:
        observations, info["action_mask"], info["total"] = self._games.observe(self._seat)
        if self._with_values:
            info |= _games.values_info(self._games)
        if self.render_mode == "human":
            self.render()
        # Gymnasium's wrappers look here for the games that have each entry.
        return observations, info | {f"_{key}": self._every_game.copy() for key in info}


class _Options(TypedDict, total=False):
    action_values: bool
    opponents: Sequence[str]
    seat: int
    reward: Literal["points", "win"] | None
    position: Position | None
    log_dir: Folder | None
    render_mode: str | None
    max_episode_steps: int | None


class DiceEnv(gymnasium.Env[Observation, np.int64]):
    """One game, with the options of `DiceVectorEnv`."""

    metadata = {**_RENDERING}

    def __init__(
        self, rules: Rules = "kiriki", regret: bool = False, **options: Unpack[_Options]
    ) -> None:
        self._vector = DiceVectorEnv(1, rules, regret, **options)
        self._has_ended = True
        self.render_mode = self._vector.render_mode
        self.rows = self._vector.rows
        self.holds = self._vector.holds
        self.observation_space = self._vector.single_observation_space
        self.action_space = self._vector.single_action_space

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        _games.check_reset_options(options)
        super().reset(seed=seed)
        self._vector.np_random = self.np_random
        observations, info = self._vector.reset()
        self._has_ended = False
        return observations[0], _games.of_first_game(info)

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, Info]:
        if self._has_ended:
            raise ResetNeeded("no game is under way; call reset")
        [seen], [reward], [over], [cut_short], info = self._vector.step([action])
        self._has_ended = over or cut_short
        return seen, float(reward), bool(over), bool(cut_short), _games.of_first_game(info)

    def action_masks(self) -> NDArray[np.int8]:
        """The same as the last `info["action_mask"]`, for libraries that ask this way."""
        mask: NDArray[np.int8] = self._vector.action_masks()[0]
        return mask

    def render(self) -> Any:
        frames = self._vector.render()
        return frames and frames[0]

    def close(self) -> None:
        self._vector.close_extras()


def _seated(opponents: Sequence[str], seat: int) -> list[str | None]:
    if isinstance(opponents, str) or not all(isinstance(bot, str) for bot in opponents):
        raise TypeError(f'opponents is a list of bots, such as ["medium"], not {opponents!r}')
    if not 0 <= seat <= len(opponents):
        raise ValueError(f"with these opponents a seat is from 0 to {len(opponents)}, not {seat}")
    return [*opponents[:seat], None, *opponents[seat:]]


def _rewards_win(reward: str | None, opponents: Sequence[str]) -> bool:
    if reward not in ("points", "win", None):
        raise ValueError(f'reward is "points" or "win", not {reward!r}')
    if reward == "win" and not opponents:
        raise ValueError('the reward "win" needs opponents')
    return bool(opponents) and reward != "points"


gymnasium.register(
    "croupier/Dice-v0", f"{__name__}:DiceEnv", vector_entry_point=f"{__name__}:DiceVectorEnv"
)
