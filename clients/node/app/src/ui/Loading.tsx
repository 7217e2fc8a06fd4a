import type { ComponentChildren } from "preact";
import { messageOf, sentence } from "../notices";
import { link } from "../route";
import { Button } from "./Button";
import { Page } from "./Page";

export function Loading() {
  return (
    <Page title="Setting the table">
      <progress class="waiting" aria-label="Setting the table" />
    </Page>
  );
}

export function Failure({ error, children }: { error: unknown; children?: ComponentChildren }) {
  return (
    <Page title="That did not work">
      <section class="panel">
        <p role="alert">{sentence(messageOf(error))}</p>
        <div class="buttons">
          {children}
          <a class="button" href={link("files")}>
            Your files
          </a>
          <Button kind="primary" onClick={() => location.reload()}>
            Try again
          </Button>
        </div>
      </section>
    </Page>
  );
}
