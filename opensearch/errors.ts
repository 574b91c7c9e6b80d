// What goes wrong on the server, in words that say what to do.

/**
 * A request that failed. It holds nothing of the request, so it can be logged without leaking credentials.
 *
 * ```ts ignore
 * import { openPipeline, OpenSearchError } from "@wenmai/wenmai/opensearch";
 *
 * try {
 *   await openPipeline({ url: "http://localhost:9200/missing" });
 * } catch (error) {
 *   if (error instanceof OpenSearchError) console.log(error.status);
 * }
 * ```
 */
export class OpenSearchError extends Error {
  /** Always `"OpenSearchError"`. */
  override name = "OpenSearchError";
  /** The HTTP status, if the server answered. */
  readonly status: number | undefined;

  /** `status` is absent where the server could not be reached. */
  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

const UNAUTHORIZED = 401;
export const FORBIDDEN = 403;
export const NOT_FOUND = 404;
export const CONFLICT = 409;
export const TOO_LARGE = 413;
export const TOO_BUSY = 429;

/** A failure as OpenSearch reports it. */
export interface Failure {
  type?: string;
  reason?: string;
  root_cause?: Failure[];
  caused_by?: Failure;
}

/** What the client throws. */
export interface ClientError {
  message: string;
  meta?: { statusCode?: number | null; body?: { error?: Failure } };
}

export function describeFailure(failure: Failure): string {
  const { type, reason } = failure.root_cause?.[0] ?? failure.caused_by ?? failure;
  return `${type}: ${reason}`;
}

/** Why a request failed. */
export function explain({ message, meta }: ClientError): string {
  const status = meta?.statusCode;
  const failure = meta?.body?.error;
  if (status === UNAUTHORIZED) {
    return "the server wants other credentials; set OPENSEARCH_USERNAME and OPENSEARCH_PASSWORD";
  }
  if (status === TOO_LARGE) return "the request is larger than the server, or a proxy before it, takes (status 413)";
  if (failure?.type) return explainFailure(failure);
  if (status) return `HTTP status ${status}`;
  if (!/certificate|issuer/i.test(message)) return message;
  return `${message}; to trust a private authority, set NODE_EXTRA_CA_CERTS to its PEM file`;
}

function explainFailure(failure: Failure): string {
  // The cause can lie at any depth.
  const whole = JSON.stringify(failure);
  if (whole.includes("maxClauseCount")) {
    return "the query has more terms, and its filter more ranges and dates, than the server's setting " +
      "indices.query.bool.max_clause_count allows";
  }
  if (whole.includes("No mapping found for [id")) {
    return "the name now stands for an index with another configuration; open it again";
  }
  return describeFailure(failure);
}
