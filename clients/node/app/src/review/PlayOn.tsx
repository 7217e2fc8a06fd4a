import { useSignal } from "@preact/signals";
import type { Games } from "croupier/wasm";
import { builtIn } from "../engine";
import { SeatList } from "../home/SeatList";
import { type Seat, toPlayers, toSeat } from "../home/seats";
import { startGame } from "../saved";
import { Button } from "../ui/Button";
import { type Done, ask } from "../ui/Dialog";
import { Check, Form } from "../ui/Fields";
import type { Study } from "./study";

interface Choice {
  seats: Seat[];
  dealsAnew: boolean;
}

/** Starts a new game from before a move, and leaves the old one as it is. */
export async function playOn(study: Study, upto: number): Promise<void> {
  const offer = await builtIn();
  const choice = await ask<Choice>("Play on from here", (done) => (
    <Choose study={study} offer={offer} done={done} />
  ));
  if (!choice) return;
  const { game } = study.end;
  const seed = choice.dealsAnew ? crypto.getRandomValues(new BigUint64Array(1))[0] : null;
  await startGame(game, { ...study.load, upto, players: toPlayers(game, choice.seats), seed });
}

function Choose({ study, offer, done }: { study: Study; offer: Games; done: Done<Choice> }) {
  const { header } = study;
  // A GCG record has no bag to go on with.
  const isRecord = header.game === "words" && header.recorded !== null;
  const seats = useSignal(header.players.map(toSeat));
  const dealsAnew = useSignal(isRecord);
  return (
    <Form onSubmit={() => done({ seats: seats.value, dealsAnew: dealsAnew.value })}>
      <p>This starts a new game just before this move.</p>
      <SeatList
        isFixed
        game={header.game}
        offer={offer}
        seats={seats.value}
        onChange={(own) => (seats.value = own)}
      />
      {!isRecord && (
        <Check checked={dealsAnew.value} onChange={(isOn) => (dealsAnew.value = isOn)}>
          With new luck from here on
        </Check>
      )}
      <Button kind="primary" submits>
        Play on
      </Button>
    </Form>
  );
}
