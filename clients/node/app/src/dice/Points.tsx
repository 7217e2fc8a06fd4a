import type { DiceRulesEvent, DiceState, ScoreMove } from "croupier/wasm";
import { rowLabel } from "../describe";
import { Button } from "../ui/Button";
import { ask } from "../ui/Dialog";
import { Form } from "../ui/Fields";

type Entered = Pick<ScoreMove, "points" | "extra" | "rolls_left">;

/** For a turn with real dice that nobody entered. */
export function askPoints(
  rules: DiceRulesEvent,
  state: DiceState,
  row: string,
): Promise<Entered | undefined> {
  const number = (text?: string): number | undefined => (text ? Number(text) : undefined);
  return ask<Entered>(rowLabel(rules, row), (done) => (
    <Form
      onSubmit={({ points, extra, rolls }) =>
        done({ points: number(points), extra: number(extra), rolls_left: number(rolls) })
      }
    >
      <p class="muted">{rules.rows.find(({ name }) => name === row)?.description}</p>
      <label class="field">
        Points
        <input name="points" type="number" inputMode="numeric" min={0} required />
      </label>
      {rules.labels.extra && (
        <label class="field">
          {rules.labels.extra}, if any
          <input name="extra" type="number" inputMode="numeric" min={0} />
        </label>
      )}
      {rules.saved_rolls && (
        <label class="field">
          Rolls left unused
          <input name="rolls" type="number" inputMode="numeric" min={0} max={state.rolls_left} />
        </label>
      )}
      <Button kind="primary" submits>
        Write it
      </Button>
    </Form>
  ));
}
