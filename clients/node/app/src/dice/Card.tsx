import type { DicePlayer, DiceRulesEvent, DiceState, RowInfo } from "croupier/wasm";
import { Pencil } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { rowLabel } from "../describe";
import { classes } from "../ui/classes";

interface Props {
  rules: DiceRulesEvent;
  state: DiceState;
  /** The row to point at in the mover's column. */
  marked?: string;
  /** The cell that was written last. */
  last?: { seat: number; row: string };
  onScore?: (row: string) => void;
  /** For a turn whose dice nobody entered. */
  onPoints?: (row: string) => void;
}

export function Card({ rules, state, marked, last, onScore, onPoints }: Props) {
  const { players, seat: mover } = state;
  const { labels, rows } = rules;
  // A row may be named as something that every object has, such as `constructor`.
  const open = new Map(Object.entries(state.open));
  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => {
    sheet.current
      ?.querySelector(".marked")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [marked]);
  useEffect(() => {
    const column = sheet.current?.querySelector<HTMLElement>("thead .mover");
    const left = (column?.offsetLeft ?? 0) + (column?.offsetWidth ?? 0);
    sheet.current?.scrollTo({ left: left - sheet.current.clientWidth });
  }, [mover]);

  const line = (
    head: ComponentChildren,
    kind: string,
    cell: (player: DicePlayer, seat: number) => ComponentChildren,
  ) => (
    <tr class={kind}>
      <th scope="row">{head}</th>
      {players.map((player, seat) => (
        <td key={seat} class={classes(`seat-${seat}`, { mover: seat === mover })}>
          {cell(player, seat)}
        </td>
      ))}
    </tr>
  );
  const cell = ({ name }: RowInfo, player: DicePlayer, seat: number) => {
    const [written, points, label] = [player.card[name], open.get(name), rowLabel(rules, name)];
    const offer = `${written == null ? "" : `${written} + `}${points}`;
    const look = classes("offer", { marked: marked === name, zero: points === 0 });
    if (seat === mover && onScore && points !== undefined) {
      return (
        <button
          type="button"
          class={look}
          aria-label={`Score ${points} in ${label}`}
          onClick={() => onScore(name)}
        >
          {offer}
        </button>
      );
    }
    if (seat === mover && onPoints) {
      // A filled row may take a repeat, and only the engine can tell.
      return (
        <button
          type="button"
          class={written == null ? "offer zero" : "offer filled"}
          aria-label={`Enter points for ${label}${written == null ? "" : `, which holds ${written}`}`}
          onClick={() => onPoints(name)}
        >
          {written ?? <Pencil aria-hidden="true" />}
        </button>
      );
    }
    if (seat === mover && marked === name)
      return <span class={look}>{points === undefined ? "•" : offer}</span>;
    return (
      <span class={classes("written", { last: last?.seat === seat && last.row === name })}>
        {written}
      </span>
    );
  };
  const lines = rows.map((row) =>
    line(<span title={row.description}>{rowLabel(rules, row.name)}</span>, "", (player, seat) =>
      cell(row, player, seat),
    ),
  );
  // Rows keep their order, which may be forced. The bonus follows the last row that counts for it.
  const bonusAt = rows.findLastIndex(({ section }) => section === "upper") + 1;
  const towardsBonus = ({ bonus, upper_sum }: DicePlayer) =>
    bonus > 0 ? bonus : <small>{`${upper_sum}/${rules.bonus_threshold}`}</small>;
  const hasExtra = labels.extra !== undefined || players.some(({ extra }) => extra > 0);
  return (
    <div class="card" ref={sheet} tabIndex={0} role="region" aria-label="Score card">
      <table>
        <thead>
          <tr>
            <th scope="col">{state.over ? "Final" : `Turn ${state.turn}`}</th>
            {players.map(({ name, total, resigned }, seat) => (
              <th
                key={seat}
                scope="col"
                class={classes(`seat-${seat}`, { mover: seat === mover, resigned })}
              >
                <span class="name" title={name}>
                  {name}
                </span>{" "}
                <b>{total}</b>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.slice(0, bonusAt)}
          {rules.bonus > 0 && line(`Bonus of ${rules.bonus}`, "sum", towardsBonus)}
          {lines.slice(bonusAt)}
          {hasExtra && line(labels.extra ?? "Extra", "sum", ({ extra }) => extra)}
          {rules.saved_rolls && line("Saved rolls", "sum", ({ saved_rolls }) => saved_rolls)}
          {line(labels.total, "sum total", ({ total }) => total)}
        </tbody>
      </table>
    </div>
  );
}
