// A hint or a review in the background, as a promise. It works over any transport.

import type { Command, HintResult, JobEvent, ReviewResult } from "./protocol.js";

/** The engine answers one line at a time, so a wait within `poll` would hold up other commands. */
const LONGEST_PAUSE_MS = 50;

export interface Results {
  hint: HintResult;
  review: ReviewResult;
}

export interface JobOptions<Result> {
  /** Cancels the job, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Gets the share that is done, from 0 to 1, and the best result yet. To throw cancels the job. */
  onProgress?: (progress: number, soFar: Result | null) => void;
}

export async function runJob<K extends keyof Results>(
  send: (command: Command) => Promise<JobEvent>,
  command: Command & { cmd: K },
  { signal, onProgress }: JobOptions<Results[K]>,
): Promise<Results[K]> {
  signal?.throwIfAborted();
  const started = send({ ...command, background: true });
  try {
    let event = await unlessAborted(started, signal);
    for (let ms = 1; ; ms = Math.min(2 * ms, LONGEST_PAUSE_MS)) {
      onProgress?.(event.progress, event.result as Results[K] | null);
      if (event.done) return event.result as Results[K];
      await atMost(ms, (timeUp) => unlessAborted(timeUp, signal));
      event = await unlessAborted(send({ cmd: "poll", job: event.job }), signal);
    }
  } catch (error) {
    // If this is refused, the job is gone already.
    const cancelled = started.then(({ job }) => send({ cmd: "cancel", job })).catch(() => null);
    // The caller's next job should find this one's place free, but a busy engine is not waited for.
    await atMost(LONGEST_PAUSE_MS, (timeUp) => Promise.race([cancelled, timeUp]));
    throw error;
  }
}

/** Gives `wait` a timer, which ends when it does. */
async function atMost(
  ms: number,
  wait: (timeUp: Promise<void>) => Promise<unknown>,
): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  await wait(new Promise((resolve) => (timer = setTimeout(resolve, ms)))).finally(() =>
    clearTimeout(timer),
  );
}

async function unlessAborted<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T> {
  let abort = (): void => undefined;
  const aborted = new Promise<void>((resolve) => (abort = resolve));
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  try {
    await Promise.race([promise, aborted]);
  } finally {
    signal?.removeEventListener("abort", abort);
    signal?.throwIfAborted();
  }
  return promise;
}
