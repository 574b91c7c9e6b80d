import { OpenSearchError, TOO_BUSY } from "./errors.ts";

const FIRST_WAIT_MS = 250;
/** A node or a shard is away for the moment. */
const AWAY = [502, 503, 504];

/** Whether a write that failed may succeed later. A lost connection has no status. */
export function isPassing(status: number | undefined): boolean {
  return status === undefined || status === TOO_BUSY || AWAY.includes(status);
}

export function wait(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Waits after a failed attempt, twice as long each time. Attempts count from 0. */
export function backOff(attempt: number): Promise<void> {
  return wait(FIRST_WAIT_MS * 2 ** attempt);
}

/** Calls `send` again, up to `retries` times, while it fails with a status that `mayRetry` accepts. */
export async function retrying<T>(
  retries: number,
  mayRetry: (status: number | undefined) => boolean,
  send: () => Promise<T>,
): Promise<T> {
  for (let attempt = 0;; attempt++) {
    try {
      return await send();
    } catch (error) {
      const isWorthRetrying = error instanceof OpenSearchError && mayRetry(error.status);
      if (!isWorthRetrying || attempt >= retries) throw error;
    }
    await backOff(attempt);
  }
}
