// What `wenmai label` says of a classifier: how often it is right, what it confuses, and the words that it goes by.
import { counted } from "../../internal/counted.ts";
import type { Table } from "../../io/write/table.ts";
import type { Classifier, CrossValidation, Label } from "../../mod.ts";
import { percent, shareCell } from "../table.ts";
import { print } from "../terminal.ts";
import { printWithHeader } from "./mine.ts";

export interface LabelSummary {
  readonly classifier: Classifier;
  /** Absent for a saved model, and with `--folds 0`. */
  readonly validation?: CrossValidation;
  /** The label of each row that had none. */
  readonly filled: readonly Label[];
}

const PRINTED_WORDS = 8;
const PRINTED_CONFUSIONS = 10;

export function labelTable(summary: LabelSummary, wordCount = Infinity, withConfusions = true): Table {
  const { classifier, validation } = summary;
  const filled = Map.groupBy(summary.filled, String);
  const rows = classifier.labels.map((label) => {
    const scores = validation?.labels.find((scores) => String(scores.label) === String(label));
    const words = classifier.strongestWords(label).slice(0, wordCount).map(({ word }) => word);
    const tested = scores ? [scores.documents, shareCell(scores.precision), shareCell(scores.recall)] : [];
    const confusions = validation && withConfusions ? [mistakesFor(label, validation)] : [];
    return [label, ...tested, filled.get(String(label))?.length ?? 0, words.join(", "), ...confusions];
  });
  const tested = validation ? ["given", "precision", "recall"] : [];
  const confusions = validation && withConfusions ? ["taken_for"] : [];
  return { columns: ["label", ...tested, "filled", "words", ...confusions], rows };
}

function mistakesFor(label: Label, { confusions }: CrossValidation): string {
  const own = confusions.filter((confusion) => String(confusion.label) === String(label));
  return own.map(({ predicted, documents }) => `${predicted} (${documents})`).join(", ");
}

export function printLabels(summary: LabelSummary): void {
  const { validation } = summary;
  if (validation !== undefined) printAccuracy(validation);
  printWithHeader(labelTable(summary, PRINTED_WORDS, false));
  const confusions = validation?.confusions.slice(0, PRINTED_CONFUSIONS) ?? [];
  if (confusions.length === 0) return;
  print("");
  const rows = confusions.map(({ label, predicted, documents }) => [label, predicted, documents]);
  printWithHeader({ columns: ["label", "taken for", "rows"], rows });
}

function printAccuracy({ accuracy, baseline, documents, folds }: CrossValidation): void {
  print(`Accuracy ${percent(accuracy)} on ${counted(documents, "labelled row")}, by ${folds}-fold cross-validation.`);
  print(`Always giving the commonest label would be right for ${percent(baseline)}.`);
  const standardError = Math.sqrt(baseline * (1 - baseline) / documents);
  if (accuracy <= baseline + 2 * standardError) print("That is not clearly better, so do not trust the filled labels.");
  print("");
}
