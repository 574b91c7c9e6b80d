// What passes between the thread that adds documents and its workers.
import type { Plugin } from "../../core/plugin.ts";
import type { TermOptions } from "../../text/term_options.ts";
import type { CheckedDocument, Field } from "../document.ts";
import type { BuiltSegment } from "../index/segment_writer.ts";

/** All that a worker needs to make the same terms as the pipeline. */
export interface Setup {
  readonly segmenter: Plugin;
  readonly terms: Required<TermOptions>;
  readonly tokenFilters: readonly Plugin[];
  readonly analysis: number;
  readonly fields: readonly Field[];
  /** The URLs of modules whose default exports register plugins. */
  readonly plugins: readonly string[];
}

/**
 * A worker starts with its setup, and speaks first: an empty answer says that it listens. Deno drops a message that
 * comes before then. After that, each request gets one answer.
 */
export interface Request {
  readonly documents: readonly CheckedDocument[];
}

export interface Answer {
  readonly segment?: BuiltSegment;
  readonly failure?: { readonly name: string; readonly message: string; readonly documentId?: string };
}
