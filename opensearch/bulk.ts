import { type Connection, describeFailure, type Failure, OpenSearchError } from "./connection.ts";

/** A document that was not stored. */
export interface Rejection {
  /** Its id, if it had one. */
  readonly id: string | undefined;
  /** Why. */
  readonly reason: string;
}

/** Some documents of a load were not stored. All the others were. */
export class RejectedDocumentsError extends Error {
  /** Always `"RejectedDocumentsError"`. */
  override name = "RejectedDocumentsError";
  /** Every document that was not stored. One whose connection was lost may be there all the same; adding it again is safe. */
  readonly rejected: readonly Rejection[];
  /** How many were. */
  readonly stored: number;

  /** `rejected` has at least one document. */
  constructor(rejected: readonly Rejection[], stored: number) {
    super(
      `${rejected.length} of ${rejected.length + stored} documents were rejected; the first, ${
        JSON.stringify(rejected[0].id)
      }: ${rejected[0].reason}`,
    );
    this.rejected = rejected;
    this.stored = stored;
  }
}

/** Characters in one request. */
const BATCH_LENGTH = 2_000_000;
const FIRST_WAIT_MS = 250;
/** Too busy, or a node or shard is away for the moment. */
const RETRYABLE = [429, 502, 503, 504];

type Item = { status: number; error?: Failure };

/** Sends documents in batches. One is under way while the next fills, so memory stays bounded and order is kept. */
export class BulkLoader {
  readonly rejected: Rejection[] = [];
  stored = 0;
  readonly #connection: Connection;
  #batch = new Map<string, string>();
  #length = 0;
  #sending: Promise<void> = Promise.resolve();
  /** While nothing gets through even with retries, each batch has one try, so that a dead cluster is reported soon. */
  #isDown = false;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  async add(id: string, document: object): Promise<void> {
    // A retry of the earlier version must never overtake the later one.
    if (this.#batch.has(id)) await this.#flush();
    const lines = `${JSON.stringify({ index: { _id: id } })}\n${JSON.stringify(document)}\n`;
    this.#batch.set(id, lines);
    if ((this.#length += lines.length) >= BATCH_LENGTH) await this.#flush();
    // The request under way needs turns of the event loop to get its bytes out.
    else if (this.#batch.size % 32 === 0) await wait(0);
  }

  async finish(): Promise<void> {
    await this.#flush();
    await this.#sending;
  }

  async #flush(): Promise<void> {
    await this.#sending;
    this.#sending = this.#send([...this.#batch]);
    this.#batch = new Map(), this.#length = 0;
  }

  async #send(pending: [id: string, lines: string][]): Promise<void> {
    const retries = this.#isDown ? 0 : this.#connection.retries, storedBefore = this.stored;
    for (let attempt = 0; pending.length > 0; attempt++) {
      if (attempt > 0) await wait(FIRST_WAIT_MS * 2 ** (attempt - 1));
      const outcomes = await this.#post(pending);
      pending = pending.filter(([id], i) => {
        const { status, reason } = outcomes[i], mayRetry = status === undefined || RETRYABLE.includes(status);
        if (reason === undefined) this.stored++;
        else if (mayRetry && attempt < retries) return true;
        else this.rejected.push({ id, reason });
        this.#isDown = mayRetry && this.stored === storedBefore;
        return false;
      });
    }
  }

  async #post(pending: readonly [string, string][]): Promise<{ status?: number; reason?: string }[]> {
    try {
      const body = pending.map(([, lines]) => lines).join(""), only = { filter_path: "items.*.status,items.*.error" };
      const { items } = await this.#connection.request<{ items?: { index: Item }[] }>(
        "add documents",
        "POST",
        "/_bulk",
        body,
        only,
      );
      if (items?.length !== pending.length) {
        throw new OpenSearchError("the server's answer does not list every document");
      }
      return items.map(({ index: { status, error } }) => ({ status, reason: error && describeFailure(error) }));
    } catch (error) {
      const { status, message } = error as OpenSearchError;
      return pending.map(() => ({ status, reason: message }));
    }
  }
}

function wait(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
