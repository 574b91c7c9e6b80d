/**
 * The same pipeline on OpenSearch, for a corpus that outgrows one machine. The cluster needs no plugin.
 *
 * ```ts ignore
 * import { createPipeline } from "@wenmai/wenmai/opensearch";
 *
 * const pipeline = await createPipeline({ url: "http://localhost:9200/library" });
 * await pipeline.add({ id: "a", text: "市立图书馆周末开放" });
 * await pipeline.search("图书馆");
 * ```
 *
 * @module
 */
import { isDeepStrictEqual } from "node:util";
import { checkOptions, integerIn } from "../core/options.ts";
import { DEFAULTS } from "../internal/defaults.ts";
import {
  configure,
  type PipelineOptions,
  REGISTRY,
  restoreConfiguration,
  saveConfiguration,
  type SavedConfiguration,
} from "../engine/configuration.ts";
import type { Document } from "../engine/document.ts";
import type { LoadOptions } from "../engine/store/load.ts";
import { Connection, CONNECTION_RULES, type ConnectionOptions } from "./connection.ts";
import { readDescription } from "./description.ts";
import { NOT_FOUND, OpenSearchError } from "./errors.ts";
import { type Description, mappingOf } from "./layout.ts";
import { RemotePipeline } from "./remote_pipeline.ts";
import { scoringOf } from "./scoring.ts";

export { RejectedDocumentsError, type Rejection } from "./bulk.ts";
export { type ConnectionOptions, OpenSearchError, type RemotePipeline };

/** Options of {@linkcode createPipeline}: those of a local pipeline, and where to keep it. */
export interface RemotePipelineOptions extends PipelineOptions, ConnectionOptions {
  /** For a new index. Default: the server's. */
  readonly shards?: number;
  /** For a new index. Default: the server's. */
  readonly replicas?: number;
}

/**
 * Makes the index, or joins one that was made with the same configuration. Any other is refused.
 *
 * ```ts ignore
 * import { createPipeline } from "@wenmai/wenmai/opensearch";
 *
 * await using pipeline = await createPipeline({ url: "http://localhost:9200/library", shards: 2 });
 * await pipeline.add({ id: "a", text: "市立图书馆周末开放" });
 * ```
 */
export async function createPipeline<D extends Document = Document>(
  options: RemotePipelineOptions,
): Promise<RemotePipeline<D>> {
  const { url, nodes, auth, ssl, retries, shards, replicas, ...local } = options;
  const rules = { ...CONNECTION_RULES, shards: integerIn(1), replicas: integerIn(0) };
  checkOptions("create a pipeline", { url, nodes, auth, ssl, retries, shards, replicas }, rules);
  const configuration = configure(local, DEFAULTS);
  const settings = { ...scoringOf(configuration).settings, number_of_shards: shards, number_of_replicas: replicas };
  const own = saveConfiguration(configuration);
  return await withConnection(options, async (connection) => {
    const description = await readDescription(connection) ?? await createIndex(connection, own, settings);
    checkSameConfiguration(connection.place, own, description.configuration);
    const { layout } = description;
    return new RemotePipeline<D>(connection, { ...configuration, analysis: layout.analysis }, layout);
  });
}

/**
 * Opens an index with the configuration that is stored in it. A missing one is an `OpenSearchError` of status 404.
 *
 * ```ts ignore
 * import { openPipeline } from "@wenmai/wenmai/opensearch";
 *
 * await using pipeline = await openPipeline({ url: "http://localhost:9200/library" });
 * await pipeline.search("图书馆");
 * ```
 */
export async function openPipeline<D extends Document = Document>(
  options: ConnectionOptions & LoadOptions,
): Promise<RemotePipeline<D>> {
  checkOptions("open a pipeline", options, { ...CONNECTION_RULES, registry: REGISTRY });
  return await withConnection(options, async (connection) => {
    const description = await readDescription(connection);
    if (description === undefined) {
      throw new OpenSearchError(`Cannot open ${connection.place}: there is no such index`, NOT_FOUND);
    }
    const configuration = restoreConfiguration(
      description.configuration,
      options.registry ?? DEFAULTS.registry(),
      description.layout.analysis,
    );
    return new RemotePipeline<D>(connection, configuration, description.layout);
  });
}

async function withConnection<Opened>(
  options: ConnectionOptions,
  open: (connection: Connection) => Promise<Opened>,
): Promise<Opened> {
  const connection = new Connection(options);
  try {
    return await open(connection);
  } catch (error) {
    await connection.close();
    throw error;
  }
}

async function createIndex(connection: Connection, own: SavedConfiguration, settings: object): Promise<Description> {
  const action = "create the index";
  const body = { settings, mappings: mappingOf(own) };
  let failure: unknown;
  try {
    await connection.request({ action, method: "PUT", path: "", body });
  } catch (error) {
    // Another client may have made it first.
    failure = error;
  }
  const description = await readDescription(connection);
  if (description === undefined) throw failure ?? connection.error(action, "it was deleted at once", NOT_FOUND);
  return description;
}

function checkSameConfiguration(place: string, own: SavedConfiguration, stored: SavedConfiguration): void {
  const parts = Object.keys({ tokenFilters: [], ...own }) as (keyof SavedConfiguration)[];
  const differing = parts.filter((part) => !isDeepStrictEqual(own[part], stored[part]));
  if (differing.length === 0) return;
  throw new TypeError(
    `Cannot use ${place}: its configuration differs from this pipeline's in ${differing.join(" and ")}`,
  );
}
