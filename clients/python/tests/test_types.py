"""A generator may rename a type when the schema grows. Those of release 0.1.0 must stay."""

import subprocess
import sys
from pathlib import Path

import pytest

from croupier import commands, events

IN_BOTH = """
Adjustment AdjustmentReason ChallengeMove ChallengeOutcome Config DiceBot DiceHeaderLine DiceMove
DiceOutcome DicePosition DiceRules DiceSeat Direction EndLine ExchangeMove ExchangeOutcome Face
FormedWord Game HintLine Letter Lexicon LogLine Move MoveLine Objective Outcome PassMove PassOutcome
PlaceMove PlaceOutcome Recorded RollMove RollOutcome Row ScoreMove ScoreOutcome Seed Square
StartField UndoLine Viewer WordsBot WordsHeaderLine WordsMove WordsOutcome WordsPosition WordsSeat
"""
IN_COMMANDS = """
ChallengeCommand CloseCommand Command ExchangeCommand HelloCommand HighScoresCommand HintCommand
Hold HoldItem LoadCommand LogCommand MovesCommand NameScoreCommand NewDiceGameCommand
NewWordsGameCommand PassCommand PlaceCommand PlayersCommand QuitCommand RollCommand RulesCommand
ScoreCommand StateCommand StepCommand Tile UndoCommand
"""
IN_EVENTS = """
ByeEvent ChallengeMoveCommand ChallengedEvent ClosedEvent DiceEndReason DiceOffer DicePlayer
DiceRulesEvent DiceState ErrorCode ErrorEvent Event ExchangeMoveCommand ExchangedEvent Games
Handicap HelloEvent HighScore HighScoresEvent HintEvent HintOption Labels LegalMove Limits
LoadedEvent LogEvent MoveCommand MovesEvent PassMoveCommand PassedEvent PlaceMoveCommand PlacedEvent
PlayerRecord PlayersEvent PreviewEvent Rank RollMoveCommand RolledEvent RowInfo ScoreMoveCommand
ScoredEvent Section StartedEvent State StateEvent Step UndoneEvent WordsEndReason WordsOffer
WordsPlayer WordsRulesEvent WordsState
"""

PROGRAM = """
from croupier import Engine, Job, commands, events

def released(engine: Engine) -> tuple[events.State, float]:
    hint: events.HintEvent = engine.hint(top=1)
    roll: commands.RollCommand = {"cmd": "roll", "keep": [6]}
    engine.batch([roll, hint["best"]])
    return engine.load(engine.log()["lines"])["state"], hint["options"][0]["value"]

def released_with_shared_fields(engine: Engine, where: dict[str, str]) -> events.ScoredEvent:
    engine.new_game("dice", **where)
    engine.roll(0, **where)
    return engine.score("ones", **where)

def real_dice(engine: Engine) -> events.ScoredEvent:
    rules: commands.RuleFile = {"name": "ours", "rows": [{"name": "sum", "pays": "all"}]}
    engine.new_game(rules=rules, dealer="caller")
    engine.roll(dice=(3, 3, 3, 5, 6))
    return engine.score("sum", points=20)

def names_go_back(engine: Engine, state: events.DiceState) -> events.StartedEvent:
    seat: commands.DiceSeat = {"bot": state["players"][0]["bot"]}
    brief: commands.RollCommand = {"cmd": "roll", "state": False}
    engine.send(brief)
    return engine.new_game(engine.tables()["tables"][0]["game"], players=[seat])

async def jobs(engine: Engine) -> tuple[events.MoveCommand, list[events.Decision]]:
    job: Job[events.HintResult] = engine.start_hint()
    return (job.so_far or await job)["best"], engine.start_review().result()["decisions"]
"""


@pytest.mark.parametrize(
    ("module", "own"), [(commands, IN_COMMANDS), (events, IN_EVENTS)], ids=["commands", "events"]
)
def test_every_released_name_is_still_there(module, own):
    assert [name for name in (IN_BOTH + own).split() if not hasattr(module, name)] == []


def test_a_typed_program_passes_mypy(tmp_path):
    program = tmp_path / "program.py"
    program.write_text(PROGRAM)
    subprocess.run(
        [sys.executable, "-m", "mypy", program], cwd=Path(__file__).parents[1], check=True
    )
