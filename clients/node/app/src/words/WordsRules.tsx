import type { ChallengeRule, WordsRulesEvent, WordsState } from "croupier/wasm";
import { listName } from "../names";
import { PREMIUMS } from "./Board";
import { Tile } from "./Tile";
import { BLANK } from "./tiles";

export const CHALLENGE_RULES: Record<ChallengeRule, string> = {
  single: "A wrong challenge costs nothing",
  double: "A wrong challenge loses the turn",
  five_point: "A wrong challenge gives the play 5 points",
  ten_point: "A wrong challenge gives the play 10 points",
};

export function WordsRules({ rules, state }: { rules: WordsRulesEvent; state?: WordsState }) {
  const premiums = Object.entries(PREMIUMS).filter(([mark]) =>
    rules.fields.join("").includes(mark),
  );
  return (
    <>
      <p>
        Each player holds {rules.rack_size} tiles. Lay tiles in one row or column, joined to those
        on the board, so that they make only words.{" "}
        {rules.start && "The first word goes on the star. "}
        You may exchange tiles or pass instead. A blank stands for any letter, and scores nothing.
      </p>
      <p>
        Each new word earns its letters' values, and laying a full rack earns{" "}
        {rules.all_tiles_bonus} more.{" "}
        {premiums.length > 0 && "Coloured squares count only under a new tile."}
      </p>
      <ul class="premiums">
        {premiums.map(([mark, { look, short, name }]) => (
          <li key={mark}>
            <span class={`swatch ${look}`}>{short}</span> {name}
          </li>
        ))}
      </ul>
      <p>The game ends, and the tiles left on each rack are counted, when:</p>
      <ul>
        <li>a player lays their last tile with the bag empty</li>
        {rules.full_gameboard && <li>the board is full</li>}
        {rules.continuous_pauses > 0 && <li>{rules.continuous_pauses} passes come in a row</li>}
        {rules.scoreless_turns > 0 && <li>{rules.scoreless_turns} turns in a row score nothing</li>}
      </ul>
      {state && (
        <p>
          The word list is “{listName(state.lexicon)}”.{" "}
          {state.challenge_rule
            ? `Any word stands unless it is challenged. ${CHALLENGE_RULES[state.challenge_rule]}.`
            : "Only its words can be played."}
        </p>
      )}
      <h3>Tiles</h3>
      <ul class="tile-counts">
        {[...rules.letters, { name: BLANK, count: rules.blank_count }].map(({ name, count }) => (
          <li key={name}>
            <Tile rules={rules} name={name} /> ×{count}
          </li>
        ))}
      </ul>
      <h3>Laying tiles</h3>
      <p>
        Drag them, or tap a square and then your tiles in order. Tap that square again to go down
        instead of across, and tap a tile that you laid to take it back.
      </p>
      <p>
        By keyboard, the arrows pick a square and <kbd>Space</kbd> turns. Type the word, with{" "}
        <kbd>?</kbd> for a blank. <kbd>Enter</kbd> plays, and <kbd>Backspace</kbd> and{" "}
        <kbd>Esc</kbd> take back.
      </p>
    </>
  );
}
