"""The protocol, with a method for each command."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Self, overload

import msgspec

from croupier import commands, events
from croupier._in_process import InProcess
from croupier.job import Job
from croupier.process import Process, line_of


class CommandError(Exception):
    """The engine refused a command, and changed nothing."""

    def __init__(self, event: events.ErrorEvent) -> None:
        super().__init__(event)
        self.event = event
        self.code = event["code"]

    def __str__(self) -> str:
        return f"{self.code}: {self.event['message']}"


class Engine:
    """One engine, started with `flags`: as a process of its own, or `in_process`.

    Each method takes its command's other fields as keywords, such as `table` or `view`. It returns
    the event, or raises `CommandError`.
    """

    def __init__(self, *flags: str | PathLike[str], in_process: bool = False) -> None:
        self._process = InProcess(flags) if in_process else Process(flags)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.shut_down()

    @property
    def pid(self) -> int:
        return self._process.pid

    def shut_down(self) -> None:
        """Ends the engine, and waits for it."""
        self._process.close()

    def batch(self, commands: Iterable[Mapping[str, object]]) -> list[events.Event]:
        """Sends any number of commands at once. An error comes back as an event like any other."""
        lines = [line_of(command) for command in commands]
        replies = self._process.exchange(b"".join(lines), len(lines))
        return [msgspec.json.decode(reply) for reply in replies]

    def send(self, command: Mapping[str, object]) -> events.Event:
        """Sends one command, such as a hint's `best`."""
        [event] = self.batch([command])
        if event["event"] == "error":
            raise CommandError(event)
        return event

    def send_line(self, line: str) -> str:
        """Takes and gives one line of JSON as it is. An error comes back as an event."""
        # The engine would answer these with no line, or several.
        if not line.removeprefix("\ufeff").strip(" \t\f") or any(own in line for own in "\n\r\0"):
            raise ValueError("a line must not be blank, or hold a line break or a NUL")
        [reply] = self._process.exchange(line.encode() + b"\n", 1)
        return reply.decode().removesuffix("\n")

    def _ask(self, cmd: str, **fields: object) -> Any:
        return self.send({"cmd": cmd, **fields})

    def hello(self, **fields: object) -> events.HelloEvent:
        return self._ask("hello", **fields)

    # Each second overload keeps a call with `**mapping` valid, whatever the type of its values.
    @overload
    def new_game(
        self,
        game: commands.Game = "dice",
        *,
        rules: commands.DiceRules | commands.RuleFile | events.RuleFile | None = None,
        dealer: commands.Dealer | None = None,
        **fields: object,
    ) -> events.StartedEvent: ...
    @overload
    def new_game(self, game: commands.Game = "dice", **fields: object) -> events.StartedEvent: ...
    def new_game(self, game: commands.Game = "dice", **fields: object) -> events.StartedEvent:
        return self._ask("new_game", game=game, **fields)

    def state(self, **fields: object) -> events.StateEvent:
        return self._ask("state", **fields)

    def rules(self, **fields: object) -> events.DiceRulesEvent | events.WordsRulesEvent:
        return self._ask("rules", **fields)

    def hint(self, top: int | None = None, **fields: object) -> events.HintEvent:
        return self._ask("hint", top=top, **fields)

    def review(self, **fields: object) -> events.ReviewEvent:
        return self._ask("review", **fields)

    def start_hint(self, top: int | None = None, **fields: object) -> Job[events.HintResult]:
        """Works on a hint in the background, for the position as it is now."""
        return Job(self._ask, self._ask("hint", top=top, background=True, **fields))

    def start_review(self, **fields: object) -> Job[events.ReviewResult]:
        """Works on a review in the background, of the moves that stand now."""
        return Job(self._ask, self._ask("review", background=True, **fields))

    def poll(self, job: int, **fields: object) -> events.JobEvent:
        return self._ask("poll", job=job, **fields)

    def cancel(self, job: int, **fields: object) -> events.JobEvent:
        return self._ask("cancel", job=job, **fields)

    def moves(self, **fields: object) -> events.MovesEvent:
        return self._ask("moves", **fields)

    def step(self, **fields: object) -> events.Event:
        return self._ask("step", **fields)

    def undo(self, **fields: object) -> events.UndoneEvent:
        return self._ask("undo", **fields)

    def redo(self, **fields: object) -> events.RedoneEvent:
        return self._ask("redo", **fields)

    def resign(self, seat: int | None = None, **fields: object) -> events.ResignedEvent:
        return self._ask("resign", seat=seat, **fields)

    def log(self, **fields: object) -> events.LogEvent:
        return self._ask("log", **fields)

    def load(
        self, lines: Sequence[Mapping[str, object]] | None = None, **fields: object
    ) -> events.LoadedEvent:
        return self._ask("load", lines=lines, **fields)

    def tables(self, **fields: object) -> events.TablesEvent:
        return self._ask("tables", **fields)

    def high_scores(self, **fields: object) -> events.HighScoresEvent:
        return self._ask("high_scores", **fields)

    def name_score(self, seat: int, name: str, **fields: object) -> events.HighScoresEvent:
        return self._ask("name_score", seat=seat, name=name, **fields)

    def players(self, **fields: object) -> events.PlayersEvent:
        return self._ask("players", **fields)

    def close(self, **fields: object) -> events.ClosedEvent:
        """Frees a table. `shut_down` ends the engine."""
        return self._ask("close", **fields)

    def quit(self, **fields: object) -> events.ByeEvent:
        return self._ask("quit", **fields)

    @overload
    def roll(
        self,
        hold: commands.Hold | None = None,
        *,
        keep: Sequence[commands.Face] | None = None,
        dice: Sequence[commands.Face] | None = None,
        **fields: object,
    ) -> events.RolledEvent: ...
    @overload
    def roll(self, hold: commands.Hold | None = None, **fields: object) -> events.RolledEvent: ...
    def roll(self, hold: commands.Hold | None = None, **fields: object) -> events.RolledEvent:
        return self._ask("roll", hold=hold, **fields)

    @overload
    def score(
        self, row: commands.Row, *, points: int | None = None, **fields: object
    ) -> events.ScoredEvent: ...
    @overload
    def score(self, row: commands.Row, **fields: object) -> events.ScoredEvent: ...
    def score(self, row: commands.Row, **fields: object) -> events.ScoredEvent:
        return self._ask("score", row=row, **fields)

    def place(self, **fields: object) -> events.PlacedEvent | events.PreviewEvent:
        return self._ask("place", **fields)

    def exchange(self, letters: str | None = None, **fields: object) -> events.ExchangedEvent:
        return self._ask("exchange", letters=letters, **fields)

    def pass_(self, **fields: object) -> events.PassedEvent:
        return self._ask("pass", **fields)

    def challenge(self, **fields: object) -> events.ChallengedEvent:
        return self._ask("challenge", **fields)

    def rack(self, letters: str, seat: int | None = None, **fields: object) -> events.RackedEvent:
        return self._ask("rack", letters=letters, seat=seat, **fields)

    def cgp(self, **fields: object) -> events.CgpEvent:
        return self._ask("cgp", **fields)

    def words(self, **fields: object) -> events.WordsEvent:
        return self._ask("words", **fields)
