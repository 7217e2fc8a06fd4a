"""Makes a function into a player for `croupier match`."""

import contextlib
import sys
from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from croupier.process import line_of


def run_bot(choose: Callable[[Any], Mapping[str, object]]) -> None:
    """Answers each event on stdin with the move that `choose` makes of its state.

    Whatever `choose` prints goes to stderr, where it cannot be taken for a move.
    """
    moves = sys.stdout.buffer
    with contextlib.redirect_stdout(sys.stderr):
        for line in filter(bytes.strip, sys.stdin.buffer):
            moves.write(line_of(choose(msgspec.json.decode(line)["state"])))
            moves.flush()
