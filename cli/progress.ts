import { counted } from "../internal/counted.ts";
import type { Listener } from "../io/read/options.ts";
import { report, write } from "./terminal.ts";

const WIDTH = 24;
const INTERVAL_MS = 100;
let lastDrawn = -Infinity;

/** Draws a progress bar on standard error, if that is a terminal. `share` is from 0 to 1, or NaN where unknown. */
export function showProgress(share: number, label: string): void {
  if (!Deno.stderr.isTerminal() || performance.now() - lastDrawn < INTERVAL_MS) return;
  lastDrawn = performance.now();
  const filled = Math.round(WIDTH * Math.min(1, share));
  const bar = Number.isFinite(share)
    ? `${"█".repeat(filled)}${"░".repeat(WIDTH - filled)} ${Math.floor(100 * share)}% `
    : "";
  write(`\r\x1b[K${bar}${label}`, Deno.stderr);
}

export function clearProgress(): void {
  lastDrawn = -Infinity;
  if (Deno.stderr.isTerminal()) write("\r\x1b[K", Deno.stderr);
}

/** Announces a step that cannot report its own progress. */
export function showStep(share: number, label: string): void {
  lastDrawn = -Infinity;
  showProgress(share, label);
}

/** Shows what reading has to tell. */
export const TERMINAL: Listener = {
  notify: report,
  progress: (share, documents) => showProgress(share, counted(documents, "document")),
};
