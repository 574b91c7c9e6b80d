// What docx and pptx share: an archive of XML parts that link to each other.
import { Buffer } from "node:buffer";
import { posix } from "node:path";
import { describeError, InputError } from "../../errors.ts";
import type { Input } from "../row.ts";
import { type Archive, openArchive, TooLargeError } from "../zip.ts";
import { visitXml } from "./xml.ts";
import { collect } from "../source.ts";

export interface Link {
  /** The last word of its type, such as "footnotes". */
  readonly kind: string;
  readonly target: string;
}

export async function xmlOf(archive: Archive, part: string): Promise<string> {
  const bytes = await archive.read(part);
  if (bytes[0] === 0xff) return new TextDecoder("utf-16le").decode(bytes);
  return new TextDecoder(bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}

/** The links of a part to others, by their ids. The archive's own are those of "". */
export async function linksOf(archive: Archive, part: string): Promise<Map<string, Link>> {
  const folder = posix.dirname(part);
  const list = posix.join(folder, "_rels", `${posix.basename(part)}.rels`);
  const links = new Map<string, Link>();
  if (!archive.has(list)) return links;
  visitXml(await xmlOf(archive, list), {
    start(_, { Id, Type, Target, TargetMode }) {
      if (!Id || !Type || !Target || TargetMode === "External") return;
      links.set(Id, { kind: posix.basename(Type), target: posix.resolve("/", folder, Target).slice(1) });
    },
  });
  return links;
}

export function targetOf(links: Map<string, Link>, kind: string): string | undefined {
  return [...links.values()].find((link) => link.kind === kind)?.target;
}

/** Runs `read` on a file's main part, and gives any failure its cause. */
export async function readMainPart<T>(
  input: Input,
  format: string,
  read: (archive: Archive, main: string) => Promise<T>,
): Promise<T> {
  const bytes = Buffer.concat(await collect(input.bytes));
  try {
    const archive = await openArchive(bytes);
    const main = targetOf(await linksOf(archive, ""), "officeDocument");
    if (main === undefined) throw new Error("it has no main part");
    return await read(archive, main);
  } catch (error) {
    const damage = `it is damaged, or not a ${format} file (${describeError(error)})`;
    throw new InputError(input.path, undefined, error instanceof TooLargeError ? error.message : damage);
  }
}
