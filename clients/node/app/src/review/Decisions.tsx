import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { nameOf, tell } from "../describe";
import { signed } from "../names";
import { Check } from "../ui/Fields";
import { gradeOf, lossText, marksOf } from "./grades";
import type { Measure, Study } from "./study";

interface Props {
  study: Study;
  stops: number[];
  place: number;
  measure: Measure;
  onJump: (place: number) => void;
}

export function Decisions({ study, stops, place, measure, onJump }: Props) {
  const onlyErrors = useSignal(false);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not `scrollIntoView`, which would move the page too.
    const row = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (row) list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 2 });
  }, [place]);
  const rows = stops.map((own, number) => {
    const line = study.moves[own];
    const decision = study.decision(measure, own);
    const grade = decision && gradeOf(study.end.game, measure, decision.loss);
    if (!line || (onlyErrors.value && grade !== "slip" && grade !== "mistake")) return null;
    const { text, points, extras } = tell(study.rules, line, true);
    const remarks = [...extras, ...marksOf(decision, study.decision("win", own))];
    if (study.isUngraded(own)) remarks.push("not judged");
    return (
      <li key={own}>
        <button
          type="button"
          class={`move seat-${line.seat}`}
          aria-current={own === place}
          onClick={() => onJump(own)}
        >
          <small class="number">{number + 1}</small>
          <span class="name">{nameOf(study.end, line.seat)}</span>
          <span class="what">
            {text} {remarks.length > 0 && <small>{remarks.join("; ")}</small>}
          </span>
          <b>{points !== undefined && signed(points)}</b>
          <span class={`loss ${grade ?? ""}`}>
            {grade && grade !== "best" && (
              <>
                <span class="unseen">lost</span>−
                {lossText(measure, decision.loss).replace("under ", "")}
              </>
            )}
          </span>
        </button>
      </li>
    );
  });
  return (
    <section class="panel">
      <div class="panel-head">
        <h2>Moves</h2>
        <Check checked={onlyErrors.value} onChange={(isOn) => (onlyErrors.value = isOn)}>
          Only slips and mistakes
        </Check>
      </div>
      <ol class="moves" ref={list} aria-label="Moves">
        {rows}
      </ol>
    </section>
  );
}
