// The first bytes of a saved index, which are the same in every format.
import { IndexFormatError } from "../../core/index_format_error.ts";
import { checksum } from "../../internal/checksum.ts";
import { viewOf } from "../index/bytes.ts";

export const SIGNATURE: Uint8Array = Uint8Array.of(0x89, 0x57, 0x45, 0x4e, 0x4d, 0x41, 0x49, 0x0a);
export const FORMAT_VERSION = 2;
export const HEAD_SIZE = 16;

export function damaged(how: string): IndexFormatError {
  return new IndexFormatError(`it is damaged (${how})`);
}

export function writeHead(): Uint8Array {
  const head = new Uint8Array(HEAD_SIZE);
  head.set(SIGNATURE);
  viewOf(head).setUint32(8, FORMAT_VERSION, true);
  viewOf(head).setInt32(12, checksum(head.subarray(0, 12), 0), true);
  return head;
}

/** The format version of a file that begins with `start`. It is one that can be read. */
export function readHead(start: Uint8Array): number {
  if (start.length === 0) throw new IndexFormatError("it is empty: either truncated, or not a Wenmai index");
  const wrong = SIGNATURE.filter((byte, i) => i < start.length && byte !== start[i]).length;
  if (wrong > 1 || wrong === start.length) {
    throw new IndexFormatError("it is not a Wenmai index, or its start is damaged");
  }
  if (start.length < HEAD_SIZE) throw damaged("truncated");
  const version = viewOf(start).getUint32(8, true);
  const isSound = viewOf(start).getInt32(12, true) === checksum(start.subarray(0, 12), 0);
  if (version > FORMAT_VERSION) {
    const doubt = isSound ? "upgrade Wenmai to read it" : "either it needs a newer Wenmai, or it is damaged";
    throw new IndexFormatError(
      `it has the newer format version ${version}, and this reads ${FORMAT_VERSION}; ${doubt}`,
    );
  }
  if (!isSound) throw damaged("the checksum of its head is wrong");
  return version;
}
