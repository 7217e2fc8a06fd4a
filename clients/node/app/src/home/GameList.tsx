import { useSignal } from "@preact/signals";
import { Dices, Download, Ellipsis, Grid3x3, Trash2 } from "lucide-preact";
import { verdict } from "../describe";
import { rulesName } from "../names";
import { link } from "../route";
import { download } from "../saved";
import { type SavedGame, deleteGame } from "../store/games";
import { Button } from "../ui/Button";
import { ask, confirm } from "../ui/Dialog";

const FIRST_SHOWN = 4;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const titleOf = ({ file, game, rules }: SavedGame): string => file?.name ?? rulesName(game, rules);

export function GameList({ title, games }: { title: string; games: SavedGame[] }) {
  const showsAll = useSignal(false);
  if (games.length === 0) return null;
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      <ul class="game-list">
        {games.slice(0, showsAll.value ? undefined : FIRST_SHOWN).map((game) => {
          const Icon = game.game === "dice" ? Dices : Grid3x3;
          const goesOn = !game.over && !game.file;
          return (
            <li key={game.id}>
              <a href={link(goesOn ? "play" : "review", game.id)}>
                <Icon aria-hidden="true" />
                <span>
                  <b>{titleOf(game)}</b>{" "}
                  <span>
                    {game.players.map(({ name, total }) => `${name} ${total}`).join(" · ")}
                  </span>{" "}
                  <small>
                    {game.over && `${verdict(game)} · `}
                    {WHEN.format(game.updated)}
                  </small>
                </span>
                <em>{goesOn ? "Continue" : "Go over"}</em>
              </a>
              <Button
                kind="quiet"
                icon={Ellipsis}
                label={`Save or delete ${titleOf(game)}`}
                onClick={() => manage(game)}
              />
            </li>
          );
        })}
      </ul>
      {games.length > FIRST_SHOWN && (
        <Button kind="quiet" onClick={() => (showsAll.value = !showsAll.value)}>
          {showsAll.value ? "Show fewer" : `Show all ${games.length}`}
        </Button>
      )}
    </section>
  );
}

export async function manage(game: SavedGame, mayDelete = true): Promise<void> {
  const choice = await ask<"log" | "gcg" | "delete">(titleOf(game), (done) => (
    <div class="menu">
      <Button kind="quiet" icon={Download} onClick={() => done("log")}>
        Save as a log
      </Button>
      {game.game === "words" && (
        <Button kind="quiet" icon={Download} onClick={() => done("gcg")}>
          Save as GCG
        </Button>
      )}
      {mayDelete && (
        <Button kind="quiet" icon={Trash2} onClick={() => done("delete")}>
          Delete
        </Button>
      )}
    </div>
  ));
  if (choice !== "delete") return choice && download(game.id, choice);
  const text = "It cannot be brought back, and any high score in it goes too.";
  if (await confirm("Delete this game?", text, "Delete")) await deleteGame(game.id);
}
