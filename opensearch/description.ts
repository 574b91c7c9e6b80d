// Reads what an index says about itself.
import { isDeepStrictEqual } from "node:util";
import { ANALYSIS_VERSION } from "../text/analysis_version.ts";
import type { Connection } from "./connection.ts";
import { NOT_FOUND, type OpenSearchError } from "./errors.ts";
import { DESCRIPTION, type Description, LAYOUT_1, VERSION } from "./layout.ts";

/** The server's answer on some fields: by index, since an alias can stand for several. */
export type FieldMappings = Record<string, { mappings: Record<string, { mapping: Record<string, FieldMapping> }> }>;
type FieldMapping = { type: string; null_value?: string };
type Mappings = Record<string, { mappings?: { _meta?: { wenmai?: { layout: number; configuration: string } } } }>;

const ACTION = "open the index";

/** The description of the index, or of all those behind an alias. Nothing if there is no such index. */
export async function readDescription(connection: Connection): Promise<Description | undefined> {
  let found: FieldMappings;
  try {
    found = await connection.request({ action: ACTION, method: "GET", path: `/_mapping/field/${DESCRIPTION}` });
  } catch (error) {
    if ((error as OpenSearchError).status === NOT_FOUND) return undefined;
    throw error;
  }
  const names = Object.keys(found).sort();
  const described = names.map((name) => descriptionIn(found[name].mappings[DESCRIPTION]?.mapping[DESCRIPTION]));
  const old = described.includes(undefined) ? await readLayout1(connection) : new Map();
  const descriptions = names.map((name, i): Description | undefined => described[i] ?? old.get(name));
  const refuse = (why: string): TypeError => new TypeError(`Cannot use ${connection.place}: ${why}`);
  const [first] = descriptions;
  const odd = descriptions.findIndex((description) => !isDeepStrictEqual(description, first));
  if (odd >= 0) {
    throw refuse(`it is an alias of ${names[0]} and ${names[odd]}, which differ in their configuration or layout`);
  }
  if (first === undefined) throw refuse("it exists and is not a Wenmai index");
  const { version, analysis } = first.layout;
  if (version > VERSION || analysis > ANALYSIS_VERSION) throw refuse("a newer version of Wenmai made it");
  return first;
}

function descriptionIn(mapping: FieldMapping | undefined): Description | undefined {
  return mapping?.null_value?.startsWith('{"layout":') ? JSON.parse(mapping.null_value) : undefined;
}

/** Layout 1 keeps its description in `_meta`. */
async function readLayout1(connection: Connection): Promise<Map<string, Description>> {
  const found = await connection.request<Mappings>({ action: ACTION, method: "GET", path: "/_mapping" });
  const descriptions = new Map<string, Description>();
  for (const [name, { mappings }] of Object.entries(found)) {
    const meta = mappings?._meta?.wenmai;
    if (meta === undefined) continue;
    const layout = { ...LAYOUT_1, version: meta.layout };
    descriptions.set(name, { layout, configuration: JSON.parse(meta.configuration ?? "null") });
  }
  return descriptions;
}
