import { fieldText, type FieldValue } from "../engine/document.ts";
import type { Pipeline } from "../mod.ts";

/** What a document says, as far as that is stored, cut short at `length`. */
export function preview(pipeline: Pipeline, id: string, length = 60): string {
  const document = pipeline.get(id)!;
  const text = pipeline.configuration.fields
    .filter(({ name, searchOnly }) => !searchOnly && Object.hasOwn(document, name))
    .map(({ name }) => fieldText(document[name] as FieldValue))
    .filter(Boolean)
    .join("\n");
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;
}
