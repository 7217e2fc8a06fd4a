import json
import shlex
import subprocess
import sys

import pytest
import ray

from croupier import cluster, find_binary
from croupier.cluster import SliceError, run_in_slices

# Its match is a child of Ray's worker. The first bot to see game 5 kills that worker.
BOT = """import json, os, signal, sys
from pathlib import Path
for line in sys.stdin:
    event, mark = json.loads(line), Path(sys.argv[1])
    if event["table"] == "game-5" and not mark.exists():
        mark.touch()
        worker = Path(f"/proc/{os.getppid()}/stat").read_text().rsplit(")")[-1].split()[1]
        assert b"ray::" in Path(f"/proc/{worker}/cmdline").read_bytes()
        os.kill(int(worker), signal.SIGKILL)
    print(json.dumps({"cmd": "score", "row": min(event["state"]["open"])}), flush=True)
"""


@pytest.fixture(autouse=True, scope="module")
def _cluster():
    ray.init("local", num_cpus=2, num_gpus=0, include_dashboard=False, object_store_memory=10**8)
    assert ray.nodes()[0]["NodeManagerAddress"] == "127.0.0.1"
    yield
    ray.shutdown()


def unsharded(arguments):
    return json.loads(subprocess.check_output([find_binary(), *arguments, "--json"]))


def test_a_simulation_is_the_unsharded_one_with_the_seed_that_it_reports():
    arguments = ["simulate", "--bot", "greedy", "--games", "1001"]
    report = run_in_slices(arguments, 3)
    assert report == unsharded([*arguments, "--seed", report["seed"]])


@pytest.mark.skipif(sys.platform != "linux", reason="finds the worker through /proc")
def test_a_match_survives_a_worker_killed_midway(tmp_path):
    bot = "exec:" + shlex.join([sys.executable, "-c", BOT, str(tmp_path / "killed")])
    arguments = ["match", "--player", bot, "--player", "greedy", "--games", "12", "--seed", "1"]
    report = run_in_slices(arguments, 3)
    assert (tmp_path / "killed").exists() and report["players"][0]["forfeits"] == 0
    assert report == unsharded(arguments)


def test_rule_files_reach_workers_that_cannot_open_them(odd_rules, tmp_path, monkeypatch):
    # The workers keep the folder that Ray was started in.
    monkeypatch.chdir(tmp_path)
    (tmp_path / "odd.json").write_bytes(odd_rules.read_bytes())
    (tmp_path / "free.json").write_text('{"name":"free","extends":"odd: one","order":"free"}')
    files = ["--rules-file", "odd.json", "--rules-file=free.json"]
    for run in (["simulate", "--bot=optimal"], ["match", "--player=easy", "--player=greedy"]):
        arguments = [*run, *files, "--games=40", "--seed=1"]
        report = run_in_slices(arguments, 2)
        assert report["rules"] == "free" and report == unsharded(arguments)
    with pytest.raises(SliceError, match=r" free\.json:1: extends"):
        run_in_slices(["simulate", "--bot=greedy", "--rules-file=free.json"], 2)
    with pytest.raises(SliceError, match="none.json.*No such file"):
        run_in_slices(["simulate", "--bot=greedy", "--rules-file=none.json"], 2)


@pytest.mark.parametrize(
    ("flags", "reserved"),
    [
        (["simulate", "--bot=greedy"], 1),
        (["simulate", "--bot=greedy", "--threads=2"], 2),
        (["simulate", "--bot=greedy", "--threads", "2"], 2),
        (["simulate", "--bot=greedy", "--threads", "64"], 2),
        (["match", "--player=greedy", "--concurrency=2"], 2),
    ],
)
def test_a_slice_reserves_a_processor_for_each_thread_that_a_node_has(flags, reserved, monkeypatch):
    run = cluster._croupier

    def run_if_reserved(arguments, rule_files):
        if arguments[0] != "merge":
            assert ray.get_runtime_context().get_assigned_resources() == {"CPU": reserved}
        return run(arguments, rule_files)

    monkeypatch.setattr(cluster, "_croupier", run_if_reserved)
    arguments = [*flags, "--games=20", "--seed", "1"]
    assert run_in_slices(arguments, 2) == unsharded(arguments)


def test_wrong_usage_is_reported():
    with pytest.raises(SliceError, match="unknown bot"):
        run_in_slices(["simulate", "--bot", "nobody"], 2)
    for threads in ("--threads=many", "--threads=0", "--threads"):
        with pytest.raises(SliceError, match="--threads"):
            run_in_slices(["simulate", "--bot=greedy", threads], 2)
