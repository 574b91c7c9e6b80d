import { checkPlugin, createRegistry, type Plugins } from "../../mod.ts";
import { withModules } from "../plugins.ts";
import { print, printJson } from "../terminal.ts";
import { counted } from "../../internal/counted.ts";

const KINDS: (keyof Plugins)[] = ["segmenter", "model", "similarity", "tokenFilter"];

export async function run(module: string, flags: { json?: boolean }): Promise<void> {
  const builtIn = createRegistry();
  const registry = await withModules(createRegistry(), [module]);
  const results = KINDS.flatMap((kind) =>
    registry.names(kind).slice(builtIn.names(kind).length).map((name) => ({
      kind,
      name,
      broken: checkPlugin(kind, (options) => registry.create(kind, { name, options })),
    }))
  );
  if (results.length === 0) throw new Error(`${module} registers no plugin`);
  if (flags.json) printJson(results);
  else {for (const { kind, name, broken } of results) {
      print([`${kind} ${name}: ${broken.length ? "broken" : "sound"}`, ...broken].join("\n  "));
    }}
  const failures = results.filter(({ broken }) => broken.length > 0).length;
  if (failures > 0) throw new Error(`laws are broken by ${counted(failures, "plugin")}`);
}
