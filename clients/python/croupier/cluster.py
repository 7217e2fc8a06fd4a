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

_RULES_FILE = "--rules-file"
_THREADS = ("--threads", "--concurrency")


class SliceError(RuntimeError):
    """The command failed in a way that another try would not mend."""


class _SliceLostError(RuntimeError):
    """A signal ended the command."""


def run_in_slices(arguments: Sequence[str], slices: int, retries: int = 3) -> Any:
    """The report of `croupier ARGUMENTS --json`, just as one machine would give it.

    Every node needs this package, and any bot that a match names. Rule files are sent along. A
    slice whose worker or process dies is played again, up to `retries` times. Each slice reserves
    as many processors as its `--threads` or `--concurrency`, by default one.
    """
    arguments, paths = _take(arguments, _RULES_FILE)
    rule_files = [(path, _read_rule_file(path)) for path in paths]
    if not _take(arguments, "--seed")[1]:
        arguments.append(f"--seed={secrets.randbits(64)}")
    if not (counts := _take(arguments, *_THREADS)[1]):
        arguments.append("--threads=1")
    task = ray.remote(_croupier).options(
        num_cpus=_processors(counts[0] if counts else "1"),
        max_retries=retries,
        retry_exceptions=[_SliceLostError],
    )
    shards = [f"--shard={number}/{slices}" for number in range(1, slices + 1)]
    outputs = ray.get([task.remote([*arguments, shard], rule_files) for shard in shards])
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.json") for number in range(slices)]
        for file, output in zip(files, outputs, strict=True):
            file.write_bytes(output)
        return json.loads(_croupier(["merge", *map(str, files)], []))


def _take(arguments: Sequence[str], *flags: str) -> tuple[list[str], list[str]]:
    """The other arguments, and the values of `flags`, whether after `=` or a space."""
    others, values, rest = [], [], iter(arguments)
    for argument in rest:
        flag, equals, value = argument.partition("=")
        if flag in flags:
            values.append(value if equals else next(rest, ""))
        else:
            others.append(argument)
    return others, values


def _read_rule_file(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        raise SliceError(f"{_RULES_FILE} {path!r}: {error.strerror}") from error


def _processors(threads: str) -> int:
    """How many to reserve for a slice."""
    try:
        count = max(int(threads), 1)
    except ValueError:
        return 1  # The command itself says what is wrong with it.
    if not ray.is_initialized():
        ray.init()
    nodes = ray.nodes()  # type: ignore[no-untyped-call]
    # Ray would wait for ever for more than a node has. A cluster that scales up may have none yet.
    most = max(node["Resources"].get("CPU", 0) for node in nodes if node["Alive"])
    return min(count, int(most) or count)


def _croupier(arguments: list[str], rule_files: Sequence[tuple[str, bytes]]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(folder, f"{number}.json") for number in range(len(rule_files))]
        for copy, (_, content) in zip(copies, rule_files, strict=True):
            copy.write_bytes(content)
        flags = [f"{_RULES_FILE}={copy}" for copy in copies]
        command = [str(find_binary()), *arguments, *flags, "--json"]
        ran = subprocess.run(command, capture_output=True, check=False)
    message = ran.stderr.decode(errors="replace").strip()
    for copy, (path, _) in zip(copies, rule_files, strict=True):
        message = message.replace(str(copy), path)
    if ran.returncode in (1, 2):
        raise SliceError(message)
    if ran.returncode != 0:
        raise _SliceLostError(f"exit code {ran.returncode}: {message}")
    return ran.stdout
