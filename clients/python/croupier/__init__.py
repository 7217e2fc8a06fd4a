"""A client of the Croupier game engine. It holds no rule: the binary in this package does."""

from croupier.bot import run_bot
from croupier.engine import CommandError, Engine
from croupier.process import EngineDiedError, find_binary

__all__ = ["CommandError", "Engine", "EngineDiedError", "find_binary", "run_bot"]
