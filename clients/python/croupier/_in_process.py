"""The engine within this process, and whole lines to and from it."""

import os
from collections.abc import Sequence

from croupier.process import EngineDiedError, inherited_error


class InProcess:
    """What `Process` does, with no pipe. It ends when it is closed or collected."""

    def __init__(self, flags: Sequence[str | os.PathLike[str]]) -> None:
        # The rest of the client needs no native code, and so also runs from its sources.
        import _croupier

        try:
            self._engine = _croupier.Engine([os.fspath(flag) for flag in flags])
        except OSError as error:
            raise EngineDiedError(f"the engine could not start: {error}") from None
        self.pid = self._engine.pid
        self.close = self._engine.close

    def exchange(self, commands: bytes, count: int) -> list[bytes]:
        """Answers `count` lines."""
        if os.getpid() != self.pid:
            raise inherited_error()
        events = self._engine.answer(commands)
        if len(events) < count:
            raise EngineDiedError("the engine is closed")
        return events
