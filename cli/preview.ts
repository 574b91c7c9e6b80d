import { fieldText, type FieldValue } from "../engine/document.ts";
import type { Pipeline } from "../mod.ts";

/** A document's stored text, cut short at `length`. */
export function preview(pipeline: Pipeline, id: string, length = 60): string {
  const document = pipeline.get(id)!;
  const text = pipeline.fields.map((field) =>
    fieldText(Object.hasOwn(document, field) ? document[field] as FieldValue : null)
  ).filter(Boolean).join("\n");
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;
}
