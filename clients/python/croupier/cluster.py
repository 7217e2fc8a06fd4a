"""Runs `simulate` or `match` in slices on a Ray cluster."""

import json
import secrets
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ray

from croupier.process import find_binary


class SliceError(RuntimeError):
    """The command failed in a way that another try would not mend."""


class _SliceLostError(RuntimeError):
    """A signal ended the command."""


def run_in_slices(arguments: Sequence[str], slices: int, retries: int = 3) -> Any:
    """The report of `croupier ARGUMENTS --json`, just as one machine would give it.

    Every node needs this package, and any bot that a match names. A slice whose worker or process
    dies is played again, up to `retries` times.
    """
    has_seed = any(argument.split("=")[0] == "--seed" for argument in arguments)
    seeded = [*arguments] if has_seed else [*arguments, f"--seed={secrets.randbits(64)}"]
    task = ray.remote(_croupier).options(max_retries=retries, retry_exceptions=[_SliceLostError])
    shards = [f"--shard={number}/{slices}" for number in range(1, slices + 1)]
    # Ray gives each task one core.
    threads = [] if {"--threads", "--concurrency"} & {*arguments} else ["--threads=1"]
    outputs = ray.get([task.remote([*seeded, *threads, shard]) for shard in shards])
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.json") for number in range(slices)]
        for file, output in zip(files, outputs, strict=True):
            file.write_bytes(output)
        return json.loads(_croupier(["merge", *map(str, files)]))


def _croupier(arguments: list[str]) -> bytes:
    ran = subprocess.run([find_binary(), *arguments, "--json"], capture_output=True, check=False)
    message = ran.stderr.decode(errors="replace").strip()
    if ran.returncode in (1, 2):
        raise SliceError(message)
    if ran.returncode != 0:
        raise _SliceLostError(f"exit code {ran.returncode}: {message}")
    return ran.stdout
