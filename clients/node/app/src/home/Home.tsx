import { FolderOpen, Library, Settings, Trophy } from "lucide-preact";
import { Die } from "../dice/Die";
import { worksOffline } from "../offline";
import { openRecord } from "../review/openRecord";
import { link } from "../route";
import { games } from "../store/games";
import { Button, FileButton } from "../ui/Button";
import { Page } from "../ui/Page";
import { showSettings } from "../ui/Settings";
import { GameList } from "./GameList";

export function Home() {
  const all = [...games.value.values()].sort((one, other) => other.updated - one.updated);
  const tools = <Button kind="quiet" icon={Settings} label="Settings" onClick={showSettings} />;
  return (
    <Page title="Croupier" kind="narrow home" isHome tools={tools}>
      <GameList title="Under way" games={all.filter(({ over, file }) => !over && !file)} />
      <div class="heroes">
        <a class="hero dice" href={link("new", "dice")}>
          <span class="art" aria-hidden="true">
            {[5, 6, 3].map((face) => (
              <Die key={face} face={face} />
            ))}
          </span>
          <b>New dice game</b> <span>Kiriki, Yahtzee, Yatzy and more, for one to six</span>
        </a>
        <a class="hero words" href={link("new", "words")}>
          <span class="art" aria-hidden="true">
            {[..."WORD"].map((letter) => (
              <span key={letter} class="tile">
                <span class="face">{letter}</span>
              </span>
            ))}
          </span>
          <b>New word game</b> <span>Sakreble, the crossword tile game, for two to four</span>
        </a>
      </div>
      <nav class="links" aria-label="More">
        <FileButton icon={FolderOpen} onFile={openRecord}>
          Open a log or GCG
        </FileButton>
        <a class="button" href={link("scores")}>
          <Trophy aria-hidden="true" /> High scores
        </a>
        <a class="button" href={link("files")}>
          <Library aria-hidden="true" /> Your files
        </a>
      </nav>
      <GameList title="Past games" games={all.filter(({ over, file }) => over || file)} />
      <p class="muted footer">
        Your games stay in this browser. {worksOffline.value && "Ready to play offline."}
      </p>
    </Page>
  );
}
