import type { State } from "croupier/wasm";
import { classes } from "../ui/classes";

export function Players({ state }: { state: State }) {
  return (
    <ul class="players" aria-label="Scores">
      {state.players.map(({ name, total, resigned }, seat) => (
        <li
          key={seat}
          class={classes(`seat-${seat}`, { resigned })}
          aria-current={seat === state.seat}
        >
          <span class="name">{name}</span> <b>{total}</b>
        </li>
      ))}
    </ul>
  );
}
