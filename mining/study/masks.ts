// The parts of a text that mining does not read. They are blanked, so that the rest keeps its offsets.
import { show } from "../../core/options.ts";
import { ADDRESS, hasAddress } from "../addresses.ts";

export type Mask = (text: string) => string;

/** A tab, unlike a space, ends a phrase. */
export function blank({ length }: string): string {
  return "\t".repeat(length);
}

export function withoutAddresses(text: string): string {
  return hasAddress(text) ? text.replace(ADDRESS, blank) : text;
}

/** Blanks what the option `ignore` matches. */
export function maskOf(ignore: string | RegExp | undefined): Mask {
  if (ignore === undefined) return (text) => text;
  const pattern = typeof ignore === "string"
    ? parse(ignore)
    : new RegExp(ignore, `${ignore.flags.replace(/[gy]/g, "")}g`);
  return (text) => text.replace(pattern, blank);
}

function parse(source: string): RegExp {
  // Unicode mode refuses harmless escapes such as \-, so it is used only where the pattern needs it.
  const needsUnicode = /\\[pPu]\{|[\u{10000}-\u{10ffff}]/u.test(source);
  try {
    return new RegExp(source, needsUnicode ? "gimu" : "gim");
  } catch (cause) {
    throw new SyntaxError(`Cannot ignore ${show(source)}: ${(cause as Error).message}`, { cause });
  }
}
