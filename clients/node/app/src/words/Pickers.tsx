// Dialogs in which tiles are tapped or typed.

import { useSignal } from "@preact/signals";
import type { AnyCommand, WordsRulesEvent, WordsState } from "croupier/wasm";
import { Delete } from "lucide-preact";
import { count } from "../names";
import { Button } from "../ui/Button";
import { type Done, ask } from "../ui/Dialog";
import { useKeys } from "../ui/hooks";
import type { Slot } from "./draft";
import { Tile, tileName } from "./Tile";
import { BLANK, faceOf, inRow, split, typed } from "./tiles";

interface LettersProps {
  rules: WordsRulesEvent;
  hasBlank?: boolean;
  onPick: (name: string) => void;
}

export function Letters({ rules, hasBlank, onPick }: LettersProps) {
  const names = [
    ...rules.letters.map(({ name }) => name),
    ...(hasBlank && rules.blank_count ? [BLANK] : []),
  ];
  return (
    <div class="letters" role="group" aria-label="Letters">
      {names.map((name) => (
        <button
          key={name}
          type="button"
          aria-label={name === BLANK ? "Blank" : faceOf(rules, name)}
          onClick={() => onPick(name)}
        >
          <Tile rules={rules} name={name} blank={!hasBlank} />
        </button>
      ))}
    </div>
  );
}

function TypedLetters(props: LettersProps) {
  useKeys(({ key }) => {
    const name = key === BLANK && props.hasBlank ? BLANK : typed(props.rules, key);
    if (name) props.onPick(name);
    return name !== undefined;
  }, true);
  return <Letters {...props} />;
}

export function askLetter(rules: WordsRulesEvent): Promise<string | undefined> {
  return ask<string>("Which letter is the blank?", (done) => (
    <TypedLetters rules={rules} onPick={done} />
  ));
}

/** Resolves to the tiles that a real rack holds. */
export function askRack(
  rules: WordsRulesEvent,
  state: WordsState,
  name: string,
): Promise<string | undefined> {
  return ask<string>(`The rack of ${name}`, (done) => (
    <RackEntry rules={rules} known={split(rules, state.rack ?? "")} done={done} />
  ));
}

function RackEntry({
  rules,
  known,
  done,
}: {
  rules: WordsRulesEvent;
  known: string[];
  done: Done<string>;
}) {
  const names = useSignal(known);
  const add = (name: string): void =>
    void (names.value = [...names.value, name].slice(0, rules.rack_size));
  const erase = (): void => void (names.value = names.value.slice(0, -1));
  const finish = (): void => done(inRow(names.value));
  useKeys(({ key, target }) => {
    const isEnter = key === "Enter" && (target as Element).matches(".rack");
    if (isEnter) finish();
    if (key === "Backspace") erase();
    return isEnter || key === "Backspace";
  }, true);
  return (
    <>
      <div
        class="rack"
        tabIndex={0}
        role="group"
        aria-label="Type the tiles, and press Enter"
        style={{ "--slots": rules.rack_size }}
      >
        {names.value.map((name, place) => (
          <button
            key={place}
            type="button"
            class="slot"
            aria-label={`Remove ${tileName(rules, name)}`}
            onClick={() => (names.value = names.value.toSpliced(place, 1))}
          >
            <Tile rules={rules} name={name} />
          </button>
        ))}
      </div>
      <TypedLetters rules={rules} hasBlank onPick={add} />
      <div class="buttons">
        <Button icon={Delete} label="Erase the last tile" onClick={erase} />
        <Button kind="primary" onClick={finish}>
          Set the rack
        </Button>
      </div>
    </>
  );
}

interface ExchangeProps {
  rules: WordsRulesEvent;
  state: WordsState;
  rack: Slot[];
  /** The tiles that the coach would give up. */
  advised: Slot[];
}

export function askExchange(props: ExchangeProps): Promise<AnyCommand | undefined> {
  return ask<AnyCommand>("Exchange tiles", (done) => <Exchange {...props} done={done} />);
}

function Exchange({
  rules,
  state,
  rack,
  advised,
  done,
}: ExchangeProps & { done: Done<AnyCommand> }) {
  const chosen = useSignal(advised);
  const toggle = (slot: Slot): void => {
    const others = chosen.value.filter((other) => other !== slot);
    chosen.value = others.length < chosen.value.length ? others : [...others, slot];
  };
  useKeys(({ key }) => {
    const name = key === BLANK ? BLANK : typed(rules, key);
    const alike = rack.filter((slot) => slot.name === name);
    const slot = alike.find((slot) => !chosen.value.includes(slot)) ?? alike[0];
    if (slot) toggle(slot);
    return slot !== undefined;
  }, true);
  const letters = inRow(chosen.value.map(({ name }) => name));
  return (
    <>
      {rack.length > 0 && (
        <>
          <p>Tap the tiles to give up. The bag has {count(state.bag, "tile")}.</p>
          <div
            class="rack"
            role="group"
            aria-label="Tiles to exchange"
            style={{ "--slots": rules.rack_size }}
          >
            {rack.map((slot) => (
              <button
                key={slot.id}
                type="button"
                class="slot"
                aria-label={tileName(rules, slot.name)}
                aria-pressed={chosen.value.includes(slot)}
                onClick={() => toggle(slot)}
              >
                <Tile rules={rules} name={slot.name} />
              </button>
            ))}
          </div>
          <Button
            kind="primary"
            disabled={!letters}
            onClick={() => done({ cmd: "exchange", letters })}
          >
            Exchange {count(chosen.value.length, "tile")}
          </Button>
        </>
      )}
      {state.dealer === "caller" && (
        <>
          <p>If you did not see the tiles, how many were they?</p>
          <div class="counts">
            {Array.from({ length: rules.rack_size }, (_, less) => (
              <Button
                key={less}
                label={count(less + 1, "tile")}
                onClick={() => done({ cmd: "exchange", count: less + 1 })}
              >
                {less + 1}
              </Button>
            ))}
          </div>
        </>
      )}
    </>
  );
}
