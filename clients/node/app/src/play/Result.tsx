import { Trophy } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { verdict } from "../describe";
import { link } from "../route";
import { amendGame, games } from "../store/games";
import { type Score, highScores } from "../store/scores";
import { Button } from "../ui/Button";
import { Form } from "../ui/Fields";
import { Ending } from "./Ending";
import type { Session } from "./session";

export function Result({ session }: { session: Session }) {
  const { state } = session.now.value;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <section class="panel result" ref={panel}>
      <h2>
        <Trophy aria-hidden="true" /> {verdict(state)}
      </h2>
      <Ending state={state} rules={session.rules} table={session.table} />
      <Places id={session.id} />
      <div class="buttons">
        <a class="button" href={link("review", session.id)}>
          Go over the game
        </a>
        <a class="button primary" href={link("new", state.game)} data-home>
          Play again
        </a>
      </div>
    </section>
  );
}

function Places({ id }: { id: string }) {
  const game = games.value.get(id);
  const best = game?.ranking ? highScores(game.ranking) : [];
  const own = best.filter((score) => score.id === id);
  if (own.length === 0) return null;
  const place = (score: Score): string => `Place ${best.indexOf(score) + 1} in the high scores`;
  if (game?.scoreNames) {
    return (
      <ul class="places">
        {own.map((score) => (
          <li key={score.seat}>
            <a href={link("scores")}>{place(score)}</a>: {score.name}
          </li>
        ))}
      </ul>
    );
  }
  const enter = (typed: Record<string, string>): Promise<void> => {
    const names = own.map(({ seat, name }) => [seat, typed[seat]?.trim() || name] as const);
    return amendGame(id, { scoreNames: Object.fromEntries(names) });
  };
  return (
    <Form onSubmit={enter}>
      {own.map((score) => (
        <label class="field" key={score.seat}>
          {place(score)}: the name for {score.name}
          <input name={String(score.seat)} placeholder={score.name} maxLength={64} data-home />
        </label>
      ))}
      <Button submits>{own.length > 1 ? "Save the names" : "Save the name"}</Button>
    </Form>
  );
}
