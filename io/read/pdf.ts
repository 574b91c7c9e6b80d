// PDF files, whole or page by page.
import { Buffer } from "node:buffer";
// Exactly this version: later ones ask for Node 22, and from 1.9 on they do not load under Node 20.
import { getDocumentProxy } from "npm:unpdf@1.6.2";
import { describeError, InputError } from "../errors.ts";
import { numbered } from "./page/numbered.ts";
import { rowsOfPage } from "./pages.ts";
import { hyphenMender } from "./pdf/hyphens.ts";
import { type Line, linesOf, markAsides } from "./pdf/lines.ts";
import { unwrap } from "./pdf/unwrap.ts";
import type { Input, Row } from "./row.ts";
import { collect } from "./source.ts";

/** Gives PDF.js the character maps that fonts which are not embedded need. It asks for nothing else that text needs. */
class BundledMaps {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const { CMAPS } = await import("./pdf/cmaps.data.ts");
    if (!Object.hasOwn(CMAPS, filename)) throw new Error(`${filename} is not bundled`);
    return new Uint8Array(Buffer.from(CMAPS[filename], "base64"));
  }
}

export async function* readPdf(input: Input): AsyncGenerator<Row[]> {
  const pages = await pagesOf(input);
  if (pages.every((lines) => lines.length === 0)) {
    const problem = "it has no text: it is scanned, or its fonts do not name their characters; it needs OCR first";
    throw new InputError(input.path, undefined, problem);
  }
  markAsides(pages);
  // A scan may have a page number or a scanner's stamp as its only text.
  const textless = pages.flatMap((lines, i) => lines.every(({ isAside }) => isAside) ? [i + 1] : []);
  if (textless.length > 0) {
    input.notify(`no body text on ${numbered("page", textless)} (scanned, blank or damaged); scans need OCR first`);
  }
  const mend = hyphenMender(pages.flat().map(({ text }) => text));
  if (!input.flags.split) {
    yield await rowsOfPage(input, { title: "", lead: unwrap(pages.flat(), mend), sections: [] }, {});
    return;
  }
  const sections = pages.map((lines, i) => ({ id: `page=${i + 1}`, level: 2, heading: "", text: unwrap(lines, mend) }));
  yield await rowsOfPage(input, { title: "", lead: "", sections: sections.filter(({ text }) => text !== "") }, {});
}

async function pagesOf({ path, bytes: chunks, notify }: Input): Promise<Line[][]> {
  const bytes = Buffer.concat(await collect(chunks));
  try {
    return await extract(bytes, true);
  } catch (error) {
    if ((error as Error).name === "PasswordException") {
      throw new InputError(path, undefined, "it is encrypted; save a copy without the password");
    }
    const cause = describeError(error);
    const pages = await extract(bytes, false).catch(() => []);
    if (pages.flat().length === 0) throw new InputError(path, undefined, `it is damaged, or not a PDF (${cause})`);
    notify(`it is damaged, so some text may be missing (${cause})`);
    return pages;
  }
}

async function extract(bytes: Uint8Array, stopAtErrors: boolean): Promise<Line[][]> {
  // PDF.js takes the bytes away, so it gets a copy.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), {
    BinaryDataFactory: BundledMaps,
    cMapPacked: true,
    useWorkerFetch: false,
    stopAtErrors,
    verbosity: 0,
  });
  try {
    const pages: Line[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { items } = await page.getTextContent();
      pages.push(linesOf(items.filter((item) => "str" in item), number));
      page.cleanup();
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
