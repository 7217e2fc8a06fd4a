import { classes } from "../ui/classes";
import type { Draft, Slot } from "./draft";
import { grab, tapSlot } from "./hands";
import { Tile, tileName } from "./Tile";

export function Rack({
  draft,
  mayMove,
  advised,
}: {
  draft: Draft;
  mayMove: boolean;
  advised: Slot[];
}) {
  const { rules } = draft;
  return (
    <div class="rack" role="group" aria-label="Rack" style={{ "--slots": rules.rack_size }}>
      {draft.rack.value.map((slot, place) => {
        const isLaid = draft.isLaid(slot);
        return (
          <button
            key={slot.id}
            type="button"
            class={classes("slot", { empty: isLaid, advised: advised.includes(slot) })}
            data-place={place}
            aria-label={`${isLaid ? "Take back " : ""}${tileName(rules, slot.name)}`}
            aria-pressed={draft.lifted.value === slot}
            aria-disabled={!mayMove}
            onClick={() => mayMove && tapSlot(draft, slot)}
            onPointerDown={(event) => isLaid || grab(draft, slot, event, mayMove)}
          >
            {!isLaid && <Tile rules={rules} name={slot.name} />}
          </button>
        );
      })}
    </div>
  );
}
