// Generated from the schema by `npm run generate`.

/**
 * One line of output from the engine. Later versions may add fields.
 */
export type Event =
  | HelloEvent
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
  | ErrorEvent;
/**
 * A rule set of the dice game, such as `kiriki`. `hello` lists those that the engine has.
 */
export type DiceRules = string;
/**
 * A computer player of dice. They are listed from the weakest.
 */
export type DiceBot = "random" | "greedy" | "easy" | "medium" | "optimal" | "champion";
/**
 * What a hint plays for. `score` is the expected final total for dice, and for words a move's points plus the value of the tiles that it keeps. `win` is the chance to win, with a tie shared. `target`, for dice, is the chance to reach a final total.
 */
export type Objective = "score" | "win" | "target";
/**
 * A computer player of words. They are listed from the weakest.
 */
export type WordsBot = "random" | "greedy" | "static" | "champion";
/**
 * A game as one viewer sees it.
 */
export type State = DiceState | WordsState;
/**
 * Where a caller's luck comes from: the `seed`, or real dice or tiles that the `caller` enters. A computer's always comes from the seed.
 */
export type Dealer = "seed" | "caller";
/**
 * Why a game ended. `cards_full`: every player who stayed has filled every row. `resigned`: all players but one have resigned, or the only one.
 */
export type DiceEndReason = "cards_full" | "resigned";
/**
 * A face, as its number of pips.
 */
export type Face = number;
/**
 * Why a word game ended: a player laid their last tile with the bag empty, every field is filled, too many turns in a row were pauses or scoreless, or all players but one have resigned.
 */
export type WordsEndReason = "went_out" | "full_gameboard" | "continuous_pauses" | "scoreless_turns" | "resigned";
/**
 * A seat, which sees its own rack, or `public`, which sees none.
 */
export type Viewer = number | "public";
/**
 * What a wrong challenge costs: nothing, the challenger's turn, or 5 or 10 points that the other player gains.
 */
export type ChallengeRule = "single" | "double" | "five_point" | "ten_point";
/**
 * An unsigned 64-bit integer. The engine writes it as a decimal string, which JavaScript cannot round.
 */
export type Seed = string;
/**
 * A move of either game.
 */
export type Move = DiceMove | WordsMove | ResignMove;
/**
 * A move of the dice game.
 */
export type DiceMove = RollMove | ScoreMove;
/**
 * A row of the card, such as `full_house`. The `rules` event says which ones a card has.
 */
export type Row = string;
/**
 * A move of the word game.
 */
export type WordsMove = PlaceMove | ExchangeMove | PassMove | ChallengeMove | RackMove;
/**
 * The way that a word reads.
 */
export type Direction = "across" | "down";
/**
 * A resignation, which counts as a move.
 */
export type ResignMove = ResignationMove;
/**
 * What came of a move of either game.
 */
export type Outcome = DiceOutcome | WordsOutcome | ResignOutcome;
/**
 * What came of a move of the dice game.
 */
export type DiceOutcome = RollOutcome | ScoreOutcome;
/**
 * What came of a move of the word game.
 */
export type WordsOutcome = PlaceOutcome | ExchangeOutcome | PassOutcome | ChallengeOutcome | RackOutcome;
/**
 * A half of the card. The upper rows count towards the bonus.
 */
export type Section = "upper" | "lower";
/**
 * `free`: any open row may be written. `forced`: only the top one.
 */
export type RowOrder = "free" | "forced";
/**
 * A move as a command, to send back as it is.
 */
export type MoveCommand =
  RollMoveCommand | ScoreMoveCommand | PlaceMoveCommand | ExchangeMoveCommand | PassMoveCommand | ChallengeMoveCommand;
/**
 * A play with a word that the list lacks, a move that let one stand, or a mistake where the best move was a bingo.
 */
export type Mark = "phony" | "missed_challenge" | "missed_bingo";
/**
 * What a job has found.
 */
export type JobResult = HintResult | ReviewResult;
/**
 * One line of a game's log.
 */
export type LogLine = DiceHeaderLine | WordsHeaderLine | MoveLine | HintLine | UndoLine | SeedLine | EndLine;
/**
 * `repeat`: if the row holds points, it may be written there again, which fills no row. `free_joker`: in any open row, and it fits every pattern unless the row of its face is open. `forced_joker`: the same, but it must take the row of its face, or else a lower row, if it can.
 */
export type Again = "repeat" | "free_joker" | "forced_joker";
/**
 * A pattern, or a list of which any will do. A digit is that face, and a letter is any face that no other letter has: `aaabb` is a full house, and `1234` a run.
 */
export type Needs = string | string[];
/**
 * So many points, or a sum of dice.
 */
export type Payment = number | DiceSum;
/**
 * `all`: the sum of the dice. `matched`: the highest sum of those that fit.
 */
export type DiceSum = "all" | "matched";
/**
 * Why a record gives points: for a play that survived a challenge, for time, for the racks at the end, or by a slip in its sums (format 2).
 */
export type AdjustmentReason = "challenge" | "time" | "racks" | "slip";
/**
 * A game that the engine deals.
 */
export type Game = "dice" | "words";
/**
 * The kind of error. Codes keep their meaning, and later versions may add more.
 */
export type ErrorCode =
  | "invalid_utf8"
  | "invalid_json"
  | "not_an_object"
  | "line_too_long"
  | "too_deep"
  | "too_many_tables"
  | "name_too_long"
  | "unknown_command"
  | "unknown_field"
  | "missing_field"
  | "duplicate_field"
  | "wrong_type"
  | "invalid_value"
  | "unknown_rules"
  | "unknown_lexicon"
  | "invalid_lexicon"
  | "invalid_players"
  | "invalid_position"
  | "no_game"
  | "wrong_game"
  | "no_such_seat"
  | "rack_hidden"
  | "too_many_moves"
  | "game_over"
  | "not_your_turn"
  | "not_computers_turn"
  | "no_rolls_left"
  | "all_held"
  | "not_showing"
  | "unknown_row"
  | "row_filled"
  | "joker_forced"
  | "no_opponent"
  | "unknown_letter"
  | "off_board"
  | "no_such_offset"
  | "field_occupied"
  | "field_disabled"
  | "not_in_line"
  | "gap"
  | "no_tiles"
  | "word_not_whole"
  | "word_too_short"
  | "not_connected"
  | "start_field"
  | "missing_tile"
  | "unknown_word"
  | "bag_too_low"
  | "nothing_to_challenge"
  | "challenge_or_pass"
  | "nothing_to_undo"
  | "not_while_ranked"
  | "no_score"
  | "scores_unavailable"
  | "log_too_long"
  | "invalid_log"
  | "log_mismatch"
  | "stale_move"
  | "nothing_to_redo"
  | "already_resigned"
  | "wrong_format"
  | "no_such_job"
  | "too_many_jobs"
  | "invalid_rules"
  | "no_dice"
  | "out_of_order"
  | "no_rack";

/**
 * What the engine offers.
 */
export interface HelloEvent {
  /**
   * Which event this is.
   */
  event: "hello";
  /**
   * The version of the commands and events.
   */
  protocol: number;
  /**
   * The version of the engine.
   */
  version: string;
  /**
   * The format of the logs that the engine writes, unless they need a later one.
   */
  log_format: number;
  /**
   * The games on offer, by name.
   */
  games: Games;
  /**
   * What the engine refuses to go beyond.
   */
  limits: Limits;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state?: State;
}
/**
 * The games on offer, by name.
 */
export interface Games {
  /**
   * Kiriki and its relatives.
   */
  dice: DiceOffer;
  /**
   * Sakreble.
   */
  words: WordsOffer;
}
/**
 * What the dice game offers.
 */
export interface DiceOffer {
  /**
   * The rule sets, the default first.
   */
  rules: DiceRules[];
  /**
   * The computer players, from the weakest.
   */
  bots: DiceBot[];
  /**
   * What a hint can play for.
   */
  objectives: Objective[];
  /**
   * The fewest players.
   */
  min_players: number;
  /**
   * The most players.
   */
  max_players: number;
}
/**
 * What the word game offers.
 */
export interface WordsOffer {
  /**
   * The configs, the default first.
   */
  rules: string[];
  /**
   * The word lists, the default first.
   */
  lexicons: string[];
  /**
   * The computer players, from the weakest.
   */
  bots: WordsBot[];
  /**
   * What a hint can play for.
   */
  objectives: Objective[];
  /**
   * The fewest players.
   */
  min_players: number;
  /**
   * The most players.
   */
  max_players: number;
}
/**
 * What the engine refuses to go beyond.
 */
export interface Limits {
  /**
   * The bytes in a line, without its ending.
   */
  line_bytes: number;
  /**
   * The depth of lists and objects in a command, which itself counts as 1.
   */
  nesting: number;
  /**
   * The tables with a game.
   */
  tables: number;
  /**
   * The characters in the name of a table or a player.
   */
  name_chars: number;
  /**
   * The faces in a script.
   */
  script_faces: number;
  /**
   * The moves in one reply.
   */
  listed_moves: number;
  /**
   * The jobs that are open: not cancelled, and not yet shown done by a `poll`.
   */
  jobs: number;
  /**
   * The mebibytes that hints under way may take together.
   */
  memory_mib: number;
}
/**
 * What a caller's seat earned in a ranked game.
 */
export interface Rank {
  /**
   * The seat.
   */
  seat: number;
  /**
   * Its place among the ten best, or `null` if it has none.
   */
  rank: number | null;
  /**
   * Whether its result was stored.
   */
  stored: boolean;
  /**
   * Why it was not stored, or `null`.
   */
  reason: string | null;
}
/**
 * All that there is to see of a dice game.
 */
export interface DiceState {
  /**
   * The game.
   */
  game: "dice";
  /**
   * The rule set.
   */
  rules: DiceRules;
  /**
   * `caller` if the players roll real dice. Else left out.
   */
  dealer?: Dealer;
  /**
   * Whether the game counts for the high scores.
   */
  ranked: boolean;
  /**
   * Whether the game has ended.
   */
  over: boolean;
  /**
   * The seat to move, from 0, or `null` once the game is over.
   */
  seat: number | null;
  /**
   * How many moves stand. Send it with a move, and a repeat of that move is refused.
   */
  moves_made: number;
  /**
   * Of the seats that have not resigned, those with the highest total. Empty until the game is over.
   */
  winners: number[];
  /**
   * Why the game ended, or `null` while it goes on.
   */
  end_reason: DiceEndReason | null;
  /**
   * Which of its own turns the seat to move is playing, from 1. Once over, the last one played.
   */
  turn: number;
  /**
   * The dice, from the left. A held die keeps its place, unless a caller enters it in another. A turn of real dice opens with none.
   *
   * @maxItems 6
   */
  dice: Face[];
  /**
   * Which dice the last roll held. None at the start of a turn.
   *
   * @minItems 5
   * @maxItems 6
   */
  held: boolean[];
  /**
   * The rolls that remain in this turn, saved ones too.
   */
  rolls_left: number;
  /**
   * Each row that may be written now, with the points it would get.
   */
  open: {
    [k: string]: number;
  };
  /**
   * The players, in seat order.
   */
  players: DicePlayer[];
}
/**
 * A player of a dice game, with their card.
 */
export interface DicePlayer {
  /**
   * The name to show.
   */
  name: string;
  /**
   * The computer that plays this seat, or `null` for a caller's.
   */
  bot: DiceBot | null;
  /**
   * `upper_total`, `lower_total` and `extra` together.
   */
  total: number;
  /**
   * Whether this seat has had a hint or an undo in this game.
   */
  assisted: boolean;
  /**
   * True if this seat has resigned. Else left out.
   */
  resigned?: boolean;
  /**
   * Every row from the top, with its points or `null` while it is open.
   */
  card: {
    [k: string]: number | null;
  };
  /**
   * The sum of the upper rows.
   */
  upper_sum: number;
  /**
   * The upper bonus, which is 0 until `upper_sum` reaches its threshold.
   */
  bonus: number;
  /**
   * `upper_sum` and `bonus` together.
   */
  upper_total: number;
  /**
   * The sum of the lower rows.
   */
  lower_total: number;
  /**
   * What later rolls of all alike earned outside the rows, such as Yahtzee's 100s.
   */
  extra: number;
  /**
   * The rolls that earlier turns saved and that are not yet spent, under rules that save them. Else left out.
   */
  saved_rolls?: number;
}
/**
 * What one viewer sees of a word game.
 */
export interface WordsState {
  /**
   * The game.
   */
  game: "words";
  /**
   * The name of the config.
   */
  rules: string;
  /**
   * The name of the word list.
   */
  lexicon: string;
  /**
   * Whether the game counts for the high scores.
   */
  ranked: boolean;
  /**
   * `caller` if the tiles are real. Else left out.
   */
  dealer?: Dealer;
  /**
   * The title of the record that the game follows, if it has one.
   */
  title?: string;
  /**
   * Whether the game has ended.
   */
  over: boolean;
  /**
   * The seat to move, from 0, or `null` once the game is over.
   */
  seat: number | null;
  /**
   * How many moves stand. Send it with a move, and a repeat of that move is refused.
   */
  moves_made: number;
  /**
   * Of the seats that have not resigned, those with the highest total. Empty until the game is over, and with `result_unknown`.
   */
  winners: number[];
  /**
   * True if the game has ended, and a rack that counts is not known. Else left out.
   */
  result_unknown?: boolean;
  /**
   * Why the game ended, or `null` while it goes on.
   */
  end_reason: WordsEndReason | null;
  /**
   * Whose view this is.
   */
  viewer: Viewer;
  /**
   * The rows from the top, as the names of their letters with `.` for no tile. A name of several characters is in brackets, here and in racks and words.
   *
   * @minItems 15
   * @maxItems 15
   */
  board: string[];
  /**
   * The squares whose tiles are blanks.
   */
  blanks: Square[];
  /**
   * The rows of fields, as in the `rules` event.
   *
   * @minItems 15
   * @maxItems 15
   */
  fields: string[];
  /**
   * The viewer's tiles in the order of the alphabet, with `?` for a blank. `null` in the public view.
   */
  rack: string | null;
  /**
   * How many tiles the bag holds.
   */
  bag: number;
  /**
   * The tiles that the viewer does not see, in the bag and on racks together, written like a rack.
   */
  unseen: string;
  /**
   * The passes and withdrawn plays in a row.
   */
  pauses: number;
  /**
   * The passes, exchanges and withdrawn plays in a row.
   */
  scoreless_turns: number;
  /**
   * Whether challenges are on.
   */
  challenges: boolean;
  /**
   * What a wrong challenge costs. Left out if challenges are off.
   */
  challenge_rule?: ChallengeRule;
  /**
   * Each seat's time at the start. Left out without a clock.
   */
  clock_ms?: number;
  /**
   * The words of the last play, if the seat to move may challenge it. Else empty.
   */
  challengeable: string[];
  /**
   * Whether the last play ends the game unless it is taken back, so that only `challenge` and `pass` remain.
   */
  closing: boolean;
  /**
   * The players, in seat order.
   */
  players: WordsPlayer[];
}
/**
 * A square of the board.
 */
export interface Square {
  /**
   * The column, from 0 at the left.
   */
  x: number;
  /**
   * The row, from 0 at the top.
   */
  y: number;
}
/**
 * A player of a word game.
 */
export interface WordsPlayer {
  /**
   * The name to show.
   */
  name: string;
  /**
   * The player's nickname in the record that the game follows. Else left out.
   */
  nickname?: string;
  /**
   * The computer that plays this seat, or `null` for a caller's.
   */
  bot: WordsBot | null;
  /**
   * The points so far, with `rack_points` and `time_points`.
   */
  total: number;
  /**
   * Whether this seat has had a hint or an undo in this game.
   */
  assisted: boolean;
  /**
   * True if this seat has resigned. Else left out.
   */
  resigned?: boolean;
  /**
   * How many tiles the player holds.
   */
  rack_size: number;
  /**
   * What the tiles left at the end added to `total`, or took from it. 0 until then.
   */
  rack_points: number;
  /**
   * Tiles that the viewer knows this other seat to hold. They are in `unseen` too. Left out if none.
   */
  known?: string;
  /**
   * What the seat's clock has left, which is below 0 in overtime. Left out without a clock.
   */
  time_left_ms?: number;
  /**
   * What the overtime added to `total` at the end. 0 until then, and left out without a clock.
   */
  time_points?: number;
}
/**
 * A game has started.
 */
export interface StartedEvent {
  /**
   * Which event this is.
   */
  event: "started";
  /**
   * The game's seed. Left out of a ranked game.
   */
  seed?: Seed;
  /**
   * The moves of computers that sit before the first caller, with autoplay.
   */
  steps: Step[];
  /**
   * In the replay of a record: its description, and any notes before its first move.
   */
  notes?: string[];
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * One move and what came of it.
 */
export interface Step {
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The move.
   */
  move: Move;
  /**
   * What came of it.
   */
  outcome: Outcome;
  /**
   * A play of the word game as players write it, such as `8D RETAINs`.
   */
  notation?: string;
  /**
   * What the annotator of a record wrote after the move, if anything.
   */
  notes?: string[];
}
/**
 * Roll the dice that are not held.
 */
export interface RollMove {
  /**
   * Which command this is.
   */
  cmd: "roll";
  /**
   * Whether each die is held, from the left.
   *
   * @minItems 5
   * @maxItems 6
   */
  hold: boolean[];
  /**
   * The faces that a caller entered.
   *
   * @maxItems 6
   */
  dice?: Face[];
}
/**
 * Write the dice into a row.
 */
export interface ScoreMove {
  /**
   * Which command this is.
   */
  cmd: "score";
  /**
   * The row.
   */
  row: Row;
  /**
   * The points, if a caller gave them.
   */
  points?: number;
  /**
   * The extra points, if a caller gave them.
   */
  extra?: number;
  /**
   * The unused rolls, if a caller gave them.
   */
  rolls_left?: number;
}
/**
 * Lay tiles.
 */
export interface PlaceMove {
  /**
   * Which command this is.
   */
  cmd: "place";
  /**
   * The column of the word's first letter, from 0.
   */
  x: number;
  /**
   * Its row, from 0.
   */
  y: number;
  /**
   * The way that the word reads.
   */
  dir: Direction;
  /**
   * The whole word, with the letters already on the board.
   */
  word: string;
  /**
   * The offsets in `word` of the blanks to lay.
   */
  blanks: number[];
  /**
   * With real tiles: the points on the score sheet, if the caller gave them.
   */
  points?: number;
  /**
   * With a clock: the time that it took.
   */
  elapsed_ms?: number;
}
/**
 * Swap tiles with the bag.
 */
export interface ExchangeMove {
  /**
   * Which command this is.
   */
  cmd: "exchange";
  /**
   * The tiles to give up, with `?` for a blank. Left out in another seat's step, and where a record names none.
   */
  letters?: string;
  /**
   * With real tiles: how many were given up, where they are not known.
   */
  count?: number;
  /**
   * With a clock: the time that it took.
   */
  elapsed_ms?: number;
}
/**
 * Lay no tile.
 */
export interface PassMove {
  /**
   * Which command this is.
   */
  cmd: "pass";
  /**
   * With a clock: the time that it took.
   */
  elapsed_ms?: number;
}
/**
 * Dispute the words of the last play.
 */
export interface ChallengeMove {
  /**
   * Which command this is.
   */
  cmd: "challenge";
  /**
   * On a real board: whether the play came off, if the caller said so.
   */
  upheld?: boolean;
  /**
   * With a clock: the time that it took.
   */
  elapsed_ms?: number;
}
/**
 * Say which tiles a seat is known to hold.
 */
export interface RackMove {
  /**
   * Which command this is.
   */
  cmd: "rack";
  /**
   * That seat.
   */
  seat: number;
  /**
   * Its tiles. Left out in another seat's step.
   */
  letters?: string;
}
/**
 * Leave the game.
 */
export interface ResignationMove {
  /**
   * Which command this is.
   */
  cmd: "resign";
}
/**
 * What came of a roll.
 */
export interface RollOutcome {
  /**
   * The dice before the roll. A turn of real dice opens with none.
   *
   * @maxItems 6
   */
  before: Face[];
  /**
   * The dice after it.
   *
   * @maxItems 6
   */
  dice: Face[];
  /**
   * The rolls that remain in the turn.
   */
  rolls_left: number;
  /**
   * True if nobody said which real dice were held, so that `hold` has all that may have been. Else left out.
   */
  hold_inferred?: boolean;
}
/**
 * What came of writing a row.
 */
export interface ScoreOutcome {
  /**
   * The dice that were written, or none if only the points were given.
   *
   * @maxItems 6
   */
  dice: Face[];
  /**
   * The points added to the row.
   */
  points: number;
  /**
   * The upper bonus, if this move earned it, or 0.
   */
  bonus: number;
  /**
   * What a later roll of all alike earned on top, such as a joker's 100, or 0.
   */
  extra: number;
  /**
   * Whether this was a repeat, as of a Kiriki, which fills no row.
   */
  repeat: boolean;
  /**
   * The player's total afterwards.
   */
  total: number;
}
/**
 * What came of laying tiles.
 */
export interface PlaceOutcome {
  /**
   * The points of all `words`, and `bonus`. In a recorded game, those that the record gives.
   */
  points: number;
  /**
   * The bonus for laying a full rack, or 0.
   */
  bonus: number;
  /**
   * The main word, and then the words across it.
   */
  words: FormedWord[];
  /**
   * The player's total afterwards, before any `rack_points`.
   */
  total: number;
  /**
   * The tiles that the player drew. Left out in another seat's step, in a recorded one, and on a real board.
   */
  drawn?: string;
  /**
   * On a real board: the words that the list lacks, if any.
   */
  unknown?: string[];
}
/**
 * A word that a play makes.
 */
export interface FormedWord {
  /**
   * The word.
   */
  word: string;
  /**
   * The column of its first letter.
   */
  x: number;
  /**
   * The row of its first letter.
   */
  y: number;
  /**
   * The way that it reads.
   */
  dir: Direction;
  /**
   * What it earns.
   */
  points: number;
}
/**
 * What came of an exchange.
 */
export interface ExchangeOutcome {
  /**
   * How many tiles were swapped.
   */
  count: number;
  /**
   * The tiles that the player drew. Left out in another seat's step, in a recorded one, and on a real board.
   */
  drawn?: string;
}
/**
 * What came of a pass.
 */
export interface PassOutcome {
  /**
   * The pauses in a row so far.
   */
  pauses: number;
}
/**
 * What came of a challenge.
 */
export interface ChallengeOutcome {
  /**
   * The seat that made the play.
   */
  against: number;
  /**
   * Whether the play was taken back.
   */
  upheld: boolean;
  /**
   * Its words that the list lacks.
   */
  unknown: string[];
  /**
   * The total of the seat that made it, afterwards and before any `rack_points`.
   */
  total: number;
  /**
   * What that seat gained because the play stood, if anything.
   */
  bonus?: number;
  /**
   * True if the challenger lost their turn. Else left out.
   */
  turn_lost?: boolean;
}
/**
 * What came of naming a rack.
 */
export interface RackOutcome {
  /**
   * How many of its tiles are now known.
   */
  known: number;
}
/**
 * What came of a resignation.
 */
export interface ResignOutcome {
  /**
   * The total that the player leaves with.
   */
  final_total: number;
  /**
   * In a match: why the player was made to leave.
   */
  forfeit?: Forfeit;
}
/**
 * What a program did to lose its game in a match.
 */
export interface Forfeit {
  /**
   * As in the report of the match, such as `timed_out`.
   */
  cause: string;
  /**
   * The same for people, with any line at fault.
   */
  message: string;
}
/**
 * The state, unchanged.
 */
export interface StateEvent {
  /**
   * Which event this is.
   */
  event: "state";
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * How to draw a card.
 */
export interface DiceRulesEvent {
  /**
   * Which event this is.
   */
  event: "rules";
  /**
   * The game.
   */
  game: "dice";
  /**
   * The rule set.
   */
  rules: DiceRules;
  /**
   * The rows of a card, from the top.
   */
  rows: RowInfo[];
  /**
   * The points of the upper bonus, or 0 if there is none.
   */
  bonus: number;
  /**
   * The upper sum that earns the bonus, or 0 if there is none.
   */
  bonus_threshold: number;
  /**
   * The headings of the lines that sum up a card.
   */
  labels: Labels;
  /**
   * The dice of a roll.
   */
  dice: number;
  /**
   * The rolls of a turn, without any saved ones.
   */
  rolls: number;
  /**
   * Whether rolls that a turn leaves unused are kept for later turns.
   */
  saved_rolls: boolean;
  /**
   * Which open rows may be written.
   */
  order: RowOrder;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state?: State;
}
/**
 * A row of the card.
 */
export interface RowInfo {
  /**
   * The row's name in commands and state.
   */
  name: Row;
  /**
   * The row's heading for people.
   */
  label: string;
  /**
   * What the row asks and pays, in one sentence for people.
   */
  description: string;
  /**
   * The half of the card that the row is in.
   */
  section: Section;
}
/**
 * Headings, by the player's field that each one goes with.
 */
export interface Labels {
  /**
   * The heading of `bonus`.
   */
  bonus: string;
  /**
   * The heading of `upper_total`.
   */
  upper_total: string;
  /**
   * The heading of `lower_total`.
   */
  lower_total: string;
  /**
   * The heading of `extra`, under rules that have it.
   */
  extra?: string;
  /**
   * The heading of `total`.
   */
  total: string;
}
/**
 * How to draw a board and its tiles.
 */
export interface WordsRulesEvent {
  /**
   * Which event this is.
   */
  event: "rules";
  /**
   * The game.
   */
  game: "words";
  /**
   * The name of the config.
   */
  rules: string;
  /**
   * The alphabet, in order.
   *
   * @minItems 1
   * @maxItems 252
   */
  letters: Letter[];
  /**
   * The marked characters that are read as letters. Left out if there are none.
   *
   * @maxItems 1000
   */
  folds?: Fold[];
  /**
   * The blanks in the set.
   */
  blank_count: number;
  /**
   * The rows from the top, with a character for each field: `.` plain, `#` disabled, `d` and `t` double and triple letter, `D` and `T` double and triple word.
   *
   * @minItems 15
   * @maxItems 15
   */
  fields: string[];
  /**
   * The start field, or `null` if the opening may lie anywhere.
   */
  start: StartField | null;
  /**
   * The tiles of a full rack. An exchange needs as many in the bag.
   */
  rack_size: number;
  /**
   * The bonus for laying a full rack in one play.
   */
  all_tiles_bonus: number;
  /**
   * Whether the game ends when every enabled field is filled.
   */
  full_gameboard: boolean;
  /**
   * The pauses in a row that end the game, or 0 if none do.
   */
  continuous_pauses: number;
  /**
   * The scoreless turns in a row that end the game.
   */
  scoreless_turns: number;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state?: State;
}
/**
 * A letter and its tiles.
 */
export interface Letter {
  /**
   * What stands for it in commands and state. Several characters are in brackets there.
   */
  name: string;
  /**
   * Its points.
   */
  value: number;
  /**
   * Its tiles in the set. With 0 only a blank can be this letter.
   */
  count: number;
  /**
   * What to draw on its tile.
   */
  show: string;
}
/**
 * A marked character, and the letters that it is read as.
 */
export interface Fold {
  /**
   * The character, such as `ß`.
   */
  from: string;
  /**
   * Its letters, such as `ss`.
   */
  to: string;
}
/**
 * The field that the opening must cover.
 */
export interface StartField {
  /**
   * The column, from 0.
   */
  x: number;
  /**
   * The row, from 0.
   */
  y: number;
  /**
   * If false, the opening must begin on the field.
   */
  flexible: boolean;
}
/**
 * The value of each legal move.
 */
export interface HintEvent {
  /**
   * Which event this is.
   */
  event: "hint";
  /**
   * What the values measure.
   */
  objective: Objective;
  /**
   * The first option's move.
   */
  best: MoveCommand;
  /**
   * The moves, best first. Equal ones come in the order of `moves`.
   */
  options: HintOption[];
  /**
   * Whether the values are exact rather than estimates.
   */
  exact: boolean;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * Roll the dice that are not held.
 */
export interface RollMoveCommand {
  /**
   * Which command this is.
   */
  cmd: "roll";
  /**
   * Whether each die is held, from the left.
   *
   * @minItems 5
   * @maxItems 6
   */
  hold: boolean[];
  /**
   * The faces that a caller entered.
   *
   * @maxItems 6
   */
  dice?: Face[];
  /**
   * The table, if the command that asked named one.
   */
  table?: string;
}
/**
 * Write the dice into a row.
 */
export interface ScoreMoveCommand {
  /**
   * Which command this is.
   */
  cmd: "score";
  /**
   * The row.
   */
  row: Row;
  /**
   * The points, if a caller gave them.
   */
  points?: number;
  /**
   * The extra points, if a caller gave them.
   */
  extra?: number;
  /**
   * The unused rolls, if a caller gave them.
   */
  rolls_left?: number;
  /**
   * The table, if the command that asked named one.
   */
  table?: string;
}
/**
 * Lay tiles.
 */
export interface PlaceMoveCommand {
  /**
   * Which command this is.
   */
  cmd: "place";
  /**
   * The column of the word's first letter, from 0.
   */
  x: number;
  /**
   * Its row, from 0.
   */
  y: number;
  /**
   * The way that the word reads.
   */
  dir: Direction;
  /**
   * The whole word, with the letters already on the board.
   */
  word: string;
  /**
   * The offsets in `word` of the blanks to lay.
   */
  blanks: number[];
  /**
   * The table, if the command that asked named one.
   */
  table?: string;
}
/**
 * Swap tiles with the bag.
 */
export interface ExchangeMoveCommand {
  /**
   * Which command this is.
   */
  cmd: "exchange";
  /**
   * The tiles to give up, with `?` for a blank. Left out in another seat's step, and where a record names none.
   */
  letters: string;
  /**
   * The table, if the command that asked named one.
   */
  table?: string;
}
/**
 * Lay no tile.
 */
export interface PassMoveCommand {
  /**
   * Which command this is.
   */
  cmd: "pass";
  /**
   * The table, if the command that asked named one.
   */
  table?: string;
}
/**
 * Dispute the words of the last play.
 */
export interface ChallengeMoveCommand {
  /**
   * Which command this is.
   */
  cmd: "challenge";
  /**
   * The table, if the command that asked named one.
   */
  table?: string;
}
/**
 * A legal move and its value.
 */
export interface HintOption {
  /**
   * The move.
   */
  move: MoveCommand;
  /**
   * What the move is worth under the hint's objective, rounded to four decimals, or to six for a chance at dice.
   */
  value: number;
  /**
   * The points of a play in a word game.
   */
  points?: number;
  /**
   * In the endgame of a word game, under `win`: the final lead that the move brings. It is an estimate unless the hint is exact.
   */
  margin?: number;
  /**
   * In a word game, under `win`: half the 95% interval of the value.
   */
  error?: number;
  /**
   * In its endgame: the move, and those that are expected to follow it to the end.
   */
  line?: MoveCommand[];
  /**
   * A play of the word game as players write it, such as `8D RETAINs`.
   */
  notation?: string;
}
/**
 * Each move that stands, beside the best one.
 */
export interface ReviewEvent {
  /**
   * Which event this is.
   */
  event: "review";
  /**
   * What the values measure.
   */
  objective: Objective;
  /**
   * The moves that stand, in the order of play.
   */
  decisions: Decision[];
  /**
   * The `upto` of each move that has no grade, since its record does not show the whole rack.
   */
  ungraded: number[];
  /**
   * The sums of each seat.
   */
  players: PlayerReview[];
  /**
   * Whether every value is exact rather than an estimate.
   */
  exact: boolean;
  /**
   * If false, `time_ms` or an early `poll` has left decisions out, or judged them by a guess.
   */
  complete: boolean;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * One move, beside the best.
 */
export interface Decision {
  /**
   * What `load` takes to reach its position.
   */
  upto: number;
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The move that was made.
   */
  move: MoveCommand;
  /**
   * What it was worth under the objective.
   */
  value: number;
  /**
   * The best move.
   */
  best: MoveCommand;
  /**
   * How much more that was worth.
   */
  loss: number;
  /**
   * In a word game under `win`: half the 95% interval of the loss.
   */
  error?: number;
  /**
   * Whether the loss is more than its error.
   */
  mistake: boolean;
  /**
   * What is remarkable about a move of the word game. Left out if nothing is.
   */
  marks?: Mark[];
  /**
   * The words that make it a `phony`.
   */
  unknown?: string[];
  /**
   * In an endgame: the best move, and those that are expected to follow it.
   */
  line?: MoveCommand[];
  /**
   * At dice under `score`: what chance added to the seat's expected total since its last move.
   */
  luck: number | null;
  /**
   * The dice or the rack, for people.
   */
  situation: string;
  /**
   * The move, for people.
   */
  move_text: string;
  /**
   * The best move, for people.
   */
  best_text: string;
  /**
   * The best moves, if the command had `top`.
   */
  options?: HintOption[];
}
/**
 * The sums of one seat. In a finished game with nothing `ungraded`, any `start` plus `luck` less `loss` is its `total`.
 */
export interface PlayerReview {
  /**
   * The player.
   */
  name: string;
  /**
   * Its decisions.
   */
  decisions: number;
  /**
   * Those that lost more than their error.
   */
  mistakes: number;
  /**
   * At dice under `score`: the total that best play expected at the start.
   */
  start: number | null;
  /**
   * The sum of its luck.
   */
  luck: number | null;
  /**
   * The sum of its losses.
   */
  loss: number;
  /**
   * Its points so far.
   */
  total: number;
}
/**
 * How far a hint or a review in the background has come.
 */
export interface JobEvent {
  /**
   * Which event this is.
   */
  event: "job";
  /**
   * The job's number, for `poll` and `cancel`.
   */
  job: number;
  /**
   * Whether it has ended, so that `result` is its last.
   */
  done: boolean;
  /**
   * True if `cancel` has ended it. Else left out.
   */
  cancelled?: boolean;
  /**
   * The share of the work that is done, from 0 to 1.
   */
  progress: number;
  /**
   * The fields of the `hint` or `review` event, as good as they are so far, or `null`.
   */
  result: JobResult | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state?: State;
}
/**
 * Of a hint.
 */
export interface HintResult {
  /**
   * What the values measure.
   */
  objective: Objective;
  /**
   * The first option's move.
   */
  best: MoveCommand;
  /**
   * The moves, best first. Equal ones come in the order of `moves`.
   */
  options: HintOption[];
  /**
   * Whether the values are exact rather than estimates.
   */
  exact: boolean;
}
/**
 * Of a review.
 */
export interface ReviewResult {
  /**
   * What the values measure.
   */
  objective: Objective;
  /**
   * The moves that stand, in the order of play.
   */
  decisions: Decision[];
  /**
   * The `upto` of each move that has no grade, since its record does not show the whole rack.
   */
  ungraded: number[];
  /**
   * The sums of each seat.
   */
  players: PlayerReview[];
  /**
   * Whether every value is exact rather than an estimate.
   */
  exact: boolean;
  /**
   * If false, `time_ms` or an early `poll` has left decisions out, or judged them by a guess.
   */
  complete: boolean;
}
/**
 * The legal moves.
 */
export interface MovesEvent {
  /**
   * Which event this is.
   */
  event: "moves";
  /**
   * Every distinct legal move of the seat to move: the rows and then the rolls, or the plays and then the exchanges, the pass and the challenge. Empty once the game is over.
   */
  moves: LegalMove[];
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * A legal move and its points.
 */
export interface LegalMove {
  /**
   * The move.
   */
  move: MoveCommand;
  /**
   * What a row or a play would get, which may be 0. Other moves have no `points`.
   */
  points?: number;
  /**
   * A play of the word game as players write it, such as `8D RETAINs`.
   */
  notation?: string;
}
/**
 * Dice were rolled.
 */
export interface RolledEvent {
  /**
   * Which event this is.
   */
  event: "rolled";
  /**
   * The roll.
   */
  steps: Step[];
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * Dice were written into a row.
 */
export interface ScoredEvent {
  /**
   * Which event this is.
   */
  event: "scored";
  /**
   * That move, and with autoplay the computers' replies.
   */
  steps: Step[];
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * Tiles were laid.
 */
export interface PlacedEvent {
  /**
   * Which event this is.
   */
  event: "placed";
  /**
   * That move, and with autoplay the computers' replies.
   */
  steps: Step[];
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * What a play would earn. It was not made.
 */
export interface PreviewEvent {
  /**
   * Which event this is.
   */
  event: "preview";
  /**
   * The play, as a command that makes it.
   */
  move: MoveCommand;
  /**
   * The points of all `words`, and `bonus`.
   */
  points: number;
  /**
   * The bonus for laying a full rack, or 0.
   */
  bonus: number;
  /**
   * The main word, and then the words across it.
   */
  words: FormedWord[];
  /**
   * The play as players write it.
   */
  notation: string;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * Tiles were swapped with the bag.
 */
export interface ExchangedEvent {
  /**
   * Which event this is.
   */
  event: "exchanged";
  /**
   * That move, and with autoplay the computers' replies.
   */
  steps: Step[];
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * A player passed.
 */
export interface PassedEvent {
  /**
   * Which event this is.
   */
  event: "passed";
  /**
   * That move, and with autoplay the computers' replies.
   */
  steps: Step[];
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * A play was challenged. The challenger is still to move, unless that cost the turn or ended the game.
 */
export interface ChallengedEvent {
  /**
   * Which event this is.
   */
  event: "challenged";
  /**
   * The challenge, and with autoplay the computers' moves after a turn that it lost.
   */
  steps: Step[];
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * The tiles of a rack were named.
 */
export interface RackedEvent {
  /**
   * Which event this is.
   */
  event: "racked";
  /**
   * That step.
   */
  steps: Step[];
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * The position of a word game.
 */
export interface CgpEvent {
  /**
   * Which event this is.
   */
  event: "cgp";
  /**
   * The position in CGP, with the tiles that the viewer knows of each rack.
   */
  text: string;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * The words that were asked for.
 */
export interface WordsEvent {
  /**
   * Which event this is.
   */
  event: "words";
  /**
   * Those of `check` in its order, and others in the order of the alphabet.
   */
  words: StudiedWord[];
  /**
   * How many there are, with any that `top` leaves out.
   */
  count: number;
  /**
   * Whether the list has them all, so that their play stands.
   */
  valid: boolean;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * A word and its hooks.
 */
export interface StudiedWord {
  /**
   * The word, in the names of its letters.
   */
  word: string;
  /**
   * Whether the list has it.
   */
  valid: boolean;
  /**
   * The letters that make a word before it, written like a rack.
   */
  front_hooks: string;
  /**
   * Those that make a word after it.
   */
  back_hooks: string;
}
/**
 * A seat has left the game.
 */
export interface ResignedEvent {
  /**
   * Which event this is.
   */
  event: "resigned";
  /**
   * The resignation, and with autoplay the computers' moves that follow.
   */
  steps: Step[];
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * Moves were taken back.
 */
export interface UndoneEvent {
  /**
   * Which event this is.
   */
  event: "undone";
  /**
   * The seat whose move was taken back.
   */
  seat: number;
  /**
   * How many moves were taken back, the computers' included.
   */
  moves: number;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * The moves that the last `undo` took were made again.
 */
export interface RedoneEvent {
  /**
   * Which event this is.
   */
  event: "redone";
  /**
   * The seat whose move comes first.
   */
  seat: number;
  /**
   * How many moves were made again, the computers' included.
   */
  moves: number;
  /**
   * Those moves.
   */
  steps: Step[];
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * The game's record.
 */
export interface LogEvent {
  /**
   * Which event this is.
   */
  event: "log";
  /**
   * The lines of the log, as `load` takes them. Empty if a `format` was asked for.
   */
  lines: LogLine[];
  /**
   * The record as its file has it, if a `format` was asked for.
   */
  text?: string;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * The first line of a dice game: all that it started from.
 */
export interface DiceHeaderLine {
  /**
   * Which line this is.
   */
  type: "header";
  /**
   * The game.
   */
  game: "dice";
  /**
   * The version of the log format: the lowest that has all of this log's fields.
   */
  format: number;
  /**
   * The way that the seed becomes dice.
   */
  generator: "splitmix64-pcg32";
  /**
   * The rule set.
   */
  rules: DiceRules;
  /**
   * Format 2: the rules themselves, unless they are one of the five that format 1 has.
   */
  rule_set?: RuleFile;
  /**
   * Format 2: `caller` if the players rolled real dice.
   */
  dealer?: Dealer;
  /**
   * The seed.
   */
  seed: Seed;
  /**
   * The seats, in order of play.
   *
   * @minItems 1
   * @maxItems 6
   */
  players: DiceSeat[];
  /**
   * Where the game started, or `null` for empty cards.
   */
  position: DicePosition | null;
  /**
   * The faces dealt before the seed took over, or `null` for none.
   *
   * @maxItems 4000
   */
  script: Face[] | null;
}
/**
 * A rule set of the dice game.
 */
export interface RuleFile {
  /**
   * Where an editor finds this schema. The engine ignores it.
   */
  $schema?: string;
  /**
   * What `rules` calls it.
   */
  name: string;
  /**
   * A rule set to start from. Fields replace its fields. A row replaces the row of its name, or is added below.
   */
  extends?: string;
  /**
   * The dice of a roll. By default 5.
   */
  dice?: number;
  /**
   * The rolls of a turn. By default 3.
   */
  rolls?: number;
  /**
   * Whether rolls that a turn leaves unused are kept for later turns. By default false.
   */
  saved_rolls?: boolean;
  /**
   * Which open rows may be written. By default `free`.
   */
  order?: RowOrder;
  /**
   * The upper bonus. By default there is none.
   */
  bonus?: BonusRule;
  /**
   * What a later roll of all alike does. By default it is a roll like any other.
   */
  all_alike?: AllAlikeRule;
  /**
   * The rows of a card, from the top. Only a rule set that `extends` another may leave them out.
   *
   * @maxItems 20
   */
  rows?: RowRule[];
}
/**
 * Points for a high enough sum of the rows that have a `face`.
 */
export interface BonusRule {
  /**
   * The least sum that earns it.
   */
  threshold: number;
  /**
   * Its points. With 0 there is no bonus.
   */
  points: number;
}
/**
 * What a roll of all alike does once its row is filled.
 */
export interface AllAlikeRule {
  /**
   * The name of the row for all alike.
   */
  row: string;
  /**
   * Where the roll may go.
   */
  again: Again;
  /**
   * What it earns on top, unless that row holds 0. By default 0.
   */
  extra?: number;
}
/**
 * A row of the card. It has either `face` or `pays`.
 */
export interface RowRule {
  /**
   * The row's name in commands and state.
   */
  name: string;
  /**
   * Its heading for people. By default it is made from the name.
   */
  label?: string;
  /**
   * It pays the dice that show this face, and counts towards the bonus.
   */
  face?: number;
  /**
   * What the dice must show. By default any dice fit.
   */
  needs?: Needs;
  /**
   * What dice that fit earn.
   */
  pays?: Payment;
  /**
   * Points that are added when the dice fit. By default 0.
   */
  plus?: number;
}
/**
 * Who sits in a seat of a dice game.
 */
export interface DiceSeat {
  /**
   * The name to show. By default `Player 1`, `Computer 2` and so on.
   */
  name: string | null;
  /**
   * The computer that plays this seat. Without one the seat is the caller's.
   */
  bot: DiceBot | null;
}
/**
 * A dice game already under way.
 */
export interface DicePosition {
  /**
   * For each seat, its filled rows with their points. A row that is left out or `null` is open.
   *
   * @minItems 1
   * @maxItems 6
   */
  cards: {
    [k: string]: number | null;
  }[];
  /**
   * For each seat, its `extra` points, such as Yahtzee's 100s. By default 0.
   */
  extras?: number[];
  /**
   * For each seat, its saved rolls. By default 0, or for the seat to move what `rolls_left` needs.
   */
  saved_rolls?: number[];
  /**
   * The seat to move. By default the first with an open row.
   */
  seat?: number;
  /**
   * The dice that show. By default they are dealt, or left for the caller to enter.
   *
   * @maxItems 6
   */
  dice?: Face[];
  /**
   * The rolls that remain in this turn, saved ones too. By default all but the first.
   */
  rolls_left?: number;
}
/**
 * The first line of a word game: all that it started from.
 */
export interface WordsHeaderLine {
  /**
   * Which line this is.
   */
  type: "header";
  /**
   * The game.
   */
  game: "words";
  /**
   * The version of the log format: the lowest that has all of this log's fields.
   */
  format: number;
  /**
   * The way that the seed becomes the order of the bag.
   */
  generator: "splitmix64-pcg32";
  /**
   * The name of the config.
   */
  rules: string;
  /**
   * The seed.
   */
  seed: Seed;
  /**
   * The seats, in order of play.
   *
   * @minItems 2
   * @maxItems 4
   */
  players: WordsSeat[];
  /**
   * Whether challenges were on.
   */
  challenges: boolean;
  /**
   * Format 2: what a wrong challenge cost, if anything.
   */
  challenge_rule?: ChallengeRule;
  /**
   * Format 2: each seat's time.
   */
  clock_ms?: number;
  /**
   * Format 2: true if going out gained twice the other's rack.
   */
  double_out?: boolean;
  /**
   * Format 2: `caller` for real tiles.
   */
  dealer?: Dealer;
  /**
   * Format 2: the seats that the seed dealt to, though the tiles were real or the position gave racks in part. They were those of computers.
   */
  dealt?: number[];
  /**
   * Where the game started, or `null` for an empty board.
   */
  position: WordsPosition | null;
  /**
   * For a game from a GCG record, the tiles that each seat is known to start with. Else `null`.
   *
   * @maxItems 4
   */
  recorded: string[] | null;
  /**
   * Format 2: the record's nickname for each seat.
   */
  nicknames?: string[];
  /**
   * Format 2: the record's title and other pragmas before its first move, each without its `#`.
   */
  pragmas?: string[];
  /**
   * The word list, or `null` if no word was checked. `load` then takes the one that `pragmas` name, or the engine's default.
   */
  lexicon: Lexicon | null;
  /**
   * The whole config, so that replay needs no config file.
   */
  config: Config;
}
/**
 * Who sits in a seat of a word game.
 */
export interface WordsSeat {
  /**
   * The name to show. By default `Player 1`, `Computer 2` and so on.
   */
  name: string | null;
  /**
   * The computer that plays this seat. Without one the seat is the caller's.
   */
  bot: WordsBot | null;
  /**
   * The shortest word that the computer lays. By default 2.
   */
  min_len?: number;
  /**
   * The longest word that the computer lays. By default 15.
   */
  max_len?: number;
  /**
   * The points that a play must earn for the computer to spend a blank on it, while the bag has tiles. By default 0.
   */
  profitability?: number;
  /**
   * How much work `champion` may do for a move. By default 10.
   */
  effort?: number;
}
/**
 * A word game already under way.
 */
export interface WordsPosition {
  /**
   * The rows from the top, as letters with `.` for no tile. Their words are not checked.
   *
   * @minItems 15
   * @maxItems 15
   */
  board: string[];
  /**
   * The squares whose tiles are blanks. By default none.
   */
  blanks: Square[] | null;
  /**
   * The racks from seat 0 on, with `?` for a blank. A seat with none, or `null`, draws its own.
   *
   * @maxItems 4
   */
  racks: (string | null)[] | null;
  /**
   * The totals from seat 0 on. By default 0.
   *
   * @maxItems 4
   */
  totals: number[] | null;
  /**
   * The seat to move. By default 0.
   */
  seat: number | null;
  /**
   * For seats with no rack, from seat 0 on: tiles that they are known to hold, as in CGP.
   *
   * @maxItems 4
   */
  known?: string[];
  /**
   * The passes, exchanges and withdrawn plays in a row so far. By default `pauses`.
   */
  scoreless_turns?: number;
  /**
   * The passes and withdrawn plays among those. By default 0.
   */
  pauses?: number;
}
/**
 * Which word list a game was played with.
 */
export interface Lexicon {
  /**
   * Its name then. Only the digest must match.
   */
  name: string;
  /**
   * `blake3:` and the hash of its playable words.
   */
  digest: string;
}
/**
 * The tiles, the board and the rules of a word game.
 */
export interface Config {
  /**
   * The alphabet, in order.
   *
   * @minItems 1
   * @maxItems 252
   */
  letters: Letter[];
  /**
   * The marked characters that are read as letters. Left out if there are none.
   *
   * @maxItems 1000
   */
  folds?: Fold[];
  /**
   * The blanks in the set.
   */
  blank_count: number;
  /**
   * The rows from the top, with a character for each field: `.` plain, `#` disabled, `d` and `t` double and triple letter, `D` and `T` double and triple word.
   *
   * @minItems 15
   * @maxItems 15
   */
  fields: string[];
  /**
   * The start field, or `null` if the opening may lie anywhere.
   */
  start: StartField | null;
  /**
   * The tiles of a full rack. An exchange needs as many in the bag.
   */
  rack_size: number;
  /**
   * The bonus for laying a full rack in one play.
   */
  all_tiles_bonus: number;
  /**
   * Whether the game ends when every enabled field is filled.
   */
  full_gameboard: boolean;
  /**
   * The pauses in a row that end the game, or 0 if none do.
   */
  continuous_pauses: number;
  /**
   * The scoreless turns in a row that end the game.
   */
  scoreless_turns: number;
}
/**
 * A move of a caller or a computer, with its outcome.
 */
export interface MoveLine {
  /**
   * Which line this is.
   */
  type: "move";
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The move.
   */
  move: Move;
  /**
   * What came of it.
   */
  outcome: Outcome;
  /**
   * What a GCG record says of the move. Only a word game with a `recorded` header has it.
   */
  recorded?: Recorded;
}
/**
 * What a record says of a move. Its words go unchecked, and a challenge is upheld.
 */
export interface Recorded {
  /**
   * The tiles that each seat is known to hold after the move.
   *
   * @maxItems 4
   */
  racks: string[];
  /**
   * Points that follow the move.
   */
  adjustments: Adjustment[];
  /**
   * Whether the game ends here.
   */
  ends_game: boolean;
  /**
   * Format 2: true if the ending lacks a rack that counts, so that nobody is known to have won.
   */
  result_unknown?: boolean;
  /**
   * Format 2: what the record gives for a play, where the rules give something else. It counts.
   */
  points?: number;
  /**
   * Format 2: how many tiles an exchange gave up besides its `letters`.
   */
  unnamed?: number;
  /**
   * Format 2: the notes and other pragmas that follow the move, each without its `#`.
   */
  pragmas?: string[];
}
/**
 * Points that no play earned.
 */
export interface Adjustment {
  /**
   * The seat that gets them.
   */
  seat: number;
  /**
   * The points, which a penalty makes negative.
   */
  points: number;
  /**
   * What they are for.
   */
  reason: AdjustmentReason;
  /**
   * Format 2: the notes and other pragmas that follow them.
   */
  pragmas?: string[];
}
/**
 * A seat asked for its first hint.
 */
export interface HintLine {
  /**
   * Which line this is.
   */
  type: "hint";
  /**
   * The seat that asked, which is the seat to move.
   */
  seat: number;
}
/**
 * A seat took moves back.
 */
export interface UndoLine {
  /**
   * Which line this is.
   */
  type: "undo";
  /**
   * The seat whose move was taken back.
   */
  seat: number;
  /**
   * How many moves were taken back. With 0 the line only marks the seat as assisted.
   */
  moves: number;
}
/**
 * Format 2: the game was loaded with another seed.
 */
export interface SeedLine {
  /**
   * Which line this is.
   */
  type: "seed";
  /**
   * The seed that deals from then on.
   */
  seed: Seed;
  /**
   * It takes over whenever this many moves stand.
   */
  after: number;
}
/**
 * The game is over. No move can follow, unless an `undo` does.
 */
export interface EndLine {
  /**
   * Which line this is.
   */
  type: "end";
  /**
   * Each seat's total.
   */
  totals: number[];
  /**
   * The seats that share the highest total, or none if the result is not known.
   */
  winners: number[];
}
/**
 * The tables that have a game.
 */
export interface TablesEvent {
  /**
   * Which event this is.
   */
  event: "tables";
  /**
   * In the order of their names.
   */
  tables: TableInfo[];
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state?: State;
}
/**
 * A table that has a game.
 */
export interface TableInfo {
  /**
   * Its name.
   */
  table: string;
  /**
   * The game.
   */
  game: Game;
  /**
   * The rule set or config.
   */
  rules: string;
  /**
   * Whether the game has ended.
   */
  over: boolean;
}
/**
 * A record was verified, and its game is on the table.
 */
export interface LoadedEvent {
  /**
   * Which event this is.
   */
  event: "loaded";
  /**
   * The game's seed.
   */
  seed: Seed;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state: State;
}
/**
 * The best totals of ranked games.
 */
export interface HighScoresEvent {
  /**
   * Which event this is.
   */
  event: "high_scores";
  /**
   * The game.
   */
  game: Game;
  /**
   * The rule set or config.
   */
  rules: string;
  /**
   * Up to ten, from the best. Of equal totals the earlier comes first.
   */
  entries: HighScore[];
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state?: State;
}
/**
 * One of the ten best totals.
 */
export interface HighScore {
  /**
   * The place, from 1.
   */
  rank: number;
  /**
   * The player.
   */
  name: string;
  /**
   * The total.
   */
  total: number;
  /**
   * The local day on which the game ended, such as `2026-12-25`.
   */
  date: string;
}
/**
 * The players of ranked games.
 */
export interface PlayersEvent {
  /**
   * Which event this is.
   */
  event: "players";
  /**
   * One for each name and each rule set that it has played.
   */
  players: PlayerRecord[];
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state?: State;
}
/**
 * One player's ranked games under one rule set, without those in which they had help.
 */
export interface PlayerRecord {
  /**
   * The player.
   */
  name: string;
  /**
   * Whether a computer plays under this name.
   */
  computer: boolean;
  /**
   * The game.
   */
  game: Game;
  /**
   * The rule set or config. `null` for an imported player with no game here yet.
   */
  rules: string | null;
  /**
   * The games played.
   */
  games: number;
  /**
   * The games won against others, shared wins included.
   */
  wins: number;
  /**
   * The mean total, to two decimals.
   */
  mean: number | null;
  /**
   * The best total.
   */
  best: number | null;
  /**
   * Sakreble's rating over all the player's word games, to two decimals. `null` for dice.
   */
  rating: number | null;
  /**
   * The handicap of a computer that was imported from Sakreble, as `new_game` takes it.
   */
  handicap: Handicap | null;
}
/**
 * The limits of an imported computer player.
 */
export interface Handicap {
  /**
   * The shortest word that it lays.
   */
  min_len: number;
  /**
   * The longest word that it lays.
   */
  max_len: number;
  /**
   * The points that a play must earn for it to spend a blank.
   */
  profitability: number;
}
/**
 * The table is free.
 */
export interface ClosedEvent {
  /**
   * Which event this is.
   */
  event: "closed";
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state?: State;
}
/**
 * The engine exits after this line.
 */
export interface ByeEvent {
  /**
   * Which event this is.
   */
  event: "bye";
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state?: State;
}
/**
 * The command was refused and changed nothing.
 */
export interface ErrorEvent {
  /**
   * Which event this is.
   */
  event: "error";
  /**
   * The kind of error, for programs.
   */
  code: ErrorCode;
  /**
   * The cause and the fix, for people. Its wording may change.
   */
  message: string;
  /**
   * The command's field that is at fault, if one is.
   */
  field?: string;
  /**
   * The place inside that field, such as `players[1].bot`, if the fault lies deeper.
   */
  path?: string;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: string | number;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string;
  /**
   * Present if a log could not be written, or a word list or a record is doubtful.
   */
  warning?: string;
  /**
   * Present on the reply that ends a ranked game: what each caller's seat earned.
   */
  ranks?: Rank[];
  /**
   * The table's full state, whenever it has a game, unless the command said `"state":false`.
   */
  state?: State;
}
