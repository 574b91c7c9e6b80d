// The trie already sorts its words into kinds, most of which are one part of speech. So the tags are shipped as the
// usual tag of each kind, and the words that differ from it. segmenters/tagging/word_readings.ts reads them.
import { toBase64 } from "../internal/base64.ts";
import { NO_NODE, type Trie } from "../segmenters/dictionary/trie.ts";

/** The contents of tags.data.json. */
export interface PackedTags {
  /** What each tag number stands for. */
  readonly readings: string[];
  /** The tag number that is usual for each kind of word in the trie. */
  readonly usual: number[];
  /** Pairs of bytes: how many nodes to go on by, and the tag number of the word there, or 0 to leave it as it is. */
  readonly exceptions: string;
  /** The readings of words that are not in the trie. */
  readonly unlisted: Record<string, string>;
}

const LONGEST_STEP = 0xff;

/** Packs the reading of each word of a trie. */
export function packTags(trie: Trie, readingOf: ReadonlyMap<string, string>): PackedTags {
  const readings = ["", ...[...new Set(readingOf.values())].sort()];
  if (readings.length > 0x100) throw new RangeError("Cannot pack the tags: there are too many readings");
  const words = [...trie.entries()].map(({ word, tag }) => ({
    node: trie.find(word),
    kind: tag,
    number: readings.indexOf(readingOf.get(word)!),
  }));
  const counts = Array.from({ length: 0x100 }, () => new Int32Array(readings.length));
  for (const { kind, number } of words) counts[kind][number]++;
  const usual = counts.map((ofKind) => ofKind.indexOf(Math.max(...ofKind)));
  const bytes: number[] = [];
  let reached = 0;
  for (const { node, kind, number } of words.sort((a, b) => a.node - b.node)) {
    if (number === usual[kind]) continue;
    for (; node - reached > LONGEST_STEP; reached += LONGEST_STEP) bytes.push(LONGEST_STEP, 0);
    bytes.push(node - reached, number);
    reached = node;
  }
  const kinds = usual.findLastIndex((number) => number > 0) + 1;
  const exceptions = toBase64(Uint8Array.from(bytes));
  const unlisted = Object.fromEntries([...readingOf].filter(([word]) => trie.find(word) === NO_NODE));
  return { readings, usual: usual.slice(0, kinds), exceptions, unlisted };
}
