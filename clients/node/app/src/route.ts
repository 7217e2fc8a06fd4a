// The screen is named in the hash, so each tab keeps its own and any static host will do.

import { signal } from "@preact/signals";

const read = (): string[] => location.hash.split("/").slice(1);

export const route = signal(read());
addEventListener("hashchange", () => (route.value = read()));

export function link(...parts: string[]): string {
  return `#/${parts.join("/")}`;
}

export function go(...parts: string[]): void {
  location.hash = link(...parts);
}
