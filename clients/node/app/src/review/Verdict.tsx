import type { Signal } from "@preact/signals";
import type { State } from "croupier/wasm";
import { nameMove, nameOf, tell, verdict } from "../describe";
import { Dice } from "../dice/Dice";
import { count, percent, signed } from "../names";
import { gain } from "../play/CoachPanel";
import { GRADE_NAMES, gradeOf, lossText, marksOf } from "./grades";
import type { Measure, Study } from "./study";

interface Props {
  study: Study;
  state: State;
  place: number;
  measure: Measure;
  showsBest: Signal<boolean>;
}

/** One move against the best. Either can be shown in place. */
export function Verdict({ study, state, place, measure, showsBest }: Props) {
  const { rules } = study;
  const line = study.moves[place];
  const notes = (line?.recorded?.pragmas ?? []).flatMap(
    (text) => /^note\s+(.*)/s.exec(text)?.[1] ?? [],
  );
  if (!line) {
    const text = state.over
      ? verdict(state)
      : `The record stops here, with ${nameOf(state, state.seat)} to play`;
    return (
      <p role="status">
        <b>{text}</b>
      </p>
    );
  }
  const decision = study.decision(measure, place);
  const [byScore, byWin] = [study.decision("score", place), study.decision("win", place)];
  const grade = decision && gradeOf(state.game, measure, decision.loss);
  const better = decision && grade !== "best" ? decision.best : undefined;
  const shown = showsBest.value && better ? better : line.move;
  const isPending = !study.reviews.value[measure]?.complete && study.progress.value;
  const cost = (loss: number): string =>
    measure === "win"
      ? `${lossText(measure, loss)} of the chance to win`
      : `${lossText(measure, loss)} points`;
  const told = tell(rules, line, true);
  const played =
    (decision && gain(rules, state, { move: decision.move, points: told.points })) ||
    (told.points !== undefined && count(told.points, "point"));
  const facts = [
    study.isUngraded(place) &&
      (state.game === "dice" ? "Nobody entered the dice." : "The record lacks the whole rack."),
    byScore?.luck != null && `Luck of this roll: ${signed(byScore.luck, 1)}`,
    byWin && `Chance to win after it: ${percent(byWin.value)}`,
  ];
  return (
    <>
      {state.game === "dice" && state.dice.length > 0 && (
        <div class="tray">
          <Dice faces={state.dice} kept={shown.cmd === "roll" ? shown.hold : []} />
        </div>
      )}
      <p class={`judgement seat-${line.seat}`} role="status">
        <span class="name">{nameOf(state, line.seat)}</span>{" "}
        {grade ? (
          <span class={`grade ${grade}`}>
            {GRADE_NAMES[grade]}
            {grade !== "best" &&
              `: it cost ${decision.estimate ? "about " : ""}${cost(decision.loss)}`}
          </span>
        ) : (
          <span class="grade">{isPending ? "Judging…" : "Not judged"}</span>
        )}
        {marksOf(byScore, byWin).map((mark) => (
          <span key={mark} class="grade mistake">
            {mark}
          </span>
        ))}
      </p>
      <div class="options pair">
        <button
          type="button"
          aria-pressed={shown === line.move}
          onClick={() => (showsBest.value = false)}
        >
          <small>Played</small> <b>{told.text}</b>{" "}
          <span>{[played, ...told.extras].filter(Boolean).join("; ")}</span>
        </button>
        {better && (
          <button
            type="button"
            aria-pressed={shown === better}
            onClick={() => (showsBest.value = true)}
          >
            <small>Better</small> <b>{nameMove(rules, better, state)}</b>{" "}
            <span>
              {gain(rules, state, { move: better, points: decision?.options?.[0]?.points })}
            </span>
          </button>
        )}
      </div>
      <p class="muted facts">{facts.filter(Boolean).join(" · ")}</p>
      {notes.length > 0 && (
        <blockquote tabIndex={0} aria-label="Notes">
          {notes.join("\n")}
        </blockquote>
      )}
    </>
  );
}
