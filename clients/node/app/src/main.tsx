import "@fontsource-variable/nunito";
import "./styles/index.css";
import { render } from "preact";
import { App } from "./App";
import { report } from "./notices";
import { workOffline } from "./offline";
import { loadFiles } from "./store/files";
import { loadGames } from "./store/games";
import { meetHost } from "./store/host";
import { ignoreRepeats } from "./ui/repeats";

addEventListener("unhandledrejection", ({ reason }) => report(reason));
ignoreRepeats();
workOffline();

await Promise.all([loadGames(), loadFiles().then(meetHost)]);
render(<App />, document.getElementById("app") as HTMLElement);
