import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** The outcome for the latest `inputs`, or nothing while it is awaited. */
export function useAsync<T>(
  load: () => Promise<T>,
  inputs: unknown[],
  release?: (value: T) => void,
): { value?: T; error?: unknown } {
  const [outcome, setOutcome] = useState<{ value?: T; error?: unknown; inputs?: unknown[] }>({});
  useEffect(() => {
    let isWanted = true;
    const loaded = load();
    loaded.then(
      (value) => isWanted && setOutcome({ value, inputs }),
      (error: unknown) => isWanted && setOutcome({ error, inputs }),
    );
    return () => {
      isWanted = false;
      if (release) loaded.then(release, () => undefined);
    };
  }, inputs);
  return outcome.inputs?.every((input, place) => input === inputs[place]) ? outcome : {};
}

/** Shortcuts of the screen, or of the dialog that is open. `press` says if it used the key. */
export function useKeys(press: (key: KeyboardEvent) => boolean, isInDialog = false): void {
  const latest = useRef(press);
  latest.current = press;
  useLayoutEffect(() => {
    const listen = (key: KeyboardEvent): void => {
      // AltGr, which types many letters, is reported as Ctrl and Alt on Windows.
      const isCommand = key.metaKey || (key.ctrlKey && !key.altKey) || key.defaultPrevented;
      const isTyping = (key.target as Element).closest("input:not([type=checkbox]), select");
      const hasDialog = document.querySelector("dialog[open]") !== null;
      if (isCommand || isTyping || hasDialog !== isInDialog) return;
      if (key.altKey && key.key.startsWith("Arrow")) return;
      if (latest.current(key)) key.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

/** After each render, gives a lost focus to the control that is marked as its home. */
export function useFocusHome(): void {
  useEffect(() => {
    if (document.activeElement?.matches("body, h1") === false) return;
    document.querySelector<HTMLElement>("[data-home]")?.focus({ preventScroll: true });
  });
}
