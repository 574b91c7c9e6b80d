import type { Segmenter } from "../../core/segmenter.ts";

/** A run of Chinese, or of anything else but white space. */
const RUNS = /(\p{Ideographic}+)|[^\s\p{Ideographic}]+/gu;

/**
 * Cuts a query's Chinese with the browser's own dictionary. Where that differs from the one that the index was built
 * with, or the browser has none, characters and pairs find the text all the same.
 */
export function pageSegmenter(): Segmenter {
  const words = Intl.Segmenter && new Intl.Segmenter("zh", { granularity: "word" });
  return {
    name: "page",
    segment(text, emit): void {
      for (const { 0: run, 1: chinese, index } of text.matchAll(RUNS)) {
        const parts = chinese && words ? words.segment(run) : [{ segment: run, index: 0 }];
        for (const part of parts) emit(index + part.index, index + part.index + part.segment.length);
      }
    },
  };
}
