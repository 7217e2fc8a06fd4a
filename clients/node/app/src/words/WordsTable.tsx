import { signal } from "@preact/signals";
import type { WordsRulesEvent, WordsState } from "croupier/wasm";
import { Eye } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { nameOf } from "../describe";
import type { Coach } from "../play/coach";
import { CoachPanel } from "../play/CoachPanel";
import { MoveList } from "../play/MoveList";
import { Players } from "../play/Players";
import { Result } from "../play/Result";
import type { Session } from "../play/session";
import { Status } from "../play/Status";
import { Button } from "../ui/Button";
import { useFocusHome } from "../ui/hooks";
import { Board } from "./Board";
import { Draft } from "./draft";
import { grab, tapSquare } from "./hands";
import { lastPlay } from "./tiles";
import { Turn } from "./Turn";
import { Unseen } from "./Unseen";

export interface WordsProps {
  session: Session;
  coach: Coach;
  rules: WordsRulesEvent;
}

export function WordsTable({ session, coach, rules }: WordsProps) {
  const { moves, position } = session.now.value;
  const state = session.now.value.state as WordsState;
  const isReal = state.dealer === "caller";
  const before = useRef<Draft | undefined>(undefined);
  const draft = useMemo(
    () => (before.current = new Draft(rules, state, before.current)),
    [position],
  );

  // People who share a screen each uncover their own rack. The unseen tiles would give it away too.
  const isUncovered = useMemo(() => signal(false), [state.seat]);
  const isShared = !isReal && state.players.filter(({ bot }) => bot === null).length > 1;
  const isCovered = isShared && !state.over && !isUncovered.value;
  const mayLay = session.mayMove && !isCovered;

  const shown = coach.shown.value;
  useLayoutEffect(() => {
    // Advice that nobody picked leaves a play in the making alone, and so a real board.
    const isWelcome = shown?.isChosen || (!isReal && draft.laid.value.length === 0);
    if (shown && mayLay && isWelcome) draft.show(shown.move);
  }, [shown, mayLay]);
  useFocusHome();

  return (
    <>
      <Status session={session} />
      <Players state={state} />
      <div class="main">
        <Board
          rules={rules}
          state={state}
          laid={draft.laid.value}
          last={lastPlay(rules, moves)}
          cursor={mayLay ? draft.cursor.value : null}
          onTap={mayLay ? (square) => tapSquare(draft, square) : undefined}
          onGrab={(square, event) => {
            const slot = draft.laidAt(square)?.slot;
            if (slot) grab(draft, slot, event, true);
          }}
        />
        {isCovered ? (
          <div class="turn covered">
            {session.mayMove && (
              <Button kind="primary" icon={Eye} isHome onClick={() => (isUncovered.value = true)}>
                Show the tiles of {nameOf(state, state.seat)}
              </Button>
            )}
          </div>
        ) : (
          !state.over && <Turn session={session} coach={coach} rules={rules} draft={draft} />
        )}
      </div>
      <div class="side">
        {state.over && <Result session={session} />}
        {!isCovered && <CoachPanel coach={coach} />}
        <MoveList session={session} />
        {!isCovered && !state.over && <Unseen rules={rules} state={state} />}
      </div>
    </>
  );
}
