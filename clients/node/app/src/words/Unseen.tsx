import type { WordsRulesEvent, WordsState } from "croupier/wasm";
import { classes } from "../ui/classes";
import { BLANK, split } from "./tiles";

export function Unseen({ rules, state }: { rules: WordsRulesEvent; state: WordsState }) {
  const unseen = split(rules, state.unseen);
  return (
    <section class="panel">
      <h2>
        Unseen tiles <small>{`${unseen.length}, with ${state.bag} in the bag`}</small>
      </h2>
      <ul class="unseen-tiles">
        {[...rules.letters, { name: BLANK, show: BLANK }].map(({ name, show }) => {
          const left = unseen.filter((other) => other === name).length;
          return (
            <li key={name} class={classes("", { gone: left === 0 })}>
              <b>{show}</b> {left}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
