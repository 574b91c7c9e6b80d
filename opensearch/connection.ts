import process from "node:process";
import { Client, type ClientOptions } from "npm:@opensearch-project/opensearch@^3.5.0";
import { integerIn, isRecord, listOf, OBJECT, type Rule, rule, STRING } from "../core/options.ts";

/** Where the index is, and how to reach it. */
export interface ConnectionOptions {
  /** The server and the index, as in `http://host:9200/name`. */
  readonly url: string;
  /** More nodes of the same cluster, as in `http://other:9200`, to share the load and to stand in. */
  readonly nodes?: readonly string[];
  /** Default: those in the URL, or else `OPENSEARCH_USERNAME` and `OPENSEARCH_PASSWORD` from the environment. */
  readonly auth?: { readonly username: string; readonly password: string };
  /** TLS settings for the client, such as `{ ca }`. */
  readonly ssl?: object;
  /** How often to send again what the server says may be, waiting twice as long each time from 0.25 s. Default: 7. */
  readonly retries?: number;
}

export const CONNECTION_RULES: Record<string, Rule> = {
  url: STRING,
  nodes: listOf(STRING),
  auth: rule(
    "{ username, password }",
    (x) => isRecord(x) && typeof x.username === "string" && typeof x.password === "string",
  ),
  ssl: OBJECT,
  retries: integerIn(0, 20),
};

/** A request that failed. It holds nothing of the request, so it can be logged without leaking credentials. */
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

/** A failure as OpenSearch reports it. */
export interface Failure {
  type?: string;
  reason?: string;
  root_cause?: Failure[];
  caused_by?: Failure;
}

export function describeFailure(failure: Failure): string {
  const { type, reason } = failure.root_cause?.[0] ?? failure.caused_by ?? failure;
  return `${type}: ${reason}`;
}

export class Connection {
  readonly index: string;
  /** The URL without credentials. */
  readonly place: string;
  readonly retries: number;
  readonly #client: Client;

  constructor({ url, nodes = [], auth, ssl, retries = 7 }: ConnectionOptions) {
    // The URL may hold a password, so no message repeats it.
    const [main, ...others] = [url, ...nodes].map((text) => {
      if (URL.canParse(text) && /^https?:/i.test(text)) return new URL(text);
      throw new TypeError("Cannot connect to OpenSearch: a URL must be like http://host:9200/name");
    });
    const [, base, index] = /^(.*)\/([^/]+)\/?$/.exec(main.pathname) ?? [];
    if (!/^[a-z0-9][a-z0-9._-]{0,200}$/.test(index ?? "")) {
      throw new TypeError(
        "Cannot connect to OpenSearch: the URL must end in an index name of lower-case letters, digits, - and _",
      );
    }
    const { OPENSEARCH_USERNAME: username, OPENSEARCH_PASSWORD: password = "" } = process.env;
    auth ??= main.username
      ? { username: decodeURIComponent(main.username), password: decodeURIComponent(main.password) }
      : username
      ? { username, password }
      : undefined;
    this.index = index;
    this.place = `${main.origin}${base}/${index}`;
    this.retries = retries;
    const places = [main.origin + base, ...others.map(({ origin, pathname }) => origin + pathname)];
    this.#client = new Client({
      nodes: places,
      auth,
      ssl: ssl as ClientOptions["ssl"],
      requestTimeout: 120_000,
      maxRetries: places.length,
    });
  }

  /** Sends a request about the index. `action` completes "Cannot …". A string body is JSON Lines. */
  async request<T>(
    action: string,
    method: string,
    path: string,
    body?: object | string,
    querystring?: Record<string, unknown>,
  ): Promise<T> {
    const content = typeof body === "string" ? { bulkBody: body } : { body };
    try {
      return (await this.#client.transport.request({ method, path: `/${this.index}${path}`, querystring, ...content }))
        .body as T;
    } catch (error) {
      const { meta, message } = error as {
        meta?: { statusCode?: number; body?: { error?: Failure } };
        message: string;
      };
      const status = meta?.statusCode ?? undefined, failure = meta?.body?.error;
      const why = status === 401
        ? "the server wants other credentials; set OPENSEARCH_USERNAME and OPENSEARCH_PASSWORD"
        : failure?.type
        ? describeFailure(failure)
        : status
        ? `HTTP status ${status}`
        : message;
      throw new OpenSearchError(`Cannot ${action} at ${this.place}: ${why}`, status);
    }
  }

  close(): Promise<void> {
    return this.#client.close();
  }
}
