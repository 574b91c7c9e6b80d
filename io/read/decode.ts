// From bytes to text. Bytes that the encoding does not allow are an error, never garbled text.
import { Buffer, isAscii } from "node:buffer";
import { show } from "../../core/options.ts";
import { declaredEncoding, detectedEncoding } from "./encoding.ts";

/** What is known of the encoding before the bytes are read. */
export interface EncodingHints {
  /** The label that the user gave. */
  readonly encoding?: string;
  /** Whether the bytes are a page that may declare its own. */
  readonly isHtml?: boolean;
}

/** Bytes that cannot be read as text. */
export class EncodingError extends Error {
  constructor(readonly line: number | undefined, problem: string) {
    super(problem);
  }
}

const LINE_FEED = 0x0a;
/** How many bytes of a stream the detector is given. */
const ENOUGH_TO_DETECT = 2 ** 17;
const ADVICE = "give --encoding: gbk, big5, shift_jis or the like, or windows-1252 for Western text";

/** The text of a stream of bytes, in pieces. */
export async function* decode(bytes: AsyncIterable<Uint8Array>, hints: EncodingHints): AsyncGenerator<string> {
  const iterator = bytes[Symbol.asyncIterator]();
  try {
    // A page is parsed whole in any case.
    let chunk = await take(iterator, hints.isHtml ? Infinity : 2);
    let line = 1;
    let label = hints.encoding;
    if (label !== undefined || hints.isHtml) label = await declaredEncoding(chunk, label, hints.isHtml);

    // Lines of ASCII read the same in every encoding that is detected, so no label is needed until they end.
    while (label === undefined && chunk.length > 0) {
      const ascii = chunk.toString("latin1", 0, endOfAsciiLines(chunk));
      line += countLines(ascii);
      if (ascii !== "") yield ascii;
      if (ascii.length === chunk.length) {
        chunk = await take(iterator, 1);
        continue;
      }
      const rest = chunk.subarray(ascii.length);
      chunk = Buffer.concat([rest, await take(iterator, ENOUGH_TO_DETECT - rest.length)]);
      label = await detectedEncoding(chunk);
      if (label === undefined) throw unknownEncoding(chunk, line);
    }
    if (label !== undefined) yield* decodeAs(label, chunk, iterator, line);
  } finally {
    await iterator.return?.();
  }
}

/** At least `size` bytes, or all that are left. */
async function take(iterator: AsyncIterator<Uint8Array>, size: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for (let taken = 0; taken < size;) {
    const next = await iterator.next();
    if (next.done) break;
    chunks.push(next.value);
    taken += next.value.length;
  }
  return Buffer.concat(chunks);
}

function endOfAsciiLines(bytes: Buffer): number {
  // Zeros belong to UTF-16, or to something that is not text.
  if (bytes.includes(0)) return 0;
  if (isAscii(bytes)) return bytes.length;
  return bytes.lastIndexOf(LINE_FEED, bytes.findIndex((byte) => byte > 0x7f)) + 1;
}

async function* decodeAs(
  label: string,
  first: Uint8Array,
  iterator: AsyncIterator<Uint8Array>,
  line: number,
): AsyncGenerator<string> {
  const decoder = strictDecoder(label);
  let lineSoFar: Uint8Array = new Uint8Array();
  const read = (chunk: Uint8Array, stream: boolean): string => {
    try {
      return decoder.decode(chunk, { stream });
    } catch {
      const where = badLine(decoder.encoding, Buffer.concat([lineSoFar, chunk]), line);
      throw new EncodingError(where, `it is not valid ${decoder.encoding}; if it is not damaged, ${ADVICE}`);
    }
  };
  for (let chunk: Uint8Array | undefined = first; chunk; chunk = (await iterator.next()).value) {
    const text = read(chunk, true);
    line += countLines(text);
    lineSoFar = chunk.subarray(chunk.lastIndexOf(LINE_FEED) + 1);
    yield text;
  }
  read(new Uint8Array(), false);
}

function strictDecoder(label: string): TextDecoder {
  try {
    const decoder = new TextDecoder(label, { fatal: true });
    // The standard reads GBK as GB18030, but Node refuses the characters that only the latter has.
    return decoder.encoding === "gbk" && typeof Deno === "undefined" ? strictDecoder("gb18030") : decoder;
  } catch {
    throw new EncodingError(undefined, `there is no encoding ${show(label)}; ${ADVICE}`);
  }
}

function unknownEncoding(bytes: Uint8Array, line: number): EncodingError {
  const where = badLine("utf-8", bytes, line);
  if (where === undefined) return new EncodingError(line, `its encoding is unclear; if it is text, ${ADVICE}`);
  return new EncodingError(where, `it is not valid utf-8, nor clearly anything else; if it is not damaged, ${ADVICE}`);
}

/** The number of the first line that the encoding does not allow. `bytes` begin at the start of `line`. */
function badLine(encoding: string, bytes: Uint8Array, line: number): number | undefined {
  // There, the byte of a line feed is also half of other characters.
  if (encoding.startsWith("utf-16")) return undefined;
  const decoder = strictDecoder(encoding);
  try {
    for (let start = 0; start < bytes.length; line++) {
      const end = (bytes.indexOf(LINE_FEED, start) + 1) || bytes.length;
      decoder.decode(bytes.subarray(start, end));
      start = end;
    }
    return undefined;
  } catch {
    return line;
  }
}

function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
