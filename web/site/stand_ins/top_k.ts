// Stands in for engine/search/top_k/top_k.ts. A site is small enough to score every match, which gives the same hits
// with a smaller script and no WebAssembly.
import { scoreAll } from "../../../engine/search/top_k/exact.ts";
import type { Search } from "../../../engine/search/top_k/search.ts";
import type { Ranked } from "../../../internal/best.ts";

export function topK(search: Search): Ranked[] {
  return scoreAll(search).sorted();
}
