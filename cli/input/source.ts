// From a path to bytes, and from bytes to text.
import { Buffer, isAscii } from "node:buffer";
import { describeError, report } from "../terminal.ts";

export const STANDARD_INPUT = "-";
const CHUNK = 1 << 20;
/** How much text the encoding is judged by. */
const SAMPLE = 1 << 17;
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5", "cp1252"];

export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? "standard input" : path;
}

/** An error that already says which file it is about. */
export class InputError extends Error {
  constructor(path: string, line: number | undefined, problem: string) {
    super(`${nameOf(path)}${line === undefined ? "" : `, line ${line}`}: ${problem}`);
  }
}

/** A file is sound, but holds something other than documents, as a program's settings do. */
export class NoDocumentsError extends InputError {}

export function named(path: string, error: unknown, hint = ""): Error {
  const found = error instanceof InputError
    ? error
    : new InputError(path, undefined, describeError(error).replace(`: '${path}'`, ""));
  found.message += hint;
  return found;
}

/** Runs `work`, and puts the file's name on any error. */
export function naming<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Error) error.message = named(path, error).message;
    throw error;
  }
}

async function* rawChunks(path: string, onBytes?: (count: number) => void): AsyncGenerator<Uint8Array> {
  using file = path === STANDARD_INPUT ? undefined : await Deno.open(path);
  for (;;) {
    const chunk = new Uint8Array(file ? CHUNK : 1 << 16), size = await (file ?? Deno.stdin).read(chunk);
    if (size === null) return;
    onBytes?.(size);
    yield chunk.subarray(0, size);
  }
}

/** The first items of a stream, as many as `wantsMore` asks for, and the whole stream again. */
export async function peek<T>(
  items: AsyncIterable<T>,
  wantsMore: (seen: readonly T[]) => boolean,
): Promise<[seen: T[], all: AsyncGenerator<T>]> {
  const iterator = items[Symbol.asyncIterator](), seen: T[] = [];
  for (let next; wantsMore(seen) && !(next = await iterator.next()).done;) seen.push(next.value);
  async function* all() {
    yield* seen;
    yield* { [Symbol.asyncIterator]: () => iterator };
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

async function detect(path: string, bytes: Buffer): Promise<string> {
  // Long runs of ASCII say nothing of the encoding, and would outvote a little Chinese in a page of markup.
  const sample = Buffer.from(
    bytes.toString("latin1").replace(/(?<=[\t-~]{4})(?:[\t-~]{2})+(?=[\t-~]{4})/g, ""),
    "latin1",
  );
  const { chardet } = await import("npm:jschardet@^4.1.0");
  const { encoding } = chardet.detect(sample, { maxBytes: sample.length, includeEncodings: ENCODINGS });
  if (!encoding) throw new InputError(path, undefined, "it is not text, or its encoding is unknown; give --encoding");
  // Any bytes at all can be read as this one, so it is also the answer for encodings that are not looked for.
  if (encoding.endsWith("1252")) report(`${nameOf(path)}: reading it as Windows-1252; --encoding names another`);
  if (encoding.toLowerCase() === "utf-16") return sample[0] === 0xfe ? "utf-16be" : "utf-16le";
  return encoding.replace(/-sig$/i, "").replace(/16-([lb]e)$/i, "16$1");
}

/** The text of a stream of bytes, in pieces. Bytes that the encoding does not allow are an error, never garbled text. */
export async function* decode(
  path: string,
  bytes: AsyncIterable<Uint8Array>,
  encoding?: string,
): AsyncGenerator<string> {
  let line = 1;
  const counting = (text: string) => {
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) line++;
    return text;
  };
  let decoder = encoding === undefined ? undefined : new TextDecoder(encoding, { fatal: true });
  const read = (chunk?: Uint8Array) => {
    try {
      return counting(decoder!.decode(chunk, { stream: chunk !== undefined }));
    } catch {
      counting(new TextDecoder(decoder!.encoding).decode(chunk).split(/(?<=[^\ufffd])\ufffd/, 1)[0]);
      throw new InputError(
        path,
        line,
        `it is not valid ${decoder!.encoding}; it is damaged, or needs another --encoding`,
      );
    }
  };
  // ASCII reads the same in all these encodings, so the sample is taken from where it ends.
  const sample: Uint8Array[] = [];
  const begin = async () => {
    decoder = new TextDecoder(await detect(path, Buffer.concat(sample)), { fatal: true });
    return read(Buffer.concat(sample));
  };
  for await (const chunk of bytes) {
    if (decoder) yield read(chunk);
    else if (sample.length === 0 && isPlain(chunk)) yield counting(new TextDecoder().decode(chunk));
    else if (sample.push(chunk) && sizeOf(sample) >= SAMPLE) yield await begin();
  }
  if (!decoder && sample.length > 0) yield await begin();
  if (decoder) read();
}

function isPlain(bytes: Uint8Array): boolean {
  return isAscii(bytes) && !bytes.includes(0);
}

export async function joined(pieces: AsyncIterable<string>): Promise<string> {
  return (await Array.fromAsync(pieces)).join("");
}

/** The text of a file, in pieces. */
export async function* streamText(path: string, encoding?: string): AsyncGenerator<string> {
  // Someone who is typing should not have to wait until there is enough text to judge by.
  if (path === STANDARD_INPUT && Deno.stdin.isTerminal()) encoding ??= "utf-8";
  try {
    yield* decode(path, readBytes(path), encoding);
  } catch (error) {
    throw named(path, error);
  }
}

export function readText(path: string, encoding?: string): Promise<string> {
  return joined(streamText(path, encoding));
}

/** Whole lines, a batch at a time, without their endings. */
export async function* linesOf(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = "", afterReturn = false;
  for await (const piece of pieces) {
    const lines = (afterReturn && piece[0] === "\n" ? piece.slice(1) : piece).split(
      piece.includes("\r") ? /\r\n?|\n/ : "\n",
    );
    if (piece !== "") afterReturn = piece.endsWith("\r");
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    if (lines.length > 0) yield lines;
  }
  if (rest !== "") yield [rest];
}
