import { Registry } from "../../core/registry.ts";
import { cut, type Segmenter } from "../../segment.ts";
import { SEGMENTERS } from "../../segmenters/built_in.ts";
import type { SegmentFlags } from "../flags.ts";
import { streamText } from "../../io/read/source.ts";
import { STANDARD_INPUT } from "../../io/errors.ts";
import { segmenterFrom, withModules } from "../plugins.ts";
import { inert, write } from "../terminal.ts";

/** A line longer than this is cut and printed in parts, so that memory stays bounded. */
const LONG_LINE = 1 << 20;
/** How much of the end of such a part is cut again with the next. */
const OVERLAP = 1024;

export async function run(path = STANDARD_INPUT, flags: SegmentFlags): Promise<void> {
  const registry = await withModules(new Registry().registerAll("segmenter", SEGMENTERS), flags.plugin);
  if (flags.explain || flags.compare || flags.gold) {
    return await (await import("./segment_study.ts")).study(path, flags, registry);
  }
  const segmenter = await segmenterFrom(flags, registry);
  const writer = new WordWriter(flags);
  let rest = "";
  for await (const piece of streamText(path, flags.encoding)) {
    // A carriage return at the very end may be half of a line ending.
    const lines = (rest + piece).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop()!;
    for (const line of lines) writer.add(cut(line, segmenter), true);
    if (rest.length > LONG_LINE) rest = cutMostOf(rest, segmenter, writer);
    writer.flush();
  }
  if (rest !== "") writer.add(cut(rest.replace(/\r$/, ""), segmenter), true);
  writer.flush();
}

/** Prints the words of an unfinished line up to a boundary near its end, and returns the remainder. */
function cutMostOf(text: string, segmenter: Segmenter, writer: WordWriter): string {
  const words: string[] = [];
  let reach = 0, stop = text.length;
  segmenter.segment(text, (start, end) => {
    if (stop === text.length && start >= reach && end > text.length - OVERLAP) stop = start;
    if (stop === text.length) words.push(text.slice(start, end)), reach = Math.max(reach, end);
  });
  writer.add(words, false);
  return text.slice(stop);
}

/** Prints a line of words for each line of input: joined by the delimiter, or as a JSON array. */
class WordWriter {
  readonly #flags: SegmentFlags;
  #output = "";
  #isInLine = false;
  #hasWords = false;

  constructor(flags: SegmentFlags) {
    this.#flags = flags;
  }

  add(words: string[], endsLine: boolean): void {
    const { json, delimiter } = this.#flags;
    if (json && !this.#isInLine) this.#output += "[";
    // Between spaces, white space would be no word that anyone could see.
    if (!json && delimiter === " ") words = words.filter((word) => word.charCodeAt(0) > 0x3000 || word.trim() !== "");
    if (words.length > 0 && this.#hasWords) this.#output += json ? "," : delimiter;
    this.#output += json ? JSON.stringify(words).slice(1, -1) : words.join(delimiter);
    if (endsLine) this.#output += json ? "]\n" : "\n";
    this.#isInLine = !endsLine;
    this.#hasWords = !endsLine && (this.#hasWords || words.length > 0);
  }

  flush(): void {
    write(inert(this.#output));
    this.#output = "";
  }
}
