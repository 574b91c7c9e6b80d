// The text of a file that lists words, such as stop words or synonyms.
import { Buffer, isUtf8 } from "node:buffer";
import { InputError, named } from "../errors.ts";
import { collect, joined, once, readBytes, textOf } from "./source.ts";

/** A few words are too few for the detector. These match bytes that are only ASCII and everyday Chinese. */
const EVERYDAY = {
  gbk: /^(?:[\t-~]|[\xa1\xa3\xb0-\xd7][\xa1-\xfe])*$/,
  big5: /^(?:[\t-~]|[\xa1\xa4-\xc6][@-~\xa1-\xfe])*$/,
};
/** A longer list is left to the detector. */
const SHORT = 4096;

/** A workbook gives a line for each row. `encoding` is also that of the documents, so it is only a hint. */
export async function readWordList(path: string, encoding?: string): Promise<string> {
  try {
    const bytes = Buffer.concat(await collect(readBytes(path)));
    if (bytes.toString("latin1", 0, 4) === "PK\x03\x04") return await (await import("./xlsx.ts")).linesOfSheet(bytes);
    return await decodeList(path, bytes, showsItsEncoding(bytes) ? undefined : encoding);
  } catch (error) {
    throw named(path, error);
  }
}

/** Whether the bytes have the mark of UTF-16, or are Chinese in UTF-8. */
function showsItsEncoding(bytes: Buffer): boolean {
  return /^(?:fffe|feff)/.test(bytes.toString("hex", 0, 2)) || (isUtf8(bytes) && /[一-龥]/.test(bytes.toString()));
}

async function decodeList(path: string, bytes: Buffer, encoding: string | undefined): Promise<string> {
  try {
    return await joined(textOf(path, once(bytes), { encoding }));
  } catch (error) {
    if (!(error instanceof InputError) || encoding !== undefined || bytes.length > SHORT) throw error;
    const [label] = Object.entries(EVERYDAY).find(([, pattern]) => pattern.test(bytes.toString("latin1"))) ?? [];
    if (label === undefined) throw error;
    return new TextDecoder(label).decode(bytes);
  }
}
