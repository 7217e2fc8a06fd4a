"""Many dice tables in an engine process, as arrays. The environments give the same, far faster."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import msgspec
import numpy as np
from gymnasium import spaces
from msgspec.structs import astuple
from numpy.typing import NDArray

from croupier._games import Rules, file_of, observation_space
from croupier.arrays import NOTHING
from croupier.engine import CommandError
from croupier.process import Process, line_of

# `DiceTables.holds` with five dice.
HOLDS = 31


class DiceTables:
    """An observation is the dice, the rolls left, each row's offer, the cards, and any saved rolls.

    A row that may not be written offers -1, and an open row of a card holds -1. An action below
    `holds` is a roll, with the dice to hold as its bits. The rows follow.
    """

    def __init__(self, count: int, rules: Rules, seats: int = 1) -> None:
        file = file_of(rules)
        flags = [f"--rules-file={file}"] if file else []
        # After an interrupted step, `states` would no longer be the engine's.
        self._process = Process(flags, survives_interrupts=False)
        try:
            if file:
                # The engine reads the file first, since it names the line of a mistake.
                self._ask([{"cmd": "hello"}])
                rules = json.loads(file.read_bytes())["name"]
            elif isinstance(rules, Mapping):
                rules = dict(rules)
            self._new_game: dict[str, object] = {
                "cmd": "new_game",
                "rules": rules,
                "players": [{}] * seats,
            }
            self._ask([self._new_game])
            [described] = self._ask([{"cmd": "rules"}])
        except Exception:
            self.close()
            raise
        self.rows: list[str] = [row["name"] for row in described["rows"]]
        self._dice: int = described["dice"]
        self._saves_rolls: bool = described["saved_rolls"]
        self.holds: int = 2**self._dice - 1
        rolls = [{"cmd": "roll", "hold": hold} for hold in range(self.holds)]
        self._moves = rolls + [{"cmd": "score", "row": row} for row in self.rows]
        self._lines = [[_line(move, table) for move in self._moves] for table in range(count)]
        by_row, self._in_order = _row_reader(self.rows)
        self._decoder = _state_decoder(by_row)
        self.states: list[Any] = []
        self.regrets_exact = np.ones(count, bool)
        size = self._dice + 1 + (1 + seats) * len(self.rows) + seats * self._saves_rolls
        self.observation_space = observation_space(size)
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
        """The card and the saved rolls of `seat` come first."""
        figures: list[int | None] = []
        for state in self.states:
            figures += state.dice
            figures.append(state.rolls_left)
            figures += self._in_order(state.open)
            players = state.players[seat:] + state.players[:seat]
            for player in players:
                figures += self._in_order(player.card)
            if self._saves_rolls:
                figures += [player.saved_rolls for player in players]
        known = [NOTHING if figure is None else figure for figure in figures]
        return np.array(known, np.float32).reshape(len(self.states), -1)

    def masks(self, observations: NDArray[np.float32]) -> NDArray[np.int8]:
        """1 for each legal action."""
        masks = np.empty((len(observations), len(self._moves)), np.int8)
        masks[:, : self.holds] = observations[:, self._dice, None] > 0
        masks[:, self.holds :] = observations[:, self._dice + 1 :][:, : len(self.rows)] != NOTHING
        return masks

    def regrets(self, actions: Sequence[int]) -> NDArray[np.float64]:
        """The expected points that each action would give away. 0 if it is not legal.

        `regrets_exact` then says which of them are no estimates.
        """
        tables = range(len(actions))
        hints = self._ask([{"cmd": "hint", "table": str(table)} for table in tables])
        self.regrets_exact = np.array([hint.get("exact", True) for hint in hints])
        pairs = zip(hints, actions, strict=True)
        return np.array([_regret(hint, self._moves[action]) for hint, action in pairs])

    def _ask(self, commands: Sequence[object]) -> list[Any]:
        lines = b"".join(map(line_of, commands))
        events = [
            msgspec.json.decode(line) for line in self._process.exchange(lines, len(commands))
        ]
        for event in events:
            if event["event"] == "error" and event["code"] != "game_over":
                raise CommandError(event)
        return events


def _line(command: Any, table: int) -> bytes:
    return line_of({**command, "table": str(table)})


def _row_reader(rows: list[str]) -> tuple[Any, Callable[[Any], Iterable[int | None]]]:
    """The type to decode points by row into, and what lists them in the order of `rows`."""
    names = {f"row_{place}": row for place, row in enumerate(rows)}
    fields: Any = [(field, int | None, None) for field in names]
    try:
        return msgspec.defstruct("ByRow", fields, rename=names, gc=False), astuple
    except ValueError:
        # A struct is faster, but takes no name with a quote or a backslash.
        return dict[str, int | None], lambda points: map(points.get, rows)


def _state_decoder(by_row: Any) -> msgspec.json.Decoder[Any]:
    """Reading only the fields that count is several times as fast as reading all."""
    struct: Any = msgspec.defstruct
    player = struct("Player", [("total", int), ("card", by_row), ("saved_rolls", int, 0)], gc=False)
    fields = {"dice": list[int], "rolls_left": int, "open": by_row, "seat": int | None}
    lists: Any = list
    state = struct("State", [*fields.items(), ("winners", list[int]), ("players", lists[player])])
    return msgspec.json.Decoder(struct("Event", [("state", state)], gc=False))


def _regret(hint: Any, move: Any) -> float:
    def effect(move: Any) -> object:
        """A hint lists only one of the holds that keep the same faces."""
        if move["cmd"] == "score":
            return move["row"]
        hold, dice = move["hold"], enumerate(hint["state"]["dice"])
        if isinstance(hold, list):
            return sorted(die for place, die in dice if hold[place])
        return sorted(die for place, die in dice if hold >> place & 1)

    options = hint.get("options", [])
    values = (option["value"] for option in options if effect(option["move"]) == effect(move))
    return next((round(options[0]["value"] - value, 4) for value in values), 0.0)
