// The files in a zip archive, unpacked one at a time and never past a limit.
import type { Buffer } from "node:buffer";
import { promisify } from "node:util";
import { crc32, inflateRawSync } from "node:zlib";
import yauzl from "npm:yauzl@^3.4.0";

/** How much may be unpacked from one archive. What is not asked for, such as its pictures, does not count. */
const MAX_MEGABYTES = 256;
const STORED = 0;

interface Entry {
  readonly fileName: string;
  readonly uncompressedSize: number;
  readonly compressedSize: number;
  readonly compressionMethod: number;
  readonly crc32: number;
  isEncrypted(): boolean;
}

export class TooLargeError extends Error {}

export interface Archive {
  has(name: string): boolean;
  read(name: string): Promise<Buffer>;
}

export async function openArchive(bytes: Buffer): Promise<Archive> {
  const zip = await promisify(yauzl.fromBuffer)(bytes, { validateEntrySizes: true });
  const entries = new Map<string, Entry>();
  await new Promise((resolve, reject) => {
    zip.on("entry", (entry: Entry) => entries.set(entry.fileName.toLowerCase(), entry));
    zip.on("end", resolve);
    zip.on("error", reject);
  });
  let unpacked = 0;

  async function read(name: string): Promise<Buffer> {
    const entry = entries.get(name.toLowerCase());
    if (entry === undefined) throw new Error(`${name} is missing`);
    unpacked += entry.uncompressedSize;
    if (unpacked > MAX_MEGABYTES * 2 ** 20) {
      throw new TooLargeError(`it unpacks to more than the limit of ${MAX_MEGABYTES} MB`);
    }
    const { fileDataStart } = await promisify(zip.readLocalFileHeader).call(zip, entry, { minimal: true });
    const content = unpack(entry, bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize));
    if (crc32(content) !== entry.crc32) throw new Error(`${name} fails its checksum`);
    return content;
  }
  return { has: (name) => entries.has(name.toLowerCase()), read };
}

/** Stops as soon as an entry gives more than its header says, so the limit holds when headers lie. */
function unpack(entry: Entry, packed: Buffer): Buffer {
  if (entry.isEncrypted()) throw new Error(`${entry.fileName} is encrypted`);
  if (entry.compressionMethod === STORED) return packed;
  try {
    return inflateRawSync(packed, { maxOutputLength: entry.uncompressedSize + 1 });
  } catch (error) {
    throw error instanceof RangeError ? new Error(`${entry.fileName} is larger than its header says`) : error;
  }
}
