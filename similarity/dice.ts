import { checkOptions } from "../core/options.ts";
import type { Similarity } from "../core/similarity.ts";
import { ratio, ratioBound } from "./ratio.ts";

/** 2 x·y / (x·x + y·y). */
export function dice(options: Record<string, never> = {}): Similarity {
  checkOptions('create similarity "dice"', options, {});
  return {
    name: "dice",
    score: (dot, qq, dd) => ratio(2 * dot, qq + dd),
    bound: (maxDot, qq, minDd) => ratioBound(2 * maxDot, qq + minDd),
  };
}
