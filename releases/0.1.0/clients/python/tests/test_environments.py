import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from croupier import CommandError
from croupier.dice_tables import HOLDS
from croupier.gymnasium_env import DiceEnv, DiceVectorEnv
from croupier.pettingzoo_env import DiceTableEnv


@pytest.mark.parametrize("rules", ["kiriki", "yahtzee", "yatzy"])
def test_gymnasiums_own_check(rules):
    check_env(gymnasium.make("croupier/Dice-v0", rules=rules).unwrapped)


def test_pettingzoos_own_checks():
    api_test(DiceTableEnv(seats=3), num_cycles=200)
    seed_test(DiceTableEnv)


def test_bad_rules_and_actions_are_named():
    with pytest.raises(CommandError, match="yahtzee"):
        DiceEnv("yahtze")
    env = DiceEnv()
    env.reset()
    with pytest.raises(ValueError, match="from 0 to 43"):
        env.step(-1)


def test_the_mask_is_just_the_actions_that_do_something():
    env, chance, over = DiceEnv(), np.random.default_rng(1), False
    seen, _ = env.reset(seed=1)
    while not over:
        action, mask = chance.integers(env.action_space.n), env.action_masks()
        after, _, over, _, _ = env.step(action)
        assert mask[action] == (after != seen).any()
        seen = after
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_regret_accounts_for_the_points_short_of_best_play():
    env, chance = DiceVectorEnv(400, regret=True), np.random.default_rng(1)
    _, info = env.reset(seed=1)
    points, playing = np.zeros(400), np.ones(400, bool)
    while playing.any():
        masks = info["action_mask"]
        _, rewards, over, _, info = env.step((chance.random(masks.shape) * masks).argmax(axis=1))
        assert (info["regret"] >= 0).all()
        points += (rewards + info["regret"]) * playing
        playing &= ~over
    assert abs(points.mean() - 248.71) < 4 * points.std() / 20


def test_a_finished_game_starts_again_and_its_rewards_were_its_total():
    env = gymnasium.make_vec("croupier/Dice-v0", 3, rules="yahtzee_plain")
    env.reset(seed=1)
    steps = [env.step([HOLDS + row] * 3) for row in range(13)]
    assert (sum(step[1] for step in steps) == steps[-1][0][:, -13:].sum(axis=1)).all()
    assert steps[-1][2].all() and not steps[-2][2].any()
    seen, rewards, over, _, _ = env.step([0] * 3)
    assert (seen[:, -13:] == -1).all() and not rewards.any() and not over.any()
