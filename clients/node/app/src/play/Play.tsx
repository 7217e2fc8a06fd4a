import { Ellipsis, Redo2, Undo2, BookOpen } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { DiceTable } from "../dice/DiceTable";
import { rulesName } from "../names";
import { download } from "../saved";
import { games } from "../store/games";
import { Button } from "../ui/Button";
import { useAsync } from "../ui/hooks";
import { Failure, Loading } from "../ui/Loading";
import { Page } from "../ui/Page";
import { WordsTable } from "../words/WordsTable";
import { Coach } from "./coach";
import { mayTakeHelp } from "./help";
import { showMenu } from "./Menu";
import { showRules } from "./Rules";
import { Session } from "./session";
import { waiting } from "./waiting";

export function Play({ id }: { id: string }) {
  const { value: session, error } = useAsync(
    () => Session.open(id),
    [id],
    (session) => session.close(),
  );
  if (session) return <Table session={session} />;
  if (!error) return <Loading />;
  return (
    <Failure error={error}>
      {games.value.has(id) && <Button onClick={() => download(id, "log")}>Save its log</Button>}
    </Failure>
  );
}

function Table({ session }: { session: Session }) {
  const coach = useMemo(() => new Coach(session), [session]);
  useEffect(() => {
    waiting.value = session.id;
    return coach.close;
  }, [coach]);
  const { rules } = session;
  const { state, moves } = session.now.value;
  // A finished game that counts for the high scores stays as it ended.
  const isFinal = state.over && games.value.get(session.id)?.ranking !== undefined;
  const mayUndo = !isFinal && moves.some(({ seat }) => state.players[seat]?.bot === null);
  const undo = async (): Promise<void> => {
    if (await mayTakeHelp(session.id, "Taking back a move")) session.play({ cmd: "undo" });
  };
  const tools = (
    <>
      <Button kind="quiet" icon={Undo2} label="Undo" disabled={!mayUndo} onClick={undo} />
      <Button
        kind="quiet"
        icon={Redo2}
        label="Redo"
        disabled={session.redoable.value === 0}
        onClick={() => session.play({ cmd: "redo" })}
      />
      <Button kind="quiet" icon={BookOpen} label="Rules" onClick={() => showRules(rules, state)} />
      <Button kind="quiet" icon={Ellipsis} label="Menu" onClick={() => showMenu(session)} />
    </>
  );
  return (
    <Page title={rulesName(rules.game, state.rules)} kind={`game ${rules.game}`} tools={tools}>
      {rules.game === "dice" ? (
        <DiceTable session={session} coach={coach} rules={rules} />
      ) : (
        <WordsTable session={session} coach={coach} rules={rules} />
      )}
    </Page>
  );
}
