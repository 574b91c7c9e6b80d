import type { Corpus } from "../../engine/corpus.ts";
import { textOf } from "../../text/term.ts";
import type { WordClass } from "./mentions.ts";
import { UNSPACED, type Vocabulary } from "./vocabulary.ts";

/** English has no tagger here. What a denial needs to know is whether a word judges, so these are the usual ones that do. */
const ENGLISH_ADJECTIVES = `good better best bad worse worst great nice fine fun funny real different longer clean dirty
  big small large free easy hard comfortable friendly helpful happy quiet worth`.split(/\s+/);

/** Gives the class that a word has when it stands alone. */
export function wordClasses(corpus: Corpus, vocabulary: Vocabulary): (term: number) => WordClass {
  const adjectives = new Set(ENGLISH_ADJECTIVES.map((word) => textOf(corpus.analyzer.keyOfWord(word))));
  const known = new Map<number, WordClass>();

  function judge(term: number): WordClass {
    const word = vocabulary.textOf(term);
    if (!vocabulary.has(term, UNSPACED)) return adjectives.has(word) ? "adjective" : "noun";
    return corpus.canTag ? classOfTag(corpus.tag(word).at(-1)!.tag) : "other";
  }

  return (term) => {
    if (!known.has(term)) known.set(term, judge(term));
    return known.get(term)!;
  };
}

function classOfTag(tag: string): WordClass {
  if (tag.startsWith("n") || tag === "vn") return "noun";
  if (tag.startsWith("a")) return "adjective";
  return tag.startsWith("v") ? "verb" : "other";
}
