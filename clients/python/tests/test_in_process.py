"""The engine within Python, and the command that the same native code gives."""

import asyncio
import importlib.metadata
import json
import os
import signal
import subprocess
import sys
import threading

import pytest
from test_engine import ROOT, run_script
from test_jobs import TARGET

from croupier import CommandError, Engine, EngineDiedError, find_binary

TRANSCRIPTS = sorted(ROOT.glob("fixtures/transcripts/*.jsonl"))


@pytest.fixture
def engine():
    with Engine(in_process=True) as engine:
        yield engine


def test_the_transcripts_give_the_bytes_of_the_pipe():
    assert TRANSCRIPTS
    for transcript in TRANSCRIPTS:
        commands = transcript.read_bytes()
        piped = subprocess.check_output([find_binary()], input=commands)
        with Engine(in_process=True) as engine:
            events = [engine.send_line(line) for line in commands.decode().split("\n") if line]
        assert "".join(f"{event}\n" for event in events).encode() == piped, transcript.name


@pytest.mark.parametrize("in_process", [False, True])
def test_a_raw_line_gets_just_one_line(in_process):
    with Engine(in_process=in_process) as engine:
        for line in ["", " \t", "\ufeff", "{}\n{}", "{}\r{}", "{\0}"]:
            with pytest.raises(ValueError, match="blank"):
                engine.send_line(line)
        assert json.loads(engine.send_line("{"))["code"] == "invalid_json"
        assert json.loads(engine.send_line("[" * (2 << 20)))["code"] == "line_too_long"
        assert json.loads(engine.send_line('{"cmd":"hello","id":"ż"}'))["id"] == "ż"


def test_it_starts_no_process(monkeypatch):
    monkeypatch.setenv("CROUPIER_BINARY", "missing")
    with Engine(in_process=True) as engine:
        assert engine.pid == os.getpid()
        state = engine.new_game("words", seed=1)["state"]
        while not state["over"]:
            state = engine.send(engine.hint(top=1)["best"])["state"]
        with pytest.raises(CommandError, match="game_over"):
            engine.pass_()


def test_the_package_has_the_version_of_its_engine(engine):
    assert importlib.metadata.version("croupier") == engine.hello()["version"]


def test_it_takes_the_flags_of_the_command(odd_rules, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = ["--rules-file", odd_rules, "--log-dir=logs", "--player-data-file", "scores.sqlite"]
    with Engine(*flags, in_process=True) as engine:
        monkeypatch.chdir(ROOT)
        state = engine.new_game(rules="odd: one", ranked=True)["state"]
        while not state["over"]:
            state = engine.score(min(state["open"]))["state"]
        text = engine.log(format="log")["text"]
    [log] = (tmp_path / "logs").iterdir()
    assert log.read_text("utf-8") == text
    with Engine("--player-data-file", tmp_path / "scores.sqlite") as other:
        assert len(other.players()["players"]) == 1


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--no-such-flag"], "--no-such-flag"),
        (["--rules-file", "missing.json"], "missing.json"),
        (["solve"], "solve is a subcommand"),
    ],
)
def test_a_wrong_flag_is_named(flags, words):
    with pytest.raises(EngineDiedError, match=words):
        Engine(*flags, in_process=True)


@pytest.mark.parametrize("end", [Engine.shut_down, lambda engine: engine.quit(id=1)])
def test_an_engine_that_has_ended_says_so_and_fails_its_jobs(engine, end):
    engine.new_game(seed=1)
    job = engine.start_hint(**TARGET)
    end(engine)
    for call in [engine.hello, job.result]:
        with pytest.raises(EngineDiedError, match="closed"):
            call()


def test_jobs_are_futures_that_can_be_awaited(engine):
    async def main():
        job = engine.start_hint(**TARGET)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(job, 0.01)
        assert job.cancelled()
        assert (await engine.start_hint())["best"] == engine.hint()["best"]

    engine.new_game(seed=1)
    asyncio.run(main())


def test_other_threads_run_while_the_engine_works(engine):
    """With no switching of threads, the second can run only if the engine lets go."""
    engine.new_game(seed=1)
    order, go, interval = [], threading.Event(), sys.getswitchinterval()
    thread = threading.Thread(target=lambda: go.wait() and order.append("thread"))
    thread.start()
    sys.setswitchinterval(1e3)
    try:
        go.set()
        engine.hint(**TARGET, time_ms=1000)
        order.append("hint")
    finally:
        sys.setswitchinterval(interval)
    thread.join()
    assert order == ["thread", "hint"]


def test_a_fork_can_neither_use_nor_end_the_engine():
    refusal, *rest = run_script(f"""
engine = croupier.Engine(in_process=True)
engine.new_game(seed=1)
job = engine.start_hint(**{TARGET})
if os.fork() == 0:
    sys.stderr = sys.stdout
    sys.tracebacklimit = 0
    engine.shut_down()
    engine.state()
os.wait()
print(engine.state()["event"], job.done())
""")
    assert refusal.startswith("RuntimeError") and "forked" in refusal
    assert rest == ["state False"]


def test_the_command_has_its_exit_codes_and_ends_at_ctrl_c():
    def run(*args):
        return subprocess.run([find_binary(), *args], capture_output=True).returncode

    assert (run("--version"), run("replay", b"missing\xff"), run("--nothing")) == (0, 1, 2)
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [find_binary()],
        stdin=pipe,
        stdout=pipe,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        command.stdin.write(b'{"cmd":"hello"}\n')
        command.stdin.flush()
        command.stdout.readline()
        command.send_signal(signal.SIGINT)
        assert command.wait() == -signal.SIGINT


def test_the_installed_wheel_plays_with_nothing_on_the_path(tmp_path):
    script = """import croupier
for in_process in False, True:
    with croupier.Engine(in_process=in_process) as engine:
        state = engine.new_game(seed=42)["state"]
        while not state["over"]:
            state = engine.send(engine.hint()["best"])["state"]
        print(state["players"][0]["total"])
print(croupier.__file__)"""
    bare = {"PATH": "", "CROUPIER_HOME": str(tmp_path)}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=bare)
    piped, in_process, source = output.decode().splitlines()
    assert int(piped) == int(in_process) > 0
    assert "site-packages" in source
