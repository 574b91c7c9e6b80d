// What the box says. A `%` stands for a number or a query.
import type { SiteResults } from "../results.ts";

const ENGLISH = {
  search: "Search",
  results: "Search results",
  searching: "Searching…",
  one: "1 result",
  many: "% results",
  corrected: "Showing results for “%”",
  nothing: "No results for “%”",
  onlySimilar: "No exact results for “%”",
  similar: "similar",
  more: "More results",
  failed: "Search failed to load",
  retry: "Try again",
};

export type Words = typeof ENGLISH;

const SIMPLIFIED: Words = {
  search: "搜索",
  results: "搜索结果",
  searching: "正在搜索…",
  one: "1 个结果",
  many: "% 个结果",
  corrected: "显示“%”的结果",
  nothing: "没有找到“%”的结果",
  onlySimilar: "没有完全符合“%”的结果",
  similar: "相近",
  more: "更多结果",
  failed: "搜索加载失败",
  retry: "重试",
};

const TRADITIONAL: Words = {
  search: "搜尋",
  results: "搜尋結果",
  searching: "正在搜尋…",
  one: "1 個結果",
  many: "% 個結果",
  corrected: "顯示「%」的結果",
  nothing: "沒有找到「%」的結果",
  onlySimilar: "沒有完全符合「%」的結果",
  similar: "相近",
  more: "更多結果",
  failed: "搜尋載入失敗",
  retry: "重試",
};

export function wordsFor(language: string): Words {
  if (/^zh[-_](hant|tw|hk|mo)/i.test(language)) return TRADITIONAL;
  return /^zh/i.test(language) ? SIMPLIFIED : ENGLISH;
}

/** The line above the results. */
export function summaryOf(query: string, { hits, total, corrections }: SiteResults, words: Words): string {
  if (total === 0) return fill(hits.length ? words.onlySimilar : words.nothing, query);
  const count = fill(total === 1 ? words.one : words.many, `${total}`);
  const meant = corrections.filter(({ as }) => as === "typo")
    .reduceRight((text, { start, end, tried }) => text.slice(0, start) + tried[0] + text.slice(end), query);
  return meant === query ? count : `${fill(words.corrected, meant)} · ${count}`;
}

function fill(template: string, value: string): string {
  return template.split("%").join(value.trim());
}
