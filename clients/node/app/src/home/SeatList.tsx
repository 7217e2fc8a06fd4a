import type { Game, Games } from "croupier/wasm";
import { Plus, X } from "lucide-preact";
import { levelName } from "../names";
import { Button } from "../ui/Button";
import { Select } from "../ui/Fields";
import { FAIR_LEVEL, PERSON, type Seat, levelsOf } from "./seats";

interface Props {
  game: Game;
  offer: Games;
  seats: Seat[];
  /** Whether the number of seats is settled. */
  isFixed?: boolean;
  onChange: (seats: Seat[]) => void;
}

export function SeatList({ game, offer, seats, isFixed, onChange }: Props) {
  const { min_players: least, max_players: most } = offer[game];
  const levels = levelsOf(game, offer).map(
    (level) => [level, `${levelName(game, level)} computer`] as const,
  );
  const add = (level: string): void => onChange([...seats, { name: "", level }]);
  return (
    <>
      <ol class="seats">
        {seats.map((seat, place) => {
          const change = (changes: Partial<Seat>): void =>
            onChange(seats.with(place, { ...seat, ...changes }));
          return (
            <li key={place} class={`seat-${place}`}>
              <input
                aria-label={`Name of seat ${place + 1}`}
                placeholder={`${seat.level === PERSON ? "Player" : "Computer"} ${place + 1}`}
                maxLength={64}
                autocomplete="off"
                value={seat.name}
                onInput={({ currentTarget }) => change({ name: currentTarget.value })}
              />
              <Select
                isBare
                label={`Who plays seat ${place + 1}`}
                value={seat.level}
                options={[[PERSON, "Person"], ...levels]}
                onChange={(level) => change({ level })}
              />
              {!isFixed && (
                <Button
                  kind="quiet"
                  icon={X}
                  label={`Remove seat ${place + 1}`}
                  disabled={seats.length <= least}
                  onClick={() => onChange(seats.toSpliced(place, 1))}
                />
              )}
            </li>
          );
        })}
      </ol>
      {!isFixed && (
        <div class="buttons start">
          <Button
            icon={Plus}
            disabled={seats.length >= most}
            label="Add a person"
            onClick={() => add(PERSON)}
          >
            Person
          </Button>
          <Button
            icon={Plus}
            disabled={seats.length >= most}
            label="Add a computer"
            onClick={() => add(FAIR_LEVEL[game])}
          >
            Computer
          </Button>
        </div>
      )}
    </>
  );
}
