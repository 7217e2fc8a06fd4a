// Generated from the schema by `npm run generate`.

/**
 * One line of input to the engine.
 */
export type Command =
  | HelloCommand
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
  | WordsCommand;
/**
 * A seat, which sees its own rack, or `public`, which sees none.
 */
export type Viewer = number | "public";
/**
 * A rule set of the dice game, such as `kiriki`. `hello` lists those that the engine has.
 */
export type DiceRules = string;
/**
 * `free`: any open row may be written. `forced`: only the top one.
 */
export type RowOrder = "free" | "forced";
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
 * Where a caller's luck comes from: the `seed`, or real dice or tiles that the `caller` enters. A computer's always comes from the seed.
 */
export type Dealer = "seed" | "caller";
/**
 * An unsigned 64-bit integer. The engine writes it as a decimal string, which JavaScript cannot round.
 */
export type Seed = number | string;
/**
 * A computer player of dice. They are listed from the weakest.
 */
export type DiceBot = "random" | "greedy" | "easy" | "medium" | "optimal" | "champion";
/**
 * A face, as its number of pips.
 */
export type Face = number;
/**
 * A computer player of words. They are listed from the weakest.
 */
export type WordsBot = "random" | "greedy" | "static" | "champion";
/**
 * What a wrong challenge costs: nothing, the challenger's turn, or 5 or 10 points that the other player gains.
 */
export type ChallengeRule = "single" | "double" | "five_point" | "ten_point";
/**
 * A game that the engine deals.
 */
export type Game = "dice" | "words";
/**
 * What a hint plays for. `score` is the expected final total for dice, and for words a move's points plus the value of the tiles that it keeps. `win` is the chance to win, with a tie shared. `target`, for dice, is the chance to reach a final total.
 */
export type Objective = "score" | "win" | "target";
/**
 * A kind of file that records a game: a log, or for words GCG.
 */
export type RecordFormat = "log" | "gcg";
/**
 * One line of a game's log.
 */
export type LogLine = DiceHeaderLine | WordsHeaderLine | MoveLine | HintLine | UndoLine | SeedLine | EndLine;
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
 * Why a record gives points: for a play that survived a challenge, for time, for the racks at the end, or by a slip in its sums (format 2).
 */
export type AdjustmentReason = "challenge" | "time" | "racks" | "slip";
/**
 * A boolean for each die, a 0 or 1 for each, or an integer whose bit 0 is the first die.
 */
export type Hold = boolean[] | number[] | number;

/**
 * Asks what the engine offers. The reply is `hello`.
 */
export interface HelloCommand {
  /**
   * Which command this is.
   */
  cmd: "hello";
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Starts a dice game, in place of any game that the table has. The reply is `started`.
 */
export interface NewDiceGameCommand {
  /**
   * Which command this is.
   */
  cmd: "new_game";
  /**
   * The game.
   */
  game?: "dice" | null;
  /**
   * The rule set: its name, or the object of a rule file. By default `kiriki`.
   */
  rules?: (DiceRules | RuleFile) | null;
  /**
   * Who rolls the dice. By default `seed`.
   */
  dealer?: Dealer | null;
  /**
   * Decides the dice. By default the engine picks one and reports it.
   */
  seed?: Seed | null;
  /**
   * The seats, in order of play. By default one caller's seat, or one for each card of `position`.
   *
   * @minItems 1
   * @maxItems 6
   */
  players?: DiceSeat[] | null;
  /**
   * Where to start. By default with empty cards.
   */
  position?: DicePosition | null;
  /**
   * Faces to deal before the seed takes over: one for each die rolled, from the left.
   *
   * @maxItems 4000
   */
  script?: Face[] | null;
  /**
   * Whether computers move before the reply. If false, send `step` for each of their moves. By default true.
   */
  autoplay?: boolean | null;
  /**
   * Whether the game counts for the high scores. It then takes no `seed`, `position`, `script` or real dice. By default false.
   */
  ranked?: boolean | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * A rule set of the dice game.
 */
export interface RuleFile {
  /**
   * Where an editor finds this schema. The engine ignores it.
   */
  $schema?: string | null;
  /**
   * What `rules` calls it.
   */
  name: string;
  /**
   * A rule set to start from. Fields replace its fields. A row replaces the row of its name, or is added below.
   */
  extends?: string | null;
  /**
   * The dice of a roll. By default 5.
   */
  dice?: number | null;
  /**
   * The rolls of a turn. By default 3.
   */
  rolls?: number | null;
  /**
   * Whether rolls that a turn leaves unused are kept for later turns. By default false.
   */
  saved_rolls?: boolean | null;
  /**
   * Which open rows may be written. By default `free`.
   */
  order?: RowOrder | null;
  /**
   * The upper bonus. By default there is none.
   */
  bonus?: BonusRule | null;
  /**
   * What a later roll of all alike does. By default it is a roll like any other.
   */
  all_alike?: AllAlikeRule | null;
  /**
   * The rows of a card, from the top. Only a rule set that `extends` another may leave them out.
   *
   * @maxItems 20
   */
  rows?: RowRule[] | null;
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
  extra?: number | null;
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
  label?: string | null;
  /**
   * It pays the dice that show this face, and counts towards the bonus.
   */
  face?: number | null;
  /**
   * What the dice must show. By default any dice fit.
   */
  needs?: Needs | null;
  /**
   * What dice that fit earn.
   */
  pays?: Payment | null;
  /**
   * Points that are added when the dice fit. By default 0.
   */
  plus?: number | null;
}
/**
 * Who sits in a seat of a dice game.
 */
export interface DiceSeat {
  /**
   * The name to show. By default `Player 1`, `Computer 2` and so on.
   */
  name?: string | null;
  /**
   * The computer that plays this seat. Without one the seat is the caller's.
   */
  bot?: DiceBot | null;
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
  extras?: number[] | null;
  /**
   * For each seat, its saved rolls. By default 0, or for the seat to move what `rolls_left` needs.
   */
  saved_rolls?: number[] | null;
  /**
   * The seat to move. By default the first with an open row.
   */
  seat?: number | null;
  /**
   * The dice that show. By default they are dealt, or left for the caller to enter.
   *
   * @maxItems 6
   */
  dice?: Face[] | null;
  /**
   * The rolls that remain in this turn, saved ones too. By default all but the first.
   */
  rolls_left?: number | null;
}
/**
 * Starts a word game, in place of any game that the table has. The reply is `started`.
 */
export interface NewWordsGameCommand {
  /**
   * Which command this is.
   */
  cmd: "new_game";
  /**
   * The game.
   */
  game: "words";
  /**
   * The config. By default the first that `hello` lists.
   */
  rules?: string | null;
  /**
   * The word list. By default the first that `hello` lists.
   */
  lexicon?: string | null;
  /**
   * Decides the order of the bag. By default the engine picks one and reports it.
   */
  seed?: Seed | null;
  /**
   * The seats, in order of play. By default the caller and a computer, or with real tiles callers.
   *
   * @minItems 2
   * @maxItems 4
   */
  players?: WordsSeat[] | null;
  /**
   * Whether a play with an unknown word stands unless it is challenged. By default it is an error.
   */
  challenges?: boolean | null;
  /**
   * What a wrong challenge costs. It turns challenges on. By default `single`.
   */
  challenge_rule?: ChallengeRule | null;
  /**
   * Each seat's time. Each begun minute over costs 10 points at the end. By default there is no clock.
   */
  clock_ms?: number | null;
  /**
   * With `caller` the tiles are real, and racks start unknown. By default `seed`.
   */
  dealer?: Dealer | null;
  /**
   * Between two players: whether going out gains twice the other's rack, which then costs its holder nothing. By default only with real tiles.
   */
  double_out?: boolean | null;
  /**
   * Where to start. By default with an empty board.
   */
  position?: WordsPosition | null;
  /**
   * A position in CGP, instead of `position`. It may name the config, the word list and the challenge rule.
   */
  cgp?: string | null;
  /**
   * Whether computers move before the reply. If false, send `step` for each of their moves. By default true.
   */
  autoplay?: boolean | null;
  /**
   * Whether the game counts for the high scores. It then takes no `seed`, position or real tiles. By default false.
   */
  ranked?: boolean | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Who sits in a seat of a word game.
 */
export interface WordsSeat {
  /**
   * The name to show. By default `Player 1`, `Computer 2` and so on.
   */
  name?: string | null;
  /**
   * The computer that plays this seat. Without one the seat is the caller's.
   */
  bot?: WordsBot | null;
  /**
   * The shortest word that the computer lays. By default 2.
   */
  min_len?: number | null;
  /**
   * The longest word that the computer lays. By default 15.
   */
  max_len?: number | null;
  /**
   * The points that a play must earn for the computer to spend a blank on it, while the bag has tiles. By default 0.
   */
  profitability?: number | null;
  /**
   * How much work `champion` may do for a move. By default 10.
   */
  effort?: number | null;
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
  blanks?: Square[] | null;
  /**
   * The racks from seat 0 on, with `?` for a blank. A seat with none, or `null`, draws its own.
   *
   * @maxItems 4
   */
  racks?: (string | null)[] | null;
  /**
   * The totals from seat 0 on. By default 0.
   *
   * @maxItems 4
   */
  totals?: number[] | null;
  /**
   * The seat to move. By default 0.
   */
  seat?: number | null;
  /**
   * For seats with no rack, from seat 0 on: tiles that they are known to hold, as in CGP.
   *
   * @maxItems 4
   */
  known?: string[] | null;
  /**
   * The passes, exchanges and withdrawn plays in a row so far. By default `pauses`.
   */
  scoreless_turns?: number | null;
  /**
   * The passes and withdrawn plays among those. By default 0.
   */
  pauses?: number | null;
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
 * Asks for the state. The reply is `state`.
 */
export interface StateCommand {
  /**
   * Which command this is.
   */
  cmd: "state";
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Asks for what a GUI needs to draw a card or a board. The reply is `rules`.
 */
export interface RulesCommand {
  /**
   * Which command this is.
   */
  cmd: "rules";
  /**
   * The game to describe. By default the table's, or `dice` if it has none.
   */
  game?: Game | null;
  /**
   * The rule set or config to describe. By default the table's, or else the game's default.
   */
  rules?: (DiceRules | RuleFile) | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Asks for the value of each legal move, and marks a caller's seat as assisted. The reply is `hint`, or `job`.
 */
export interface HintCommand {
  /**
   * Which command this is.
   */
  cmd: "hint";
  /**
   * What to play for. By default `score`.
   */
  objective?: Objective | null;
  /**
   * The final total to reach or pass. The objective `target` needs it, and no other takes it.
   */
  target?: number | null;
  /**
   * The most options to list. By default a hint lists all for dice and 10 for words, and a review none.
   */
  top?: number | null;
  /**
   * How much work the objective `win` may do in a word game. By default 10.
   */
  effort?: number | null;
  /**
   * Under `win` in a word game: the moves to compare, as commands or in notation, or how many of the best by `score`. By default the search picks them.
   */
  candidates?:
    | (
        | number
        | (
            | string
            | {
                [k: string]: unknown;
              }
          )[]
      )
    | null;
  /**
   * Likewise: how many moves to look past each. By default the search decides.
   */
  plies?: number | null;
  /**
   * Likewise, for a hint: tiles that the next player is known to hold.
   */
  known?: string | null;
  /**
   * Answer within so many milliseconds, with the best found by then. By default there is no limit.
   */
  time_ms?: number | null;
  /**
   * Whether to answer at once with a `job`, and work on beside later commands. By default false.
   */
  background?: boolean | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Asks for each move that stands beside the best one. The reply is `review`, or `job`.
 */
export interface ReviewCommand {
  /**
   * Which command this is.
   */
  cmd: "review";
  /**
   * What to play for. By default `score`.
   */
  objective?: Objective | null;
  /**
   * The final total to reach or pass. The objective `target` needs it, and no other takes it.
   */
  target?: number | null;
  /**
   * The most options to list. By default a hint lists all for dice and 10 for words, and a review none.
   */
  top?: number | null;
  /**
   * How much work the objective `win` may do in a word game. By default 10.
   */
  effort?: number | null;
  /**
   * Under `win` in a word game: the moves to compare, as commands or in notation, or how many of the best by `score`. By default the search picks them.
   */
  candidates?:
    | (
        | number
        | (
            | string
            | {
                [k: string]: unknown;
              }
          )[]
      )
    | null;
  /**
   * Likewise: how many moves to look past each. By default the search decides.
   */
  plies?: number | null;
  /**
   * Likewise, for a hint: tiles that the next player is known to hold.
   */
  known?: string | null;
  /**
   * Answer within so many milliseconds, with the best found by then. By default there is no limit.
   */
  time_ms?: number | null;
  /**
   * Whether to answer at once with a `job`, and work on beside later commands. By default false.
   */
  background?: boolean | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Asks how far a job has come. The reply is `job`.
 */
export interface PollCommand {
  /**
   * Which command this is.
   */
  cmd: "poll";
  /**
   * The job's number.
   */
  job: number;
  /**
   * Wait up to so many milliseconds for its end. By default 0.
   */
  wait_ms?: number | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Stops a job and forgets it. The reply is `job`.
 */
export interface CancelCommand {
  /**
   * Which command this is.
   */
  cmd: "cancel";
  /**
   * The job's number.
   */
  job: number;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Asks for every distinct legal move. The reply is `moves`.
 */
export interface MovesCommand {
  /**
   * Which command this is.
   */
  cmd: "moves";
  /**
   * The most moves to list. By default all.
   */
  top?: number | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Plays one move of the computer whose turn it is. The reply is that move's event.
 */
export interface StepCommand {
  /**
   * Which command this is.
   */
  cmd: "step";
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
  /**
   * Refuse with `stale_move` unless this is the state's `seat`.
   */
  seat?: number | null;
  /**
   * Refuse with `stale_move` unless this is the state's `moves_made`.
   */
  moves_made?: number | null;
}
/**
 * Takes back a caller's last move with the computers' replies, and marks that seat as assisted. The reply is `undone`.
 */
export interface UndoCommand {
  /**
   * Which command this is.
   */
  cmd: "undo";
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
  /**
   * Refuse with `stale_move` unless this is the state's `seat`.
   */
  seat?: number | null;
  /**
   * Refuse with `stale_move` unless this is the state's `moves_made`.
   */
  moves_made?: number | null;
}
/**
 * Makes the moves again that the last `undo` took. The reply is `redone`.
 */
export interface RedoCommand {
  /**
   * Which command this is.
   */
  cmd: "redo";
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
  /**
   * Refuse with `stale_move` unless this is the state's `seat`.
   */
  seat?: number | null;
  /**
   * Refuse with `stale_move` unless this is the state's `moves_made`.
   */
  moves_made?: number | null;
}
/**
 * Takes a seat out of the game. The reply is `resigned`.
 */
export interface ResignCommand {
  /**
   * Which command this is.
   */
  cmd: "resign";
  /**
   * The seat. By default the caller who is to move, or the only one.
   */
  seat?: number | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
  /**
   * Refuse with `stale_move` unless this is the state's `moves_made`.
   */
  moves_made?: number | null;
}
/**
 * Asks for the game's record. The reply is `log`.
 */
export interface LogCommand {
  /**
   * Which command this is.
   */
  cmd: "log";
  /**
   * Give the record as the `text` of such a file. By default it comes as `lines`.
   */
  format?: RecordFormat | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Verifies a record and puts its game on the table. The reply is `loaded`.
 */
export interface LoadCommand {
  /**
   * Which command this is.
   */
  cmd: "load";
  /**
   * The record, as `log` gives it.
   *
   * @minItems 1
   */
  lines: LogLine[];
  /**
   * Not for this form.
   */
  text?: null;
  /**
   * Stop right after this many moves. By default at the end of the record.
   */
  upto?: number | null;
  /**
   * Whether computers reply at once to later moves. By default true.
   */
  autoplay?: boolean | null;
  /**
   * Who takes each seat from here on, as in `new_game`. By default the record's players.
   */
  players?: (DiceSeat[] | WordsSeat[]) | null;
  /**
   * Deals all that follows. By default the record's seed goes on.
   */
  seed?: Seed | null;
  /**
   * Not for this form.
   */
  rules?: null;
  /**
   * Not for this form.
   */
  lexicon?: null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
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
  game?: "dice" | null;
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
  rule_set?: RuleFile | null;
  /**
   * Format 2: `caller` if the players rolled real dice.
   */
  dealer?: Dealer | null;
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
  position?: DicePosition | null;
  /**
   * The faces dealt before the seed took over, or `null` for none.
   *
   * @maxItems 4000
   */
  script?: Face[] | null;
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
  challenge_rule?: ChallengeRule | null;
  /**
   * Format 2: each seat's time.
   */
  clock_ms?: number | null;
  /**
   * Format 2: true if going out gained twice the other's rack.
   */
  double_out?: boolean | null;
  /**
   * Format 2: `caller` for real tiles.
   */
  dealer?: Dealer | null;
  /**
   * Format 2: the seats that the seed dealt to, though the tiles were real or the position gave racks in part. They were those of computers.
   */
  dealt?: number[] | null;
  /**
   * Where the game started, or `null` for an empty board.
   */
  position?: WordsPosition | null;
  /**
   * For a game from a GCG record, the tiles that each seat is known to start with. Else `null`.
   *
   * @maxItems 4
   */
  recorded?: string[] | null;
  /**
   * Format 2: the record's nickname for each seat.
   */
  nicknames?: string[] | null;
  /**
   * Format 2: the record's title and other pragmas before its first move, each without its `#`.
   */
  pragmas?: string[] | null;
  /**
   * The word list, or `null` if no word was checked. `load` then takes the one that `pragmas` name, or the engine's default.
   */
  lexicon?: Lexicon | null;
  /**
   * The whole config, so that replay needs no config file.
   */
  config: Config;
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
  folds?: Fold[] | null;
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
  start?: StartField | null;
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
  recorded?: Recorded | null;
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
  dice?: Face[] | null;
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
  points?: number | null;
  /**
   * The extra points, if a caller gave them.
   */
  extra?: number | null;
  /**
   * The unused rolls, if a caller gave them.
   */
  rolls_left?: number | null;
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
  points?: number | null;
  /**
   * With a clock: the time that it took.
   */
  elapsed_ms?: number | null;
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
  letters?: string | null;
  /**
   * With real tiles: how many were given up, where they are not known.
   */
  count?: number | null;
  /**
   * With a clock: the time that it took.
   */
  elapsed_ms?: number | null;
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
  elapsed_ms?: number | null;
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
  upheld?: boolean | null;
  /**
   * With a clock: the time that it took.
   */
  elapsed_ms?: number | null;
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
  letters?: string | null;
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
  hold_inferred?: boolean | null;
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
  drawn?: string | null;
  /**
   * On a real board: the words that the list lacks, if any.
   */
  unknown?: string[] | null;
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
  drawn?: string | null;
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
  bonus?: number | null;
  /**
   * True if the challenger lost their turn. Else left out.
   */
  turn_lost?: boolean | null;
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
  forfeit?: Forfeit | null;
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
  result_unknown?: boolean | null;
  /**
   * Format 2: what the record gives for a play, where the rules give something else. It counts.
   */
  points?: number | null;
  /**
   * Format 2: how many tiles an exchange gave up besides its `letters`.
   */
  unnamed?: number | null;
  /**
   * Format 2: the notes and other pragmas that follow the move, each without its `#`.
   */
  pragmas?: string[] | null;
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
  pragmas?: string[] | null;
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
 * Verifies a record and puts its game on the table. The reply is `loaded`.
 */
export interface LoadTextCommand {
  /**
   * Which command this is.
   */
  cmd: "load";
  /**
   * Not for this form.
   */
  lines?: null;
  /**
   * A log or a GCG record, as its file has it.
   */
  text: string;
  /**
   * Stop right after this many moves. By default at the end of the record.
   */
  upto?: number | null;
  /**
   * Whether computers reply at once to later moves. By default true.
   */
  autoplay?: boolean | null;
  /**
   * Who takes each seat from here on, as in `new_game`. By default the record's players.
   */
  players?: (DiceSeat[] | WordsSeat[]) | null;
  /**
   * Deals all that follows. By default the record's seed goes on.
   */
  seed?: Seed | null;
  /**
   * The config of a GCG record. By default its own, or the first that `hello` lists.
   */
  rules?: string | null;
  /**
   * The word list of a GCG record. By default its own if the engine has it, or else the first.
   */
  lexicon?: string | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Asks which tables have a game. The reply is `tables`.
 */
export interface TablesCommand {
  /**
   * Which command this is.
   */
  cmd: "tables";
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Asks for the ten best totals of ranked games. The reply is `high_scores`.
 */
export interface HighScoresCommand {
  /**
   * Which command this is.
   */
  cmd: "high_scores";
  /**
   * The game. By default the table's, or `dice` if it has none.
   */
  game?: Game | null;
  /**
   * The rule set or config. By default the table's, or else the game's default.
   */
  rules?: (DiceRules | RuleFile) | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Renames the entry that the table's ranked game has just earned. The reply is `high_scores`.
 */
export interface NameScoreCommand {
  /**
   * Which command this is.
   */
  cmd: "name_score";
  /**
   * The seat that earned it.
   */
  seat: number;
  /**
   * The name to enter.
   */
  name: string;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Asks for each player's record over all ranked games. The reply is `players`.
 */
export interface PlayersCommand {
  /**
   * Which command this is.
   */
  cmd: "players";
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Frees the table. The reply is `closed`.
 */
export interface CloseCommand {
  /**
   * Which command this is.
   */
  cmd: "close";
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Ends the engine. The reply is `bye`.
 */
export interface QuitCommand {
  /**
   * Which command this is.
   */
  cmd: "quit";
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Rolls the dice that are not held: all, unless `hold` or `keep` is given. With real dice it says how they fell. The reply is `rolled`.
 */
export interface RollCommand {
  /**
   * Which command this is.
   */
  cmd: "roll";
  /**
   * The dice to hold, by place. Not together with `keep`.
   */
  hold?: Hold | null;
  /**
   * The dice to hold, by face. The leftmost matches are held.
   *
   * @maxItems 6
   */
  keep?: Face[] | null;
  /**
   * With real dice: every face that now shows, in any order.
   *
   * @maxItems 6
   */
  dice?: Face[] | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
  /**
   * Refuse with `stale_move` unless this is the state's `seat`.
   */
  seat?: number | null;
  /**
   * Refuse with `stale_move` unless this is the state's `moves_made`.
   */
  moves_made?: number | null;
}
/**
 * Writes the dice into a row, which ends the turn. The reply is `scored`.
 */
export interface ScoreCommand {
  /**
   * Which command this is.
   */
  cmd: "score";
  /**
   * One of the rows in the state's `open`.
   */
  row: Row;
  /**
   * With real dice: what the row gets, for a turn whose dice nobody entered.
   */
  points?: number | null;
  /**
   * Beside `points`: what a later roll of all alike earned on top. By default the least that fits them.
   */
  extra?: number | null;
  /**
   * Beside `points`: the rolls that the turn left unused. By default the saved rolls stay as they were.
   */
  rolls_left?: number | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
  /**
   * Refuse with `stale_move` unless this is the state's `seat`.
   */
  seat?: number | null;
  /**
   * Refuse with `stale_move` unless this is the state's `moves_made`.
   */
  moves_made?: number | null;
}
/**
 * Lays tiles: give `x`, `y`, `dir` and `word`, or else `tiles` or `notation`. The reply is `placed`, or `preview`.
 */
export interface PlaceCommand {
  /**
   * Which command this is.
   */
  cmd: "place";
  /**
   * The column of the word's first letter, from 0.
   */
  x?: number | null;
  /**
   * Its row, from 0.
   */
  y?: number | null;
  /**
   * The way that the word reads.
   */
  dir?: Direction | null;
  /**
   * The whole word, with the letters already on the board.
   */
  word?: string | null;
  /**
   * The offsets in `word`, from 0, of the letters to lay as blanks. By default none.
   */
  blanks?: number[] | null;
  /**
   * The tiles to lay, in any order, instead of all the fields above.
   */
  tiles?: Tile[] | null;
  /**
   * The play as players write it, such as `8D RETAINs`, instead of all the fields above.
   */
  notation?: string | null;
  /**
   * Whether to check and score the play without making it. By default false.
   */
  preview?: boolean | null;
  /**
   * With real tiles: the points on the score sheet. By default those that the rules give.
   */
  points?: number | null;
  /**
   * With a clock: the time that the move took. By default 0.
   */
  elapsed_ms?: number | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
  /**
   * Refuse with `stale_move` unless this is the state's `seat`.
   */
  seat?: number | null;
  /**
   * Refuse with `stale_move` unless this is the state's `moves_made`.
   */
  moves_made?: number | null;
}
/**
 * A tile to lay.
 */
export interface Tile {
  /**
   * The column, from 0.
   */
  x: number;
  /**
   * The row, from 0.
   */
  y: number;
  /**
   * The letter, which for a blank is the one that it stands for.
   */
  letter: string;
  /**
   * Whether the tile is a blank. By default false.
   */
  blank?: boolean | null;
}
/**
 * Swaps tiles with the bag. The reply is `exchanged`.
 */
export interface ExchangeCommand {
  /**
   * Which command this is.
   */
  cmd: "exchange";
  /**
   * The tiles to give up, with `?` for a blank.
   */
  letters: string;
  /**
   * Not for this form.
   */
  count?: null;
  /**
   * With a clock: the time that the move took. By default 0.
   */
  elapsed_ms?: number | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
  /**
   * Refuse with `stale_move` unless this is the state's `seat`.
   */
  seat?: number | null;
  /**
   * Refuse with `stale_move` unless this is the state's `moves_made`.
   */
  moves_made?: number | null;
}
/**
 * Swaps tiles with the bag. The reply is `exchanged`.
 */
export interface ExchangeCountCommand {
  /**
   * Which command this is.
   */
  cmd: "exchange";
  /**
   * Not for this form.
   */
  letters?: null;
  /**
   * With real tiles: how many were given up, where they are not known.
   */
  count: number;
  /**
   * With a clock: the time that the move took. By default 0.
   */
  elapsed_ms?: number | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
  /**
   * Refuse with `stale_move` unless this is the state's `seat`.
   */
  seat?: number | null;
  /**
   * Refuse with `stale_move` unless this is the state's `moves_made`.
   */
  moves_made?: number | null;
}
/**
 * Lays no tile, or accepts a play that ends the game. The reply is `passed`.
 */
export interface PassCommand {
  /**
   * Which command this is.
   */
  cmd: "pass";
  /**
   * With a clock: the time that the move took. By default 0.
   */
  elapsed_ms?: number | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
  /**
   * Refuse with `stale_move` unless this is the state's `seat`.
   */
  seat?: number | null;
  /**
   * Refuse with `stale_move` unless this is the state's `moves_made`.
   */
  moves_made?: number | null;
}
/**
 * Disputes the words of the last play. The reply is `challenged`.
 */
export interface ChallengeCommand {
  /**
   * Which command this is.
   */
  cmd: "challenge";
  /**
   * On a real board: whether the play came off. By default the word list decides.
   */
  upheld?: boolean | null;
  /**
   * With a clock: the time that the move took. By default 0.
   */
  elapsed_ms?: number | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
  /**
   * Refuse with `stale_move` unless this is the state's `seat`.
   */
  seat?: number | null;
  /**
   * Refuse with `stale_move` unless this is the state's `moves_made`.
   */
  moves_made?: number | null;
}
/**
 * Says which tiles a seat is known to hold, where no seed deals them. The reply is `racked`.
 */
export interface RackCommand {
  /**
   * Which command this is.
   */
  cmd: "rack";
  /**
   * All the tiles that the seat is known to hold, with `?` for a blank.
   */
  letters: string;
  /**
   * The seat. By default the one to move.
   */
  seat?: number | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
  /**
   * Refuse with `stale_move` unless this is the state's `moves_made`.
   */
  moves_made?: number | null;
}
/**
 * Asks for the position of a word game in CGP. The reply is `cgp`.
 */
export interface CgpCommand {
  /**
   * Which command this is.
   */
  cmd: "cgp";
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
/**
 * Judges words, or finds anagrams or the words that fit a pattern. The reply is `words`.
 */
export interface WordsCommand {
  /**
   * Which command this is.
   */
  cmd: "words";
  /**
   * The words of a play, to judge: a list, or one text with spaces between them.
   */
  check?: (string | string[]) | null;
  /**
   * Tiles, with `?` for a blank. It finds the words that take them all.
   */
  anagram?: string | null;
  /**
   * Letters, with `?` for any one and `*` for any number. It finds the words that fit.
   */
  pattern?: string | null;
  /**
   * The config. By default the table's, or the first that `hello` lists.
   */
  rules?: string | null;
  /**
   * The word list. By default likewise.
   */
  lexicon?: string | null;
  /**
   * The most words to list. By default all.
   */
  top?: number | null;
  /**
   * A command's own label. Its reply echoes it exactly.
   */
  id?: (string | number) | null;
  /**
   * The table that a command is for, by default `main`. Its reply echoes it.
   */
  table?: string | null;
  /**
   * Whose view of a word game the reply gives. By default the seat to move if that is a caller's, else the first caller's, else `public`.
   */
  view?: Viewer | null;
  /**
   * Whether the reply has the state. By default true.
   */
  state?: boolean | null;
}
