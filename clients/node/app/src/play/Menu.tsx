import {
  ChartLine,
  Download,
  Flag,
  FolderOpen,
  Plus,
  Printer,
  Settings,
  SpellCheck,
} from "lucide-preact";
import { nameOf } from "../describe";
import { openRecord } from "../review/openRecord";
import { go } from "../route";
import { download } from "../saved";
import { Button, FileButton } from "../ui/Button";
import { ask, confirm } from "../ui/Dialog";
import { showSettings } from "../ui/Settings";
import { showWordCheck } from "../words/WordCheck";
import type { Session } from "./session";

export async function showMenu(session: Session): Promise<void> {
  const { id, rules, table } = session;
  const { state } = session.now.value;
  const people = state.players.flatMap(({ bot, resigned }, seat) =>
    bot || resigned ? [] : [seat],
  );
  const resigner = session.mayMove ? state.seat : people.length === 1 ? people[0] : null;
  const resign = async (seat: number): Promise<void> => {
    const text = `${nameOf(state, seat)} leaves the game, and any others play on.`;
    if (await confirm("Resign?", text, "Resign")) session.play({ cmd: "resign", seat });
  };
  const action = await ask<() => unknown>("Menu", (done) => {
    const item = (icon: typeof Plus, text: string, run: () => unknown) => (
      <Button kind="quiet" icon={icon} onClick={() => done(run)}>
        {text}
      </Button>
    );
    return (
      <div class="menu">
        {item(Plus, "New game", () => go("new", state.game))}
        {item(ChartLine, "Go over this game", () => go("review", id))}
        {rules.game === "words" &&
          item(SpellCheck, "Check a word", () => showWordCheck(table, rules))}
        {item(Download, "Save as a log", () => download(id, "log"))}
        {rules.game === "words" && item(Download, "Save as GCG", () => download(id, "gcg"))}
        <FileButton kind="quiet" icon={FolderOpen} onFile={(file) => done(() => openRecord(file))}>
          Open a log or GCG
        </FileButton>
        {item(Printer, "Print", () => print())}
        {item(Settings, "Settings", showSettings)}
        {!state.over && resigner != null && item(Flag, "Resign", () => resign(resigner))}
      </div>
    );
  });
  await action?.();
}
