import { checkOptions } from "../core/options.ts";
import type { Similarity } from "../core/similarity.ts";
import { ratio, ratioBound } from "./ratio.ts";

/** x·y / min(x·x, y·y): how far the smaller text lies inside the larger. */
export function overlap(options: Record<string, never> = {}): Similarity {
  checkOptions('create similarity "overlap"', options, {});
  return {
    name: "overlap",
    score: (dot, qq, dd) => ratio(dot, Math.min(qq, dd)),
    bound: (maxDot, qq, minDd) => ratioBound(maxDot, Math.min(qq, minDd)),
  };
}
