import { useSignal } from "@preact/signals";
import type { WordsRulesEvent } from "croupier/wasm";
import { send } from "../engine";
import { messageOf, sentence } from "../notices";
import { Button } from "../ui/Button";
import { ask } from "../ui/Dialog";
import { Form } from "../ui/Fields";
import { spell } from "./tiles";

export function showWordCheck(table: string, rules: WordsRulesEvent): void {
  void ask("Check a word", () => <WordCheck table={table} rules={rules} />);
}

/** What the table's list says of each word. */
export async function judge(
  table: string,
  rules: WordsRulesEvent,
  check: string | string[],
): Promise<string> {
  const { words } = await send({ cmd: "words", table, check });
  return words
    .map(({ word, valid }) => `${spell(rules, word)} is ${valid ? "" : "not "}in the word list.`)
    .join(" ");
}

function WordCheck({ table, rules }: { table: string; rules: WordsRulesEvent }) {
  const answer = useSignal("");
  const check = async ({ words = "" }: Record<string, string>): Promise<void> => {
    answer.value = await judge(table, rules, words).catch((error) => sentence(messageOf(error)));
  };
  return (
    <Form onSubmit={check}>
      <label class="field">
        One word or several
        <input
          name="words"
          required
          maxLength={200}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
        />
      </label>
      <p role="status">{answer.value}</p>
      <Button kind="primary" submits>
        Check
      </Button>
    </Form>
  );
}
