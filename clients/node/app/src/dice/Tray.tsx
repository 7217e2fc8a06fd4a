import { signal } from "@preact/signals";
import type { DiceState } from "croupier/wasm";
import { Delete, Dices, Lightbulb } from "lucide-preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { count } from "../names";
import { Button } from "../ui/Button";
import { useFocusHome, useKeys } from "../ui/hooks";
import { Dice } from "./Dice";
import type { DiceProps } from "./DiceTable";
import { Die, FACES } from "./Die";

/** The dice, and the way to roll them: a button, or for real dice a pad of faces. */
export function Tray({ session, coach, rules }: DiceProps) {
  const { position, moves } = session.now.value;
  const state = session.now.value.state as DiceState;
  const isReal = state.dealer === "caller" && session.mayMove;
  // Real dice are entered anew unless the player says which stayed.
  const kept = useMemo(() => signal(isReal ? [] : state.held), [position]);
  const typed = useMemo(() => signal<number[]>([]), [position]);
  const shown = coach.shown.value;
  const advised = shown?.move.cmd === "roll" ? shown.move.hold : undefined;
  useLayoutEffect(() => {
    if (advised && (!isReal || shown?.isChosen)) [kept.value, typed.value] = [advised, []];
  }, [shown]);

  const places = [...Array(rules.dice).keys()];
  const hold = places.map((place) => kept.value[place] ?? false);
  const loose = places.filter((place) => !hold[place]);
  const mayKeep = session.mayMove && state.rolls_left > 0;
  const mayRoll = mayKeep && loose.length > 0;
  const faces = (entered: number[]): (number | undefined)[] =>
    places.map((place) =>
      hold[place] || entered.length === 0 ? state.dice[place] : entered[loose.indexOf(place)],
    );
  const toggle = (place: number): void => {
    if (!mayKeep || state.dice[place] === undefined) return;
    [kept.value, typed.value] = [hold.with(place, !hold[place]), []];
  };
  const roll = (): void => void (mayRoll && session.play({ cmd: "roll", hold }));
  const enter = (face: number): void => {
    if (!mayRoll) return;
    const entered = [...typed.value, face].slice(0, loose.length);
    typed.value = entered;
    if (entered.length < loose.length) return;
    const dice = faces(entered) as number[];
    session.play({ cmd: "roll", dice, hold: hold.includes(true) ? hold : null });
  };
  const erase = (): void => void (typed.value = typed.value.slice(0, -1));

  useKeys(({ key, repeat }) => {
    if (repeat) return false;
    if (/^[1-6]$/.test(key)) (isReal ? enter : (digit: number) => toggle(digit - 1))(Number(key));
    else if (key === "Backspace" && isReal) erase();
    else if (key.toLowerCase() === "r" && !isReal) roll();
    else if (key.toLowerCase() === "h") void coach.ask();
    else return false;
    return true;
  });
  useFocusHome();

  const hint = (
    <Button icon={Lightbulb} disabled={!coach.canAdvise} onClick={() => coach.ask()}>
      Hint
    </Button>
  );
  const prompt = !mayRoll
    ? "Pick a row on the card."
    : state.dice.length === 0
      ? "Enter your roll, or tap a row to give its points."
      : advised?.includes(true) && !hold.includes(true)
        ? "Tap the dice that you keep, then enter the new ones."
        : `Pick a row, or enter ${loose.length} new ${loose.length === 1 ? "die" : "dice"}. ${count(state.rolls_left, "roll")} left.`;
  return (
    <section class="tray" aria-label="Tray">
      <Dice
        faces={faces(typed.value)}
        kept={hold}
        advised={typed.value.length === 0 ? advised : undefined}
        roll={isReal || moves.length === 0 ? undefined : { count: position, held: state.held }}
        onTap={mayKeep && state.dice.length > 0 ? toggle : undefined}
      />
      <p class="unseen" role="status">
        {session.mayMove && state.dice.length > 0 && `The dice show ${state.dice.join(", ")}.`}
      </p>
      {isReal ? (
        <>
          <div class="pad" role="group" aria-label="Enter your dice">
            {FACES.map((face) => (
              <button
                key={face}
                type="button"
                aria-label={`Enter a ${face}`}
                aria-disabled={!mayRoll}
                data-home
                onClick={() => enter(face)}
              >
                <Die face={face} />
              </button>
            ))}
            <Button
              icon={Delete}
              label="Erase the last die"
              disabled={typed.value.length === 0}
              onClick={erase}
            />
          </div>
          <div class="prompt">
            <p>{prompt}</p>
            {!coach.advice.value && hint}
          </div>
        </>
      ) : (
        <div class="actions">
          {hint}
          <Button
            kind="primary grow"
            icon={Dices}
            isHome
            disabled={!mayRoll || session.isSettling.value}
            onClick={roll}
          >
            {!session.mayMove
              ? "Wait"
              : state.rolls_left > 0
                ? `Roll (${state.rolls_left} left)`
                : "Pick a row"}
          </Button>
        </div>
      )}
    </section>
  );
}
