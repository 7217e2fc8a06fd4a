import type { HintOption, HintResult, MoveCommand, Objective, State } from "croupier/wasm";
import { Pin, X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { nameMove } from "../describe";
import { count, percent } from "../names";
import { Button } from "../ui/Button";
import { Segments } from "../ui/Fields";
import { distinctIdeas } from "../words/ideas";
import { faceOf, leaveOf } from "../words/tiles";
import type { Coach } from "./coach";
import type { Rules } from "./session";

const OPTIONS_SHOWN = 5;

/** The best moves. A tap shows one in place, where the usual button then plays it. */
export function CoachPanel({ coach }: { coach: Coach }) {
  const advice = coach.advice.value;
  const panel = useRef<HTMLElement>(null);
  // On a small phone it opens below the edge of the screen.
  useEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), [Boolean(advice?.result)]);
  if (!advice) return null;
  const { rules, now } = coach.session;
  const { state } = now.value;
  const { result, isRunning } = advice;
  const all = result?.options ?? [];
  const options = state.game === "words" ? distinctIdeas(all) : all;
  const isShown = (move: MoveCommand): boolean =>
    JSON.stringify(move) === JSON.stringify(coach.shown.value?.move);
  return (
    <section ref={panel} class="panel coach" aria-label="Coach" aria-busy={isRunning}>
      <div class="coach-head">
        <Aim coach={coach} state={state} />
        <Button
          kind="quiet"
          icon={Pin}
          label="Advise at every turn"
          pressed={coach.isAlwaysOn.value}
          onClick={() => (coach.isAlwaysOn.value = !coach.isAlwaysOn.value)}
        />
        <Button kind="quiet" icon={X} label="Close the hint" onClick={() => coach.dismiss()} />
      </div>
      {isRunning && (
        <div class="working">
          <progress value={advice.progress} aria-label="The hint's progress" />
          <Button onClick={() => coach.stop()}>Good enough</Button>
        </div>
      )}
      {advice.failure && <p role="alert">{advice.failure}</p>}
      <ol class="options">
        {result &&
          options.slice(0, OPTIONS_SHOWN).map((option, place) => (
            <li key={place}>
              <button
                type="button"
                aria-pressed={isShown(option.move)}
                onClick={() => (coach.shown.value = { move: option.move, isChosen: true })}
              >
                <b>{nameMove(rules, option.move, state)}</b>{" "}
                <span>{gain(rules, state, option)}</span>{" "}
                <small>{worth(state, result, option, advice.target)}</small>
              </button>
            </li>
          ))}
      </ol>
      <p class="unseen" role="status">
        {result && !isRunning && `The coach advises: ${nameMove(rules, result.best, state)}`}
      </p>
    </section>
  );
}

function Aim({ coach, state }: { coach: Coach; state: State }) {
  const aims: [Objective, string][] = [["score", "For points"]];
  if (state.players.length > 1) aims.push(["win", "To win"]);
  if (state.game === "dice") aims.push(["target", "To reach"]);
  const aimAt = (objective: Objective): void => {
    coach.objective.value = objective;
    void coach.ask();
  };
  return (
    <>
      <Segments label="Aim" value={coach.objective.value} options={aims} onChange={aimAt} />
      {coach.objective.value === "target" && (
        <label class="target">
          A total of at least
          <input
            type="number"
            min={1}
            max={9999}
            required
            defaultValue={coach.target.value}
            onChange={({ currentTarget }) => {
              if (!currentTarget.reportValidity()) return;
              coach.target.value = currentTarget.valueAsNumber;
              aimAt("target");
            }}
          />
        </label>
      )}
    </>
  );
}

/** What a word move scores, and the tiles that it keeps. */
export function gain(
  rules: Rules,
  state: State,
  { move, points }: Pick<HintOption, "move" | "points">,
): string {
  if (rules.game !== "words" || state.game !== "words" || move.cmd === "challenge") return "";
  const leave = leaveOf(rules, state, move).map((name) => faceOf(rules, name));
  const keeps = leave.length > 0 ? `keeps ${leave.join("")}` : "keeps nothing";
  return move.cmd === "place" && points !== undefined
    ? `${count(points, "point")}, ${keeps}`
    : keeps;
}

function worth(state: State, result: HintResult, option: HintOption, target: number): string {
  const { value, margin } = option;
  const about = result.exact ? "" : "about ";
  if (result.objective === "target") return `${about}${percent(value)} to reach ${target}`;
  if (result.objective === "win") {
    const ending =
      margin === undefined
        ? ""
        : `, ${Math.abs(margin)} ${margin < 0 ? "behind" : "ahead"} at the end`;
    return `${about}${percent(value)} to win${ending}`;
  }
  const behind = (result.options[0]?.value ?? value) - value;
  if (option !== result.options[0]) {
    const worse = state.game === "dice" ? "points worse" : "worse in the long run";
    return behind < 0.05 ? "just as good" : `${about}${behind.toFixed(1)} ${worse}`;
  }
  return state.game === "dice"
    ? `best: expect ${about}${value.toFixed(1)} in the end`
    : "best in the long run";
}
