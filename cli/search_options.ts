// From flags to the options of a search.
import { checkProperty } from "../engine/metadata.ts";
import type { Sort } from "../engine/search/search_options.ts";
import type { HitOptions, MatchOptions } from "../mod.ts";
import { filterFrom, hasProperty, type Searchable } from "./filters.ts";
import type { MatchFlags } from "./flags.ts";

export interface HitFlags {
  limit: number;
  offset?: number;
  filter?: string[];
  distinct?: string;
  document?: boolean;
  highlights?: boolean;
  explain?: boolean;
  json?: boolean;
}

export async function hitOptions(flags: HitFlags, pipeline: Searchable): Promise<HitOptions> {
  const { limit, offset, distinct, highlights, explain } = flags;
  if (distinct !== undefined) await checkKnown("--distinct", distinct, pipeline);
  return {
    limit,
    offset,
    distinct,
    highlights,
    explain,
    filter: flags.filter && await filterFrom(flags.filter, pipeline),
    snippet: pipeline.configuration.fields.some(({ stored }) => stored),
    document: flags.document || !flags.json,
  };
}

/** `forgive` is true whenever --no-forgive is absent, but its default is for the index to choose. */
export function matchOptions({ match, prefix, forgive }: MatchFlags): MatchOptions {
  return { match, prefix, forgive: forgive === false ? false : undefined };
}

/** Reads each `date:desc` or `date:asc`. A name alone ascends. */
export async function sortFrom(texts: readonly string[], pipeline: Searchable): Promise<Sort> {
  const directions = new Map<string, "asc" | "desc">();
  for (const text of texts) {
    const property = text.replace(/:(?:asc|desc)$/i, "");
    const hint = property.includes(":") ? "; the direction is :asc or :desc" : "";
    if (directions.has(property)) throw new SyntaxError(`--sort names ${property} twice`);
    await checkKnown("--sort", property, pipeline, hint);
    directions.set(property, /:desc$/i.test(text) ? "desc" : "asc");
  }
  const sort = Object.fromEntries(directions);
  // An object puts keys such as "2024" first, whatever order they came in.
  const given = [...directions.keys()];
  const moved = Object.keys(sort).find((property, i) => property !== given[i]);
  if (moved !== undefined) throw new TypeError(`--sort: "${moved}" is named by a number, so it can only come first`);
  return sort;
}

/** A name that no document has would change nothing, in silence. */
async function checkKnown(flag: string, property: string, pipeline: Searchable, hint = ""): Promise<void> {
  const fields = pipeline.configuration.fields.map(({ name }) => name);
  checkProperty(`use ${flag} with`, property, fields);
  if (!await hasProperty(property, pipeline)) throw new RangeError(`${flag}: no document has "${property}"${hint}`);
}
