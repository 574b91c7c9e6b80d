import type { DocumentVectors } from "../../engine/corpus.ts";
import { textOf } from "../../text/term.ts";
import { isReadable } from "../labels.ts";
import { spell, spellInLowerCase } from "../spellings.ts";
import type { Study } from "../study/study.ts";
import type { WordSpace } from "./word_space.ts";

/** The space that a pipeline searches in. `study` says which of its words are worth showing. */
export function ownSpace({ projection, table }: DocumentVectors, study: Study): WordSpace {
  const { corpus } = study;
  const { u, s, words, statistics } = projection.fit;
  return {
    u,
    s,
    documentCounts: Int32Array.from(words, (_, word) => statistics[3 * word]),
    documents: corpus.documents(),
    vectors: table,
    spell: (word) => spell(corpus, words[word]),
    spellInLowerCase: (word) => spellInLowerCase(corpus, words[word]),
    isLabel: (word) => isReadable(textOf(words[word])) && study.isCounted(words[word]),
    overlaps: (word, other) => word === other,
    find: (typed) => projection.rows.get(corpus.analyzer.keyOfWord(typed)),
    wordsIn: (text) => [...corpus.wordsOf(text).counts.keys()].flatMap((key) => projection.rows.get(key) ?? []),
    holders(word) {
      const { size, documents } = corpus.holders(words[word]);
      return documents.slice(0, size);
    },
    fold: (text) => projection.foldText(corpus.wordsOf(text)).vector,
  };
}
