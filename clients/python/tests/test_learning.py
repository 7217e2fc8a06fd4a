import os
import subprocess
import sys
from pathlib import Path

import gymnasium
import pytest

import croupier.gymnasium_env  # noqa: F401


def test_the_example_learns_and_plays_a_match(tmp_path):
    example = Path(__file__).parents[1] / "examples/train.py"
    command = [sys.executable, example, "--steps", "500", "--games", "40"]
    # On a busy machine, more threads only wait for each other.
    settings = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    report = subprocess.check_output(command, cwd=tmp_path, env=settings, text=True)
    heads, net, medium = (line.split() for line in report.splitlines()[2:5])
    assert heads[-3:] == ["Lost", "Luck-free", "Forfeits"] and medium[0] == "medium"
    assert float(net[-5]) < float(medium[-5]) and net[-1] == "0"


def test_a_maskable_ppo_runs_unchanged():
    """It needs PyTorch, so it runs only after `pip install sb3-contrib`."""
    library = pytest.importorskip("sb3_contrib")
    env = gymnasium.make("croupier/Dice-v0")
    model = library.MaskablePPO("MlpPolicy", env, seed=1).learn(4096)
    assert model.num_timesteps == 4096
    # With no illegal action, a game is at most three moves a row, and a few repeats.
    assert all(13 <= episode["l"] <= 48 and episode["r"] > 0 for episode in model.ep_info_buffer)
    assert len(model.ep_info_buffer) > 80
