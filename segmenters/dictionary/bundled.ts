import { fromBase64 } from "../../internal/base64.ts";
import { Dictionary, type Lexicon, type SavedDictionary } from "./dictionary.ts";
import { unpackCells } from "./packed_cells.ts";
import { Trie } from "./trie.ts";
import data from "./bundled_words.ts";

let lexicon: Lexicon | undefined;

function load(): Lexicon {
  if (lexicon === undefined) {
    const nodes = unpackCells(new Int32Array(fromBase64(data.cells)));
    const trie = new Trie(nodes, data.alphabet, data.total, data.longest);
    lexicon = { trie, spelling: new Int16Array(fromBase64(data.spelling)) };
  }
  return lexicon;
}

/**
 * A dictionary of the bundled words. Each call gives a new one, so words added to it stay private to it.
 *
 * ```ts
 * import { bundledDictionary, cut, maxProbability } from "@wenmai/wenmai/segment";
 *
 * const dictionary = bundledDictionary();
 * dictionary.add("文脉搜索");
 * cut("文脉搜索", maxProbability({ dictionary })); // ["文脉搜索"]
 * ```
 */
export function bundledDictionary(): Dictionary {
  return new Dictionary(data.fingerprint, load);
}

/** The dictionary that a segmenter's option stands for. */
export function resolveDictionary(option: Dictionary | SavedDictionary | undefined): Dictionary {
  if (option === undefined) return bundledDictionary();
  if (option instanceof Dictionary) return option;
  const { base, added, removed, tags = [] } = option;
  if (typeof base === "string" && base !== data.fingerprint) {
    throw new TypeError(
      `Cannot use the saved dictionary: it is a different one (${base}) from the one bundled here (${data.fingerprint}); ` +
        "index the documents again",
    );
  }
  const dictionary = typeof base === "string" ? bundledDictionary() : Dictionary.from(base);
  for (const word of removed) dictionary.remove(word);
  for (const [word, tag] of tags) dictionary.setTag(word, tag);
  return dictionary.addAll(added);
}
