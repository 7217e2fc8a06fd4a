import { count, signed } from "../names";
import { gradeOf, lossText } from "./grades";
import type { Measure, Study } from "./study";

export function Summary({ study, measure }: { study: Study; measure: Measure }) {
  const review = study.reviews.value[measure];
  if (!review?.complete) return null;
  const luckOf = (seat: number): number | null =>
    study.reviews.value.score?.players[seat]?.luck ?? null;
  const hasLuck = review.players.some((_, seat) => luckOf(seat) !== null);
  const mistakesOf = (seat: number): number =>
    review.decisions.filter(
      (own) => own.seat === seat && gradeOf(study.end.game, measure, own.loss) === "mistake",
    ).length;
  return (
    <section class="panel">
      <h2>In all</h2>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Mistakes</th>
            <th scope="col">Lost</th>
            {hasLuck && <th scope="col">Luck</th>}
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {review.players.map(({ name, loss, total }, seat) => (
            <tr key={seat} class={`seat-${seat}`}>
              <th scope="row">
                <span class="name">{name}</span>
              </th>
              <td>{mistakesOf(seat)}</td>
              <td>{measure === "win" ? `${(100 * loss).toFixed(1)}%` : lossText(measure, loss)}</td>
              {hasLuck && <td>{signed(luckOf(seat) ?? 0, 1)}</td>}
              <td>
                <b>{total}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        “Lost” is what the best moves would have added
        {hasLuck && ", and “luck” what the dice gave beyond the average"}.
        {!review.exact && " These are estimates."}
        {review.players.map(({ name }, seat) => {
          const moves = review.ungraded.filter((own) => study.moves[own]?.seat === seat).length;
          return moves > 0 && ` ${count(moves, "move")} of ${name} could not be judged.`;
        })}
      </p>
    </section>
  );
}
