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
import { DEFAULTS } from "../defaults.ts";
import {
  configure,
  type PipelineOptions,
  REGISTRY,
  restoreConfiguration,
  saveConfiguration,
  type SavedConfiguration,
} from "../engine/configuration.ts";
import type { LoadOptions } from "../engine/load.ts";
import { Connection, CONNECTION_RULES, type ConnectionOptions, OpenSearchError } from "./connection.ts";
import { mappingOf } from "./encoding.ts";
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

/** The version of the layout in `encoding.ts`. */
const LAYOUT = 1;

/** Makes the index, or joins one that was made with the same configuration. Any other is refused. */
export async function createPipeline(options: RemotePipelineOptions): Promise<RemotePipeline> {
  const { url, nodes, auth, ssl, retries, shards, replicas, ...local } = options;
  const rules = { ...CONNECTION_RULES, shards: integerIn(1), replicas: integerIn(0) };
  checkOptions("create a pipeline", { url, nodes, auth, ssl, retries, shards, replicas }, rules);
  const configuration = configure(local, DEFAULTS),
    { settings } = scoringOf(configuration),
    own = saveConfiguration(configuration);
  return await withConnection(options, async (connection) => {
    let stored = await storedConfiguration(connection);
    if (stored === undefined) {
      const mappings = mappingOf(configuration.fields, {
        wenmai: { layout: LAYOUT, configuration: JSON.stringify(own) },
      });
      const body = { settings: { ...settings, number_of_shards: shards, number_of_replicas: replicas }, mappings };
      // Another client may make it first.
      const failure = await connection.request("create the index", "PUT", "", body).then(() => {}, (error) => error);
      stored = await storedConfiguration(connection);
      if (stored === undefined) throw failure;
    }
    const differing = (Object.keys(own) as (keyof SavedConfiguration)[]).filter((part) =>
      !isDeepStrictEqual(own[part], stored[part])
    );
    if (differing.length > 0) {
      throw new TypeError(
        `Cannot use ${connection.place}: its configuration differs from this pipeline's in ${differing.join(" and ")}`,
      );
    }
    return new RemotePipeline(connection, configuration);
  });
}

/** Opens an index with the configuration that is stored in it. A missing one is an `OpenSearchError` of status 404. */
export async function openPipeline(options: ConnectionOptions & LoadOptions): Promise<RemotePipeline> {
  checkOptions("open a pipeline", options, { ...CONNECTION_RULES, registry: REGISTRY });
  return await withConnection(options, async (connection) => {
    const stored = await storedConfiguration(connection);
    if (stored === undefined) throw new OpenSearchError(`Cannot open ${connection.place}: there is no such index`, 404);
    return new RemotePipeline(connection, restoreConfiguration(stored, options.registry ?? DEFAULTS.registry()));
  });
}

async function withConnection(
  options: ConnectionOptions,
  open: (connection: Connection) => Promise<RemotePipeline>,
): Promise<RemotePipeline> {
  const connection = new Connection(options);
  try {
    return await open(connection);
  } catch (error) {
    await connection.close();
    throw error;
  }
}

async function storedConfiguration(connection: Connection): Promise<SavedConfiguration | undefined> {
  type Mappings = Record<string, { mappings?: { _meta?: { wenmai?: { layout: number; configuration: string } } } }>;
  const found = await connection.request<Mappings>("open the index", "GET", "/_mapping").catch((error) => {
    if (error.status !== 404) throw error;
  });
  if (found === undefined) return undefined;
  const meta = Object.values(found)[0]?.mappings?._meta?.wenmai;
  if (meta === undefined) throw new TypeError(`Cannot use ${connection.place}: it exists and is not a Wenmai index`);
  if (meta.layout > LAYOUT) throw new TypeError(`Cannot use ${connection.place}: a newer version of Wenmai made it`);
  return JSON.parse(meta.configuration);
}
