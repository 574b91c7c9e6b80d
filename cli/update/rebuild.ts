// Moves the documents that will not be read again into an index with new settings.
import type { IndexFlags } from "../flags.ts";
import { show } from "../../core/options.ts";
import type { Document, Pipeline } from "../../mod.ts";
import { addDocuments } from "../inputs.ts";
import { showProgress } from "../progress.ts";
import { counted } from "../../internal/counted.ts";

export function storesText(pipeline: Pipeline): boolean {
  return pipeline.configuration.fields.every(({ stored }) => stored);
}

/** Adds these documents of `old` to `fresh`, from their stored text. */
export async function carryOver(
  old: Pipeline,
  fresh: Pipeline,
  ids: readonly string[],
  flags: IndexFlags,
): Promise<void> {
  if (ids.length === 0) return;
  if (!storesText(old)) {
    throw new Error(
      `these flags rebuild the index, which has not stored the text of ${counted(ids.length, "document")} ` +
        `from no file that is given now, such as ${show(ids[0])}; give the files, or give -o a new name`,
    );
  }
  const held = new Set<string>();
  function* documents(): Generator<Document> {
    for (const [i, id] of ids.entries()) {
      const document = old.get(id)!;
      for (const property of Object.keys(document)) held.add(property);
      showProgress(i / ids.length, "Rebuilding");
      yield document;
    }
  }
  await addDocuments(fresh, documents(), flags);
  checkTextIsSearched(old, fresh, held);
}

/** A column that was taken as the text is stored as `text`, so `--fields` no longer finds it by its own name. */
function checkTextIsSearched(old: Pipeline, fresh: Pipeline, held: ReadonlySet<string>): void {
  const dropped = old.fields.find((name) => held.has(name) && !fresh.fields.includes(name));
  const wanted = fresh.configuration.fields.filter(({ searchOnly }) => !searchOnly).map(({ name }) => name);
  const absent = wanted.filter((name) => !held.has(name));
  // A field that they always lacked matters only if no other is left.
  const missing = absent.length === wanted.length ? absent[0] : absent.find((name) => !old.fields.includes(name));
  if (dropped === undefined || missing === undefined) return;
  throw new Error(
    `--fields: the documents that are not read again have no ${show(missing)}, and their ${show(dropped)} ` +
      "would no longer be searched; give their files, or give -o a new name",
  );
}
