// The settings at the top of a Markdown page, in YAML or TOML.
import { isRecord } from "../../../core/options.ts";

/** Values that JSON can hold. */
export type Properties = Record<string, unknown>;

const YAML_BLOCK = /^\s*---[ \t]*\n((?:[^\n]*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const TOML_BLOCK = /^\s*\+\+\+[ \t]*\n((?:[^\n]*\n)*?)\+\+\+[ \t]*(?:\n|$)/;
const BEGINS_WITH_KEY = /^(?:#.*\n)*[\p{L}\p{N}_-]+ *[:=]/u;

/** A page's front matter and the rest of it. What cannot be parsed stays in the page as text. */
export async function splitFrontMatter(
  source: string,
  notify: (notice: string) => void,
): Promise<{ properties: Properties; body: string }> {
  const unchanged = { properties: {}, body: source };
  const yaml = YAML_BLOCK.exec(source);
  const block = yaml ?? TOML_BLOCK.exec(source);
  if (!block) return unchanged;
  const [whole, settings] = block;
  const body = source.slice(whole.length);
  try {
    const properties = yaml ? await parseYaml(settings) : await parseToml(settings);
    // A page can also begin with a rule, and have prose up to the next.
    return isRecord(properties) ? { properties, body } : unchanged;
  } catch (error) {
    if (!BEGINS_WITH_KEY.test(settings)) return unchanged;
    const problem = (error as Error).message.split("\n")[0].replace(/:$/, "");
    notify(`its front matter is read as text, since it cannot be parsed: ${problem}`);
    return { properties: {}, body: `~~~~~~\n${settings}~~~~~~\n${body}` };
  }
}

async function parseYaml(settings: string): Promise<unknown> {
  const { parseDocument, visit } = await import("npm:yaml@^2.9.1");
  // The line break stands for the opening `---`, so that an error has the line of the file.
  const document = parseDocument(`\n${settings}`, {
    merge: true,
    uniqueKeys: false,
    resolveKnownTags: false,
    logLevel: "error",
  });
  if (document.errors.length > 0) throw document.errors[0];
  visit(document, {
    Scalar(_, node) {
      // As in a table, 1.10 and 007 stay as they were typed.
      if (typeof node.value === "number" && String(node.value) !== node.source) node.value = node.source;
    },
  });
  return JSON.parse(JSON.stringify(document.toJS()));
}

async function parseToml(settings: string): Promise<unknown> {
  const { parse } = await import("npm:smol-toml@^1.9.1");
  return tomlAsJson(parse(settings, { integersAsBigInt: "asNeeded" }));
}

function tomlAsJson(value: unknown): unknown {
  // The library's dates keep the form and the offset that they were written with, but gain milliseconds.
  if (value instanceof Date) return value.toISOString().replace(".000", "");
  if (Array.isArray(value)) return value.map(tomlAsJson);
  if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, tomlAsJson(item)]));
  const isOddNumber = typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value));
  return isOddNumber ? String(value) : value;
}
