import type { State, WordsPlayer } from "croupier/wasm";
import { sendQuietly } from "../engine";
import { signed } from "../names";
import { useAsync } from "../ui/hooks";
import { Tile } from "../words/Tile";
import { split } from "../words/tiles";
import type { Rules } from "./session";

const REASONS: Record<NonNullable<State["end_reason"]>, string> = {
  cards_full: "Every card is full.",
  resigned: "It ended by resignation.",
  went_out: "A player laid their last tile, with the bag empty.",
  full_gameboard: "The board is full.",
  continuous_pauses: "Too many passes came in a row.",
  scoreless_turns: "Too many turns in a row scored nothing.",
};

/** Why the game at `table` ended, and how the totals came about. */
export function Ending({ state, rules, table }: { state: State; rules: Rules; table: string }) {
  const rackOf = async (view: number): Promise<string> => {
    const { state: seen } = await sendQuietly({ cmd: "state", table, view });
    return seen.game === "words" ? (seen.rack ?? "") : "";
  };
  const racks = useAsync(() => Promise.all(state.players.map((_, seat) => rackOf(seat))), [table]);
  const isWords = state.game === "words";
  const hasTime = isWords && state.players.some(({ time_points }) => time_points);
  const standing = [...state.players.entries()].sort(
    ([, one], [, other]) => other.total - one.total,
  );
  const workings = ({ total, rack_points, time_points = 0 }: WordsPlayer, seat: number) => (
    <>
      <td>{total - rack_points - time_points}</td>
      <td class="wraps">
        {rules.game === "words" && (
          <span class="left-over">
            {split(rules, racks.value?.[seat] ?? "").map((name, place) => (
              <Tile key={place} rules={rules} name={name} />
            ))}
          </span>
        )}{" "}
        {signed(rack_points)}
      </td>
      {hasTime && <td>{signed(time_points)}</td>}
    </>
  );
  return (
    <>
      <p>
        {state.end_reason && REASONS[state.end_reason]}
        {isWords && state.result_unknown && " A last rack is not known, so neither is the result."}
      </p>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">Player</th>
            {isWords && <th scope="col">Played</th>}
            {isWords && <th scope="col">Tiles left</th>}
            {hasTime && <th scope="col">Time</th>}
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {standing.map(([seat, player]) => (
            <tr key={seat} class={`seat-${seat}`}>
              <th scope="row">
                <span class="name">{player.name}</span> {player.resigned && <small>resigned</small>}
              </th>
              {"rack_points" in player && workings(player, seat)}
              <td>
                <b>{player.total}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
