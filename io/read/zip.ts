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
  readonly names: readonly string[];
  has(name: string): boolean;
  read(name: string): Promise<Buffer>;
}

export async function openArchive(bytes: Buffer, maxMegabytes = MAX_MEGABYTES): Promise<Archive> {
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
    if (unpacked > maxMegabytes * 2 ** 20) {
      throw new TooLargeError(`it unpacks to more than the limit of ${maxMegabytes} MB`);
    }
    const { fileDataStart } = await promisify(zip.readLocalFileHeader).call(zip, entry, { minimal: true });
    const content = unpack(entry, bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize));
    if (crc32(content) !== entry.crc32) throw new Error(`${name} fails its checksum`);
    return content;
  }
  return { names: [...entries.keys()], has: (name) => entries.has(name.toLowerCase()), read };
}

/** Refuses an archive whose XML is too large, before a library unpacks it. Other faults are left to that library. */
export async function checkUnpackedSize(bytes: Buffer, maxMegabytes: number): Promise<void> {
  function ignoreUnlessTooLarge(error: unknown): undefined {
    if (error instanceof TooLargeError) throw error;
  }
  const archive = await openArchive(bytes, maxMegabytes).catch(ignoreUnlessTooLarge);
  if (archive === undefined) return;
  for (const name of archive.names.filter((name) => /\.(?:xml|rels|vml)$/.test(name))) {
    await archive.read(name).catch(ignoreUnlessTooLarge);
  }
}

/** Stops as soon as an entry gives more than its header says, so the limit holds when headers lie. */
function unpack(entry: Entry, packed: Buffer): Buffer {
  if (entry.isEncrypted()) throw new Error(`${entry.fileName} is encrypted`);
  if (entry.compressionMethod === STORED) return packed;
  try {
    return inflateRawSync(packed, { maxOutputLength: entry.uncompressedSize + 1 });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new TooLargeError(`it is damaged: ${entry.fileName} is larger than its header says`);
  }
}
