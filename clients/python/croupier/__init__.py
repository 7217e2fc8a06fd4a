"""A client of the Croupier game engine. It holds no rule: the engine in this package does."""

from croupier.bot import run_bot
from croupier.engine import CommandError, Engine
from croupier.job import Job
from croupier.process import EngineDiedError, find_binary

__all__ = ["CommandError", "Engine", "EngineDiedError", "Job", "find_binary", "run_bot"]
