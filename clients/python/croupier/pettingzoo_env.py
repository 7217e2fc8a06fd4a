"""Dice for several seats, as a PettingZoo environment."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from croupier.dice_tables import DiceTables, Rules


class DiceTableEnv(AECEnv):  # type: ignore[misc]
    """The winners share a reward of 1 at the end. An illegal action does nothing."""

    metadata = {"name": "croupier_dice_v0", "render_modes": [], "is_parallelizable": False}

    def __init__(self, seats: int = 2, rules: Rules = "kiriki") -> None:
        super().__init__()
        self._tables = DiceTables(1, rules, seats)
        self._random = np.random.default_rng()
        self.rows = self._tables.rows
        self.holds = self._tables.holds
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        actions = int(self._tables.action_space.n)
        mask = spaces.Box(0, 1, (actions,), np.int8)
        seen = spaces.Dict(observation=self._tables.observation_space, action_mask=mask)
        self.observation_spaces = dict.fromkeys(self.possible_agents, seen)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance([self._tables.start(0, self._random)])

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        observations = self._tables.observations(seat)
        mask = self._tables.masks(observations)[0] * np.int8(self._tables.states[0].seat == seat)
        return {"observation": observations[0], "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
        elif action is None:
            raise ValueError("only a player whose game is over may step with None")
        else:
            self._advance(self._tables.moves([int(action)]))

    def close(self) -> None:
        self._tables.close()

    def _advance(self, lines: list[bytes]) -> None:
        self._tables.advance(lines)
        state = self._tables.states[0]
        self.agent_selection: str = self.possible_agents[state.seat or 0]
        for seat, agent in enumerate(self.possible_agents):
            self.terminations[agent] = state.seat is None
            self.rewards[agent] = 1 / len(state.winners) if seat in state.winners else 0.0
            self.infos[agent] = {"total": state.players[seat].total}
        self._accumulate_rewards()
