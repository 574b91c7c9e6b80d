import { filterFrom } from "../filters.ts";
import type { SegmenterFlags } from "../flags.ts";
import { isUrl, openIndex } from "../pipelines.ts";
import { oneLine, print, printJson } from "../terminal.ts";

interface Flags extends SegmenterFlags {
  limit: number;
  filter?: string[];
}

export async function run(index: string, words: string[], flags: Flags): Promise<void> {
  if (isUrl(index)) throw new TypeError("`suggest` cannot be used with OpenSearch");
  using pipeline = await openIndex(index, flags);
  const filter = flags.filter && await filterFrom(flags.filter, pipeline);
  const suggestions = pipeline.suggest(words.join(" "), { limit: flags.limit, filter });
  if (flags.json) return printJson(suggestions);
  // With none it prints nothing, so that every line is a query.
  for (const suggestion of suggestions) print(oneLine(suggestion));
}
