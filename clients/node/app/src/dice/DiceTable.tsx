import type { DiceRulesEvent, DiceState } from "croupier/wasm";
import { useEffect } from "preact/hooks";
import type { Coach } from "../play/coach";
import { CoachPanel } from "../play/CoachPanel";
import { MoveList } from "../play/MoveList";
import { Result } from "../play/Result";
import type { Session } from "../play/session";
import { Status } from "../play/Status";
import { Card } from "./Card";
import { askPoints } from "./Points";
import { Tray } from "./Tray";

export interface DiceProps {
  session: Session;
  coach: Coach;
  rules: DiceRulesEvent;
}

export function DiceTable({ session, coach, rules }: DiceProps) {
  const { moves, position } = session.now.value;
  const state = session.now.value.state as DiceState;
  const advised = coach.shown.value?.move;
  const last = moves.findLast(({ move }) => move.cmd === "score");
  const hasDice = state.dice.length > 0;
  const mayRoll = session.mayMove && hasDice && state.rolls_left > 0;
  const isShared = state.players.filter(({ bot }) => bot === null).length > 1;
  // Whoever is handed the phone must see whose turn it is.
  useEffect(() => {
    if (isShared) scrollTo({ top: 0 });
  }, [state.seat]);
  const scoreByPoints = async (row: string): Promise<void> => {
    const entered = await askPoints(rules, state, row);
    if (entered && position === session.now.value.position) {
      session.play({ cmd: "score", row, ...entered });
    }
  };
  return (
    <>
      <Status
        session={session}
        opening={mayRoll ? "Tap dice to keep them, then roll or pick a row." : ""}
      />
      <div class="main">
        <Card
          rules={rules}
          state={state}
          marked={advised?.cmd === "score" ? advised.row : undefined}
          last={last?.move.cmd === "score" ? { seat: last.seat, row: last.move.row } : undefined}
          onScore={session.mayMove ? (row) => session.play({ cmd: "score", row }) : undefined}
          onPoints={session.mayMove && !hasDice ? (row) => void scoreByPoints(row) : undefined}
        />
      </div>
      <div class="side">
        {state.over ? (
          <Result session={session} />
        ) : (
          <div class="dock">
            <Tray session={session} coach={coach} rules={rules} />
            <CoachPanel coach={coach} />
          </div>
        )}
        <MoveList session={session} />
      </div>
    </>
  );
}
