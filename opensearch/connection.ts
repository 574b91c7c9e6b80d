import process from "node:process";
import { Client, type ClientOptions } from "npm:@opensearch-project/opensearch@^3.5.1";
import { integerIn, isRecord, listOf, OBJECT, type Rule, rule, STRING } from "../core/options.ts";
import { type ClientError, explain, OpenSearchError, TOO_BUSY } from "./errors.ts";
import { retrying } from "./retry.ts";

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

/** A request about the index. */
export interface Request {
  /** It completes "Cannot …". */
  readonly action: string;
  readonly method: string;
  /** What follows the index's name. */
  readonly path: string;
  /** A string is JSON Lines. */
  readonly body?: object | string;
  readonly querystring?: Record<string, unknown>;
}

export class Connection {
  readonly index: string;
  /** The URL without credentials. */
  readonly place: string;
  readonly retries: number;
  readonly #client: Client;

  constructor({ url, nodes = [], auth, ssl, retries = 7 }: ConnectionOptions) {
    const main = parseUrl(url);
    const [, base, index] = /^(.*)\/([^/]+)\/?$/.exec(main.pathname) ?? [];
    if (!/^[a-z0-9][a-z0-9._-]{0,200}$/.test(index ?? "")) {
      throw new TypeError(
        "Cannot connect to OpenSearch: the URL must end in an index name of lower-case letters, digits, - and _",
      );
    }
    this.index = index;
    this.place = `${main.origin}${base}/${index}`;
    this.retries = retries;
    const others = nodes.map(parseUrl).map(({ origin, pathname }) => origin + pathname);
    const places = [main.origin + base, ...others];
    this.#client = new Client({
      nodes: places,
      auth: auth ?? credentialsFor(main),
      ssl: ssl as ClientOptions["ssl"],
      requestTimeout: 120_000,
      maxRetries: places.length,
    });
  }

  /** Sends a request, and again while the server is too busy for it. */
  request<T>(request: Request): Promise<T> {
    return retrying(this.retries, (status) => status === TOO_BUSY, () => this.requestOnce<T>(request));
  }

  /** Sends a request, for a caller that retries in its own way. */
  async requestOnce<T>({ action, method, path, body, querystring }: Request): Promise<T> {
    const content = typeof body === "string" ? { bulkBody: body } : { body };
    const parameters = { method, path: `/${this.index}${path}`, querystring, ...content };
    try {
      const response = await this.#client.transport.request(parameters);
      return response.body as T;
    } catch (error) {
      const failure = error as ClientError;
      throw this.error(action, explain(failure), failure.meta?.statusCode ?? undefined);
    }
  }

  error(action: string, why: string, status?: number): OpenSearchError {
    return new OpenSearchError(`Cannot ${action} at ${this.place}: ${why}`, status);
  }

  close(): Promise<void> {
    return this.#client.close();
  }
}

/** The URL may hold a password, so no message repeats it. */
function parseUrl(text: string): URL {
  if (URL.canParse(text) && /^https?:/i.test(text)) return new URL(text);
  throw new TypeError("Cannot connect to OpenSearch: a URL must be like http://host:9200/name");
}

function credentialsFor(url: URL): ConnectionOptions["auth"] {
  if (url.username) return { username: decodeURIComponent(url.username), password: decodeURIComponent(url.password) };
  const { OPENSEARCH_USERNAME: username, OPENSEARCH_PASSWORD: password = "" } = process.env;
  return username ? { username, password } : undefined;
}
