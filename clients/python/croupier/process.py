"""The engine's process, and whole lines to and from it."""

import contextlib
import importlib.metadata
import os
import subprocess
import tempfile
import threading
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import IO, Any, cast

import msgspec

# No system's pipe is smaller, so a write of this size never waits for the engine.
_SMALLEST_PIPE = 4096
_SECONDS_TO_EXIT = 5


class EngineDiedError(RuntimeError):
    """The engine ended before it answered."""


def line_of(command: object) -> bytes:
    return msgspec.json.encode(command, enc_hook=_as_plain) + b"\n"


def _as_plain(value: Any) -> object:
    """NumPy's numbers and arrays."""
    if not hasattr(value, "tolist"):
        raise NotImplementedError(f"a command cannot hold a {type(value).__name__}")
    return value.tolist()


def find_binary() -> Path:
    """The program in `CROUPIER_BINARY`, or else the one that was installed with this package."""
    if chosen := os.environ.get("CROUPIER_BINARY"):
        return Path(chosen)
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        for file in importlib.metadata.files("croupier") or []:
            if file.name in ("croupier", "croupier.exe"):
                return Path(str(file.locate())).resolve()
    raise FileNotFoundError("no croupier binary: install the wheel, or set CROUPIER_BINARY")


class Process:
    """It ends when it is closed or collected, or when Python exits."""

    def __init__(self, flags: Sequence[str] = ()) -> None:
        # A file cannot fill up as a pipe would.
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115
        self._child = subprocess.Popen(
            [find_binary(), *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._stderr,
            bufsize=1 << 16,
        )
        self._input = cast(IO[bytes], self._child.stdin)
        self._output = cast(IO[bytes], self._child.stdout)
        self._lock = threading.Lock()
        self.close = weakref.finalize(self, _end, self._child, self._stderr)

    @property
    def pid(self) -> int:
        return self._child.pid

    def exchange(self, commands: bytes, count: int) -> list[bytes]:
        """Sends `count` lines, and returns as many."""
        with self._lock:
            if not self.close.alive:
                raise EngineDiedError("the engine is closed")
            try:
                events = self._write_and_read(commands, count)
            except BaseException:
                # Unread answers would be taken for those of later commands.
                self._child.kill()
                self.close()
                raise
            if count > 0 and not events[-1].endswith(b"\n"):
                raise EngineDiedError(self._last_words())
            return events

    def _write_and_read(self, commands: bytes, count: int) -> list[bytes]:
        if len(commands) <= _SMALLEST_PIPE:
            self._write(commands)
        else:
            threading.Thread(target=self._write, args=(commands,), daemon=True).start()
        return [self._output.readline() for _ in range(count)]

    def _write(self, commands: bytes) -> None:
        # The reader finds out that the engine is gone, and says why.
        with contextlib.suppress(OSError, ValueError):
            self._input.write(commands)
            self._input.flush()

    def _last_words(self) -> str:
        code = self._child.wait()
        self._stderr.seek(0)
        words = self._stderr.read().decode(errors="replace").strip()
        how = f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"
        return f"the engine {how}: {words}" if words else f"the engine {how}"


def _end(child: subprocess.Popen[bytes], stderr: IO[bytes]) -> None:
    for stream in (child.stdin, child.stdout, stderr):
        with contextlib.suppress(OSError):
            cast(IO[bytes], stream).close()
    try:
        child.wait(_SECONDS_TO_EXIT)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()
