import { dict, Jieba } from "../../tools/jieba.ts";
import MiniSearch from "npm:minisearch@7.2.0";

export const jieba: Jieba = Jieba.withDict(dict);

/** MiniSearch as documentation sites set it up. */
export function miniSearchForSite(): MiniSearch {
  const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
  return new MiniSearch({
    fields: ["title", "text"],
    storeFields: ["page"],
    tokenize: (text) => [...segmenter.segment(text)].filter((part) => part.isWordLike).map((part) => part.segment),
    searchOptions: { prefix: true, fuzzy: 0.2, boost: { title: 2 } },
  });
}

/** MiniSearch on raw text with jieba, or on text that is already cut by spaces. */
export function miniSearch(isCut: boolean): MiniSearch {
  if (isCut) {
    return new MiniSearch({
      fields: ["text"],
      tokenize: (text) => text.split(" "),
      processTerm: (term) => term,
    });
  }
  return new MiniSearch({
    fields: ["text"],
    tokenize: (text) => jieba.cut(text, true).filter((word) => /[\p{L}\p{N}]/u.test(word)),
  });
}
