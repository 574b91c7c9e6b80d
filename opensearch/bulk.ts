import { describeFailure, type OpenSearchError, TOO_LARGE } from "./errors.ts";
import { backOff, isPassing, wait } from "./retry.ts";
import { UnwritableError, type Writer } from "./writer.ts";

/** A document that was not stored. */
export interface Rejection {
  /** Its id, if it had one. */
  readonly id: string | undefined;
  /** Why. */
  readonly reason: string;
}

/**
 * Some documents of a load were not stored. All the others were.
 *
 * ```ts ignore
 * import { openPipeline, RejectedDocumentsError } from "@wenmai/wenmai/opensearch";
 *
 * await using pipeline = await openPipeline({ url: "http://localhost:9200/library" });
 * try {
 *   await pipeline.add([{ id: "a", text: "tea" }, { id: "b", text: "coffee" }]);
 * } catch (error) {
 *   if (error instanceof RejectedDocumentsError) console.log(error.stored, error.rejected);
 * }
 * ```
 */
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

/** Characters in one batch. */
const BATCH_LENGTH = 2_000_000;
/** A request no longer than this is not suspected of having lost its connection by its size. */
const SHORT_LENGTH = 100_000;

/** A document's id, and its two lines of a bulk request. */
type Entry = readonly [id: string, lines: string];

/** There is a reason unless the document was stored, and a status unless the connection was lost. */
interface Outcome {
  readonly status?: number;
  readonly reason?: string;
}

/** Sends documents in batches. One is under way while the next fills, so memory stays bounded and order is kept. */
export class BulkLoader {
  readonly rejected: Rejection[] = [];
  stored = 0;
  readonly #writer: Writer;
  #batch = new Map<string, string>();
  #length = 0;
  /** Characters in one request. It falls when the server, or a proxy before it, turns one away. */
  #longestRequest = Infinity;
  #sending: Promise<void> = Promise.resolve();
  /** While nothing gets through even with retries, each batch has one try, so that a dead cluster is reported soon. */
  #isDown = false;

  constructor(writer: Writer) {
    this.#writer = writer;
  }

  async add(id: string, document: object): Promise<void> {
    // A retry of the earlier version must never overtake the later one.
    if (this.#batch.has(id)) await this.#flush();
    const lines = `${JSON.stringify({ index: { _id: id } })}\n${JSON.stringify(document)}\n`;
    this.#batch.set(id, lines);
    this.#length += lines.length;
    if (this.#length >= BATCH_LENGTH) await this.#flush();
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
    // A failure is thrown where the promise is next awaited, and until then must not count as unhandled.
    this.#sending.catch(() => {});
    this.#batch = new Map();
    this.#length = 0;
  }

  async #send(batch: readonly Entry[]): Promise<void> {
    const retries = this.#isDown ? 0 : this.#writer.retries;
    const storedBefore = this.stored;
    let pending = batch;
    for (let attempt = 0; pending.length > 0; attempt++) {
      const outcomes = await this.#attempt(pending);
      const again: Entry[] = [];
      for (const [i, { status, reason }] of outcomes.entries()) {
        if (reason === undefined) this.stored++;
        else if (isPassing(status) && attempt < retries) again.push(pending[i]);
        else this.rejected.push({ id: pending[i][0], reason });
      }
      this.#isDown = this.stored === storedBefore && outcomes.every(({ status }) => isPassing(status));
      pending = again;
      if (pending.length > 0) await backOff(attempt);
    }
  }

  async #attempt(entries: readonly Entry[]): Promise<Outcome[]> {
    try {
      await this.#writer.checkIndex("add documents");
    } catch (error) {
      if (error instanceof UnwritableError) throw error;
      return allFailed(entries, error as OpenSearchError);
    }
    return await this.#post(entries);
  }

  async #post(entries: readonly Entry[]): Promise<Outcome[]> {
    const length = entries.reduce((sum, [, lines]) => sum + lines.length, 0);
    const canSplit = entries.length > 1;
    if (canSplit && length > this.#longestRequest) return await this.#postHalves(entries);
    try {
      const items = await this.#writer.store(entries.map(([, lines]) => lines));
      return items.map(({ status, error }) => ({ status, reason: error && describeFailure(error) }));
    } catch (error) {
      const failure = error as OpenSearchError;
      const isTooLarge = failure.status === TOO_LARGE;
      // Some proxies hang up on a large request before their answer can be read.
      const mayBeTooLarge = failure.status === undefined && length > SHORT_LENGTH;
      if (canSplit && (isTooLarge || mayBeTooLarge)) this.#longestRequest = 0.75 * length;
      return canSplit && isTooLarge ? await this.#postHalves(entries) : allFailed(entries, failure);
    }
  }

  async #postHalves(entries: readonly Entry[]): Promise<Outcome[]> {
    const middle = Math.ceil(entries.length / 2);
    const first = await this.#attempt(entries.slice(0, middle));
    const second = await this.#attempt(entries.slice(middle));
    return first.concat(second);
  }
}

function allFailed(entries: readonly Entry[], { status, message }: OpenSearchError): Outcome[] {
  return entries.map(() => ({ status, reason: message }));
}
