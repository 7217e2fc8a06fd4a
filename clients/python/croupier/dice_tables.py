"""Many dice tables in one engine, as arrays. The environments are built on this."""

from collections.abc import Sequence
from typing import Any

import msgspec
import numpy as np
from gymnasium import spaces
from msgspec.structs import astuple
from numpy.typing import NDArray

from croupier.engine import CommandError
from croupier.process import Process, line_of

# An action below this is a roll, with the dice to hold as its bits. The rows follow.
HOLDS = 31
NOTHING = -1
_ROLLS_LEFT = 5
_MOST_POINTS = 1e6


class DiceTables:
    """An observation is the five dice, the rolls left, each row's offer, and then the cards.

    A row that may not be written offers -1, and an open row of a card holds -1.
    """

    def __init__(self, count: int, rules: str, seats: int = 1) -> None:
        # After an interrupted step, `states` would no longer be the engine's.
        self._process = Process(survives_interrupts=False)
        self._new_game = {"cmd": "new_game", "rules": rules, "players": [{}] * seats}
        try:
            self._ask([self._new_game])
            [described] = self._ask([{"cmd": "rules"}])
        except CommandError:
            self.close()
            raise
        self.rows: list[str] = [row["name"] for row in described["rows"]]
        rolls = [{"cmd": "roll", "hold": hold} for hold in range(HOLDS)]
        self._moves = rolls + [{"cmd": "score", "row": row} for row in self.rows]
        self._lines = [[_line(move, table) for move in self._moves] for table in range(count)]
        self._decoder = _state_decoder(self.rows)
        self.states: list[Any] = []
        size = _ROLLS_LEFT + 1 + (1 + seats) * len(self.rows)
        self.observation_space = spaces.Box(NOTHING, _MOST_POINTS, (size,), np.float32)
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(len(self._moves))

    def close(self) -> None:
        self._process.close()

    def start(self, table: int, random: np.random.Generator) -> bytes:
        """The line that starts a game, for `advance`."""
        return _line({**self._new_game, "seed": int(random.integers(2**63))}, table)

    def moves(self, actions: Sequence[int]) -> list[bytes]:
        """The line of one action for each table, for `advance`."""
        if not 0 <= min(actions) <= max(actions) < len(self._moves):
            raise ValueError(f"an action is from 0 to {len(self._moves) - 1}")
        return [lines[action] for lines, action in zip(self._lines, actions, strict=True)]

    def advance(self, lines: list[bytes]) -> None:
        """Sends one line for each table. An illegal move leaves its table as it was."""
        replies = self._process.exchange(b"".join(lines), len(lines))
        self.states = [event.state for event in self._decoder.decode_lines(b"".join(replies))]

    def observations(self, seat: int = 0) -> NDArray[np.float32]:
        """The card of `seat` comes first."""
        figures: list[int | None] = []
        for state in self.states:
            figures += state.dice
            figures.append(state.rolls_left)
            figures += astuple(state.open)
            for player in state.players[seat:] + state.players[:seat]:
                figures += astuple(player.card)
        known = [NOTHING if figure is None else figure for figure in figures]
        return np.array(known, np.float32).reshape(len(self.states), -1)

    def masks(self, observations: NDArray[np.float32]) -> NDArray[np.int8]:
        """1 for each legal action."""
        masks = np.empty((len(observations), len(self._moves)), np.int8)
        masks[:, :HOLDS] = observations[:, _ROLLS_LEFT, None] > 0
        masks[:, HOLDS:] = observations[:, _ROLLS_LEFT + 1 :][:, : len(self.rows)] != NOTHING
        return masks

    def regrets(self, actions: Sequence[int]) -> NDArray[np.float64]:
        """The expected points that each action would give away. 0 if it is not legal."""
        tables = range(len(actions))
        hints = self._ask([{"cmd": "hint", "table": str(table)} for table in tables], strict=False)
        pairs = zip(hints, actions, strict=True)
        return np.array([_regret(hint, self._moves[action]) for hint, action in pairs])

    def _ask(self, commands: Sequence[object], strict: bool = True) -> list[Any]:
        lines = b"".join(map(line_of, commands))
        events = [
            msgspec.json.decode(line) for line in self._process.exchange(lines, len(commands))
        ]
        if strict and events[0]["event"] == "error":
            raise CommandError(events[0])
        return events


def _line(command: Any, table: int) -> bytes:
    return line_of({**command, "table": str(table)})


def _state_decoder(rows: list[str]) -> msgspec.json.Decoder[Any]:
    """Reading only the fields that count is several times as fast as reading all."""
    struct: Any = msgspec.defstruct
    by_row = struct("ByRow", [(row, int | None, None) for row in rows], gc=False)
    player = struct("Player", [("total", int), ("card", by_row)], gc=False)
    fields = {"dice": list[int], "rolls_left": int, "open": by_row, "seat": int | None}
    lists: Any = list
    state = struct("State", [*fields.items(), ("winners", list[int]), ("players", lists[player])])
    return msgspec.json.Decoder(struct("Event", [("state", state)], gc=False))


def _regret(hint: Any, move: Any) -> float:
    def effect(move: Any) -> object:
        """A hint lists only one of the holds that keep the same faces."""
        if move["cmd"] == "score":
            return move["row"]
        hold = move["hold"]
        places = hold if isinstance(hold, list) else [hold >> place & 1 for place in range(5)]
        return sorted(die for die, held in zip(hint["state"]["dice"], places, strict=True) if held)

    options = hint.get("options", [])
    values = (option["value"] for option in options if effect(option["move"]) == effect(move))
    return next((round(options[0]["value"] - value, 4) for value in values), 0.0)
