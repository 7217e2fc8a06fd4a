import { classes } from "../ui/classes";
import { Die } from "./Die";

interface Props {
  faces: (number | undefined)[];
  kept: boolean[];
  advised?: boolean[];
  /** Changes with each roll. The dice that it did not hold then tumble. */
  roll?: { count: number; held: boolean[] };
  onTap?: (place: number) => void;
}

export function Dice({ faces, kept, advised, roll, onTap }: Props) {
  return (
    <div class="dice-row" role="group" aria-label="Dice">
      {faces.map((face, place) => (
        <button
          key={place}
          type="button"
          class={classes("die-button", { advised: advised?.[place] })}
          aria-label={`Die ${place + 1}: ${face ?? "not entered"}`}
          aria-pressed={kept[place] ?? false}
          aria-disabled={!onTap}
          onClick={() => onTap?.(place)}
        >
          <Die key={roll?.count} face={face} isRolled={roll && !roll.held[place]} />
          <span aria-hidden="true">{kept[place] ? "kept" : advised?.[place] && "keep"}</span>
        </button>
      ))}
    </div>
  );
}
