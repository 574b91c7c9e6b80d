import { DOCUMENT_SIZE } from "./buffer.ts";

/** The room that a segment's documents take, in UTF-16 units: all of them, and the living. */
export interface SegmentWeight {
  readonly size: number;
  readonly livingSize: number;
  /** How many numbers it holds, with those of the dead. */
  readonly slots: number;
}

/** A segment is written again when its dead take more room than both this and its living. */
const TOLERATED_DEAD = 1 << 20;
/** A segment is merged with those after it once they are this many times its size, so that few are ever left. */
const GROWTH = 2;

/**
 * The next run of segments to merge, if any. Only a search gains from few segments, so they are left apart until one
 * comes: a large load is then merged once, and not again and again as it grows.
 */
export function chooseMerge(
  segments: readonly SegmentWeight[],
  purpose: "to free room" | "to search",
): { start: number; end: number } | undefined {
  if (purpose === "to search") {
    let later = segments.reduce((sum, segment) => sum + workOf(segment), 0);
    for (let start = 0; start < segments.length - 1; start++) {
      later -= workOf(segments[start]);
      if (later >= GROWTH * workOf(segments[start])) return { start, end: segments.length };
    }
  }
  const start = segments.findIndex(({ size, livingSize }) => size - livingSize > Math.max(TOLERATED_DEAD, livingSize));
  return start < 0 ? undefined : { start, end: start + 1 };
}

/** What merging a segment costs. The dead keep their numbers, so even a segment with none living is not free. */
function workOf({ livingSize, slots }: SegmentWeight): number {
  return livingSize + DOCUMENT_SIZE * slots;
}
