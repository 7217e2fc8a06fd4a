import type { State } from "croupier/wasm";
import { DiceRules } from "../dice/DiceRules";
import { rulesName } from "../names";
import { ask } from "../ui/Dialog";
import { WordsRules } from "../words/WordsRules";
import type { Rules } from "./session";

export function showRules(rules: Rules, state?: State): void {
  void ask(`How to play ${rulesName(rules.game, rules.rules)}`, () => (
    <div class="rules" tabIndex={0} role="group" aria-label="The rules">
      {rules.game === "dice" ? (
        <DiceRules rules={rules} />
      ) : (
        <WordsRules rules={rules} state={state?.game === "words" ? state : undefined} />
      )}
    </div>
  ));
}
