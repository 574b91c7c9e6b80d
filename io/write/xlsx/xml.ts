export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const SPREADSHEET = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\r": "&#13;" };
/** Markup, what XML cannot hold, and the `_` of a text that would be read as an escape. */
// deno-lint-ignore no-control-regex
const UNSAFE = /[&<>"\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[\da-fA-F]{4})/g;

/** A workbook writes a character that XML cannot hold as `_x0007_`. */
export function escaped(text: string): string {
  return text.replace(UNSAFE, (unit) => ENTITIES[unit] ?? `_x${hexOf(unit)}_`);
}

function hexOf(unit: string): string {
  return unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
}
