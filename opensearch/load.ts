// Takes a stream of documents to the server.
import {
  checkDocument,
  type CheckedDocument,
  type Document,
  type Field,
  givesSomeField,
  noFieldGiven,
} from "../engine/document.ts";
import { BulkLoader, RejectedDocumentsError, type Rejection } from "./bulk.ts";
import { UnwritableError, type Writer } from "./writer.ts";

const LONGEST_ID = 512;
/** How many documents of a stream wait for one that has a searched field. */
const MOST_HELD = 10_000;

/** Stores the documents, and returns how many. */
export async function load(
  source: Iterable<unknown> | AsyncIterable<unknown>,
  fields: readonly Field[],
  encode: (document: CheckedDocument) => object,
  writer: Writer,
): Promise<number> {
  const loader = new BulkLoader(writer);
  try {
    for await (const [id, encoded] of encodeAll(source, fields, encode, loader.rejected)) await loader.add(id, encoded);
  } finally {
    // Even if the source fails, what came before is stored and can be found.
    await loader.finish();
    await writer.finishStoring().catch((error) => {
      // The list of rejections matters more than a failure to refresh.
      if (loader.rejected.length === 0 || error instanceof UnwritableError) throw error;
    });
  }
  if (loader.rejected.length > 0) throw new RejectedDocumentsError(loader.rejected, loader.stored);
  return loader.stored;
}

/** Gives nothing until some document has a searched field, so that a load in which none has one changes nothing. */
async function* encodeAll(
  source: Iterable<unknown> | AsyncIterable<unknown>,
  fields: readonly Field[],
  encode: (document: CheckedDocument) => object,
  rejected: Rejection[],
): AsyncGenerator<[id: string, encoded: object]> {
  const mostHeld = Array.isArray(source) ? Infinity : MOST_HELD;
  const held: [string, object][] = [];
  let lastHeld: Document | undefined;
  let isAnyGiven = false;
  let position = 0;
  for await (const input of source) {
    const document = input as Document;
    position++;
    try {
      const checked = checkDocument(document, position, fields);
      checkIdLength(checked.id);
      held.push([checked.id, encode(checked)]);
    } catch (error) {
      rejected.push({ id: document?.id?.toString(), reason: (error as Error).message });
      continue;
    }
    lastHeld = document;
    isAnyGiven ||= givesSomeField(document, fields);
    if (isAnyGiven) yield* held.splice(0);
    else if (held.length >= mostHeld) break;
  }
  if (lastHeld !== undefined && !isAnyGiven) throw noFieldGiven(lastHeld, fields);
}

/** The server would refuse a whole batch for one id that is too long. */
function checkIdLength(id: string): void {
  if (new TextEncoder().encode(id).length > LONGEST_ID) throw new RangeError(`its id is over ${LONGEST_ID} bytes long`);
}
