import gc
import importlib.metadata
import json
import os
import shlex
import signal
import subprocess
import sys
import threading
from pathlib import Path

import msgspec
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


def run_script(script):
    """Runs it in a process group of its own, as a terminal would."""
    command = [sys.executable, "-c", f"import croupier, os, signal, sys, time\n{script}"]
    return subprocess.check_output(command, start_new_session=True, text=True).splitlines()


def test_line_breaks_in_a_command_get_one_reply(engine):
    assert engine.hello(id="a\r\n\n\u2028b")["id"] == "a\r\n\n\u2028b"
    assert engine.new_game(players=msgspec.Raw(b"[\r{}\n\n]"))["event"] == "started"
    assert engine.hello(id=2)["id"] == 2


def test_a_fork_can_neither_use_nor_end_nor_keep_the_engine():
    refusal, *rest = run_script("""
engine = croupier.Engine()
engine.new_game(seed=1)
if os.fork() == 0:
    with engine, croupier.Engine() as own:
        try:
            engine.state()
        except RuntimeError as error:
            print(error, own.hello()["event"], sep="\\n")
    sys.exit()
os.wait()
print(engine.state()["event"], flush=True)
reader, writer = os.pipe()
if os.fork() == 0:
    os.close(writer)
    os._exit(len(os.read(reader, 1)))
engine.shut_down()
print(engine._process._child.returncode)
""")
    assert "forked" in refusal
    assert rest == ["hello", "state", "0"]


def test_ctrl_c_spares_an_idle_engine():
    assert run_script("""
engine = croupier.Engine()
engine.new_game(seed=1)
try:
    os.killpg(0, signal.SIGINT)
    time.sleep(600)
except KeyboardInterrupt:
    print(engine.state()["event"])
""") == ["state"]


@pytest.mark.parametrize("count", [1, 10_000])
def test_answers_stay_in_step_after_an_interrupted_call(engine, count):
    engine.new_game(seed=1)
    os.kill(engine.pid, signal.SIGSTOP)
    for _ in range(2):
        main = threading.get_ident()
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.2, signal.pthread_kill, [main, signal.SIGINT]).start()
            engine.batch([{"cmd": "hello"}] * count)
    os.kill(engine.pid, signal.SIGCONT)
    assert engine.state(id=7)["id"] == 7


def test_the_wheel_has_the_licences_of_the_engine_and_its_word_lists():
    packed = {file.name: file for file in importlib.metadata.files("croupier")}
    for source in [ROOT / "LICENSE", *(ROOT / "src/words/data").glob("*.LICENSE")]:
        assert packed[source.name].read_binary() == source.read_bytes()


def test_a_function_that_prints_is_a_sound_bot():
    bot = """import croupier
croupier.run_bot(lambda state: print("note") or {"cmd": "score", "row": min(state["open"])})"""
    player = "exec:" + shlex.join([sys.executable, "-c", bot])
    command = [find_binary(), "match", "--player", player, "--games", "3", "--json"]
    [result] = json.loads(subprocess.check_output(command))["players"]
    assert (result["games"], result["forfeits"]) == (3, 0)


def test_the_examples_in_the_manual_run():
    page = (ROOT / "docs/python.md").read_text()
    examples = [block.split("```")[0] for block in page.split("```python\n")[1:]]
    runnable = [example for example in examples if "cluster" not in example]
    assert len(runnable) == 8
    for example in runnable:
        subprocess.run([sys.executable, "-c", example], input=b"", check=True)


def test_a_game_is_redone_resigned_and_loaded_from_text(engine):
    engine.new_game(seed=1, players=[{}, {}])
    rolled = engine.roll(moves_made=0)["state"]
    with pytest.raises(CommandError, match="stale_move"):
        engine.roll(moves_made=0)
    engine.undo()
    assert engine.redo()["state"]["dice"] == rolled["dice"]
    assert engine.resign(1)["state"]["winners"] == [0]
    assert engine.load(text=engine.log(format="log")["text"], table="copy")["state"]["over"]
    assert [table["table"] for table in engine.tables()["tables"]] == ["copy", "main"]
