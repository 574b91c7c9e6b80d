/** A piece could not be fetched, or was not what it should be. */
export class FetchError extends Error {
  override name = "FetchError";
}

/** The pieces of one index. Each is fetched once, and kept for as long as the page lives. */
export class Pieces {
  readonly #folder: URL;
  readonly #fetches = new Map<string, Promise<Uint8Array>>();
  readonly #arrived = new Map<string, Uint8Array>();

  constructor(folder: URL) {
    this.#folder = folder;
  }

  /** Nothing if it has not arrived. */
  get(name: string): Uint8Array | undefined {
    return this.#arrived.get(name);
  }

  fetch(name: string): Promise<Uint8Array> {
    if (!this.#fetches.has(name)) this.#fetches.set(name, this.#download(name));
    return this.#fetches.get(name)!;
  }

  /** Inflating checks a checksum, so a damaged piece fails, as does a page that a host sends for a missing file. */
  async #download(name: string): Promise<Uint8Array> {
    const url = new URL(name, this.#folder);
    try {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`status ${response.status}`);
      const inflated = new Response(response.body!.pipeThrough(new DecompressionStream("deflate")));
      const bytes = new Uint8Array(await inflated.arrayBuffer());
      this.#arrived.set(name, bytes);
      return bytes;
    } catch (cause) {
      this.#fetches.delete(name);
      throw new FetchError(`Cannot fetch ${url}: ${(cause as Error).message}`, { cause });
    }
  }
}
