import { nameOf, tell, toldText, verdict } from "../describe";
import type { Session } from "./session";

/** Whose turn it is, and what happened last. A screen reader hears each change. */
export function Status({ session, opening }: { session: Session; opening?: string }) {
  const { state, moves } = session.now.value;
  const mover = nameOf(state, state.seat);
  const turn = session.mayMove ? `${mover} to play` : `${mover} is thinking…`;
  // A roll shows on the dice, so the last score stays in view through the next turn.
  const last = moves.findLast(({ move }) => move.cmd !== "roll" && move.cmd !== "rack");
  return (
    <div class={`status seat-${state.seat ?? state.winners[0]}`} role="status">
      <strong>{state.over ? "Game over" : turn}</strong>
      {state.over && <span class="unseen">{verdict(state)}.</span>}{" "}
      <span>
        {last ? `${nameOf(state, last.seat)}: ${toldText(tell(session.rules, last))}` : opening}
      </span>
    </div>
  );
}
