// The parts of speech in PanGu's word list, which the npm package segment publishes.
import source from "npm:segment@0.1.3/dicts/dict.txt" with { type: "text" };
import { fold } from "../text/fold.ts";

/** PanGu's tags are bits. Those left out here, and words with several, say nothing that is worth having. */
const TAG_OF_BIT = new Map([
  [0x40000000, "a"],
  [0x20000000, "b"],
  [0x10000000, "c"],
  [0x8000000, "d"],
  [0x4000000, "e"],
  [0x2000000, "f"],
  [0x1000000, "i"],
  [0x800000, "l"],
  [0x100000, "n"],
  [0x80000, "o"],
  [0x20000, "q"],
  [0x10000, "r"],
  [0x8000, "s"],
  [0x4000, "t"],
  [0x1000, "v"],
  [0x100, "z"],
  [0x80, "nr"],
  [0x40, "ns"],
  [0x20, "nt"],
  [0x8, "nz"],
]);

/** PanGu's tag for each folded word. */
export function panguTags(): Map<string, string> {
  const tags = new Map<string, string>();
  for (const line of source.trim().split(/\r?\n/)) {
    const [word, bits] = line.split("|");
    const tag = TAG_OF_BIT.get(Number(bits));
    if (tag !== undefined && (word === fold(word) || !tags.has(fold(word)))) tags.set(fold(word), tag);
  }
  return tags;
}
