import { type Signal, effect, signal } from "@preact/signals";

/** A choice that outlasts the page where the browser allows it, and else lasts the visit. */
export function remembered<T>(name: string, initial: T): Signal<T> {
  const key = `croupier.${name}`;
  const choice = signal(initial);
  try {
    choice.value = (JSON.parse(localStorage.getItem(key) ?? "null") as T | null) ?? initial;
  } catch {
    // The initial value serves.
  }
  effect(() => {
    const text = JSON.stringify(choice.value);
    try {
      localStorage.setItem(key, text);
    } catch {
      // Saving a game reports a full storage, and that is the one that matters.
    }
  });
  return choice;
}

export const theme = remembered("theme", "system");
/** The pause before each move of a computer. */
export const pauseMs = remembered("pause", 800);

effect(() => void (document.documentElement.dataset.theme = theme.value));
