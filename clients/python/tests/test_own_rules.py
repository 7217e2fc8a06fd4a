"""Rule files and real dice, through the client and the environments."""

import json
import shlex
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from croupier import CommandError, Engine, EngineDiedError, find_binary
from croupier.gymnasium_env import DiceEnv, DiceVectorEnv
from croupier.pettingzoo_env import DiceTableEnv

ONE_ROLL = {
    "name": "one roll",
    "rolls": 1,
    "rows": [{"name": "class", "face": 2}, {"name": "två\u2028par", "pays": "all"}],
}
FIVE_ROLLS = {"name": "five rolls", "extends": "yahtzee", "rolls": 5}


@pytest.fixture(
    params=["maxi_yatzy", "yatzy_forced", ONE_ROLL, FIVE_ROLLS, None],
    ids=["maxi", "forced", "one_roll", "five_rolls", "odd"],
)
def rules(request, odd_rules):
    return request.param or odd_rules


def test_a_game_with_real_dice_and_inline_rules_is_played_and_loaded(engine):
    state = engine.new_game(rules={**ONE_ROLL, "rolls": 2}, dealer="caller")["state"]
    assert state["dice"] == []
    with pytest.raises(CommandError, match="no_dice"):
        engine.hint()
    engine.roll(dice=(2, 2, 3, 5, 6))
    engine.roll(keep=[2, 2], dice=np.array([2, 2, 2, 2, 1]))
    engine.send(engine.hint()["best"])
    with pytest.raises(CommandError, match="invalid_value"):
        engine.score("två\u2028par", points=31)
    state = engine.score("två\u2028par", points=23)["state"]
    assert state["over"] and state["players"][0]["card"] == {"class": 8, "två\u2028par": 23}
    with Engine() as other:
        assert other.load(engine.log()["lines"])["state"]["players"] == state["players"]


def test_a_rule_file_is_a_flag_of_the_engine(odd_rules):
    with Engine("--rules-file", odd_rules) as engine:
        assert len(engine.new_game(rules="odd: one")["state"]["dice"]) == 6


def test_a_function_is_a_bot_under_a_rule_file(odd_rules):
    bot = """import croupier
croupier.run_bot(lambda state: {"cmd": "score", "row": min(state["open"])})"""
    player = "exec:" + shlex.join([sys.executable, "-c", bot])
    command = [find_binary(), "match", "--player", player, "--rules-file", odd_rules]
    report = json.loads(subprocess.check_output([*command, "--games", "3", "--json"]))
    assert (report["rules"], report["players"][0]["forfeits"]) == ("odd: one", 0)


def test_the_libraries_own_checks(rules):
    check_env(gymnasium.make("croupier/Dice-v0", rules=rules).unwrapped)
    api_test(DiceTableEnv(3, rules), num_cycles=200)
    seed_test(lambda: DiceTableEnv(2, rules))


def test_the_mask_is_just_the_actions_that_do_something(rules):
    env, chance, over = DiceEnv(rules), np.random.default_rng(1), False
    seen, _ = env.reset(seed=1)
    while not over:
        action, mask = chance.integers(env.action_space.n), env.action_masks()
        after, _, over, _, _ = env.step(action)
        assert mask[action] == (after != seen).any()
        seen = after


@pytest.mark.parametrize(
    ("name", "holds", "actions", "size"),
    [
        ("kiriki", 31, 44, 32),
        ("yatzy", 31, 46, 36),
        ("yatzy_saved", 31, 46, 37),
        ("maxi_yatzy", 63, 83, 48),
    ],
)
def test_the_spaces_follow_the_rules(name, holds, actions, size):
    env = DiceEnv(name)
    assert (env.holds, env.action_space.n, env.observation_space.shape) == (holds, actions, (size,))


def test_each_seat_sees_its_own_card_and_saved_rolls_first(odd_rules):
    env = DiceTableEnv(3, odd_rules)
    env.reset(seed=1)
    pair = env.observe("player_0")["observation"][7]
    env.step(env.holds)
    first, second = (env.observe(agent)["observation"] for agent in env.agents[:2])
    assert pair > 0 and first[11] == second[19] == pair
    assert (list(first[-3:]), list(second[-3:])) == ([1, 0, 0], [0, 0, 1])


def test_a_path_and_an_object_give_the_same_games(odd_rules, tmp_path):
    wide = tmp_path / "wide.json"
    wide.write_text(odd_rules.read_text("utf-8"), "utf-16")
    forms = [odd_rules, str(wide), json.loads(odd_rules.read_bytes())]
    envs = [gymnasium.make_vec("croupier/Dice-v0", 2, rules=form) for form in forms]
    for env in envs:
        env.reset(seed=1)
    for action in [62, 63, 64, 65, 66, 0, 32]:
        first, *others = (env.step([action] * 2)[0].tolist() for env in envs)
        assert others == [first, first]


def test_regret_and_points_add_up_to_best_play_with_six_dice(odd_rules):
    solved = json.loads(
        subprocess.check_output([find_binary(), "solve", "--rules-file", odd_rules, "--json"])
    )
    env, chance = DiceVectorEnv(400, odd_rules, regret=True), np.random.default_rng(1)
    _, info = env.reset(seed=1)
    points, playing = np.zeros(400), np.ones(400, bool)
    while playing.any():
        masks = info["action_mask"]
        _, rewards, over, _, info = env.step((chance.random(masks.shape) * masks).argmax(axis=1))
        assert info["regret_exact"].all()
        points += (rewards + info["regret"]) * playing
        playing &= ~over
    assert abs(points.mean() - solved["expected"]) < 4 * points.std() / 20


def test_a_regret_that_is_an_estimate_says_so():
    env = DiceEnv("maxi_yatzy", regret=True)
    env.reset(seed=1)
    *_, info = env.step(env.holds + env.rows.index("maxi_yatzy"))
    assert info["regret"] > 0 and not info["regret_exact"]


def test_wrong_rules_are_named(tmp_path):
    wrong = {"name": "wrong", "extends": "yatzy", "dice": 7}
    with pytest.raises(CommandError, match="invalid_rules"):
        DiceEnv(wrong)
    file = tmp_path / "wrong.json"
    with pytest.raises(EngineDiedError, match="wrong.json"):
        DiceEnv(file)
    file.write_text(json.dumps(wrong, indent=1))
    with pytest.raises(EngineDiedError, match="wrong.json:4: dice"):
        DiceEnv(file)
