import { type Concept, concepts, type Pole } from "../../mod.ts";
import type { Cell } from "../../io/write/table.ts";
import type { MiningFlags } from "../mining/flags.ts";
import { mine } from "../mining/mine.ts";
import { scoreCell } from "../table.ts";
import { oneLine, print } from "../terminal.ts";

const COLUMNS = ["concept", "strength", "words", "documents", "opposite_words", "opposite_documents"];

export function run(inputs: string[], flags: MiningFlags): Promise<void> {
  return mine(inputs, flags, ({ pipeline, options }) => {
    const found = concepts(pipeline, { ...options, limit: flags.limit });
    return {
      json: found,
      table: () => ({ columns: COLUMNS, rows: found.map(rowOf) }),
      print: () => found.forEach(printConcept),
    };
  });
}

function rowOf(concept: Concept): Cell[] {
  return [concept.dimension, scoreCell(concept.strength), ...listsOf(concept), ...listsOf(concept.opposite)];
}

function listsOf({ words, documents }: Pole, between = ", "): string[] {
  return [words.map(({ word }) => word).join(between), documents.map(({ id }) => id).join(", ")];
}

function printConcept(concept: Concept): void {
  print(`${concept.dimension}. strength ${concept.strength.toFixed(2)}`);
  printPole("+", concept);
  printPole("−", concept.opposite);
}

function printPole(sign: string, pole: Pole): void {
  const [words, ids] = listsOf(pole, " ");
  if (words !== "") print(`  ${sign} ${oneLine(`${words} [${ids}]`)}`);
}
