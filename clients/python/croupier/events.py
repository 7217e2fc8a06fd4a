# Generated from the schema by generate.sh.

from __future__ import annotations

from typing import Literal, NotRequired, TypeAlias, TypedDict


class Rank(TypedDict):
    seat: int
    rank: int | None
    stored: bool
    reason: str | None


DiceRules: TypeAlias = str


Dealer: TypeAlias = Literal["seed", "caller"]


DiceEndReason: TypeAlias = Literal["cards_full", "resigned"]


Face: TypeAlias = int


Row: TypeAlias = str


DiceBot: TypeAlias = Literal["random", "greedy", "easy", "medium", "optimal", "champion"]


WordsEndReason: TypeAlias = Literal[
    "went_out", "full_gameboard", "continuous_pauses", "scoreless_turns", "resigned"
]


Viewer: TypeAlias = int | Literal["public"]


class Square(TypedDict):
    x: int
    y: int


ChallengeRule: TypeAlias = Literal["single", "double", "five_point", "ten_point"]


WordsBot: TypeAlias = Literal["random", "greedy", "static", "champion"]


Objective: TypeAlias = Literal["score", "win", "target"]


class WordsOffer(TypedDict):
    rules: list[str]
    lexicons: list[str]
    bots: list[WordsBot]
    objectives: list[Objective]
    min_players: int
    max_players: int


class Limits(TypedDict):
    line_bytes: int
    nesting: int
    tables: int
    name_chars: int
    script_faces: int
    listed_moves: int
    jobs: int
    memory_mib: int


Seed: TypeAlias = str


class RollMove(TypedDict):
    cmd: Literal["roll"]
    hold: list[bool]
    dice: NotRequired[list[Face]]


class ScoreMove(TypedDict):
    cmd: Literal["score"]
    row: Row
    points: NotRequired[int]
    extra: NotRequired[int]
    rolls_left: NotRequired[int]


DiceMove: TypeAlias = RollMove | ScoreMove


class ExchangeMove(TypedDict):
    cmd: Literal["exchange"]
    letters: NotRequired[str]
    count: NotRequired[int]
    elapsed_ms: NotRequired[int]


class PassMove(TypedDict):
    cmd: Literal["pass"]
    elapsed_ms: NotRequired[int]


class ChallengeMove(TypedDict):
    cmd: Literal["challenge"]
    upheld: NotRequired[bool]
    elapsed_ms: NotRequired[int]


class RackMove(TypedDict):
    cmd: Literal["rack"]
    seat: int
    letters: NotRequired[str]


Direction: TypeAlias = Literal["across", "down"]


class ResignationMove(TypedDict):
    cmd: Literal["resign"]


ResignMove: TypeAlias = ResignationMove


class RollOutcome(TypedDict):
    before: list[Face]
    dice: list[Face]
    rolls_left: int
    hold_inferred: NotRequired[bool]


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
    drawn: NotRequired[str]


class PassOutcome(TypedDict):
    pauses: int


class ChallengeOutcome(TypedDict):
    against: int
    upheld: bool
    unknown: list[str]
    total: int
    bonus: NotRequired[int]
    turn_lost: NotRequired[bool]


class RackOutcome(TypedDict):
    known: int


class Forfeit(TypedDict):
    cause: str
    message: str


Section: TypeAlias = Literal["upper", "lower"]


class Labels(TypedDict):
    bonus: str
    upper_total: str
    lower_total: str
    extra: NotRequired[str]
    total: str


RowOrder: TypeAlias = Literal["free", "forced"]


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


class RollMoveCommand(TypedDict):
    cmd: Literal["roll"]
    hold: list[bool]
    dice: NotRequired[list[Face]]
    table: NotRequired[str]


class ScoreMoveCommand(TypedDict):
    cmd: Literal["score"]
    row: Row
    points: NotRequired[int]
    extra: NotRequired[int]
    rolls_left: NotRequired[int]
    table: NotRequired[str]


class PlaceMoveCommand(TypedDict):
    cmd: Literal["place"]
    x: int
    y: int
    dir: Direction
    word: str
    blanks: list[int]
    table: NotRequired[str]


class ExchangeMoveCommand(TypedDict):
    cmd: Literal["exchange"]
    letters: str
    table: NotRequired[str]


class PassMoveCommand(TypedDict):
    cmd: Literal["pass"]
    table: NotRequired[str]


class ChallengeMoveCommand(TypedDict):
    cmd: Literal["challenge"]
    table: NotRequired[str]


MoveCommand: TypeAlias = (
    RollMoveCommand
    | ScoreMoveCommand
    | PlaceMoveCommand
    | ExchangeMoveCommand
    | PassMoveCommand
    | ChallengeMoveCommand
)


class HintOption(TypedDict):
    move: MoveCommand
    value: float
    points: NotRequired[int]
    margin: NotRequired[int]
    error: NotRequired[float]
    line: NotRequired[list[MoveCommand]]
    notation: NotRequired[str]


Mark: TypeAlias = Literal["phony", "missed_challenge", "missed_bingo"]


class PlayerReview(TypedDict):
    name: str
    decisions: int
    mistakes: int
    start: float | None
    luck: float | None
    loss: float
    total: int


class HintResult(TypedDict):
    objective: Objective
    best: MoveCommand
    options: list[HintOption]
    exact: bool


class LegalMove(TypedDict):
    move: MoveCommand
    points: NotRequired[int]
    notation: NotRequired[str]


class StudiedWord(TypedDict):
    word: str
    valid: bool
    front_hooks: str
    back_hooks: str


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


class BonusRule(TypedDict):
    threshold: int
    points: int


Again: TypeAlias = Literal["repeat", "free_joker", "forced_joker"]


Needs: TypeAlias = str | list[str]


DiceSum: TypeAlias = Literal["all", "matched"]


class DiceSeat(TypedDict):
    name: str | None
    bot: DiceBot | None


class DicePosition(TypedDict):
    cards: list[dict[Row, int | None]]
    extras: NotRequired[list[int]]
    saved_rolls: NotRequired[list[int]]
    seat: NotRequired[int]
    dice: NotRequired[list[Face]]
    rolls_left: NotRequired[int]


class WordsSeat(TypedDict):
    name: str | None
    bot: WordsBot | None
    min_len: NotRequired[int]
    max_len: NotRequired[int]
    profitability: NotRequired[int]
    effort: NotRequired[int]


class WordsPosition(TypedDict):
    board: list[str]
    blanks: list[Square] | None
    racks: list[str | None] | None
    totals: list[int] | None
    seat: int | None
    known: NotRequired[list[str]]
    scoreless_turns: NotRequired[int]
    pauses: NotRequired[int]


class Lexicon(TypedDict):
    name: str
    digest: str


class Config(TypedDict):
    letters: list[Letter]
    folds: NotRequired[list[Fold]]
    blank_count: int
    fields: list[str]
    start: StartField | None
    rack_size: int
    all_tiles_bonus: int
    full_gameboard: bool
    continuous_pauses: int
    scoreless_turns: int


AdjustmentReason: TypeAlias = Literal["challenge", "time", "racks", "slip"]


Game: TypeAlias = Literal["dice", "words"]


class HighScore(TypedDict):
    rank: int
    name: str
    total: int
    date: str


class Handicap(TypedDict):
    min_len: int
    max_len: int
    profitability: int


ErrorCode: TypeAlias = Literal[
    "invalid_utf8",
    "invalid_json",
    "not_an_object",
    "line_too_long",
    "too_deep",
    "too_many_tables",
    "name_too_long",
    "unknown_command",
    "unknown_field",
    "missing_field",
    "duplicate_field",
    "wrong_type",
    "invalid_value",
    "unknown_rules",
    "unknown_lexicon",
    "invalid_lexicon",
    "invalid_players",
    "invalid_position",
    "no_game",
    "wrong_game",
    "no_such_seat",
    "rack_hidden",
    "too_many_moves",
    "game_over",
    "not_your_turn",
    "not_computers_turn",
    "no_rolls_left",
    "all_held",
    "not_showing",
    "unknown_row",
    "row_filled",
    "joker_forced",
    "no_opponent",
    "unknown_letter",
    "off_board",
    "no_such_offset",
    "field_occupied",
    "field_disabled",
    "not_in_line",
    "gap",
    "no_tiles",
    "word_not_whole",
    "word_too_short",
    "not_connected",
    "start_field",
    "missing_tile",
    "unknown_word",
    "bag_too_low",
    "nothing_to_challenge",
    "challenge_or_pass",
    "nothing_to_undo",
    "not_while_ranked",
    "no_score",
    "scores_unavailable",
    "log_too_long",
    "invalid_log",
    "log_mismatch",
    "stale_move",
    "nothing_to_redo",
    "already_resigned",
    "wrong_format",
    "no_such_job",
    "too_many_jobs",
    "invalid_rules",
    "no_dice",
    "out_of_order",
    "no_rack",
]


class DicePlayer(TypedDict):
    name: str
    bot: DiceBot | None
    total: int
    assisted: bool
    resigned: NotRequired[bool]
    card: dict[Row, int | None]
    upper_sum: int
    bonus: int
    upper_total: int
    lower_total: int
    extra: int
    saved_rolls: NotRequired[int]


class WordsPlayer(TypedDict):
    name: str
    nickname: NotRequired[str]
    bot: WordsBot | None
    total: int
    assisted: bool
    resigned: NotRequired[bool]
    rack_size: int
    rack_points: int
    known: NotRequired[str]
    time_left_ms: NotRequired[int]
    time_points: NotRequired[int]


class DiceOffer(TypedDict):
    rules: list[DiceRules]
    bots: list[DiceBot]
    objectives: list[Objective]
    min_players: int
    max_players: int


class PlaceMove(TypedDict):
    cmd: Literal["place"]
    x: int
    y: int
    dir: Direction
    word: str
    blanks: list[int]
    points: NotRequired[int]
    elapsed_ms: NotRequired[int]


WordsMove: TypeAlias = PlaceMove | ExchangeMove | PassMove | ChallengeMove | RackMove


DiceOutcome: TypeAlias = RollOutcome | ScoreOutcome


class PlaceOutcome(TypedDict):
    points: int
    bonus: int
    words: list[FormedWord]
    total: int
    drawn: NotRequired[str]
    unknown: NotRequired[list[str]]


class ResignOutcome(TypedDict):
    final_total: int
    forfeit: NotRequired[Forfeit]


class RowInfo(TypedDict):
    name: Row
    label: str
    description: str
    section: Section


class Decision(TypedDict):
    upto: int
    seat: int
    move: MoveCommand
    value: float
    best: MoveCommand
    loss: float
    error: NotRequired[float]
    mistake: bool
    marks: NotRequired[list[Mark]]
    unknown: NotRequired[list[str]]
    line: NotRequired[list[MoveCommand]]
    luck: float | None
    situation: str
    move_text: str
    best_text: str
    options: NotRequired[list[HintOption]]


class ReviewResult(TypedDict):
    objective: Objective
    decisions: list[Decision]
    ungraded: list[int]
    players: list[PlayerReview]
    exact: bool
    complete: bool


JobResult: TypeAlias = HintResult | ReviewResult


class WordsHeaderLine(TypedDict):
    type: Literal["header"]
    game: Literal["words"]
    format: int
    generator: Literal["splitmix64-pcg32"]
    rules: str
    seed: Seed
    players: list[WordsSeat]
    challenges: bool
    challenge_rule: NotRequired[ChallengeRule]
    clock_ms: NotRequired[int]
    double_out: NotRequired[bool]
    dealer: NotRequired[Dealer]
    dealt: NotRequired[list[int]]
    position: WordsPosition | None
    recorded: list[str] | None
    nicknames: NotRequired[list[str]]
    pragmas: NotRequired[list[str]]
    lexicon: Lexicon | None
    config: Config


class AllAlikeRule(TypedDict):
    row: str
    again: Again
    extra: NotRequired[int]


Payment: TypeAlias = int | DiceSum


class Adjustment(TypedDict):
    seat: int
    points: int
    reason: AdjustmentReason
    pragmas: NotRequired[list[str]]


class TableInfo(TypedDict):
    table: str
    game: Game
    rules: str
    over: bool


class PlayerRecord(TypedDict):
    name: str
    computer: bool
    game: Game
    rules: str | None
    games: int
    wins: int
    mean: float | None
    best: int | None
    rating: float | None
    handicap: Handicap | None


class DiceState(TypedDict):
    game: Literal["dice"]
    rules: DiceRules
    dealer: NotRequired[Dealer]
    ranked: bool
    over: bool
    seat: int | None
    moves_made: int
    winners: list[int]
    end_reason: DiceEndReason | None
    turn: int
    dice: list[Face]
    held: list[bool]
    rolls_left: int
    open: dict[Row, int]
    players: list[DicePlayer]


class WordsState(TypedDict):
    game: Literal["words"]
    rules: str
    lexicon: str
    ranked: bool
    dealer: NotRequired[Dealer]
    title: NotRequired[str]
    over: bool
    seat: int | None
    moves_made: int
    winners: list[int]
    result_unknown: NotRequired[bool]
    end_reason: WordsEndReason | None
    viewer: Viewer
    board: list[str]
    blanks: list[Square]
    fields: list[str]
    rack: str | None
    bag: int
    unseen: str
    pauses: int
    scoreless_turns: int
    challenges: bool
    challenge_rule: NotRequired[ChallengeRule]
    clock_ms: NotRequired[int]
    challengeable: list[str]
    closing: bool
    players: list[WordsPlayer]


class Games(TypedDict):
    dice: DiceOffer
    words: WordsOffer


Move: TypeAlias = DiceMove | WordsMove | ResignMove


WordsOutcome: TypeAlias = (
    PlaceOutcome | ExchangeOutcome | PassOutcome | ChallengeOutcome | RackOutcome
)


class RowRule(TypedDict):
    name: str
    label: NotRequired[str]
    face: NotRequired[int]
    needs: NotRequired[Needs]
    pays: NotRequired[Payment]
    plus: NotRequired[int]


class Recorded(TypedDict):
    racks: list[str]
    adjustments: list[Adjustment]
    ends_game: bool
    result_unknown: NotRequired[bool]
    points: NotRequired[int]
    unnamed: NotRequired[int]
    pragmas: NotRequired[list[str]]


State: TypeAlias = DiceState | WordsState


Outcome: TypeAlias = DiceOutcome | WordsOutcome | ResignOutcome


class MoveLine(TypedDict):
    type: Literal["move"]
    seat: int
    move: Move
    outcome: Outcome
    recorded: NotRequired[Recorded]


RuleFile = TypedDict(
    "RuleFile",
    {
        "$schema": NotRequired[str],
        "name": str,
        "extends": NotRequired[str],
        "dice": NotRequired[int],
        "rolls": NotRequired[int],
        "saved_rolls": NotRequired[bool],
        "order": NotRequired[RowOrder],
        "bonus": NotRequired[BonusRule],
        "all_alike": NotRequired[AllAlikeRule],
        "rows": NotRequired[list[RowRule]],
    },
)


class HelloEvent(TypedDict):
    event: Literal["hello"]
    protocol: int
    version: str
    log_format: int
    games: Games
    limits: Limits
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: NotRequired[State]


class StateEvent(TypedDict):
    event: Literal["state"]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class DiceRulesEvent(TypedDict):
    event: Literal["rules"]
    game: Literal["dice"]
    rules: DiceRules
    rows: list[RowInfo]
    bonus: int
    bonus_threshold: int
    labels: Labels
    dice: int
    rolls: int
    saved_rolls: bool
    order: RowOrder
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: NotRequired[State]


class WordsRulesEvent(TypedDict):
    event: Literal["rules"]
    game: Literal["words"]
    rules: str
    letters: list[Letter]
    folds: NotRequired[list[Fold]]
    blank_count: int
    fields: list[str]
    start: StartField | None
    rack_size: int
    all_tiles_bonus: int
    full_gameboard: bool
    continuous_pauses: int
    scoreless_turns: int
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: NotRequired[State]


class HintEvent(TypedDict):
    event: Literal["hint"]
    objective: Objective
    best: MoveCommand
    options: list[HintOption]
    exact: bool
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class ReviewEvent(TypedDict):
    event: Literal["review"]
    objective: Objective
    decisions: list[Decision]
    ungraded: list[int]
    players: list[PlayerReview]
    exact: bool
    complete: bool
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class JobEvent(TypedDict):
    event: Literal["job"]
    job: int
    done: bool
    cancelled: NotRequired[bool]
    progress: float
    result: JobResult | None
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: NotRequired[State]


class MovesEvent(TypedDict):
    event: Literal["moves"]
    moves: list[LegalMove]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class PreviewEvent(TypedDict):
    event: Literal["preview"]
    move: MoveCommand
    points: int
    bonus: int
    words: list[FormedWord]
    notation: str
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class CgpEvent(TypedDict):
    event: Literal["cgp"]
    text: str
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class WordsEvent(TypedDict):
    event: Literal["words"]
    words: list[StudiedWord]
    count: int
    valid: bool
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class UndoneEvent(TypedDict):
    event: Literal["undone"]
    seat: int
    moves: int
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class TablesEvent(TypedDict):
    event: Literal["tables"]
    tables: list[TableInfo]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: NotRequired[State]


class LoadedEvent(TypedDict):
    event: Literal["loaded"]
    seed: Seed
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class HighScoresEvent(TypedDict):
    event: Literal["high_scores"]
    game: Game
    rules: str
    entries: list[HighScore]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: NotRequired[State]


class PlayersEvent(TypedDict):
    event: Literal["players"]
    players: list[PlayerRecord]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: NotRequired[State]


class ClosedEvent(TypedDict):
    event: Literal["closed"]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: NotRequired[State]


class ByeEvent(TypedDict):
    event: Literal["bye"]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: NotRequired[State]


class ErrorEvent(TypedDict):
    event: Literal["error"]
    code: ErrorCode
    message: str
    field: NotRequired[str]
    path: NotRequired[str]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: NotRequired[State]


class Step(TypedDict):
    seat: int
    move: Move
    outcome: Outcome
    notation: NotRequired[str]
    notes: NotRequired[list[str]]


class DiceHeaderLine(TypedDict):
    type: Literal["header"]
    game: Literal["dice"]
    format: int
    generator: Literal["splitmix64-pcg32"]
    rules: DiceRules
    rule_set: NotRequired[RuleFile]
    dealer: NotRequired[Dealer]
    seed: Seed
    players: list[DiceSeat]
    position: DicePosition | None
    script: list[Face] | None


LogLine: TypeAlias = (
    DiceHeaderLine | WordsHeaderLine | MoveLine | HintLine | UndoLine | SeedLine | EndLine
)


class StartedEvent(TypedDict):
    event: Literal["started"]
    seed: NotRequired[Seed]
    steps: list[Step]
    notes: NotRequired[list[str]]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class RolledEvent(TypedDict):
    event: Literal["rolled"]
    steps: list[Step]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class ScoredEvent(TypedDict):
    event: Literal["scored"]
    steps: list[Step]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class PlacedEvent(TypedDict):
    event: Literal["placed"]
    steps: list[Step]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class ExchangedEvent(TypedDict):
    event: Literal["exchanged"]
    steps: list[Step]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class PassedEvent(TypedDict):
    event: Literal["passed"]
    steps: list[Step]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class ChallengedEvent(TypedDict):
    event: Literal["challenged"]
    steps: list[Step]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class RackedEvent(TypedDict):
    event: Literal["racked"]
    steps: list[Step]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class ResignedEvent(TypedDict):
    event: Literal["resigned"]
    steps: list[Step]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class RedoneEvent(TypedDict):
    event: Literal["redone"]
    seat: int
    moves: int
    steps: list[Step]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


class LogEvent(TypedDict):
    event: Literal["log"]
    lines: list[LogLine]
    text: NotRequired[str]
    id: NotRequired[str | float]
    table: NotRequired[str]
    warning: NotRequired[str]
    ranks: NotRequired[list[Rank]]
    state: State


Event: TypeAlias = (
    HelloEvent
    | StartedEvent
    | StateEvent
    | DiceRulesEvent
    | WordsRulesEvent
    | HintEvent
    | ReviewEvent
    | JobEvent
    | MovesEvent
    | RolledEvent
    | ScoredEvent
    | PlacedEvent
    | PreviewEvent
    | ExchangedEvent
    | PassedEvent
    | ChallengedEvent
    | RackedEvent
    | CgpEvent
    | WordsEvent
    | ResignedEvent
    | UndoneEvent
    | RedoneEvent
    | LogEvent
    | TablesEvent
    | LoadedEvent
    | HighScoresEvent
    | PlayersEvent
    | ClosedEvent
    | ByeEvent
    | ErrorEvent
)
