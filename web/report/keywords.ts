// The words that set some rows apart, by the library's own test and weights.
import { type Contrast, type Marks, strongestMarks } from "../../mining/contrast.ts";
import { NONE, type Report } from "./data.ts";
import { tallyWords, type View } from "./view.ts";

const LIMIT = 20;
const totals = new WeakMap<Report, Int32Array>();

/** For each word, the number of all rows that hold it. */
function documentCountsOf(report: Report): Int32Array {
  if (!totals.has(report)) totals.set(report, tallyWords(report, report.ids.keys()).documents);
  return totals.get(report)!;
}

function demandsOf({ words }: Report): Pick<Marks, "isOneCharacter" | "isLabel" | "limit" | "leastShare" | "isTested"> {
  return {
    isOneCharacter: (word) => words[word].length === 1,
    isLabel: () => true,
    limit: LIMIT,
    leastShare: 0,
    isTested: true,
  };
}

/** The keywords of a view's rows against all the others. */
export function keywordsOf({ report, rows, words: { documents } }: View): Contrast[] {
  const holdings = documentCountsOf(report);
  const sizes = [rows.length, report.ids.length - rows.length];
  if (sizes.includes(0)) return [];
  const spreadOf = (word: number) => documents[word] === 0 ? [] : [{ group: 0, documents: documents[word] }];
  return strongestMarks({ sizes, holdings, spreadOf, ...demandsOf(report) })[0];
}

/** The keywords of each group, among a view's rows. */
export function groupKeywordsOf(view: View): Contrast[][] {
  const { report, rows } = view;
  const { group, wordOffsets, wordIndices } = report.columns;
  const grouped = rows.filter((row) => group[row] !== NONE).sort((a, b) => group[a] - group[b]);
  const spreads = report.words.map((): { group: number; documents: number }[] => []);
  const holdings = new Int32Array(report.words.length);
  for (const row of grouped) {
    for (let p = wordOffsets[row]; p < wordOffsets[row + 1]; p++) {
      const spread = spreads[wordIndices[p]];
      if (spread.at(-1)?.group !== group[row]) spread.push({ group: group[row], documents: 0 });
      spread[spread.length - 1].documents++;
      holdings[wordIndices[p]]++;
    }
  }
  const sizes = [...view.countBy("group", report.groups.length)];
  return strongestMarks({ sizes, holdings, spreadOf: (word) => spreads[word], ...demandsOf(report) });
}
