// The run of a mining command: it claims its output, reads, works, and then prints or writes what it found.
import { existsSync } from "node:fs";
import { counted } from "../../internal/counted.ts";
import { looksLikeFormula } from "../../internal/spreadsheet.ts";
import type { NewColumns } from "../../io/write/own_rows.ts";
import type { Table } from "../../io/write/table.ts";
import { TableFile } from "../../io/write/table_file.ts";
import { printTable } from "../table.ts";
import { print, printJson, report } from "../terminal.ts";
import type { MiningFlags } from "./flags.ts";
import { Inputs, type Source } from "./way_in.ts";

/** What a command found, in each form that can be asked for. */
export interface Findings {
  readonly json: unknown;
  /** Its own table. */
  table(): Table;
  /** Prints it for a reader. Default: the table. */
  print?(): void;
  /** Whether it is short enough to print while a file is written too. */
  readonly isShort?: boolean;
  /** The results for each row. If there are any, `-o` gets the user's rows with them, unless `--summary` is given. */
  readonly columns?: () => NewColumns;
  /** Which of those rows to write. Default: all. */
  readonly keeps?: (id: string) => boolean;
  /** What a reader must be told, whichever form is asked for. */
  readonly notes?: readonly string[];
}

/** `otherInputs` are further files that the work reads. */
export async function mine(
  paths: readonly string[],
  flags: MiningFlags,
  work: (source: Source) => Findings | Promise<Findings>,
  otherInputs: readonly string[] = [],
): Promise<void> {
  const inputs = new Inputs(paths, flags);
  const { output, overwrite } = flags;
  using file = output === undefined
    ? undefined
    : new TableFile(output, [...inputs.paths, ...otherInputs], { overwrite });
  const source = await inputs.open();
  const findings = await work(source);
  // The file comes first, since a reader of the output, such as `head`, may end the command.
  const written = file && await write(file, source, findings, flags);
  const isPrinted = file === undefined || findings.isShort;
  if (flags.json) printJson(findings.json);
  else if (isPrinted) printFindings(findings);
  for (const note of findings.notes ?? []) report(note);
  if (written !== undefined && !flags.json) print(written);
}

function printFindings(findings: Findings): void {
  if (findings.print !== undefined) findings.print();
  else printWithHeader(findings.table());
}

export function printWithHeader({ columns, rows }: Table): void {
  printTable([columns, ...rows]);
}

/** Returns a line that says what was written. */
async function write(file: TableFile, source: Source, findings: Findings, flags: MiningFlags): Promise<string> {
  const added = flags.summary ? undefined : findings.columns?.();
  const table = added === undefined ? findings.table() : source.rows().withColumns(added, findings.keeps);
  const isReplaced = existsSync(file.path);
  await file.commit(table);
  if (file.delimiter !== undefined) tellOfFormulas(file.path, table);
  const names = table.columns.slice(table.columns.length - Object.keys(added ?? {}).length);
  const shown = names.length > 6 ? [...names.slice(0, 4), "…", names.at(-1)] : names;
  const name = isReplaced ? `${file.path} (replaced)` : file.path;
  return `${name}: ${counted(table.rows.length, "row")}${names.length > 0 ? `; added ${shown.join(", ")}` : ""}`;
}

function tellOfFormulas(path: string, { rows }: Table): void {
  const count = rows.reduce((sum, cells) => sum + cells.filter(looksLikeFormula).length, 0);
  if (count === 0) return;
  report(`${path}: put ' before ${counted(count, "cell")} that would be taken for a formula; .xlsx needs no such mark`);
}
