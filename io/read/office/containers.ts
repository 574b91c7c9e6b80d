// Knows PDF and Office files by their content, whatever their names.
import { Buffer } from "node:buffer";
import { InputError } from "../../errors.ts";
import { collect } from "../source.ts";

interface Binary {
  /** Absent for an archive of another kind. */
  readonly format?: string;
  /** The content, to be read from its start. */
  readonly bytes: AsyncIterable<Uint8Array>;
}

/** Cells take far more markup than prose does, so a workbook may unpack to more than other archives. */
const MAX_WORKBOOK_MEGABYTES = 1024;
const MAIN_PARTS = { docx: "word/document", pptx: "ppt/presentation.xml", xlsx: "xl/workbook" };

/** `magic` is how the file begins, a character a byte. A file of text gives nothing, and is left unread. */
export async function judgeBinary(
  path: string,
  magic: string,
  bytes: AsyncIterable<Uint8Array>,
): Promise<Binary | undefined> {
  if (magic.startsWith("%PDF-")) return { format: "pdf", bytes };
  const isOld = magic.startsWith("\xd0\xcf\x11\xe0");
  if (!isOld && !magic.startsWith("PK\x03\x04")) return undefined;
  const whole = Buffer.concat(await collect(bytes));
  if (isOld) throw new InputError(path, undefined, problemOfOldContainer(whole));
  const format = formatOfZip(whole);
  if (format !== "docx" && format !== "pptx") {
    const { checkUnpackedSize } = await import("../zip.ts");
    await checkUnpackedSize(whole, MAX_WORKBOOK_MEGABYTES);
  }
  return { format, bytes: streamOf(whole) };
}

async function* streamOf(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  yield bytes;
}

/** The names in a zip archive are not packed, and its list of them comes last, after any file that is embedded. */
function formatOfZip(bytes: Buffer): string | undefined {
  const places = Object.entries(MAIN_PARTS).map(([format, part]) => ({ format, place: bytes.lastIndexOf(part) }));
  const [last] = places.sort((a, b) => b.place - a.place);
  return last.place < 0 ? undefined : last.format;
}

/** Office puts an encrypted file of today into the container of its old formats. */
function problemOfOldContainer(bytes: Buffer): string {
  if (bytes.includes(Buffer.from("EncryptedPackage", "utf16le"))) {
    return "it is encrypted; save a copy without the password";
  }
  return "it is in an old binary format of Office or WPS; save it as docx, pptx or xlsx";
}
