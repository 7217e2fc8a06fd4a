import { signal } from "@preact/signals";

/** The game that this tab played last, which waits while other screens show. */
export const waiting = signal("");
