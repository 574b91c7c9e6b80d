// A plugin is saved as its name and options. This makes it again from those, and sees that it behaves the same.
import { type DenseModel, isDense } from "./dense_model.ts";
import type { LatentModel, Model } from "./model.ts";
import { describe, type Plugin, type Reference } from "./plugin.ts";
import type { Plugins, Registry } from "./registry.ts";
import type { Segmenter } from "./segmenter.ts";
import type { Similarity } from "./similarity.ts";
import type { TokenFilter } from "./token_filter.ts";

const TEXT = "研究生命起源，结合成分子时有意见分歧。Wi-Fi 6 costs $12.50 at a.example\n獨立自主和平等互利的原則 😀";
const CORPORA = [{ documents: 7, averageLength: 3.5 }, { documents: 50_000, averageLength: 400 }];
const TERMS = [{ documents: 1, count: 1, entropy: 0 }, { documents: 5, count: 17, entropy: 1.25 }];
const COUNTS = [1, 2.5, 300];
const PRODUCTS = [[0, 0, 0], [0, 2, 3], [1.5, 2, 7], [-0.25, 0.5, 0.75], [900, 1000, 4000]] as const;
const MATRIX = { rows: 3, columns: 3, offsets: [0, 2, 3, 5], indices: [0, 1, 1, 0, 2], values: [3, 1, 2, 1, 4] };

/** Refuses a plugin that loading would replace with another. One whose name is not registered cannot be checked. */
export function checkRestorable<K extends keyof Plugins>(
  registry: Registry,
  kind: K,
  plugin: Plugins[K],
  isInner = false,
): void {
  for (const inner of innerModels(plugin)) {
    if (typeof inner !== "string" && "fit" in inner) checkRestorable(registry, "model", inner, true);
  }
  if (!registry.names(kind).includes(plugin.name) || isRestorable(registry, kind, plugin, isInner)) return;
  throw new TypeError(
    `Cannot save the ${kind} "${plugin.name}": another has that name, and its options do not make this one; ` +
      "give it a name of its own",
  );
}

/** Whether a registry makes a plugin from its name and options that behaves as it does. */
export function isRestorable<K extends keyof Plugins>(
  registry: Registry,
  kind: K,
  plugin: Plugins[K],
  isInner = false,
): boolean {
  if (!registry.names(kind).includes(plugin.name)) return false;
  const restored = registry.create(kind, describe(plugin));
  return behaviourOf(kind, plugin, isInner) === behaviourOf(kind, restored, isInner);
}

function innerModels(plugin: Plugin): Reference<Model>[] {
  if (isDense(plugin)) return plugin.blend === undefined ? [] : [plugin.blend.model];
  if (!("project" in plugin)) return [];
  const { weighting, blend } = plugin as LatentModel;
  return blend === undefined ? [weighting] : [weighting, blend.model];
}

/** What a plugin answers to some fixed questions. */
function behaviourOf(kind: keyof Plugins, plugin: Plugin, isInner: boolean): string {
  if (kind === "segmenter") return JSON.stringify(cutsOf(plugin as Segmenter));
  if (kind === "similarity") return JSON.stringify(scoresOf(plugin as Similarity));
  if (kind === "tokenFilter") return JSON.stringify(filteredBy(plugin as TokenFilter));
  if (isDense(plugin)) return JSON.stringify(embeddingsOf(plugin));
  if ("project" in plugin) return JSON.stringify(projectionOf(plugin as LatentModel));
  // A pipeline saves its own similarity, but not that of a model inside another.
  const { similarity } = plugin as Model;
  return JSON.stringify([weightsOf(plugin as Model), isInner && similarity && nameOf(similarity)]);
}

function nameOf(reference: Reference<Plugin>): Plugin {
  return describe(typeof reference === "string" ? { name: reference } : reference);
}

/** Failing is behaviour too: a model may refuse statistics that the real corpus never has. */
function outcomeOf(ask: () => unknown): unknown {
  try {
    return ask();
  } catch {
    return "fails";
  }
}

function cutsOf(segmenter: Segmenter): unknown[] {
  const ends: number[] = [];
  outcomeOf(() => segmenter.segment(TEXT, (start, end) => ends.push(start, end)));
  // No sample shows every cut, so a method may also carry properties that say what it is.
  return [ends, { ...segmenter.segment }];
}

function filteredBy(filter: TokenFilter): unknown[] {
  const tokens = Array.from(TEXT.toLowerCase().matchAll(/[!-~]+|\S{1,2}/gu), ({ 0: text, index }) => {
    return { text, start: index, end: index + text.length };
  });
  const results = [undefined, "title", "text"].map((field) => outcomeOf(() => filter.filter(tokens, field)));
  return [filter.fields, results];
}

function scoresOf(similarity: Similarity): unknown[] {
  const scores = PRODUCTS.map(([dot, qq, dd]) => outcomeOf(() => similarity.score(dot, qq, dd)));
  return [scores, similarity.order === "ascending", similarity.ignoresNorms === true];
}

function weightsOf(model: Model): unknown[] {
  const text = { length: 700, maxCount: 350 };
  return CORPORA.flatMap((corpus) =>
    TERMS.map((term) =>
      outcomeOf(() => {
        const space = model.fit(corpus);
        const weighings = [
          space.document(term),
          space.query?.(term, { relevant: 0, containing: 0 }),
          space.query?.(term, { relevant: 2, containing: 1 }),
        ];
        return weighings.map((weigh) => weigh && COUNTS.map((count) => weigh(count, text)));
      })
    )
  );
}

function projectionOf(model: LatentModel): unknown[] {
  return [
    innerModels(model).map(nameOf),
    model.normalize,
    CORPORA.map((corpus) => outcomeOf(() => [model.vocabulary(corpus.documents), model.blend?.share(corpus)])),
    outcomeOf(() => Array.from(model.project(MATRIX).s)),
  ];
}

function embeddingsOf(model: DenseModel): unknown[] {
  const roles = ["document", "query"] as const;
  return [
    innerModels(model).map(nameOf),
    outcomeOf(() => model.blend?.share(CORPORA[0])),
    roles.map((role) => outcomeOf(() => Array.from(model.embed({ role, text: TEXT, vector: COUNTS }) ?? []))),
  ];
}
