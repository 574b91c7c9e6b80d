import type { Connection, Request } from "./connection.ts";
import type { FieldMappings } from "./description.ts";
import { CONFLICT, describeFailure, type Failure, FORBIDDEN, NOT_FOUND, OpenSearchError } from "./errors.ts";
import type { Layout } from "./layout.ts";
import { isPassing, retrying } from "./retry.ts";

/** What became of one document of a bulk request. */
export interface Item {
  status: number;
  result?: string;
  error?: Failure;
}

/** No document can be written any more, so a load is to stop. */
export class UnwritableError extends OpenSearchError {}

const REFRESH: Request = { action: "refresh the index", method: "POST", path: "/_refresh" };

/** Sends the requests that change an index. */
export class Writer {
  readonly #connection: Connection;
  readonly #layout: Layout;
  #isAlias = false;
  /** The stock `crud` role may not ask for a refresh, but may have one with each write. Unknown at first. */
  #mayRefresh: boolean | undefined;

  constructor(connection: Connection, layout: Layout) {
    this.#connection = connection;
    this.#layout = layout;
  }

  get retries(): number {
    return this.#connection.retries;
  }

  /** Comes before each write, because the server answers a write to a missing index by making one of its own. */
  async checkIndex(action: string): Promise<void> {
    const { idField } = this.#layout;
    const refuse = (why: string, status: number): UnwritableError =>
      new UnwritableError(`Cannot ${action} at ${this.#connection.place}: ${why}`, status);
    let found: FieldMappings;
    try {
      found = await this.#connection.requestOnce({ action, method: "GET", path: `/_mapping/field/${idField}` });
    } catch (error) {
      if ((error as OpenSearchError).status === NOT_FOUND) throw refuse("there is no such index any more", NOT_FOUND);
      throw error;
    }
    const names = Object.keys(found);
    if (names.length > 1) {
      throw refuse(`it is an alias of ${names.length} indexes, and an id could be in any; name one of them`, CONFLICT);
    }
    if (found[names[0]]?.mappings[idField]?.mapping[idField].type !== "keyword") {
      throw refuse("the index has been deleted, and another has its name", CONFLICT);
    }
    this.#isAlias = names[0] !== this.#connection.index;
  }

  /** One attempt to store documents, each of which is two lines. */
  async store(documents: readonly string[]): Promise<Item[]> {
    this.#mayRefresh ??= await this.#tryRefreshing();
    return await this.#bulk("add documents", documents, !this.#mayRefresh);
  }

  /** Makes what was stored searchable, and makes sure that it went to the index that was opened. */
  async finishStoring(): Promise<void> {
    await retrying(this.retries, isPassing, () => this.checkIndex("add documents"));
    if (this.#mayRefresh) await retrying(this.retries, isPassing, () => this.#connection.requestOnce(REFRESH));
  }

  /** Whether there was such a document. */
  remove(id: string): Promise<boolean> {
    const action = "remove a document";
    const line = `${JSON.stringify({ delete: { _id: id } })}\n`;
    // After a lost connection the document may be gone, and a second try would say that there was none.
    const mayRetry = (status: number | undefined): boolean => status !== undefined && isPassing(status);
    return retrying(this.retries, mayRetry, async () => {
      await this.checkIndex(action);
      const [{ status, result, error }] = await this.#bulk(action, [line], true);
      if (error) throw this.#connection.error(action, describeFailure(error), status);
      return result === "deleted";
    });
  }

  /** Whether this user may refresh. A failure for any other cause is met again at the end, and retried there. */
  async #tryRefreshing(): Promise<boolean> {
    try {
      await this.#connection.requestOnce(REFRESH);
      return true;
    } catch (error) {
      return (error as OpenSearchError).status !== FORBIDDEN;
    }
  }

  async #bulk(action: string, operations: readonly string[], refresh: boolean): Promise<Item[]> {
    const { items } = await this.#connection.requestOnce<{ items?: Record<string, Item>[] }>({
      action,
      method: "POST",
      path: "/_bulk",
      body: operations.join(""),
      querystring: {
        refresh,
        require_alias: this.#isAlias,
        filter_path: "items.*.status,items.*.result,items.*.error",
      },
    });
    if (items?.length !== operations.length) {
      throw this.#connection.error(action, "the server's answer does not list every document");
    }
    return items.map((item) => item.index ?? item.delete);
  }
}
