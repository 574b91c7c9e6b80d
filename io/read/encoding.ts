// Which encoding some bytes are in.
import { type Buffer, isUtf8 } from "node:buffer";

/** Only encodings that bytes can fail. Any bytes fit Windows-1252, so to guess it would garble damaged files. */
const DETECTED = ["utf-8", "utf-16-le", "utf-16-be", "gb18030", "big5"];
/** Their bytes are often valid GB18030 too. The detector weighs them only so that such a file is refused. */
const LOOK_ALIKES = ["euc-kr", "euc-jp", "shift_jis"];
/** A table of Chinese names or goods scores about 0.1 at any length. Western and damaged text score 0.02 at most. */
const LEAST_CONFIDENCE = 0.07;
/** UTF-16 has a zero in each letter and line end, so text with a smaller share of zeros is not that. */
const STRAY_ZEROS = 0.1;
/** Text of more bytes than this is not valid UTF-8 by chance. */
const FEW_BYTES = 32;

/** The encoding that a byte order mark names, or else `given`, or else what an HTML page declares. */
export async function declaredEncoding(bytes: Buffer, given?: string, isHtml = false): Promise<string | undefined> {
  const { ResultType, Sniffer } = await import("npm:encoding-sniffer@^1.0.2/sniffer");
  const sniffer = new Sniffer({ maxBytes: isHtml ? 2 ** 16 : 3 });
  sniffer.write(bytes);
  if (sniffer.resultType === ResultType.BOM) return sniffer.encoding;
  if (given !== undefined || sniffer.resultType === ResultType.DEFAULT) return given;
  // A page that was saved again as UTF-8 often keeps its old declaration.
  return isSurelyUtf8(bytes) ? "utf-8" : sniffer.encoding;
}

/** Whether a whole file is UTF-8, whatever it may declare. */
export function isSurelyUtf8(bytes: Buffer): boolean {
  return isUtf8(bytes) && !couldBeGbk(bytes);
}

/** The encoding of text that begins with `bytes`, unless that is in doubt. */
export async function detectedEncoding(bytes: Buffer): Promise<string | undefined> {
  // The detector says the same of valid UTF-8, but takes a tenth of a second to load.
  if (beginsAsUtf8(bytes) && !hasManyZeros(bytes)) return isTooShortToTell(bytes) ? undefined : "utf-8";
  const marked = await declaredEncoding(bytes);
  if (marked !== undefined) return marked;
  const { chardet } = await import("npm:jschardet@^4.1.0");
  const includeEncodings = [...DETECTED, ...LOOK_ALIKES];
  const { encoding, confidence } = chardet.detect(bytes, { includeEncodings, noMatchEncoding: "utf-8" });
  if (encoding === null || confidence < LEAST_CONFIDENCE) return undefined;
  if (LOOK_ALIKES.includes(encoding.toLowerCase())) return undefined;
  return encoding.replace(/16-(?=[lb]e)/i, "16");
}

function hasManyZeros(bytes: Buffer): boolean {
  return bytes.includes(0) && bytes.filter((byte) => byte === 0).length > STRAY_ZEROS * bytes.length;
}

/** The last character may be unfinished, since more bytes may follow. */
function beginsAsUtf8(bytes: Buffer): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** Whether valid UTF-8 has only characters that are also common ones of GBK, and none of them in a Latin word. */
function couldBeGbk(bytes: Buffer): boolean {
  return !/[\x80-\xa0\xe0-\xff]|[A-Za-z][\xa1-\xdf]|[\xa1-\xdf][A-Za-z]/.test(bytes.toString("latin1"));
}

/** 学习 in GBK is ѧϰ in UTF-8. */
function isTooShortToTell(bytes: Buffer): boolean {
  return bytes.length <= FEW_BYTES && couldBeGbk(bytes) && /[\x80-\xff]{4}/.test(bytes.toString("latin1"));
}
