import { useSignal } from "@preact/signals";
import { FilePlus, Trash2 } from "lucide-preact";
import { type OwnFile, files, removeFile } from "../store/files";
import { sizeText } from "../text";
import { Button, FileButton } from "../ui/Button";
import { confirm } from "../ui/Dialog";
import { Page } from "../ui/Page";
import { type AddedKind, addFile } from "./addFile";

const SHELVES: { kind: AddedKind; title: string; add: string; about: string }[] = [
  {
    kind: "rules",
    title: "House rules",
    add: "Add house rules",
    about:
      'A JSON file with your own dice game, such as {"name": "Four rolls", "extends": "yatzy", "rolls": 4}.',
  },
  {
    kind: "word_list",
    title: "Word lists",
    add: "Add a word list",
    about: "A text file with one word on each line, a KWG, or a Sakreble dictionary.",
  },
  {
    kind: "config",
    title: "Boards and tiles",
    add: "Add a config",
    about: "A Sakreble config in XML, with its own letters, board and rules.",
  },
];

export function Files() {
  const reading = useSignal<AddedKind | null>(null);
  const add = async (kind: AddedKind, file: File): Promise<void> => {
    reading.value = kind;
    await addFile(kind, file).finally(() => (reading.value = null));
  };
  return (
    <Page title="Your files">
      {SHELVES.map(({ kind, title, add: label, about }) => (
        <section key={kind} class="panel" aria-label={title}>
          <h2>{title}</h2>
          <p class="muted">{about}</p>
          <ul class="file-list">
            {files.value
              .filter((file) => file.kind === kind)
              .map((file) => (
                <li key={file.key}>
                  <b>{file.name}</b> <small>{sizeText(file.size)}</small>
                  <Button
                    kind="quiet"
                    icon={Trash2}
                    label={`Remove ${file.name}`}
                    onClick={() => remove(file)}
                  />
                </li>
              ))}
          </ul>
          <FileButton
            icon={FilePlus}
            disabled={reading.value !== null}
            onFile={(file) => add(kind, file)}
          >
            {reading.value === kind ? "Reading the file…" : label}
          </FileButton>
        </section>
      ))}
    </Page>
  );
}

async function remove(file: OwnFile): Promise<void> {
  const text =
    file.kind === "word_list"
      ? "Games that were played with it will not open until you add it again."
      : "Games that were played with it still open.";
  if (await confirm(`Remove ${file.name}?`, text, "Remove")) await removeFile(file);
}
