// Files as streams of bytes and of lines.
import { Buffer } from "node:buffer";
import { open } from "node:fs/promises";
import { describeError, InputError, named, STANDARD_INPUT } from "../errors.ts";
import { decode, EncodingError, type EncodingHints } from "./decode.ts";
import { inputChunks, isInputTerminal } from "./standard_input.ts";

const CHUNK = 2 ** 20;

async function* fileChunks(path: string): AsyncGenerator<Uint8Array> {
  const file = await open(path);
  try {
    for (;;) {
      const chunk = new Uint8Array(CHUNK);
      const { bytesRead } = await file.read(chunk, 0, CHUNK, null);
      if (bytesRead === 0) return;
      yield chunk.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

async function* rawChunks(path: string, onBytes?: (count: number) => void): AsyncGenerator<Uint8Array> {
  for await (const chunk of path === STANDARD_INPUT ? inputChunks() : fileChunks(path)) {
    onBytes?.(chunk.length);
    yield chunk;
  }
}

/** `Array.fromAsync`, which Node 20 lacks. */
export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** The first items of a stream, as many as `wantsMore` asks for, and the whole stream again. */
export async function peek<T>(
  items: AsyncIterable<T>,
  wantsMore: (seen: readonly T[]) => boolean,
): Promise<[seen: T[], all: AsyncGenerator<T>]> {
  const iterator = items[Symbol.asyncIterator]();
  const seen: T[] = [];
  while (wantsMore(seen)) {
    const next = await iterator.next();
    if (next.done) break;
    seen.push(next.value);
  }
  async function* all(): AsyncGenerator<T> {
    try {
      yield* seen;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      // A reader that stops among the first items must still close the file.
      await iterator.return?.();
    }
  }
  return [seen, all()];
}

export async function* once<T>(item: T): AsyncGenerator<T> {
  yield item;
}

export function sizeOf(chunks: readonly { length: number }[]): number {
  return chunks.reduce((sum, { length }) => sum + length, 0);
}

/** The bytes of a file, unpacked if it is gzipped. `onBytes` learns of progress through the file as stored. */
export async function* readBytes(path: string, onBytes?: (count: number) => void): AsyncGenerator<Uint8Array> {
  const [seen, chunks] = await peek(rawChunks(path, onBytes), (seen) => sizeOf(seen) < 2);
  if (seen[0]?.[0] !== 0x1f || Buffer.concat(seen, 2)[1] !== 0x8b) return yield* chunks;
  const [{ createGunzip }, { pipeline }] = await Promise.all([import("node:zlib"), import("node:stream")]);
  try {
    yield* pipeline(chunks, createGunzip({ chunkSize: CHUNK }), () => {});
  } catch (error) {
    throw new InputError(path, undefined, `its gzip data is damaged (${describeError(error)})`);
  }
}

/** The text of a file's bytes, in pieces. */
export async function* textOf(
  path: string,
  bytes: AsyncIterable<Uint8Array>,
  hints: EncodingHints,
): AsyncGenerator<string> {
  try {
    yield* decode(bytes, hints);
  } catch (error) {
    throw error instanceof EncodingError ? new InputError(path, error.line, error.message) : error;
  }
}

export async function joined(pieces: AsyncIterable<string>): Promise<string> {
  return (await collect(pieces)).join("");
}

/** The text of a file, in pieces. */
export async function* streamText(path: string, encoding?: string): AsyncGenerator<string> {
  // Someone who is typing should not have to wait until there is enough text to judge by.
  if (path === STANDARD_INPUT && isInputTerminal()) encoding ??= "utf-8";
  try {
    yield* textOf(path, readBytes(path), { encoding });
  } catch (error) {
    throw named(path, error);
  }
}

/** The whole text of a file. */
export function readText(path: string, encoding?: string): Promise<string> {
  return joined(streamText(path, encoding));
}

/** Whole lines, a batch at a time, without their endings. */
export async function* linesOf(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = "";
  let afterReturn = false;
  for await (const piece of pieces) {
    const text = afterReturn && piece[0] === "\n" ? piece.slice(1) : piece;
    const lines = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
    if (piece !== "") afterReturn = piece.endsWith("\r");
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    if (lines.length > 0) yield lines;
  }
  if (rest !== "") yield [rest];
}
