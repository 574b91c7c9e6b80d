import { fieldText, type FieldValue } from "../engine/document.ts";
import type { Pipeline } from "../mod.ts";

/** About as much as a spreadsheet's cell holds. */
export const CELL_LENGTH = 32_000;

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

export const TYPICAL_COLUMNS = ["typical_1", "typical_2", "typical_3"];

/** The texts of the first typical documents of a cluster or a topic. */
export function typicalCells(pipeline: Pipeline, ids: readonly string[]): string[] {
  return ids.slice(0, TYPICAL_COLUMNS.length).map((id) => preview(pipeline, id, CELL_LENGTH) || id);
}

export function typicalLines(pipeline: Pipeline, ids: readonly string[]): string[] {
  return ids.slice(0, TYPICAL_COLUMNS.length).map((id) => `${id}: ${preview(pipeline, id)}`);
}
