// `search --fuse`: our hits, merged with a ranking from a file.
import { naming } from "../io/errors.ts";
import { readText } from "../io/read/source.ts";
import { fuse, type FusionOptions, type Hit, type SearchOptions } from "../mod.ts";

type Search = (options: SearchOptions) => Hit[] | Promise<Hit[]>;

/** How many of our own hits take part, at the least. */
const DEPTH = 100;

export async function searchFused(
  search: Search,
  options: SearchOptions,
  path: string,
  by: FusionOptions["by"],
): Promise<Hit[]> {
  const { offset = 0, limit = 10 } = options;
  const end = offset + limit;
  const ours = await search({ ...options, offset: 0, limit: Math.max(DEPTH, end) });
  const theirs = await readText(path);
  const hits = naming(path, () => fuse([ours, JSON.parse(theirs)], { by })).slice(offset, end);
  const counted = await countedAmong(hits, search, options);
  return hits.map((hit) => counted.has(hit.id) ? hit : { ...hit, approximate: true });
}

/** The other ranking may bring documents that do not match at all, and some that lie beyond our depth. */
async function countedAmong(hits: readonly Hit[], search: Search, options: SearchOptions): Promise<Set<string>> {
  if (hits.length === 0) return new Set();
  const { syntax, match, prefix, forgive } = options;
  const among = { id: hits.map(({ id }) => id) };
  const filter = options.filter ? { $and: [options.filter, among] } : among;
  const found = await search({ syntax, match, prefix, forgive, filter, limit: hits.length });
  return new Set(found.filter(({ approximate }) => !approximate).map(({ id }) => id));
}
