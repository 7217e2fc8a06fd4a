import gc
import json
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from croupier import CommandError, Engine, EngineDiedError, find_binary

ROOT = Path(__file__).parents[3]


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def test_every_command_has_a_method():
    schema = json.loads((ROOT / "schema/command.schema.json").read_text())
    names = {command["properties"]["cmd"]["const"] for command in schema["oneOf"]}
    assert {name for name in names if not hasattr(Engine, name)} == {"pass"}


@pytest.mark.parametrize("game", ["dice", "words"])
def test_a_game_is_played_by_hints_and_loads_from_its_log(engine, game):
    assert engine.new_game(game, seed=2**64 - 1)["seed"] == str(2**64 - 1)
    while not engine.state()["state"]["over"]:
        engine.send(engine.hint(top=1)["best"])
    assert engine.load(engine.log()["lines"], table="copy")["state"] == engine.state()["state"]


def test_an_error_is_raised_with_its_code_and_the_engine_goes_on(engine):
    engine.new_game(seed=1)
    engine.score("ones")
    with pytest.raises(CommandError, match="ones is filled") as raised:
        engine.score("ones")
    assert raised.value.code == "row_filled"
    assert engine.roll(np.zeros(5, int), id=np.int64(1))["state"]["rolls_left"] == 1


def test_a_batch_far_larger_than_a_pipe_comes_back_in_order(engine):
    events = engine.batch({"cmd": "new_game", "seed": 1, "id": number} for number in range(30_000))
    assert [event["id"] for event in events] == list(range(30_000))
    assert engine.batch([]) == []


def test_a_dead_engine_says_how_it_died(engine):
    os.kill(engine.pid, signal.SIGKILL)
    with pytest.raises(EngineDiedError, match="killed by signal 9"):
        engine.batch([{"cmd": "hello"}] * 10_000)
    with Engine("--no-such-flag") as bad, pytest.raises(EngineDiedError, match="--no-such-flag"):
        bad.hello()


def test_no_process_is_left_behind():
    with pytest.raises(KeyError), Engine() as closed:
        raise KeyError
    forgotten = Engine().pid
    gc.collect()
    script = "import croupier; kept = croupier.Engine(); print(kept.pid)"
    at_exit = int(subprocess.check_output([sys.executable, "-c", script]))
    assert not any(map(is_running, [closed.pid, forgotten, at_exit]))
    with pytest.raises(EngineDiedError, match="closed"):
        closed.hello()


def test_a_function_that_prints_is_a_sound_bot():
    bot = """import croupier
croupier.run_bot(lambda state: print("note") or {"cmd": "score", "row": min(state["open"])})"""
    player = "exec:" + shlex.join([sys.executable, "-c", bot])
    command = [find_binary(), "match", "--player", player, "--games", "3", "--json"]
    [result] = json.loads(subprocess.check_output(command))["players"]
    assert (result["games"], result["forfeits"]) == (3, 0)


def test_the_examples_in_the_manual_run():
    page = (ROOT / "docs/clients.md").read_text()
    examples = [block.split("```")[0] for block in page.split("```python\n")[1:]]
    runnable = [example for example in examples if "cluster" not in example]
    assert len(runnable) == 3
    for example in runnable:
        subprocess.run([sys.executable, "-c", example], input=b"", check=True)
