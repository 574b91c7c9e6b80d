import { Buffer } from "node:buffer";
import { constants, crc32, deflateRawSync } from "node:zlib";
import { Zip, type ZipInputFile } from "npm:fflate@^0.8.3";

const DEFLATED = 8;
/** Each piece is packed by itself, and ends so that the next can follow. A higher level gains little for its time. */
const PACKING = { level: 2, finishFlush: constants.Z_SYNC_FLUSH };
/** A fixed date, so that the same table gives the same bytes. */
const MODIFIED = new Date(2000, 0, 1);
const MOST_BYTES = 2 ** 32 - 1;

/** A zip archive of texts, made a piece at a time. The runtime packs them, since it is quicker than the library. */
export function* zipChunks(files: Record<string, Iterable<string>>): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for (const [filename, pieces] of Object.entries(files)) {
    const file: ZipInputFile = { filename, size: 0, crc: 0, compression: DEFLATED, mtime: MODIFIED };
    zip.add(file);
    for (const piece of pieces) {
      const bytes = Buffer.from(piece);
      file.size += bytes.length;
      if (file.size > MOST_BYTES) throw new RangeError("the table is larger than the 4 GB that a workbook holds");
      file.crc = crc32(bytes, file.crc);
      file.ondata!(null, new Uint8Array(deflateRawSync(bytes, PACKING)), false);
      yield* ready.splice(0);
    }
    file.ondata!(null, new Uint8Array(deflateRawSync("")), true);
  }
  zip.end();
  yield* ready;
}
