// Chooses the passage of a document that a hit shows.
import type { Snippet, Span } from "./highlights.ts";

const SNIPPET_LENGTH = 160;
const BREAK = /[。！？；\n]|[.!?;]\s/g;
/** What a match is worth in a window that has the same text already. */
const REPEAT = 0.1;
/** A longer Latin word may be cut in two. */
const LONGEST_WORD = 20;

/** From the start of one match to the end of another. */
interface Window extends Span {
  readonly worth: number;
}

/** The window with the most different matched text. A longer field wins a tie, since a title is shown anyway. */
export function bestSnippet(
  fields: readonly string[],
  texts: readonly string[],
  spans: readonly Span[][],
  length = SNIPPET_LENGTH,
): Snippet {
  const windows = texts.map((text, f) => bestWindow(text, spans[f], length));
  const [f] = [...texts.keys()].sort((a, b) =>
    windows[b].worth - windows[a].worth || texts[b].length - texts[a].length
  );
  const text = texts[f];
  const window = windows[f];
  const earliest = Math.max(0, Math.min(window.start, window.end - length));
  const start = passageStart(text, window.start, earliest, length);
  const end = wordEdge(text, Math.min(text.length, start + length), window.end);
  const highlights = spans[f].filter((span) => span.start < end && span.end > start)
    .map((span) => ({ start: Math.max(0, span.start - start), end: Math.min(end, span.end) - start }));
  return { field: fields[f], text: text.slice(start, end), start, end, highlights };
}

function bestWindow(text: string, spans: readonly Span[], length: number): Window {
  const previous = previousRepeats(text, spans);
  let best = { start: 0, end: 0, worth: 0 };
  for (let first = 0; first < spans.length; first++) {
    const { start } = spans[first];
    let worth = 0;
    let next = first;
    do {
      const isRepeat = previous[next] >= first;
      worth += isRepeat ? REPEAT : 2 + Math.sqrt(spans[next].end - spans[next].start);
      next++;
    } while (next < spans.length && spans[next].end - start <= length);
    if (worth > best.worth) best = { start, end: spans[next - 1].end, worth };
  }
  return best;
}

/** For each span, the last one before it with the same text, or −1. */
function previousRepeats(text: string, spans: readonly Span[]): number[] {
  const lastSeen = new Map<string, number>();
  return spans.map(({ start, end }, i) => {
    const match = text.slice(start, end).toLowerCase();
    const previous = lastSeen.get(match) ?? -1;
    lastSeen.set(match, i);
    return previous;
  });
}

/** The start of the sentence that holds `first`, if that is not before `earliest`, or else a little before `first`. */
function passageStart(text: string, first: number, earliest: number, length: number): number {
  if (text.length <= length) return 0;
  const lastBreak = [...text.slice(earliest, first).matchAll(BREAK)].at(-1);
  if (lastBreak !== undefined) return earliest + lastBreak.index + lastBreak[0].length;
  if (earliest === 0) return 0;
  const start = wordEdge(text, Math.max(earliest, first - Math.floor(length / 4)), earliest);
  // Where there is no room to take in the whole of a word, the passage begins after it.
  const restOfWord = /\w/.test(text[start - 1]) ? /^\w*\s*/.exec(text.slice(start, first))![0] : "";
  const afterWord = start + restOfWord.length;
  return afterWord < first || /\s$/.test(restOfWord) ? afterWord : start;
}

/** Moves `at` back out of a Latin word or a surrogate pair, as far as `least`. */
function wordEdge(text: string, at: number, least: number): number {
  const furthest = Math.max(least, at - LONGEST_WORD);
  let edge = at;
  while (edge > furthest && /^\w\w$/.test(text.slice(edge - 1, edge + 1))) edge--;
  return text.codePointAt(edge - 1)! > 0xffff ? edge - 1 : edge;
}
