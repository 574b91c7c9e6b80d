import { show } from "../core/options.ts";

/** For each query's id, the grade of each judged document. A grade above 0 is relevant, and is its gain in nDCG. */
export type Judgments = ReadonlyMap<string, ReadonlyMap<string, number>>;

interface Line {
  readonly number: number;
  readonly text: string;
}

const WHITE_SPACE = /\s+/;
/** Tabs come first, since between them an id may hold spaces and commas. */
const SEPARATORS = [/\t+/, /,(?=(?:[^"]*"[^"]*")*[^"]*$)/, /;/, WHITE_SPACE];
/** The second column of TREC's form, which nothing reads. */
const ITERATION = /^Q?[\d.]+$/i;

/**
 * Reads BEIR's `qrels.tsv` (query, document, grade) or TREC's form (query, 0, document, grade).
 *
 * ```ts
 * import { parseJudgments } from "@wenmai/wenmai";
 *
 * parseJudgments("q1\ta\t2").get("q1")?.get("a"); // 2
 * ```
 */
export function parseJudgments(text: string): Judgments {
  const lines = text.split(/\r\n?|\n/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter(({ text }) => /[^\s,;]/.test(text) && !/^#(?:\s|$)/.test(text));
  const start = lines.findIndex((line) => !isHeader(line));
  const rows = start < 0 ? lines.slice(1) : lines.slice(start);
  const judgments = new Map<string, Map<string, number>>();
  if (rows.length === 0) return judgments;

  const separator = lines.every(isTrecRow) ? WHITE_SPACE : bestSeparator(rows);
  const width = cellsOf(rows[0], separator).length;
  for (const row of rows) {
    const cells = cellsOf(row, separator);
    if (!isJudgment(cells)) throw refusal(row, "needs a query, a document and a grade");
    if (cells.length !== width) throw refusal(row, `has ${cells.length} columns, and the first row ${width}`);
    const document = cells.at(-2)!;
    const grade = Number(cells.at(-1));
    const grades = judgments.get(cells[0]) ?? new Map<string, number>();
    if ((grades.get(document) ?? grade) !== grade) throw refusal(row, "differs from an earlier grade of that document");
    judgments.set(cells[0], grades.set(document, grade));
  }
  return judgments;
}

/** A line with a number in it may be a faulty row, so it is never passed over. */
function isHeader({ text }: Line): boolean {
  return !/(?<!\bQ)\d|\bQ[1-9]/.test(text);
}

function isTrecRow(line: Line): boolean {
  const cells = cellsOf(line, WHITE_SPACE);
  return cells.length === 4 && ITERATION.test(cells[1]) && isJudgment(cells);
}

/** The first separator that fits the most rows. */
function bestSeparator(rows: readonly Line[]): RegExp {
  const fits = SEPARATORS.map((separator) => {
    const width = cellsOf(rows[0], separator).length;
    return rows.map((row) => cellsOf(row, separator)).filter((cells) => cells.length === width && isJudgment(cells));
  });
  const counts = fits.map(({ length }) => length);
  return SEPARATORS[counts.indexOf(Math.max(...counts))];
}

function cellsOf({ text }: Line, separator: RegExp): string[] {
  const cells = text.split(separator).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
  while (cells.at(-1) === "") cells.pop();
  return cells;
}

function isJudgment(cells: readonly string[]): boolean {
  return (cells.length === 3 || cells.length === 4) && !cells.includes("") && Number.isFinite(Number(cells.at(-1)));
}

function refusal({ number, text }: Line, problem: string): SyntaxError {
  return new SyntaxError(`Cannot parse the judgments: line ${number} (${show(text)}) ${problem}`);
}
