import type { Direction, Square, WordsRulesEvent, WordsState } from "croupier/wasm";
import { ArrowDown, ArrowRight, Star } from "lucide-preact";
import { classes } from "../ui/classes";
import { Tile, tileName } from "./Tile";
import { type Laid, columnName, gridOf, sameSquare, squareName } from "./tiles";

export const PREMIUMS: Record<string, { look: string; short: string; name: string }> = {
  d: { look: "dl", short: "2L", name: "double letter" },
  t: { look: "tl", short: "3L", name: "triple letter" },
  D: { look: "dw", short: "2W", name: "double word" },
  T: { look: "tw", short: "3W", name: "triple word" },
};
export const DISABLED = "#";

interface Props {
  rules: WordsRulesEvent;
  state: WordsState;
  /** Tiles that are not played yet. */
  laid: Laid[];
  last: Square[];
  cursor?: (Square & { dir: Direction }) | null;
  onTap?: (square: Square) => void;
  onGrab?: (square: Square, event: PointerEvent) => void;
}

export function Board({ rules, state, laid, last, cursor, onTap, onGrab }: Props) {
  const { fields } = state;
  const grid = gridOf(rules, state);
  // A small board is drawn without the disabled squares around it.
  const within = (isUsed: (line: number) => boolean): number[] => {
    const used = [...fields.keys()].filter(isUsed);
    return [...fields.keys()].slice(used[0], (used.at(-1) ?? 0) + 1);
  };
  const ys = within((y) => [...(fields[y] ?? "")].some((field) => field !== DISABLED));
  const xs = within((x) => fields.some((row) => row[x] !== DISABLED));

  const square = (at: Square) => {
    const field = fields[at.y]?.[at.x] ?? DISABLED;
    const [fresh, premium] = [laid.find((tile) => sameSquare(tile, at)), PREMIUMS[field]];
    const letter = fresh?.letter ?? grid[at.y]?.[at.x];
    const blank = fresh?.blank ?? state.blanks.some((other) => sameSquare(other, at));
    const [isCursor, isStart] = [sameSquare(at, cursor), sameSquare(at, rules.start)];
    const isLast = last.some((other) => sameSquare(other, at));
    const says = letter
      ? [tileName(rules, letter, blank), fresh && "not played yet", isLast && "last play"]
      : [field === DISABLED && "disabled", premium?.name, isStart && "start"];
    const Arrow = cursor?.dir === "down" ? ArrowDown : ArrowRight;
    const empty = isCursor ? <Arrow /> : isStart ? <Star /> : premium?.short;
    return (
      <div
        key={at.x}
        id={`square-${squareName(at)}`}
        role="gridcell"
        aria-label={[squareName(at), ...says, isCursor && cursor?.dir].filter(Boolean).join(", ")}
        class={classes(`square ${premium?.look ?? ""}`, {
          cursor: isCursor,
          off: field === DISABLED,
          fresh,
        })}
        data-x={at.x}
        data-y={at.y}
        onClick={() => onTap?.(at)}
        onPointerDown={(event) => fresh && onGrab?.(at, event)}
      >
        {letter ? (
          <Tile
            rules={rules}
            name={letter}
            blank={blank}
            look={fresh ? "fresh" : isLast ? "last" : ""}
          />
        ) : (
          empty
        )}
      </div>
    );
  };
  return (
    <div class="board-frame" style={{ "--columns": xs.length }}>
      <div
        class="board"
        role="grid"
        aria-label="Board"
        aria-activedescendant={cursor ? `square-${squareName(cursor)}` : undefined}
        tabIndex={0}
        data-home={onTap ? true : undefined}
      >
        <div class="board-row" aria-hidden="true">
          <span />
          {xs.map((x) => (
            <span key={x}>{columnName(x)}</span>
          ))}
        </div>
        {ys.map((y) => (
          <div key={y} class="board-row" role="row">
            <span aria-hidden="true">{y + 1}</span>
            {xs.map((x) => square({ x, y }))}
          </div>
        ))}
      </div>
    </div>
  );
}
