// A text that is no word or phrase of a study, such as "waste of time", is looked for as it is written.
import { escapeRegExp } from "../internal/escape_regexp.ts";
import type { Study } from "./study/study.ts";

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Finds a text in any letter case, but not inside a longer English word or number, nor in boilerplate. */
export function finderAsWritten(study: Study, typed: string): (text: string) => Span[] {
  const before = /^\w/.test(typed) ? "\\b" : "";
  const after = /\w$/.test(typed) ? "\\b" : "";
  const pattern = new RegExp(before + escapeRegExp(typed).replace(/\s+/g, "\\s+") + after, "gi");
  return (text) => {
    const matches = study.reading.mask(text).matchAll(pattern);
    return Array.from(matches, (match) => ({ start: match.index, end: match.index + match[0].length }));
  };
}
