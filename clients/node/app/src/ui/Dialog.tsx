// Modal dialogs, as promises.

import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { swallowSecondClick } from "./repeats";

export type Done<T> = (answer?: T) => void;

interface Open {
  key: number;
  title: string;
  content: (done: Done<unknown>) => ComponentChildren;
  resolve: Done<unknown>;
}

const stack = signal<Open[]>([]);
let opened = 0;
addEventListener("hashchange", () => stack.value.forEach(({ resolve }) => resolve()));

/** Resolves to nothing if it is dismissed. */
export function ask<T>(
  title: string,
  content: (done: Done<T>) => ComponentChildren,
): Promise<T | undefined> {
  swallowSecondClick();
  return new Promise((settle) => {
    const key = ++opened;
    const resolve = (answer: unknown): void => {
      stack.value = stack.value.filter((open) => open.key !== key);
      settle(answer as T | undefined);
    };
    stack.value = [...stack.value, { key, title, content, resolve }];
  });
}

export async function confirm(title: string, text: string, yes: string): Promise<boolean> {
  const answer = await ask<boolean>(title, (done) => (
    <>
      <p>{text}</p>
      <div class="buttons">
        <Button onClick={() => done(false)}>Cancel</Button>
        <Button kind="primary" onClick={() => done(true)}>
          {yes}
        </Button>
      </div>
    </>
  ));
  return answer === true;
}

export function Dialogs() {
  return (
    <>
      {stack.value.map((open) => (
        <Dialog key={open.key} open={open} />
      ))}
    </>
  );
}

function Dialog({ open: { title, content, resolve } }: { open: Open }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const done = (answer?: unknown): void => {
    swallowSecondClick();
    // Closing it first gives the focus back to its opener.
    dialog.current?.close();
    resolve(answer);
  };
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onClose={() => resolve()}
      onClick={({ target }) => target === dialog.current && done()}
    >
      <div class="dialog">
        <h2 id={heading}>{title}</h2>
        {content(done)}
        <Button kind="quiet close" icon={X} label="Close" onClick={() => done()} />
      </div>
    </dialog>
  );
}
