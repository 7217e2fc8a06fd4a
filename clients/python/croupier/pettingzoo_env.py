"""Dice for several seats, as a PettingZoo environment."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from croupier import _games
from croupier._games import Folder, Info, Position, Rules


class DiceTableEnv(AECEnv):  # type: ignore[misc]
    """The winners share a reward of 1 at the end. The options are those of `DiceVectorEnv`."""

    metadata = {
        "name": "croupier_dice_v0",
        "render_modes": _games.RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        seats: int = 2,
        rules: Rules = "kiriki",
        *,
        action_values: bool = False,
        position: Position | None = None,
        log_dir: Folder | None = None,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        super().__init__()
        self.render_mode = _games.checked_render_mode(render_mode)
        self._games = _games.open_games(
            1, rules, [None] * seats, position, log_dir, max_episode_steps, rewards_win=True
        )
        self._with_values = action_values
        self._random = np.random.default_rng()
        self.rows = self._games.rows
        self.holds = self._games.holds
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self.action_spaces = {own: _games.action_space(self._games) for own in self.possible_agents}
        seen = spaces.Dict(
            observation=_games.observation_space(self._games.width),
            action_mask=spaces.Box(0, 1, (self.holds + len(self.rows),), np.int8),
        )
        self.observation_spaces = dict.fromkeys(self.possible_agents, seen)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        _games.check_reset_options(options)
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._games.restart([0], self._draw_seeds)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Info] = {}
        self._catch_up()

    def observe(self, agent: str) -> dict[str, Any]:
        [seen], [mask], _ = self._games.observe(self.possible_agents.index(agent))
        return {"observation": seen, "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError("only a player whose game is over may step with None")
        chosen = _games.as_actions([int(action)])
        info = _games.regret_info(self._games, chosen) if self._with_values else {}
        _, _, [cut_short], info["illegal"] = self._games.step(chosen, self._draw_seeds)
        self.truncations = dict.fromkeys(self.agents, bool(cut_short))
        self._catch_up()
        self.infos[agent] |= _games.of_first_game(info)

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(*self._games.render())
        return self._games.render()[0] if self.render_mode == "ansi" else None

    def close(self) -> None:
        self._games.close()

    def _draw_seeds(self, games: list[int]) -> list[int]:
        return [int(self._random.integers(_games.SEEDS)) for _ in games]

    def _catch_up(self) -> None:
        [(mover, seats)] = self._games.standings()
        self.agent_selection: str = self.possible_agents[mover or 0]
        for agent, (total, prize) in zip(self.possible_agents, seats, strict=True):
            self.terminations[agent] = mover is None
            self.rewards[agent] = prize
            self.infos[agent] = {"total": total, "illegal": False}
        if self._with_values:
            values = _games.of_first_game(_games.values_info(self._games))
            self.infos[self.agent_selection] |= values
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
