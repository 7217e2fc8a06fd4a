"""The engine's process, and whole lines to and from it."""

import contextlib
import importlib.metadata
import os
import secrets
import subprocess
import sys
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


def inherited_error() -> RuntimeError:
    return RuntimeError(
        "this engine belongs to the process that this one was forked from; "
        "start an engine in each worker"
    )


def line_of(command: object) -> bytes:
    # Only `msgspec.Raw` can bring a line break. To JSON a tab means the same.
    text = msgspec.json.encode(command, enc_hook=_as_plain)
    return text.replace(b"\n", b"\t").replace(b"\r", b"\t") + b"\n"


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
    """It ends when it is closed or collected, or when Python exits.

    An exchange may be interrupted, as by Ctrl-C. The engine then still carries out its commands and
    their answers are dropped, or without `survives_interrupts` the engine is ended.
    """

    def __init__(
        self, flags: Sequence[str | os.PathLike[str]] = (), survives_interrupts: bool = True
    ) -> None:
        # A file cannot fill up as a pipe would.
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115
        self._child = subprocess.Popen(
            [find_binary(), *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._stderr,
            bufsize=1 << 16,
            # A terminal sends Ctrl-C to its whole process group, so the engine has its own.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._input = cast(IO[bytes], self._child.stdin)
        self._output = cast(IO[bytes], self._child.stdout)
        self._lock = threading.Lock()
        self._writer: threading.Thread | None = None
        self._survives_interrupts = survives_interrupts
        self._has_unread_answers = False
        self._is_inherited = False
        self.close = weakref.finalize(self, _end, self._child, self._stderr)
        _PROCESSES.add(self)

    @property
    def pid(self) -> int:
        return self._child.pid

    def exchange(self, commands: bytes, count: int) -> list[bytes]:
        """Sends `count` lines, and returns as many."""
        if self._is_inherited:
            raise inherited_error()
        with self._lock:
            if not self.close.alive:
                raise EngineDiedError("the engine is closed")
            try:
                return self._exchange(commands, count)
            except ValueError:
                # Another thread may close the pipes at any moment.
                if self.close.alive:
                    raise
                raise EngineDiedError("the engine is closed") from None

    def _exchange(self, commands: bytes, count: int) -> list[bytes]:
        if self._has_unread_answers:
            self._catch_up()
        self._has_unread_answers = True
        if len(commands) <= _SMALLEST_PIPE:
            self._write(commands)
        else:
            self._write_in_background(commands)
        events = [self._output.readline() for _ in range(count)]
        self._has_unread_answers = False
        if count > 0 and not events[-1].endswith(b"\n"):
            raise EngineDiedError(self._last_words())
        return events

    def _catch_up(self) -> None:
        """Reads up to the answer to a marked command, as an interrupt can spoil any count."""
        if not self._survives_interrupts:
            self._child.kill()
            self.close()
            raise EngineDiedError("the engine is closed, since a call to it was interrupted")
        mark = secrets.token_hex()
        # The line feed ends a command that was cut short.
        self._write_in_background(b"\n" + line_of({"cmd": "hello", "id": mark}))
        for answer in self._output:
            if mark.encode() in answer:
                break

    def _write_in_background(self, commands: bytes) -> None:
        def write(earlier: threading.Thread | None) -> None:
            if earlier and earlier.is_alive():
                earlier.join()
            self._write(commands)

        self._writer = threading.Thread(target=write, args=(self._writer,), daemon=True)
        self._writer.start()

    def _disown(self) -> None:
        """Leaves the engine to the parent of this fork."""
        self._is_inherited = True
        if self.close.detach():
            # Our end of a pipe would keep the engine alive, and closing it would flush its buffer.
            with open(os.devnull, "r+b") as nothing:
                for stream in (self._input, self._output):
                    os.dup2(nothing.fileno(), stream.fileno(), inheritable=False)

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


_PROCESSES: weakref.WeakSet[Process] = weakref.WeakSet()


def _disown_all() -> None:
    for process in _PROCESSES:
        process._disown()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_disown_all)


def _end(child: subprocess.Popen[bytes], stderr: IO[bytes]) -> None:
    # Output first: an engine that waits to write would keep a writer of ours waiting too.
    for stream in (child.stdout, child.stdin, stderr):
        with contextlib.suppress(OSError):
            cast(IO[bytes], stream).close()
    try:
        child.wait(_SECONDS_TO_EXIT)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()
