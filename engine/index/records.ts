// A document as the three strings that a segment keeps of it. An empty string stands for nothing.
import type { CheckedDocument, Field, FieldValue, Metadata } from "../document.ts";
import type { ColumnName } from "./segment_writer.ts";

export function recordsOf(
  { id, values, metadata }: CheckedDocument,
  fields: readonly Field[],
): Record<ColumnName, string> {
  const stored = values.map((value, field) => fields[field].stored ? value : null);
  return {
    ids: id,
    texts: stored.some((value) => value !== null) ? JSON.stringify(stored) : "",
    metadata: metadata === null ? "" : JSON.stringify(metadata),
  };
}

export function fieldValuesOf(record: string): FieldValue[] {
  return record === "" ? [] : JSON.parse(record);
}

export function metadataOf(record: string): Metadata | null {
  return record === "" ? null : JSON.parse(record);
}
