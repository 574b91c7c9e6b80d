// One try at a query: the library's own plan, ranking and counts, taken by page.
import { EVERYWHERE, type IndexReader, livingDocuments } from "../../engine/index/reader.ts";
import { type FacetCount, type Scalar, sortFacets } from "../../engine/metadata.ts";
import { firstOfEach } from "../../engine/search/arrange.ts";
import { compileFilter } from "../../engine/search/compile_filter.ts";
import { correctionsOf } from "../../engine/search/corrections.ts";
import type { Documents } from "../../engine/search/documents.ts";
import type { Marks } from "../../engine/search/highlights.ts";
import type { QueryPlan } from "../../engine/search/query/plan.ts";
import { QueryRun } from "../../engine/search/query_run.ts";
import { QueryRanker } from "../../engine/search/query_ranker.ts";
import { bm25 } from "../../models/bm25.ts";
import { innerProduct } from "../../similarity/inner_product.ts";
import { HEADING, keyOf } from "../../text/term.ts";
import type { SiteOptions, SiteResults } from "./results.ts";

export interface Found extends Omit<SiteResults, "hits"> {
  readonly sections: readonly { readonly section: number; readonly score: number; readonly isCounted: boolean }[];
  readonly marks: Marks;
}

/** Each try needs a new `plan`, since a run adds its guesses to it. */
export function findPages(
  plan: QueryPlan,
  documents: Documents,
  pageOf: Int32Array,
  options: SiteOptions,
): Found {
  const { index } = documents;
  const { limit = 10, offset = 0, filter, facets = [] } = options;
  askForTerms(plan, index);
  const passes = compileFilter(filter, index);
  const ranker = new QueryRanker(documents, bm25(), innerProduct());
  const run = new QueryRun(plan, documents, ranker).forgive();
  const isBrowsing = filter !== undefined && plan.reading.text.trim() === "";
  const counted = isBrowsing ? livingDocuments(index).filter(passes ?? (() => true)) : run.counted(passes);
  const pages = counted.filter((section, i) => i === 0 || pageOf[section] !== pageOf[counted[i - 1]]);
  const countedPages = new Set(pages.map((section) => pageOf[section]));

  const best = (limit: number) => ranker.rank(run.probe([]), { limit, ...run.restriction(passes) });
  const ranked = isBrowsing
    ? pages.map((item) => ({ item, merit: 0 }))
    : firstOfEach((section) => pageOf[section], Math.max(1, offset + limit), best);
  const sections = ranked.slice(offset, offset + limit).map(({ item: document, merit }) => {
    return { section: document, score: merit, isCounted: countedPages.has(pageOf[document]) };
  });
  return {
    sections,
    total: pages.length,
    corrections: correctionsOf(plan, documents, passes),
    facets: Object.fromEntries(facets.map((name) => [name, countValues(index, name, pages)])),
    marks: run.marks(),
  };
}

/** Finds the missing pieces of all the terms at once, so that they are fetched side by side. */
function askForTerms({ counts, reading }: QueryPlan, index: IndexReader): void {
  const title = keyOf(HEADING, reading.analyzer.headingOf(reading.text));
  for (const key of [...counts.keys(), title]) index.postings(key, EVERYWHERE);
}

function countValues(index: IndexReader, filter: string, sections: readonly number[]): FacetCount[] {
  const counts = new Map<Scalar, number>();
  for (const value of sections.flatMap(index.property(filter))) counts.set(value, (counts.get(value) ?? 0) + 1);
  return sortFacets(counts);
}
