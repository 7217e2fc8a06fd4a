"""Dice for one player, as Gymnasium environments. Importing this registers `croupier/Dice-v0`."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from croupier.dice_tables import DiceTables, Rules

Observation = NDArray[np.float32]
Info = dict[str, Any]


class DiceVectorEnv(VectorEnv[Any, Any, Any]):
    """Many games through one process. A game that ends starts again at the next step."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int, rules: Rules = "kiriki", regret: bool = False) -> None:
        self.num_envs = num_envs
        self._tables = DiceTables(num_envs, rules)
        self._with_regret = regret
        self._totals = np.zeros(num_envs)
        self._over = np.zeros(num_envs, bool)
        self.rows = self._tables.rows
        self.holds = self._tables.holds
        self.single_observation_space = self._tables.observation_space
        self.single_action_space = self._tables.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        starts = [self._tables.start(table, self.np_random) for table in range(self.num_envs)]
        return self._advance(starts, {})

    def step(self, actions: Any) -> tuple[Observation, Any, Any, Any, Info]:
        chosen = np.asarray(actions).tolist()
        lines = self._tables.moves(chosen)
        info: Info = {}
        if self._with_regret:
            info["regret"] = self._tables.regrets(chosen)
            info["regret_exact"] = self._tables.regrets_exact
        for table in np.flatnonzero(self._over).tolist():
            lines[table] = self._tables.start(table, self.np_random)
        before = np.where(self._over, 0, self._totals)
        observations, info = self._advance(lines, info)
        return (
            observations,
            self._totals - before,
            self._over.copy(),
            np.zeros_like(self._over),
            info,
        )

    def close_extras(self, **_: Any) -> None:
        self._tables.close()

    def _advance(self, lines: list[bytes], info: Info) -> tuple[Observation, Info]:
        self._tables.advance(lines)
        self._totals = np.array([state.players[0].total for state in self._tables.states], float)
        self._over = np.array([state.seat is None for state in self._tables.states])
        observations = self._tables.observations()
        info["action_mask"] = self._tables.masks(observations)
        # Gymnasium's wrappers look here for the games that have each entry.
        return observations, info | {f"_{key}": np.ones_like(self._over) for key in info}


class DiceEnv(gymnasium.Env[Observation, np.int64]):
    """One game. The rewards add up to its total, and an illegal action does nothing."""

    def __init__(self, rules: Rules = "kiriki", regret: bool = False) -> None:
        self._vector = DiceVectorEnv(1, rules, regret)
        self._mask = np.zeros(0, np.int8)
        self.rows = self._vector.rows
        self.holds = self._vector.holds
        self.observation_space = self._vector.single_observation_space
        self.action_space = self._vector.single_action_space

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._vector.np_random = self.np_random
        observations, info = self._vector.reset()
        return observations[0], self._own(info)

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, Info]:
        if not self._mask.any():
            raise gymnasium.error.ResetNeeded("no game is under way; call reset")
        observations, rewards, over, _, info = self._vector.step([action])
        return observations[0], float(rewards[0]), bool(over[0]), False, self._own(info)

    def action_masks(self) -> NDArray[np.int8]:
        """The same as the last `info["action_mask"]`, for libraries that ask this way."""
        return self._mask

    def close(self) -> None:
        self._vector.close()

    def _own(self, info: Info) -> Info:
        self._mask = info["action_mask"][0]
        return {key: value[0] for key, value in info.items() if not key.startswith("_")}


gymnasium.register(
    "croupier/Dice-v0", f"{__name__}:DiceEnv", vector_entry_point=f"{__name__}:DiceVectorEnv"
)
