import { nameOf, tell } from "../describe";
import { signed } from "../names";
import type { Session } from "./session";

export function MoveList({ session }: { session: Session }) {
  const { state, moves } = session.now.value;
  const turns = moves.filter(({ move }) => move.cmd !== "roll" && move.cmd !== "rack");
  const rows = turns.map((line, place) => {
    const { text, points, extras } = tell(session.rules, line, state.over);
    return (
      <li key={place} class={`move seat-${line.seat}`}>
        <span class="name">{nameOf(state, line.seat)}</span>
        <span class="what">
          {text} {extras.length > 0 && <small>{extras.join("; ")}</small>}
        </span>
        <b>{points !== undefined && signed(points)}</b>
      </li>
    );
  });
  return (
    <section class="panel">
      <h2>Moves</h2>
      {rows.length === 0 ? (
        <p class="muted">None yet.</p>
      ) : (
        <ol class="moves" reversed tabIndex={0} aria-label="Moves, the latest first">
          {rows.reverse()}
        </ol>
      )}
    </section>
  );
}
