// Builds the bundled dictionary from jieba's word list, in the form that the segmenters read directly, and its tags.
import { createHash } from "node:crypto";
import { buildTrie } from "../segmenters/dictionary/build_trie.ts";
import { packCells } from "../segmenters/dictionary/packed_cells.ts";
import { NAME_TAG } from "../segmenters/unknown_words/spelling.ts";
import { toBase64 } from "../internal/base64.ts";
import { fold } from "../text/fold.ts";
import { curateTags } from "./curate_tags.ts";
import { curate, type WordList } from "./curate_words.ts";
import { dict } from "./jieba.ts";
import { learnSpelling } from "./learn_spelling.ts";
import { REGIONAL_WORDS } from "./opencc.ts";
import { packTags } from "./pack_tags.ts";

const listed: WordList = new Map();
for (const line of new TextDecoder().decode(dict).trim().split("\n")) {
  const [word, count, partOfSpeech] = line.split(" ");
  const known = listed.get(fold(word));
  // Of the forms that fold together, the commonest gives the part of speech.
  listed.set(fold(word), {
    count: Number(count) + (known?.count ?? 0),
    partOfSpeech: known && known.count > Number(count) ? known.partOfSpeech : partOfSpeech,
  });
}
// jieba's counts come from mainland text. Taiwan's word for a thing takes a share of the mainland word's count.
for (const [taiwan, mainland] of REGIONAL_WORDS.map((row) => row.map((word) => fold(word)))) {
  const { count = 0, partOfSpeech = "n" } = listed.get(mainland) ?? {};
  const share = Math.max(3, Math.round(count / 20));
  if (taiwan.length > 1 && share > (listed.get(taiwan)?.count ?? 0)) listed.set(taiwan, { count: share, partOfSpeech });
}
const words = curate(listed);

const partsOfSpeech = [...new Set([...words.values()].map((entry) => entry.partOfSpeech))].sort();
const tagOf = (part: string): number => /^n[rsz]/.test(part) ? NAME_TAG : NAME_TAG + 1 + partsOfSpeech.indexOf(part);
const entries = new Map(
  [...words].map(([word, { count, partOfSpeech }]) => [word, { count, tag: tagOf(partOfSpeech) }]),
);
const trie = buildTrie(entries);

const spelling = learnSpelling(words, trie);
const data = {
  alphabet: trie.alphabet,
  total: trie.total,
  longest: trie.longest,
  cells: toBase64(packCells(trie.cells)),
  spelling: toBase64(spelling),
};
const fingerprint = createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 16);
const target = new URL("../segmenters/dictionary/words.data.json", import.meta.url);
Deno.writeTextFileSync(target, JSON.stringify({ fingerprint, ...data }) + "\n");
const tags = packTags(trie, curateTags(words, { trie, spelling }));
Deno.writeTextFileSync(new URL("../segmenters/tagging/tags.data.json", import.meta.url), JSON.stringify(tags) + "\n");
console.log(`${words.size} of ${listed.size} entries kept, in ${trie.cells.byteLength} bytes`);
