// Messages that stay until they are dismissed.

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  kind: "error" | "warning" | "news";
  action?: { label: string; run: () => unknown };
}

const MOST_SHOWN = 3;

export const notices = signal<Notice[]>([]);

export function notify(notice: Notice): void {
  const others = notices.value.filter(({ text }) => text !== notice.text);
  notices.value = [...others, notice].slice(-MOST_SHOWN);
}

export function dismiss(text: string): void {
  notices.value = notices.value.filter((notice) => notice.text !== text);
}

export function report(error: unknown): void {
  notify({ kind: "error", text: messageOf(error) });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The engine's messages begin in lower case and have no full stop. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}
