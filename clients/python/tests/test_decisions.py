"""`simulate --decisions`, as NumPy reads it."""

import itertools
import json
import subprocess

import numpy as np
import pytest

from croupier import find_binary

SUMS = ["total", "upper_sum", "bonus", "upper_total", "lower_total", "extra"]


def simulate(path, *flags):
    command = [find_binary(), "simulate", "--seed=1", "--json", f"--decisions={path}", *flags]
    return json.loads(subprocess.check_output(command))


def state_of(record, rules, bot, rows):
    def player(seat):
        card = [None if points < 0 else points for points in record["card"][seat].tolist()]
        return {
            "name": f"Computer {seat + 1}",
            "bot": bot,
            "assisted": False,
            "card": dict(zip(rows, card, strict=True)),
            **{name: record[name][seat] for name in [*SUMS, "saved_rolls"]},
        }

    own = ["seat", "moves_made", "turn", "dice", "held", "rolls_left"]
    return {
        **{"game": "dice", "rules": rules, "ranked": False},
        **{"over": False, "winners": [], "end_reason": None},
        **{name: record[name].tolist() for name in own},
        "open": {row: own for row, own in zip(rows, record["open"], strict=True) if own >= 0},
        "players": [player(seat) for seat in range(len(record["card"]))],
    }


def check_moves(record, decision, rows):
    dice = decision["state"]["dice"]
    holds = [[bool(bits >> place & 1) for place in range(len(dice))] for bits in range(63)]
    moves = [{"cmd": "roll", "hold": hold} for hold in holds[: 2 ** len(dice) - 1]]
    moves += [{"cmd": "score", "row": row} for row in rows]
    assert moves[record["action"]] == decision["move"]
    assert moves[record["best"]] == decision["options"][0]["move"]

    def effect(move):
        return move.get("row") or tuple(sorted(itertools.compress(dice, move["hold"])))

    values = {effect(option["move"]): option["value"] for option in decision["options"]}
    expected = np.float32([values.get(effect(move), -np.inf) for move in moves])
    np.testing.assert_array_equal(record["action_values"], expected)


@pytest.mark.parametrize(
    ("rules", "bot", "seats"),
    [
        ("kiriki", "optimal", 1),
        ("yahtzee", "random", 3),
        ("maxi_yatzy", "greedy", 2),
        ("odd: one", "easy", 6),
    ],
)
def test_the_array_has_all_that_the_json_has(tmp_path, odd_rules, rules, bot, seats):
    games = 1 if rules == "maxi_yatzy" else 20
    flags = [f"--rules-file={odd_rules}", f"--rules={rules}", f"--bot={bot}", f"--seats={seats}"]
    lines, array = tmp_path / "decisions.jsonl", tmp_path / "decisions.npy"
    report = simulate(lines, *flags, f"--games={games}")
    assert simulate(array, *flags, f"--games={games}") == report

    records = np.load(array, mmap_mode="r")
    assert records["rules"].dtype.names + records["bot"].dtype.names == (rules, bot)
    assert records["seed"].flags.aligned and records["action_values"].flags.aligned
    rows = records["rows"].dtype.names
    for record, line in zip(records, lines.read_bytes().splitlines(), strict=True):
        decision = json.loads(line)
        for player in decision["state"]["players"]:
            player.setdefault("saved_rolls", 0)
        assert state_of(record, rules, bot, rows) == decision["state"]
        assert (record["game"], str(record["seed"])) == (decision["game"], decision["seed"])
        assert record["exact"] == decision["exact"]
        check_moves(record, decision, rows)
    assert set(records["game"]) == set(range(games))


def test_slices_on_any_threads_add_up_to_the_whole(tmp_path):
    def records(*flags):
        simulate(tmp_path / "part.npy", "--bot=greedy", "--games=700", *flags)
        return np.load(tmp_path / "part.npy").tobytes()

    halves = [records(f"--shard={half}/2", "--threads=1") for half in (1, 2)]
    assert b"".join(halves) == records("--threads=3")
