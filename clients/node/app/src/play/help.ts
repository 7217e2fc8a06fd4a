import { games } from "../store/games";
import { confirm } from "../ui/Dialog";

const agreed = new Set<string>();

/** Asks once for each game whose high scores are at stake. */
export async function mayTakeHelp(id: string, help: string): Promise<boolean> {
  const game = games.value.get(id);
  const people = game?.players.filter(({ isPerson }) => isPerson) ?? [];
  const isAtStake = game?.ranking && people.length > 0 && people.every(({ mayRank }) => mayRank);
  if (!isAtStake || agreed.has(id)) return true;
  const text = `${help} keeps that player out of the high scores for this game.`;
  if (await confirm("Take help?", text, "Take help")) agreed.add(id);
  return agreed.has(id);
}
