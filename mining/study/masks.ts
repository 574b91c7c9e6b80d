// The parts of a text that mining does not read. They are blanked, so that the rest keeps its offsets.
import { show } from "../../core/options.ts";
import { ADDRESS, hasAddress } from "../addresses.ts";

export type Mask = (text: string) => string;

/** What is left of HTML in text that was scraped from pages. */
const MARKUP = /<\/?(?:br|p) ?\/?>|&(?:nbsp|quot|amp|lt|gt|hellip|[lr][sd]quo|[mn]dash|middot|#\d{2,5});/gi;

/** A tab, unlike a space, ends a phrase. */
export function blank({ length }: string): string {
  return "\t".repeat(length);
}

export function withoutAddressesOrMarkup(text: string): string {
  const plain = hasAddress(text) ? text.replace(ADDRESS, blank) : text;
  return plain.includes("<") || plain.includes("&") ? plain.replace(MARKUP, blank) : plain;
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
