import { isRecord } from "../../core/options.ts";
import { describeError } from "../terminal.ts";
import type { Input, Row } from "./row.ts";
import { InputError, joined, linesOf, NoDocumentsError, once } from "./source.ts";

/** Parses JSON. An id too long for a number keeps its digits as a string. */
function parse(text: string): unknown {
  if (!/[:,[]\s*-?\d{16}/.test(text)) return JSON.parse(text);
  const keepDigits = (_: string, value: unknown, context?: { source?: string }) =>
    typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(context!.source!)
      ? context!.source
      : value;
  return JSON.parse(text, keepDigits);
}

function rowOf(path: string, line: number | undefined, value: unknown): Row {
  if (typeof value === "string") return { line, values: { text: value } };
  if (isRecord(value)) return { line, values: value };
  throw new (line === undefined ? NoDocumentsError : InputError)(
    path,
    line,
    `each document must be an object or a string, and one is ${JSON.stringify(value).slice(0, 40)}`,
  );
}

export async function* readJsonLines({ path, text }: Pick<Input, "path" | "text">): AsyncGenerator<Row[]> {
  let line = 0;
  for await (const lines of linesOf(text)) {
    const rows: Row[] = [];
    for (const content of lines) {
      line++;
      if (content.trim() === "") continue;
      try {
        rows.push(rowOf(path, line, parse(content.trim())));
      } catch (error) {
        throw error instanceof SyntaxError
          ? new InputError(path, line, `it is not JSON (${describeError(error)})`)
          : error;
      }
    }
    yield rows;
  }
}

/** An array of documents, an object that holds one such array, or a single document. */
export async function* readJson({ path, text }: Input): AsyncGenerator<Row[]> {
  const content = await joined(text);
  if (content.trim() === "") return;
  let value: unknown;
  try {
    value = parse(content);
  } catch (error) {
    // JSON Lines is often saved under this name.
    if (/^\s*\{.*\}\s*[\r\n]\s*\{/.test(content)) {
      return yield* readJsonLines({ path, text: once(content) });
    }
    throw new InputError(
      path,
      Number(/line (\d+)/.exec(describeError(error))?.[1]) || undefined,
      `it is not JSON (${describeError(error)})`,
    );
  }
  if (isRecord(value) && !("text" in value)) {
    const lists = Object.entries(value).filter(([, item]) =>
      Array.isArray(item) && item.length > 0 && item.every(isRecord)
    );
    if (lists.length > 1) {
      throw new NoDocumentsError(
        path,
        undefined,
        `it has several lists (${lists.map(([name]) => name).join(", ")}); keep one`,
      );
    }
    if (lists.length === 1) value = lists[0][1];
  }
  yield [value].flat().filter((item) => item !== null).map((item) => rowOf(path, undefined, item));
}
