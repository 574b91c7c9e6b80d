// The tables of traditional characters and regional words are larger than the engine. A page gets only its site's part.
import type { Pipeline } from "../../engine/pipeline.ts";
import { REGIONAL } from "../../text/regional.data.ts";
import { SIMPLIFIED, TRADITIONAL } from "../../text/traditional.data.ts";

/** The engine's script, with its placeholders filled for the site that `pipeline` holds. */
export function withTables(engine: string, pipeline: Pipeline): string {
  const holds = (text: string): boolean => pipeline.count(text, { match: "all" }) > 0;
  const groups = REGIONAL.split(" ").filter((group) => group.split("/").some(holds));
  const regional = groups.join(" ");
  // A query for the other region's word must fold to it, though the site lacks its characters.
  const kept = [...SIMPLIFIED.split("").keys()].filter((i) => regional.includes(SIMPLIFIED[i]) || holds(SIMPLIFIED[i]));
  const tables: Record<string, string> = {
    TRADITIONAL: kept.map((i) => TRADITIONAL[i]).join(""),
    SIMPLIFIED: kept.map((i) => SIMPLIFIED[i]).join(""),
    REGIONAL: regional,
  };
  return engine.replace(/"\{\{([A-Z]+)\}\}"/g, (_, name) => JSON.stringify(tables[name]));
}
