import { counted } from "../../internal/counted.ts";
import type { NewColumns } from "../../io/write/own_rows.ts";
import type { Table } from "../../io/write/table.ts";
import { type Copy, type DuplicateGroup, duplicates, type Pipeline } from "../../mod.ts";
import type { MiningFlags } from "../mining/flags.ts";
import { mine } from "../mining/mine.ts";
import { CELL_LENGTH, preview } from "../preview.ts";
import { keyCell, scoreCell } from "../table.ts";
import { oneLine, print } from "../terminal.ts";
import type { Cell } from "../../io/write/table.ts";

type Copies = ReadonlyMap<string, Copy>;

export function run(inputs: string[], flags: MiningFlags & { threshold?: number; drop?: boolean }): Promise<void> {
  return mine(inputs, flags, ({ pipeline, options, rows }) => {
    const groups = duplicates(pipeline, { ...options, threshold: flags.threshold });
    const copies = new Map(groups.flatMap(({ copies }) => copies.map((copy) => [copy.id, copy])));
    const total = `${counted(groups.length, "group")} of near-duplicates`;
    const dropped = `${counted(copies.size, "row")} ${flags.drop ? "dropped" : "can be dropped"}`;
    return {
      json: groups,
      table: () => tableOf(pipeline, groups, copies),
      print() {
        for (const group of groups) printGroup(pipeline, group);
        print(total);
      },
      columns: () => flags.drop ? {} : columnsOf(copies, rows().showsIds),
      keeps: (id) => !(flags.drop && copies.has(id)),
      notes: flags.output === undefined ? [] : [`${total}; ${dropped}`],
    };
  });
}

/** `duplicate_of` holds ids, so rows that have none are given theirs. */
function columnsOf(copies: Copies, showsIds: boolean): NewColumns {
  return {
    ...showsIds ? {} : { id: keyCell },
    duplicate_of: (id) => keyCell(copies.get(id)?.duplicateOf),
    similarity: (id) => copies.has(id) ? scoreCell(copies.get(id)!.similarity) : undefined,
  };
}

function tableOf(pipeline: Pipeline, groups: readonly DuplicateGroup[], copies: Copies): Table {
  const columns = columnsOf(copies, false);
  const cellsOf = (id: string): Cell[] => Object.values(columns).map((cellOf) => cellOf(id));
  const rows = groups.flatMap(({ ids }, at) =>
    ids.map((id) => [at + 1, ...cellsOf(id), preview(pipeline, id, CELL_LENGTH)])
  );
  return { columns: ["group", ...Object.keys(columns), "text"], rows };
}

function printGroup(pipeline: Pipeline, { ids, similarity }: DuplicateGroup): void {
  print(`${counted(ids.length, "document")}, similarity ${similarity.toFixed(2)}`);
  print(ids.map((id) => `  ${oneLine(`${id}: ${preview(pipeline, id)}`)}\n`).join(""));
}
