import { useSignal } from "@preact/signals";
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Download,
  Play,
} from "lucide-preact";
import { manage } from "../home/GameList";
import { rulesName } from "../names";
import { Ending } from "../play/Ending";
import { waiting } from "../play/waiting";
import { link } from "../route";
import { amendGame, games } from "../store/games";
import { Button } from "../ui/Button";
import { Segments } from "../ui/Fields";
import { useAsync, useKeys } from "../ui/hooks";
import { Failure, Loading } from "../ui/Loading";
import { Page } from "../ui/Page";
import { Chart } from "./Chart";
import { Decisions } from "./Decisions";
import { ListChoice } from "./ListChoice";
import { playOn } from "./PlayOn";
import { Position } from "./Position";
import { type Measure, Study } from "./study";
import { Summary } from "./Summary";
import { Verdict } from "./Verdict";

export function Review({ id }: { id: string }) {
  const game = games.value.get(id);
  if (!game?.ranking || game.over) return <Opening key={game?.file?.lexicon} id={id} />;
  return (
    <Page title="Go over a game under way?">
      <section class="panel">
        <p>A review shows the best moves and every rack, so the game will set no high score.</p>
        <div class="buttons">
          <a class="button" href={link("play", id)}>
            Back to the game
          </a>
          <Button kind="primary" onClick={() => amendGame(id, { ranking: undefined })}>
            Go over it
          </Button>
        </div>
      </section>
    </Page>
  );
}

function Opening({ id }: { id: string }) {
  const { value: study, error } = useAsync(
    () => Study.open(id),
    [id],
    (study) => study.close(),
  );
  if (error) return <Failure error={error} />;
  return study && study.states.value.length > 0 ? <Desk study={study} /> : <Loading />;
}

function Desk({ study }: { study: Study }) {
  const { saved, rules, moves, end } = study;
  // Entering a rack is no move to a person.
  const stops = [
    ...[...moves.keys()].filter((place) => moves[place]?.move.cmd !== "rack"),
    moves.length,
  ];
  const chosen = useSignal(stops[0] ?? 0);
  const measure = useSignal<Measure>("score");
  const showsBest = useSignal(false);
  const states = study.states.value;
  const place = Math.min(chosen.value, states.length - 1);
  const state = states[place] ?? end;
  const stop = stops.findIndex((own) => own >= place);
  const jump = (to: number): void => {
    chosen.value = stops.find((own) => own >= to) ?? moves.length;
    showsBest.value = false;
  };
  const step = (by: number): void => jump(stops[Math.max(0, stop + by)] ?? moves.length);
  useKeys(({ key }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[key];
    if (by) step(by);
    else if (key.toLowerCase() === "b") showsBest.value = !showsBest.value;
    return by !== undefined;
  });

  const decision = study.decision(measure.value, place);
  const move = showsBest.value && decision ? decision.best : moves[place]?.move;
  const resumed = games.value.get(waiting.value) ?? saved;
  const tools = (
    <>
      {!resumed.over && !resumed.file && (
        <a class="button" href={link("play", resumed.id)}>
          Back to your game
        </a>
      )}
      <Button
        kind="quiet"
        icon={Download}
        label="Save this game"
        onClick={() => manage(saved, false)}
      />
    </>
  );
  const title =
    (end.game === "words" && end.title) || saved.file?.name || rulesName(end.game, end.rules);
  const progress = study.progress.value;
  const [isFirst, isLast] = [stop === 0, place === moves.length];
  return (
    <Page title={title} kind={`game review ${end.game}`} tools={tools}>
      <div class="main">
        <Position rules={rules} state={state} move={move} before={moves.slice(0, place)} />
      </div>
      <div class="side">
        <section class="dock panel" aria-label="This move">
          <div class="stepper">
            <Button
              icon={ChevronFirst}
              label="First move"
              disabled={isFirst}
              onClick={() => step(-Infinity)}
            />
            <Button
              icon={ChevronLeft}
              label="Previous move"
              disabled={isFirst}
              onClick={() => step(-1)}
            />
            <span>{isLast ? "The end" : `Move ${stop + 1} of ${stops.length - 1}`}</span>
            <Button
              icon={ChevronRight}
              label="Next move"
              disabled={isLast}
              onClick={() => step(1)}
            />
            <Button
              icon={ChevronLast}
              label="The end"
              disabled={isLast}
              onClick={() => step(Infinity)}
            />
          </div>
          <Verdict
            study={study}
            state={state}
            place={place}
            measure={measure.value}
            showsBest={showsBest}
          />
        </section>
        {isLast && end.over && (
          <section class="panel" aria-label="The ending">
            <Ending state={end} rules={rules} table={study.table} />
          </section>
        )}
        <Button icon={Play} disabled={state.over} onClick={() => playOn(study, place)}>
          Play on from here
        </Button>
        <section class="panel" aria-label="Charts">
          {study.measures.map((own) => (
            <Chart key={own} study={study} place={place} measure={own} onJump={jump} />
          ))}
          {progress && (
            <label class="working muted">
              {progress.measure === "win" ? "Working out the chances" : "Judging the moves"}
              <progress value={progress.share} />
            </label>
          )}
        </section>
      </div>
      <div class="side more">
        {study.measures.length > 1 && (
          <Segments
            label="Judge by"
            value={measure.value}
            options={[
              ["score", "Judge by points"],
              ["win", "By chance to win"],
            ]}
            onChange={(value) => (measure.value = value)}
          />
        )}
        <Decisions
          study={study}
          stops={stops}
          place={place}
          measure={measure.value}
          onJump={jump}
        />
        <Summary study={study} measure={measure.value} />
        <ListChoice study={study} />
      </div>
    </Page>
  );
}
