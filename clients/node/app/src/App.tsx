import { useErrorBoundary } from "preact/hooks";
import { Files } from "./home/Files";
import { Home } from "./home/Home";
import { NewGame } from "./home/NewGame";
import { Scores } from "./home/Scores";
import { Play } from "./play/Play";
import { Review } from "./review/Review";
import { route } from "./route";
import { games } from "./store/games";
import { Dialogs } from "./ui/Dialog";
import { Failure } from "./ui/Loading";
import { Notices } from "./ui/Notices";

export function App() {
  return (
    <>
      <Screen key={route.value.join("/")} />
      <Notices />
      <Dialogs />
    </>
  );
}

function Screen() {
  const [error] = useErrorBoundary() as [unknown, unknown];
  const [screen, argument = ""] = route.value;
  if (error) return <Failure error={error} />;
  switch (screen) {
    case "new":
      return <NewGame game={argument === "words" ? "words" : "dice"} />;
    case "play":
      // A record that was opened stays as its file has it.
      return games.peek().get(argument)?.file ? <Review id={argument} /> : <Play id={argument} />;
    case "review":
      return <Review id={argument} />;
    case "scores":
      return <Scores />;
    case "files":
      return <Files />;
    default:
      return <Home />;
  }
}
