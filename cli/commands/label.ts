import { Corpus } from "../../engine/corpus.ts";
import { counted } from "../../internal/counted.ts";
import { type AtomicFile, claim, targetOf } from "../../io/atomic_file.ts";
import { naming } from "../../io/errors.ts";
import type { Cell } from "../../io/write/table.ts";
import {
  type Classifier,
  createRegistry,
  crossValidate,
  type Label,
  loadClassifier,
  trainClassifier,
} from "../../mod.ts";
import type { MiningFlags } from "../mining/flags.ts";
import { labelTable, printLabels } from "../mining/label_summary.ts";
import { mine } from "../mining/mine.ts";
import type { Source } from "../mining/way_in.ts";
import { withModules } from "../plugins.ts";
import { keyCell, scoreCell } from "../table.ts";
import { openWithFilters } from "../token_filters.ts";

interface LabelFlags extends MiningFlags {
  label?: string;
  folds?: number;
  seed?: number;
  save?: string;
}

/** A document's label. One that the user gave has no confidence. */
interface Labelled {
  readonly id: string;
  readonly label: Label;
  readonly confidence?: number;
}

export async function run(inputs: string[], flags: LabelFlags): Promise<void> {
  using modelFile = flags.save === undefined ? undefined : claimModel(flags.save, flags.output);
  const saved = flags.classifier === undefined ? undefined : await load(flags.classifier, flags.plugin);
  // Rows that have the model's column keep their labels, even if `--label` does not name it.
  await mine(inputs, { ...flags, likelyLabel: saved?.property }, (source) => {
    const { pipeline, options } = source;
    const { label: column = saved!.property, folds, seed } = flags;
    const classifier = saved ?? trainClassifier(pipeline, column, options);
    const validation = saved || folds === 0 ? undefined : crossValidate(pipeline, column, { ...options, folds, seed });
    modelFile?.commit([classifier.save()]);
    const documents = labelAll(source, classifier, column);
    const filled = documents.filter(({ confidence }) => confidence !== undefined);
    const byId = new Map(documents.map((document) => [document.id, document]));
    const summary = { classifier, validation, filled: filled.map(({ label }) => label) };
    const words = classifier.labels.map((label) => ({ label, words: classifier.strongestWords(label) }));
    const areFilledShown = flags.output || flags.json || filled.length === 0;
    return {
      json: { validation, labels: words, documents },
      table: () => labelTable(summary),
      print: () => printLabels(summary),
      isShort: true,
      columns: () => ({
        [`${column}_filled`]: (id) => keyCell(byId.get(id)?.label),
        confidence: (id) => confidenceCell(byId.get(id)?.confidence),
      }),
      notes: areFilledShown ? [] : [`-o writes the labels of ${counted(filled.length, "row")} that had none`],
    };
  });
}

function claimModel(path: string, output: string | undefined): AtomicFile {
  if (output !== undefined && targetOf(output) === targetOf(path)) {
    throw new TypeError(`--save and -o both name ${path}: the model and the table need a file each`);
  }
  return claim(path, "a Wenmai classifier", (head) => new TextDecoder().decode(head.subarray(1)).startsWith("WMLABL"));
}

async function load(path: string, modules: readonly string[] | undefined): Promise<Classifier> {
  const registry = await withModules(createRegistry(), modules);
  const bytes = naming(path, () => Deno.readFileSync(path));
  return await openWithFilters(registry, () => naming(path, () => loadClassifier(bytes, { registry })));
}

/** A given label is never changed. A row with no text gets none. */
function labelAll({ pipeline, options }: Source, classifier: Classifier, column: string): Labelled[] {
  const corpus = Corpus.of(pipeline);
  const givenOf = corpus.property(column);
  const isGiven = (document: number): boolean => String(givenOf(document)[0] ?? "").trim() !== "";
  const isEmpty = (document: number): boolean => corpus.storesText && corpus.textsOf(document).join("").trim() === "";
  const documents = corpus.documents(options.filter).filter((document) => isGiven(document) || !isEmpty(document));
  const unlabelled = documents.filter((document) => !isGiven(document)).map((document) => corpus.idOf(document));
  const predictions = classifier.predictAll(pipeline, unlabelled);
  return documents.map((document) => {
    const id = corpus.idOf(document);
    return { id, ...predictions.get(id) ?? { label: givenOf(document)[0] } };
  });
}

function confidenceCell(confidence: number | undefined): Cell {
  return confidence === undefined ? undefined : scoreCell(confidence);
}
