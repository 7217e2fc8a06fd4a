# Generated from the schema by generate.sh.

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


Viewer: TypeAlias = int | Literal["public"]


DiceRules: TypeAlias = str


RowOrder: TypeAlias = Literal["free", "forced"]


class BonusRule(TypedDict):
    threshold: int
    points: int


Again: TypeAlias = Literal["repeat", "free_joker", "forced_joker"]


Needs: TypeAlias = str | list[str]


DiceSum: TypeAlias = Literal["all", "matched"]


Dealer: TypeAlias = Literal["seed", "caller"]


Seed: TypeAlias = int | str


DiceBot: TypeAlias = Literal["random", "greedy", "easy", "medium", "optimal", "champion"]


Row: TypeAlias = str


Face: TypeAlias = int


WordsBot: TypeAlias = Literal["random", "greedy", "static", "champion"]


ChallengeRule: TypeAlias = Literal["single", "double", "five_point", "ten_point"]


class Square(TypedDict):
    x: int
    y: int


Game: TypeAlias = Literal["dice", "words"]


Objective: TypeAlias = Literal["score", "win", "target"]


RecordFormat: TypeAlias = Literal["log", "gcg"]


class HintLine(TypedDict):
    type: Literal["hint"]
    seat: int


class UndoLine(TypedDict):
    type: Literal["undo"]
    seat: int
    moves: int


class SeedLine(TypedDict):
    type: Literal["seed"]
    seed: Seed
    after: int


class EndLine(TypedDict):
    type: Literal["end"]
    totals: list[int]
    winners: list[int]


class Lexicon(TypedDict):
    name: str
    digest: str


class Letter(TypedDict):
    name: str
    value: int
    count: int
    show: str


Fold = TypedDict(
    "Fold",
    {
        "from": str,
        "to": str,
    },
)


class StartField(TypedDict):
    x: int
    y: int
    flexible: bool


class RollMove(TypedDict):
    cmd: Literal["roll"]
    hold: list[bool]
    dice: NotRequired[list[Face] | None]


class ScoreMove(TypedDict):
    cmd: Literal["score"]
    row: Row
    points: NotRequired[int | None]
    extra: NotRequired[int | None]
    rolls_left: NotRequired[int | None]


DiceMove: TypeAlias = RollMove | ScoreMove


class ExchangeMove(TypedDict):
    cmd: Literal["exchange"]
    letters: NotRequired[str | None]
    count: NotRequired[int | None]
    elapsed_ms: NotRequired[int | None]


class PassMove(TypedDict):
    cmd: Literal["pass"]
    elapsed_ms: NotRequired[int | None]


class ChallengeMove(TypedDict):
    cmd: Literal["challenge"]
    upheld: NotRequired[bool | None]
    elapsed_ms: NotRequired[int | None]


class RackMove(TypedDict):
    cmd: Literal["rack"]
    seat: int
    letters: NotRequired[str | None]


Direction: TypeAlias = Literal["across", "down"]


class ResignationMove(TypedDict):
    cmd: Literal["resign"]


ResignMove: TypeAlias = ResignationMove


class RollOutcome(TypedDict):
    before: list[Face]
    dice: list[Face]
    rolls_left: int
    hold_inferred: NotRequired[bool | None]


class ScoreOutcome(TypedDict):
    dice: list[Face]
    points: int
    bonus: int
    extra: int
    repeat: bool
    total: int


class FormedWord(TypedDict):
    word: str
    x: int
    y: int
    dir: Direction
    points: int


class ExchangeOutcome(TypedDict):
    count: int
    drawn: NotRequired[str | None]


class PassOutcome(TypedDict):
    pauses: int


class ChallengeOutcome(TypedDict):
    against: int
    upheld: bool
    unknown: list[str]
    total: int
    bonus: NotRequired[int | None]
    turn_lost: NotRequired[bool | None]


class RackOutcome(TypedDict):
    known: int


class Forfeit(TypedDict):
    cause: str
    message: str


AdjustmentReason: TypeAlias = Literal["challenge", "time", "racks", "slip"]


HoldItem: TypeAlias = int


Hold: TypeAlias = list[bool] | list[HoldItem] | int


class Tile(TypedDict):
    x: int
    y: int
    letter: str
    blank: NotRequired[bool | None]


class HelloCommand(TypedDict):
    cmd: Literal["hello"]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class StateCommand(TypedDict):
    cmd: Literal["state"]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class HintCommand(TypedDict):
    cmd: Literal["hint"]
    objective: NotRequired[Objective | None]
    target: NotRequired[int | None]
    top: NotRequired[int | None]
    effort: NotRequired[int | None]
    candidates: NotRequired[int | list[str | dict[str, Any]] | None]
    plies: NotRequired[int | None]
    known: NotRequired[str | None]
    time_ms: NotRequired[int | None]
    background: NotRequired[bool | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class ReviewCommand(TypedDict):
    cmd: Literal["review"]
    objective: NotRequired[Objective | None]
    target: NotRequired[int | None]
    top: NotRequired[int | None]
    effort: NotRequired[int | None]
    candidates: NotRequired[int | list[str | dict[str, Any]] | None]
    plies: NotRequired[int | None]
    known: NotRequired[str | None]
    time_ms: NotRequired[int | None]
    background: NotRequired[bool | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class PollCommand(TypedDict):
    cmd: Literal["poll"]
    job: int
    wait_ms: NotRequired[int | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class CancelCommand(TypedDict):
    cmd: Literal["cancel"]
    job: int
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class MovesCommand(TypedDict):
    cmd: Literal["moves"]
    top: NotRequired[int | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class StepCommand(TypedDict):
    cmd: Literal["step"]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]
    seat: NotRequired[int | None]
    moves_made: NotRequired[int | None]


class UndoCommand(TypedDict):
    cmd: Literal["undo"]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]
    seat: NotRequired[int | None]
    moves_made: NotRequired[int | None]


class RedoCommand(TypedDict):
    cmd: Literal["redo"]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]
    seat: NotRequired[int | None]
    moves_made: NotRequired[int | None]


class ResignCommand(TypedDict):
    cmd: Literal["resign"]
    seat: NotRequired[int | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]
    moves_made: NotRequired[int | None]


class LogCommand(TypedDict):
    cmd: Literal["log"]
    format: NotRequired[RecordFormat | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class TablesCommand(TypedDict):
    cmd: Literal["tables"]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class NameScoreCommand(TypedDict):
    cmd: Literal["name_score"]
    seat: int
    name: str
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class PlayersCommand(TypedDict):
    cmd: Literal["players"]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class CloseCommand(TypedDict):
    cmd: Literal["close"]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class QuitCommand(TypedDict):
    cmd: Literal["quit"]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class RollCommand(TypedDict):
    cmd: Literal["roll"]
    hold: NotRequired[Hold | None]
    keep: NotRequired[list[Face] | None]
    dice: NotRequired[list[Face] | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]
    seat: NotRequired[int | None]
    moves_made: NotRequired[int | None]


class ScoreCommand(TypedDict):
    cmd: Literal["score"]
    row: Row
    points: NotRequired[int | None]
    extra: NotRequired[int | None]
    rolls_left: NotRequired[int | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]
    seat: NotRequired[int | None]
    moves_made: NotRequired[int | None]


class PlaceCommand(TypedDict):
    cmd: Literal["place"]
    x: NotRequired[int | None]
    y: NotRequired[int | None]
    dir: NotRequired[Direction | None]
    word: NotRequired[str | None]
    blanks: NotRequired[list[int] | None]
    tiles: NotRequired[list[Tile] | None]
    notation: NotRequired[str | None]
    preview: NotRequired[bool | None]
    points: NotRequired[int | None]
    elapsed_ms: NotRequired[int | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]
    seat: NotRequired[int | None]
    moves_made: NotRequired[int | None]


class ExchangeCommand(TypedDict):
    cmd: Literal["exchange"]
    letters: str
    count: NotRequired[None]
    elapsed_ms: NotRequired[int | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]
    seat: NotRequired[int | None]
    moves_made: NotRequired[int | None]


class ExchangeCountCommand(TypedDict):
    cmd: Literal["exchange"]
    letters: NotRequired[None]
    count: int
    elapsed_ms: NotRequired[int | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]
    seat: NotRequired[int | None]
    moves_made: NotRequired[int | None]


class PassCommand(TypedDict):
    cmd: Literal["pass"]
    elapsed_ms: NotRequired[int | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]
    seat: NotRequired[int | None]
    moves_made: NotRequired[int | None]


class ChallengeCommand(TypedDict):
    cmd: Literal["challenge"]
    upheld: NotRequired[bool | None]
    elapsed_ms: NotRequired[int | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]
    seat: NotRequired[int | None]
    moves_made: NotRequired[int | None]


class RackCommand(TypedDict):
    cmd: Literal["rack"]
    letters: str
    seat: NotRequired[int | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]
    moves_made: NotRequired[int | None]


class CgpCommand(TypedDict):
    cmd: Literal["cgp"]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class WordsCommand(TypedDict):
    cmd: Literal["words"]
    check: NotRequired[str | list[str] | None]
    anagram: NotRequired[str | None]
    pattern: NotRequired[str | None]
    rules: NotRequired[str | None]
    lexicon: NotRequired[str | None]
    top: NotRequired[int | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class AllAlikeRule(TypedDict):
    row: str
    again: Again
    extra: NotRequired[int | None]


Payment: TypeAlias = int | DiceSum


class DiceSeat(TypedDict):
    name: NotRequired[str | None]
    bot: NotRequired[DiceBot | None]


class DicePosition(TypedDict):
    cards: list[dict[Row, int | None]]
    extras: NotRequired[list[int] | None]
    saved_rolls: NotRequired[list[int] | None]
    seat: NotRequired[int | None]
    dice: NotRequired[list[Face] | None]
    rolls_left: NotRequired[int | None]


class WordsSeat(TypedDict):
    name: NotRequired[str | None]
    bot: NotRequired[WordsBot | None]
    min_len: NotRequired[int | None]
    max_len: NotRequired[int | None]
    profitability: NotRequired[int | None]
    effort: NotRequired[int | None]


class WordsPosition(TypedDict):
    board: list[str]
    blanks: NotRequired[list[Square] | None]
    racks: NotRequired[list[str | None] | None]
    totals: NotRequired[list[int] | None]
    seat: NotRequired[int | None]
    known: NotRequired[list[str] | None]
    scoreless_turns: NotRequired[int | None]
    pauses: NotRequired[int | None]


class Config(TypedDict):
    letters: list[Letter]
    folds: NotRequired[list[Fold] | None]
    blank_count: int
    fields: list[str]
    start: NotRequired[StartField | None]
    rack_size: int
    all_tiles_bonus: int
    full_gameboard: bool
    continuous_pauses: int
    scoreless_turns: int


class PlaceMove(TypedDict):
    cmd: Literal["place"]
    x: int
    y: int
    dir: Direction
    word: str
    blanks: list[int]
    points: NotRequired[int | None]
    elapsed_ms: NotRequired[int | None]


WordsMove: TypeAlias = PlaceMove | ExchangeMove | PassMove | ChallengeMove | RackMove


DiceOutcome: TypeAlias = RollOutcome | ScoreOutcome


class PlaceOutcome(TypedDict):
    points: int
    bonus: int
    words: list[FormedWord]
    total: int
    drawn: NotRequired[str | None]
    unknown: NotRequired[list[str] | None]


class ResignOutcome(TypedDict):
    final_total: int
    forfeit: NotRequired[Forfeit | None]


class Adjustment(TypedDict):
    seat: int
    points: int
    reason: AdjustmentReason
    pragmas: NotRequired[list[str] | None]


class NewWordsGameCommand(TypedDict):
    cmd: Literal["new_game"]
    game: Literal["words"]
    rules: NotRequired[str | None]
    lexicon: NotRequired[str | None]
    seed: NotRequired[Seed | None]
    players: NotRequired[list[WordsSeat] | None]
    challenges: NotRequired[bool | None]
    challenge_rule: NotRequired[ChallengeRule | None]
    clock_ms: NotRequired[int | None]
    dealer: NotRequired[Dealer | None]
    double_out: NotRequired[bool | None]
    position: NotRequired[WordsPosition | None]
    cgp: NotRequired[str | None]
    autoplay: NotRequired[bool | None]
    ranked: NotRequired[bool | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class LoadTextCommand(TypedDict):
    cmd: Literal["load"]
    lines: NotRequired[None]
    text: str
    upto: NotRequired[int | None]
    autoplay: NotRequired[bool | None]
    players: NotRequired[list[DiceSeat] | list[WordsSeat] | None]
    seed: NotRequired[Seed | None]
    rules: NotRequired[str | None]
    lexicon: NotRequired[str | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class RowRule(TypedDict):
    name: str
    label: NotRequired[str | None]
    face: NotRequired[int | None]
    needs: NotRequired[Needs | None]
    pays: NotRequired[Payment | None]
    plus: NotRequired[int | None]


class WordsHeaderLine(TypedDict):
    type: Literal["header"]
    game: Literal["words"]
    format: int
    generator: Literal["splitmix64-pcg32"]
    rules: str
    seed: Seed
    players: list[WordsSeat]
    challenges: bool
    challenge_rule: NotRequired[ChallengeRule | None]
    clock_ms: NotRequired[int | None]
    double_out: NotRequired[bool | None]
    dealer: NotRequired[Dealer | None]
    dealt: NotRequired[list[int] | None]
    position: NotRequired[WordsPosition | None]
    recorded: NotRequired[list[str] | None]
    nicknames: NotRequired[list[str] | None]
    pragmas: NotRequired[list[str] | None]
    lexicon: NotRequired[Lexicon | None]
    config: Config


Move: TypeAlias = DiceMove | WordsMove | ResignMove


WordsOutcome: TypeAlias = (
    PlaceOutcome | ExchangeOutcome | PassOutcome | ChallengeOutcome | RackOutcome
)


class Recorded(TypedDict):
    racks: list[str]
    adjustments: list[Adjustment]
    ends_game: bool
    result_unknown: NotRequired[bool | None]
    points: NotRequired[int | None]
    unnamed: NotRequired[int | None]
    pragmas: NotRequired[list[str] | None]


RuleFile = TypedDict(
    "RuleFile",
    {
        "$schema": NotRequired[str | None],
        "name": str,
        "extends": NotRequired[str | None],
        "dice": NotRequired[int | None],
        "rolls": NotRequired[int | None],
        "saved_rolls": NotRequired[bool | None],
        "order": NotRequired[RowOrder | None],
        "bonus": NotRequired[BonusRule | None],
        "all_alike": NotRequired[AllAlikeRule | None],
        "rows": NotRequired[list[RowRule] | None],
    },
)


class DiceHeaderLine(TypedDict):
    type: Literal["header"]
    game: NotRequired[Literal["dice"] | None]
    format: int
    generator: Literal["splitmix64-pcg32"]
    rules: DiceRules
    rule_set: NotRequired[RuleFile | None]
    dealer: NotRequired[Dealer | None]
    seed: Seed
    players: list[DiceSeat]
    position: NotRequired[DicePosition | None]
    script: NotRequired[list[Face] | None]


Outcome: TypeAlias = DiceOutcome | WordsOutcome | ResignOutcome


class NewDiceGameCommand(TypedDict):
    cmd: Literal["new_game"]
    game: NotRequired[Literal["dice"] | None]
    rules: NotRequired[DiceRules | RuleFile | None]
    dealer: NotRequired[Dealer | None]
    seed: NotRequired[Seed | None]
    players: NotRequired[list[DiceSeat] | None]
    position: NotRequired[DicePosition | None]
    script: NotRequired[list[Face] | None]
    autoplay: NotRequired[bool | None]
    ranked: NotRequired[bool | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class RulesCommand(TypedDict):
    cmd: Literal["rules"]
    game: NotRequired[Game | None]
    rules: NotRequired[DiceRules | RuleFile | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class HighScoresCommand(TypedDict):
    cmd: Literal["high_scores"]
    game: NotRequired[Game | None]
    rules: NotRequired[DiceRules | RuleFile | None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


class MoveLine(TypedDict):
    type: Literal["move"]
    seat: int
    move: Move
    outcome: Outcome
    recorded: NotRequired[Recorded | None]


LogLine: TypeAlias = (
    DiceHeaderLine | WordsHeaderLine | MoveLine | HintLine | UndoLine | SeedLine | EndLine
)


class LoadCommand(TypedDict):
    cmd: Literal["load"]
    lines: list[LogLine]
    text: NotRequired[None]
    upto: NotRequired[int | None]
    autoplay: NotRequired[bool | None]
    players: NotRequired[list[DiceSeat] | list[WordsSeat] | None]
    seed: NotRequired[Seed | None]
    rules: NotRequired[None]
    lexicon: NotRequired[None]
    id: NotRequired[str | float | None]
    table: NotRequired[str | None]
    view: NotRequired[Viewer | None]
    state: NotRequired[bool | None]


Command: TypeAlias = (
    HelloCommand
    | NewDiceGameCommand
    | NewWordsGameCommand
    | StateCommand
    | RulesCommand
    | HintCommand
    | ReviewCommand
    | PollCommand
    | CancelCommand
    | MovesCommand
    | StepCommand
    | UndoCommand
    | RedoCommand
    | ResignCommand
    | LogCommand
    | LoadCommand
    | LoadTextCommand
    | TablesCommand
    | HighScoresCommand
    | NameScoreCommand
    | PlayersCommand
    | CloseCommand
    | QuitCommand
    | RollCommand
    | ScoreCommand
    | PlaceCommand
    | ExchangeCommand
    | ExchangeCountCommand
    | PassCommand
    | ChallengeCommand
    | RackCommand
    | CgpCommand
    | WordsCommand
)
