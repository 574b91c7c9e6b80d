// Prints a line of tokens for each line of a text of any size. `segment` and `tag` differ only in their `LineFormat`.
import { Registry } from "../core/registry.ts";
import type { Segmenter } from "../core/segmenter.ts";
import { SEGMENTERS } from "../segmenters/built_in.ts";
import type { SegmenterFlags } from "./flags.ts";
import { withModules } from "./plugins.ts";
import { inert, write } from "./terminal.ts";

/** How a command finds and prints the tokens of a line. */
export interface LineFormat<Item> {
  readonly segmenter: Segmenter;
  /** An item for each of the segmenter's tokens. `offset` is where `text` begins in its line. */
  itemsOf(text: string, offset: number): Item[];
  /** The items as they are printed, unless JSON is asked for. */
  show(items: Item[]): string[];
  readonly delimiter: string;
  readonly json?: boolean;
}

/** A line longer than this is cut and printed in parts, so that memory stays bounded. */
const LONG_LINE = 2 ** 20;
/** How much of the end of such a part is cut again with the next. */
const OVERLAP = 1024;

/** The built-in segmenters and those of each `--plugin`. Leaving out the other plugins makes for a quick start. */
export function segmenterRegistry(flags: SegmenterFlags): Promise<Registry> {
  return withModules(new Registry().registerAll("segmenter", SEGMENTERS), flags.plugin);
}

/** Whether a token is more than white space. */
export function isVisible(word: string): boolean {
  return word.charCodeAt(0) > 0x3000 || word.trim() !== "";
}

/** Prints the lines of a text that comes in pieces. */
export async function printLines<Item>(pieces: AsyncIterable<string>, format: LineFormat<Item>): Promise<void> {
  const printer = new LinePrinter(format);
  let rest = "";
  for await (const piece of pieces) {
    // A carriage return at the very end may be half of a line ending.
    const lines = (rest + piece).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop()!;
    for (const line of lines) printer.endLine(line);
    if (rest.length > LONG_LINE) rest = printer.addMostOf(rest);
    printer.flush();
  }
  if (rest !== "" || printer.isInLine) printer.endLine(rest.replace(/\r$/, ""));
  printer.flush();
}

class LinePrinter<Item> {
  readonly #format: LineFormat<Item>;
  #output = "";
  /** How much of the line has been printed. */
  #offset = 0;
  #hasItems = false;
  isInLine = false;

  constructor(format: LineFormat<Item>) {
    this.#format = format;
  }

  /** Prints a line, or what is left of one. */
  endLine(text: string): void {
    this.#add(this.#format.itemsOf(text, this.#offset));
    this.#output += this.#format.json ? "]\n" : "\n";
    this.#offset = 0;
    this.#hasItems = false;
    this.isInLine = false;
  }

  /** Prints an unfinished line up to a boundary near its end, and returns the remainder. */
  addMostOf(text: string): string {
    const { count, stop } = lastBoundary(text, this.#format.segmenter);
    this.#add(this.#format.itemsOf(text, this.#offset).slice(0, count));
    this.#offset += stop;
    return text.slice(stop);
  }

  flush(): void {
    write(inert(this.#output));
    this.#output = "";
  }

  #add(items: Item[]): void {
    const { json, delimiter } = this.#format;
    if (json && !this.isInLine) this.#output += "[";
    this.isInLine = true;
    const printed = json ? JSON.stringify(items).slice(1, -1) : this.#format.show(items).join(delimiter);
    if (printed === "") return;
    if (this.#hasItems) this.#output += json ? "," : delimiter;
    this.#output += printed;
    this.#hasItems = true;
  }
}

/** A place near the end of `text` that no token crosses, and how many tokens come before it. */
function lastBoundary(text: string, segmenter: Segmenter): { count: number; stop: number } {
  let count = 0;
  let reach = 0;
  let stop = text.length;
  segmenter.segment(text, (start, end) => {
    if (stop === text.length && start >= reach && end > text.length - OVERLAP) stop = start;
    if (stop < text.length) return;
    count++;
    reach = Math.max(reach, end);
  });
  return { count, stop };
}
