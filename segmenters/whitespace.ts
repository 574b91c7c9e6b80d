import { checkOptions } from "../core/options.ts";
import type { Segmenter } from "../core/segmenter.ts";
import { classOf, SPACE } from "../text/characters.ts";

/**
 * For text that is already cut: a token is whatever lies between white space.
 *
 * ```ts
 * import { cut, whitespace } from "@wenmai/wenmai/segment";
 *
 * cut("研究生 命 起源", whitespace()); // ["研究生", "命", "起源"]
 * ```
 */
export function whitespace(options: Record<string, never> = {}): Segmenter {
  checkOptions('create segmenter "whitespace"', options, {});
  return {
    name: "whitespace",
    segment(text, emit) {
      let start = 0;
      for (let i = 0; i < text.length; i++) {
        if (!isSpace(text.charCodeAt(i))) continue;
        if (i > start) emit(start, i);
        start = i + 1;
      }
      if (text.length > start) emit(start, text.length);
    },
  };
}

function isSpace(unit: number): boolean {
  if (unit === 0x20) return true;
  // Neither printable ASCII nor anything from Chinese up needs looking up.
  if (unit > 0x3000 || (unit > 0x20 && unit < 0x80)) return false;
  return classOf(unit) === SPACE;
}
