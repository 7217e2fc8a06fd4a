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


class SliceError(RuntimeError):
    """The command failed in a way that another try would not mend."""


class _SliceLostError(RuntimeError):
    """A signal ended the command."""


def run_in_slices(arguments: Sequence[str], slices: int, retries: int = 3) -> Any:
    """The report of `croupier ARGUMENTS --json`, just as one machine would give it.

    Every node needs this package, and any bot that a match names. Rule files are sent along. A
    slice whose worker or process dies is played again, up to `retries` times.
    """
    arguments, rule_files = _take_rule_files(arguments)
    has_seed = any(argument.split("=")[0] == "--seed" for argument in arguments)
    seeded = [*arguments] if has_seed else [*arguments, f"--seed={secrets.randbits(64)}"]
    task = ray.remote(_croupier).options(max_retries=retries, retry_exceptions=[_SliceLostError])
    shards = [f"--shard={number}/{slices}" for number in range(1, slices + 1)]
    # Ray gives each task one core.
    threads = [] if {"--threads", "--concurrency"} & {*arguments} else ["--threads=1"]
    outputs = ray.get([task.remote([*seeded, *threads, shard], rule_files) for shard in shards])
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.json") for number in range(slices)]
        for file, output in zip(files, outputs, strict=True):
            file.write_bytes(output)
        return json.loads(_croupier(["merge", *map(str, files)], []))


def _take_rule_files(arguments: Sequence[str]) -> tuple[list[str], list[tuple[str, bytes]]]:
    """The other arguments, and each rule file's path and content."""
    others, files, rest = [], [], iter(arguments)
    for argument in rest:
        flag, equals, path = argument.partition("=")
        if flag != _RULES_FILE:
            others.append(argument)
            continue
        path = path if equals else next(rest, "")
        try:
            with open(path, "rb") as file:
                files.append((path, file.read()))
        except OSError as error:
            raise SliceError(f"{_RULES_FILE} {path!r}: {error.strerror}") from error
    return others, files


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
