"""A hint or a review in the background, as a future."""

import contextlib
import os
import sys
import threading
from collections.abc import Callable, Generator
from concurrent.futures import Future, InvalidStateError
from typing import Any, Generic, TypeVar, cast

from croupier import events

_Result = TypeVar("_Result", events.HintResult, events.ReviewResult)

# The engine answers one line at a time, so a wait within `poll` would hold up other commands.
_FIRST_PAUSE_SECONDS = 0.001
_LONGEST_PAUSE_SECONDS = 0.05


class Job(Future[_Result], Generic[_Result]):
    """What `Engine.start_hint` and `Engine.start_review` return. It can also be awaited.

    `progress` goes from 0 to 1, and `so_far` is the best result yet, or `None`. To cancel the job,
    or a task that awaits it, stops the work. That is possible until the end, so the job never
    counts as `running`. Its callbacks may run on another thread.
    """

    def __init__(self, ask: Callable[..., events.JobEvent], started: events.JobEvent) -> None:
        super().__init__()
        self.progress = started["progress"]
        self.so_far: _Result | None = cast(_Result | None, started["result"])
        self._number = started["job"]
        self._ask: Callable[..., events.JobEvent] | None = ask
        self._has_ended = threading.Event()
        self.add_done_callback(lambda _: self._end())
        _OPEN_JOBS.add(self)
        threading.Thread(target=self._follow, args=(ask,), name="croupier job", daemon=True).start()

    def __await__(self) -> Generator[Any, None, _Result]:
        # It is slow to import, and most programs never come here.
        import asyncio

        return asyncio.wrap_future(self).__await__()

    def _follow(self, ask: Callable[..., events.JobEvent]) -> None:
        # A cancel may come at any moment, and then it wins.
        with contextlib.suppress(InvalidStateError):
            try:
                self._poll_until_done(ask)
            except Exception as error:
                self.set_exception(error)

    def _poll_until_done(self, ask: Callable[..., events.JobEvent]) -> None:
        pause = _FIRST_PAUSE_SECONDS
        while not self._has_ended.wait(pause):
            event = ask("poll", job=self._number)
            self.so_far, self.progress = cast(_Result | None, event["result"]), event["progress"]
            if event["done"]:
                self.set_result(cast(_Result, event["result"]))
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)

    def _end(self) -> None:
        _OPEN_JOBS.discard(self)
        self._has_ended.set()
        # A job that is kept must not keep its engine from being collected.
        ask, self._ask = self._ask, None
        if ask and self.cancelled():
            # Without this, `concurrent.futures.wait` would never see the end.
            self.set_running_or_notify_cancel()
            # If the table or the engine is gone, so is the job.
            with contextlib.suppress(Exception):
                ask("cancel", job=self._number)


_OPEN_JOBS: set[Job[Any]] = set()


def _disown_all() -> None:
    """A fork has none of the threads that would end these jobs."""
    while _OPEN_JOBS:
        job = _OPEN_JOBS.pop()
        # This drops the parent's callbacks, and a lock that one of its threads may have held.
        Future.__init__(job)
        job.set_exception(
            RuntimeError("this job belongs to the process that this one was forked from")
        )


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_disown_all)
