import { checkValue, STRING } from "../../core/options.ts";
import type { Segmenter } from "../../core/segmenter.ts";
import { fromBase64 } from "../../internal/base64.ts";
import { classAt, DIGIT, HAN, LETTER } from "../../text/characters.ts";
import { type Token, tokenizeWith } from "../cut.ts";
import { bundledDictionary } from "../dictionary/bundled.ts";
import type { Trie } from "../dictionary/trie.ts";
import data from "./tags.data.json" with { type: "json" };

/** A token with its part of speech. */
export interface TaggedToken extends Token {
  /** The part of speech, by jieba's name for it. */
  tag: string;
}

const BY_CLASS: Record<number, string> = { [HAN]: "n", [LETTER]: "eng", [DIGIT]: "m" };
let loaded: { trie: Trie; numbers: Uint8Array } | undefined;

function load(): { trie: Trie; numbers: Uint8Array } {
  const { trie } = bundledDictionary().lexicon;
  const numbers = new Uint8Array(trie.checks.length).map((_, node) => data.usual[trie.cells[2 * node] & 0xff]);
  const exceptions = new Uint8Array(fromBase64(data.exceptions));
  for (let i = 0, node = 0; i < exceptions.length; i += 2) {
    node += exceptions[i];
    numbers[node] = exceptions[i + 1] || numbers[node];
  }
  return { trie, numbers };
}

/** The tokens of `text`, with their parts of speech. */
export function tagWith(text: string, segmenter: Segmenter): TaggedToken[] {
  checkValue("tag", "the text", text, STRING);
  const { trie, numbers } = loaded ??= load();
  return tokenizeWith(segmenter, text).map((token) => ({
    ...token,
    tag: data.readings[numbers[trie.find(token.text)]] || (BY_CLASS[classAt(token.text, 0)] ?? "x"),
  }));
}
