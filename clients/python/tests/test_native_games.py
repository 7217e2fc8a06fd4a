"""The native environments, held against an engine process."""

import copy
import json
import pickle
import subprocess

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from pettingzoo.test import api_test, render_test
from test_own_rules import FIVE_ROLLS, ONE_ROLL

from croupier import CommandError, find_binary
from croupier.arrays import action_mask_of, command_of, observation_of
from croupier.dice_tables import HOLDS, DiceTables
from croupier.gymnasium_env import DiceEnv, DiceVectorEnv
from croupier.pettingzoo_env import DiceTableEnv

# Its turns grow longer than those that are worked out at once.
SAVING = {
    "name": "saving",
    "rolls": 4,
    "saved_rolls": True,
    "bonus": {"threshold": 20, "points": 9},
    "rows": [{"name": f"of {face}", "face": face} for face in range(1, 6)],
}
LAST_ROWS = {"cards": [dict.fromkeys(["ones", "twos", "threes", "fours", "fives"], 0)]}
LAST_ROWS["cards"][0] |= {"sixes": 24}


@pytest.fixture(
    params=["kiriki", "yahtzee", "yatzy_forced", ONE_ROLL, FIVE_ROLLS, SAVING, None],
    ids=["kiriki", "yahtzee", "forced", "one_roll", "five_rolls", "saving", "odd"],
)
def rules(request, odd_rules):
    return request.param or json.loads(odd_rules.read_bytes())


def first_game_seed(seed):
    return int(np.random.default_rng(seed).integers(2**63))


def any_legal(masks, chance):
    return (chance.random(masks.shape) * masks).argmax(axis=-1)


def assert_same(first, second):
    assert data_equivalence(first, second, exact=True), (first, second)


def test_a_seed_gives_the_games_that_it_gave_through_the_pipe(rules):
    count, chance, seeds = 6, np.random.default_rng(1), np.random.default_rng(7)
    env, tables = DiceVectorEnv(count, rules, regret=True), DiceTables(count, rules)
    seen, info = env.reset(seed=7)
    tables.advance([tables.start(table, seeds) for table in range(count)])
    over, totals, games = np.zeros(count, bool), np.zeros(count), 0
    while games < 3 * count:
        assert_same((seen, info["action_mask"]), (tables.observations(), tables.masks(seen)))
        masks, wild = info["action_mask"], chance.integers(env.single_action_space.n, size=count)
        actions = np.where(chance.random(count) < 0.2, wild, any_legal(masks, chance))
        regrets, lines = tables.regrets(actions.tolist()), tables.moves(actions.tolist())
        for table in np.flatnonzero(over):
            lines[table], totals[table] = tables.start(table, seeds), 0
        tables.advance(lines)
        illegal = (masks[np.arange(count), actions] == 0) & ~over
        seen, rewards, over, _, info = env.step(actions)
        totals += rewards
        games += over.sum()
        assert totals.tolist() == [state.players[0].total for state in tables.states]
        assert over.tolist() == [state.seat is None for state in tables.states]
        assert_same(
            (info["regret"], info["illegal"], info["total"]), (regrets, illegal, totals.astype(int))
        )


def assert_values_are_the_hints(info, hint):
    def effect(move):
        if move["cmd"] == "score":
            return move["row"]
        hold, dice = move["hold"], hint["state"]["dice"]
        held = hold if isinstance(hold, list) else [hold >> place & 1 for place in range(len(dice))]
        return tuple(sorted(die for die, is_held in zip(dice, held, strict=True) if is_held))

    by_effect = {effect(option["move"]): option["value"] for option in hint["options"]}
    moves = [command_of(action, hint["state"]) for action in range(len(info["action_mask"]))]
    assert info["action_values"].tolist() == [by_effect.get(effect(own), -np.inf) for own in moves]
    assert effect(moves[info["best_action"]]) == effect(hint["best"])
    assert info["action_values_exact"] == hint["exact"]


def follow(engine, env, seed, seat=0, moves=1000, **new_game):
    """Plays one game in both, and returns its last state and its rewards."""
    seen, info = env.reset(seed=seed)
    state = engine.new_game(seed=first_game_seed(seed), **new_game)["state"]
    chance, rewards = np.random.default_rng(seed), []
    while not state["over"] and len(rewards) < moves:
        assert_same((seen, info["action_mask"]), (observation_of(state), action_mask_of(state)))
        assert_values_are_the_hints(info, engine.hint())
        is_good = chance.random() < 0.5
        action = info["best_action"] if is_good else any_legal(info["action_mask"], chance)
        seen, reward, over, _, info = env.step(action)
        state = engine.send(command_of(action, state))["state"]
        rewards.append(reward)
        assert over == state["over"]
    assert_same(seen, observation_of(state, seat))
    return state, rewards


def test_action_values_are_those_of_a_hint(engine, rules):
    env = DiceEnv(rules, action_values=True)
    for seed in range(8):
        follow(engine, env, seed, rules=rules)


def test_values_that_are_estimates_say_so(engine):
    env = DiceEnv("maxi_yatzy", action_values=True)
    assert not env.reset(seed=1)[1]["action_values_exact"]
    follow(engine, env, 1, moves=12, rules="maxi_yatzy")


def test_the_best_actions_of_a_batch_earn_what_was_promised():
    env = DiceVectorEnv(2000, action_values=True)
    _, info = env.reset(seed=1)
    promised, totals = info["action_values"].max(axis=1), np.full(2000, -1)
    while (totals < 0).any():
        _, _, over, _, info = env.step(info["best_action"])
        assert not info["regret"].any() and not info["illegal"].any()
        totals = np.where(over & (totals < 0), info["total"], totals)
    assert abs((totals - promised).mean()) < 4 * totals.std() / 2000**0.5


def test_opponents_play_as_at_a_table_and_a_win_is_the_reward(engine):
    env = DiceEnv(action_values=True, opponents=["easy", "greedy"], seat=1)
    players, prizes = [{"bot": "easy"}, {}, {"bot": "greedy"}], set()
    for seed in range(30):
        state, rewards = follow(engine, env, seed, seat=1, players=players)
        assert not any(rewards[:-1])
        assert rewards[-1] == (1 in state["winners"]) / len(state["winners"])
        prizes.add(rewards[-1])
        if prizes >= {0, 1}:
            return
    pytest.fail("the learner never both won and lost")


def test_points_may_be_the_reward_against_opponents(engine):
    env = DiceEnv(action_values=True, opponents=["medium"], reward="points")
    state, rewards = follow(engine, env, 1, players=[{}, {"bot": "medium"}])
    assert sum(rewards) == state["players"][0]["total"]
    assert_same(observation_of(state, alone=True), observation_of(state)[:32])


def test_a_game_starts_from_a_position_whose_points_are_no_reward(engine):
    position = LAST_ROWS | {"dice": [1, 2, 3, 4, 6], "rolls_left": 1}
    env = DiceEnv(action_values=True, position=position)
    for seed in range(2):
        state, rewards = follow(engine, env, seed, position=position)
        assert sum(rewards) == state["players"][0]["total"] - 24


def test_every_game_leaves_one_log_that_replays(tmp_path):
    env, chance = DiceVectorEnv(3, opponents=["greedy"], log_dir=tmp_path), np.random.default_rng(1)
    (_, info), totals = env.reset(seed=1), []
    while len(totals) < 5:
        _, _, over, _, info = env.step(any_legal(info["action_mask"], chance))
        totals += info["total"][over].tolist()
    ends = [json.loads(log.read_text().splitlines()[-1]) for log in sorted(tmp_path.iterdir())]
    assert [end["totals"][0] for end in ends] == totals
    env.reset()
    before = len(list(tmp_path.iterdir()))
    env.step([0] * 3)
    env.close()
    assert len(list(tmp_path.iterdir())) == before + 3
    subprocess.run([find_binary(), "replay", *tmp_path.iterdir()], capture_output=True, check=True)


def test_a_log_that_cannot_be_written_waits_and_holds_up_the_next_call(tmp_path):
    folder = tmp_path / "logs"
    env, twin = (DiceVectorEnv(1, max_episode_steps=1, log_dir=own) for own in [folder, None])
    assert_same(env.reset(seed=1), twin.reset(seed=1))
    folder.rmdir()
    folder.touch()
    assert_same(env.step([0]), twin.step([0]))
    for call in [lambda: env.step([0]), env.reset]:
        with pytest.raises(OSError, match="logs"):
            call()
    folder.unlink()
    assert_same(env.step([0]), twin.step([0]))
    [log] = folder.iterdir()
    header, step = map(json.loads, log.read_text().splitlines())
    assert (header["type"], step["move"]["cmd"]) == ("header", "roll")


def test_the_text_shows_the_card_and_the_dice(capsys):
    env = gymnasium.make("croupier/Dice-v0", render_mode="ansi", position=LAST_ROWS)
    seen, _ = env.reset(seed=1)
    assert ["6s", "24"] in [line.split()[:2] for line in env.render().splitlines()]
    assert ", ".join(str(int(die)) for die in seen[:5]) in env.render()
    vector = gymnasium.make_vec("croupier/Dice-v0", 2, render_mode="ansi", position=LAST_ROWS)
    vector.reset(seed=[2, 1])
    assert vector.render()[0] != vector.render()[1] == env.render()
    DiceEnv(render_mode="human", position=LAST_ROWS).reset(seed=1)
    assert capsys.readouterr().out == env.render() + "\n"


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_as_its_original_does(clone, odd_rules, tmp_path):
    file = tmp_path / "rules.json"
    file.write_bytes(odd_rules.read_bytes())
    options = {"action_values": True, "opponents": ["easy"], "max_episode_steps": 45}
    envs = [DiceVectorEnv(4, file, **options), DiceVectorEnv(2, position=LAST_ROWS)]
    file.unlink()
    for env in envs:
        chance = np.random.default_rng(1)
        plan = chance.integers(env.single_action_space.n, size=(400, env.num_envs))
        clone(env).reset(seed=1)
        env.reset(seed=1)
        for start in range(0, 400, 40):
            other = clone(env)
            expected = [env.step(actions) for actions in plan[start : start + 40]]
            assert_same([other.step(actions) for actions in plan[start : start + 40]], expected)


def test_a_single_game_and_a_table_of_several_seats_are_copied_too():
    single = gymnasium.make("croupier/Dice-v0")
    single.reset(seed=1)
    copies = [copy.deepcopy(single), pickle.loads(pickle.dumps(single)), single]
    first, *others = ((own.step(0), own.reset()) for own in copies)
    assert_same(others, [first, first])

    env = DiceTableEnv(3)
    env.reset(seed=1)
    env.step(HOLDS)
    for other in [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env]:
        assert_same(other.last(), env.last())
        other.step(0)
        assert other.observe("player_1")["observation"][5] == 1


def test_seed_lists_reset_masks_and_step_limits_work_as_in_gymnasiums_own_vector():
    ours, theirs = (
        gymnasium.make_vec("croupier/Dice-v0", 3, mode, max_episode_steps=36)
        for mode in ["vector_entry_point", "sync"]
    )
    ours = RecordEpisodeStatistics(ours)
    seen, info = ours.reset(seed=[5, 3, 9])
    assert_same(seen, theirs.reset(seed=[5, 3, 9])[0])
    chance, ends = np.random.default_rng(1), np.zeros(2, int)
    for step in range(300):
        if step % 70 == 69:
            mask, seeds = np.array([True, False, True]), [None, 1, step]
            seen, info = ours.reset(seed=seeds, options={"reset_mask": mask})
            assert_same(seen, theirs.reset(seed=seeds, options={"reset_mask": mask})[0])
        actions = any_legal(info["action_mask"], chance)
        *result, info = ours.step(actions)
        assert_same(result, list(theirs.step(actions)[:4]))
        ends += [result[2].sum(), result[3].sum()]
        if "episode" in info:
            assert (info["episode"]["r"] == info["total"])[info["_episode"]].all()
    assert ends.all()


def test_a_policy_that_repeats_illegal_actions_is_cut_short():
    env, table = DiceEnv(), DiceTableEnv(1)
    env.reset(seed=1)
    seen, *_, info = env.step(HOLDS)
    assert not info["illegal"]
    for tries in range(1, 33):
        after, reward, over, cut_short, info = env.step(HOLDS)
        assert (after == seen).all() and info["illegal"] and not reward and not over
        assert cut_short == (tries == 32)
    with pytest.raises(ResetNeeded):
        env.step(0)

    table.reset(seed=1)
    flags = []
    for step, _ in enumerate(table.agent_iter(1000)):
        *_, cut_short, info = table.last()
        flags.append(info["illegal"])
        table.step(None if cut_short else step % 2)
    assert flags == [False] * 3 + [True] * 63


def test_the_libraries_own_checks_with_every_option(tmp_path):
    options = {"action_values": True, "render_mode": "ansi", "log_dir": tmp_path}
    check_env(gymnasium.make("croupier/Dice-v0", opponents=["medium"], **options).unwrapped)
    api_test(DiceTableEnv(2, max_episode_steps=50, **options), num_cycles=200)
    render_test(DiceTableEnv)


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"num_envs": 0}, ValueError, "at least 1"),
        ({"num_envs": 10**9}, ValueError, "1 to 1000000 games"),
        ({"opponents": "medium"}, TypeError, "list of bots"),
        ({"opponents": ["medum"]}, CommandError, "medium"),
        ({"opponents": ["easy"] * 6}, CommandError, "1 to 6"),
        ({"seat": 1}, ValueError, "from 0 to 0"),
        ({"reward": "win"}, ValueError, "needs opponents"),
        ({"reward": "score"}, ValueError, '"points" or "win"'),
        ({"position": {"cards": [{"ones": 9}]}}, CommandError, "ones cannot hold 9"),
        ({"render_mode": "rgb_array"}, ValueError, "ansi"),
        ({"max_episode_steps": 0}, ValueError, "at least 1"),
        ({"log_dir": __file__}, OSError, "it is a file"),
        (
            {
                "rules": ONE_ROLL,
                "opponents": ["easy"],
                "position": {"cards": [{"class": 2, "två\u2028par": 9}, {}]},
            },
            ValueError,
            "no move to make",
        ),
    ],
)
def test_a_wrong_option_is_named(options, error, words):
    with pytest.raises(error, match=words):
        DiceVectorEnv(**{"num_envs": 1} | options)


def test_a_wrong_call_is_named_and_changes_nothing():
    env, twin = (DiceVectorEnv(2, max_episode_steps=1) for _ in range(2))
    with pytest.raises(ResetNeeded):
        env.step([0, 0])
    with pytest.raises(ResetNeeded):
        env.reset(options={"reset_mask": np.array([True, False])})
    for own in env, twin:
        own.reset(seed=1)
        own.step([0, 0])
    for actions in [[0], [0, 44], [-1, 0], [0.5, 0], [[0, 0]], None]:
        with pytest.raises((ValueError, TypeError), match="action"):
            env.step(actions)
    with pytest.raises(ValueError, match="when you make"):
        env.reset(options={"position": LAST_ROWS})
    with pytest.raises(ValueError, match="2 seeds"):
        env.reset(seed=[1])
    with pytest.raises(ValueError, match="2 booleans"):
        env.reset(seed=2, options={"reset_mask": [0, 1]})
    assert_same(env.step(np.zeros(4, np.uint8)[::2]), twin.step([0, 0]))


def test_a_state_that_has_no_arrays_is_named(engine):
    with pytest.raises(ValueError, match="dice game"):
        observation_of(engine.new_game("words")["state"])
    state = engine.new_game(dealer="caller")["state"]
    with pytest.raises(ValueError, match="no dice"):
        observation_of(state)
    with pytest.raises(ValueError, match="from 0 to 43"):
        command_of(-1, state)
