import type { DiceRulesEvent } from "croupier/wasm";
import { rowLabel } from "../describe";
import { count } from "../names";

export function DiceRules({ rules }: { rules: DiceRulesEvent }) {
  const upper = rules.rows.filter(({ section }) => section === "upper");
  return (
    <>
      <p>
        A turn has up to {count(rules.rolls, "roll")} of {rules.dice} dice. Tap the dice that you
        want to keep, and roll the rest. Then write them in{" "}
        {rules.order === "forced" ? "the top open row" : "any open row"}, for 0 if they do not fit.
        When all cards are full, the highest total wins.
      </p>
      {rules.saved_rolls && <p>Rolls that you leave unused are saved for later turns.</p>}
      {rules.bonus > 0 && (
        <p>
          A sum of {rules.bonus_threshold} or more in{" "}
          {upper.map(({ name }) => rowLabel(rules, name)).join(", ")} earns a bonus of {rules.bonus}
          .
        </p>
      )}
      <dl>
        {rules.rows.map(({ name, description }) => (
          <div key={name}>
            <dt>{rowLabel(rules, name)}</dt>
            <dd>{description}</dd>
          </div>
        ))}
      </dl>
      <h3>Keys</h3>
      <p>
        <kbd>1</kbd> to <kbd>{rules.dice}</kbd> keep a die, <kbd>R</kbd> rolls and <kbd>H</kbd>{" "}
        gives a hint. With real dice, type the faces.
      </p>
    </>
  );
}
