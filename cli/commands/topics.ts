import { counted } from "../../internal/counted.ts";
import type { NewColumns } from "../../io/write/own_rows.ts";
import {
  type Pipeline,
  type Topic,
  type TopicMix,
  topicMixes,
  type TopicOptions,
  topics,
  topicsByGroup,
} from "../../mod.ts";
import type { MiningFlags } from "../mining/flags.ts";
import { printByGroup, tableByGroup } from "../mining/groups.ts";
import { type Findings, mine } from "../mining/mine.ts";
import { TYPICAL_COLUMNS, typicalCells, typicalLines } from "../preview.ts";
import { percent, shareCell } from "../table.ts";
import { printBlock } from "../terminal.ts";

export function run(inputs: string[], flags: MiningFlags & { count?: number; seed?: number }): Promise<void> {
  return mine(inputs, flags, ({ pipeline, options: shared, by }) => {
    const options = { ...shared, count: flags.count ?? flags.limit, seed: flags.seed };
    const findings = by ? byGroup(by, pipeline, options) : overall(pipeline, options);
    const { length } = findings.json as Topic[];
    const areFewer = length < (options.count ?? 1);
    return { ...findings, notes: areFewer ? [`These documents have only ${counted(length, "topic")}`] : [] };
  });
}

function overall(pipeline: Pipeline, options: TopicOptions): Findings {
  const found = topics(pipeline, options);
  const rows = found.map(({ label, share, ids, words, typical }, at) => {
    return [at + 1, label, shareCell(share), ids.length, words.join(", "), ...typicalCells(pipeline, typical)];
  });
  return {
    json: found,
    table: () => ({ columns: ["topic", "topic_name", "share", "documents", "words", ...TYPICAL_COLUMNS], rows }),
    print: () => found.forEach((topic, at) => printTopic(pipeline, topic, at + 1)),
    isShort: true,
    columns: () => columnsOf(found, topicMixes(pipeline, options)),
  };
}

function printTopic(pipeline: Pipeline, { label, share, ids, words, typical }: Topic, number: number): void {
  const heading = `${number}. ${label} (${percent(share)}; the strongest in ${counted(ids.length, "document")})`;
  printBlock(heading, [words.join(", "), ...typicalLines(pipeline, typical)]);
}

/** A document that has no word of any topic gets blank cells. */
function columnsOf(found: readonly Topic[], mixes: readonly TopicMix[]): NewColumns {
  const byId = new Map(mixes.filter(({ topic }) => topic !== undefined).map((mix) => [mix.id, mix]));
  const partIn = (topic: number): (id: string) => number | undefined => (id: string) =>
    byId.has(id) ? Number(byId.get(id)!.mix[topic].toFixed(3)) : undefined;
  return {
    topic: (id) => byId.has(id) ? byId.get(id)!.topic! + 1 : undefined,
    topic_name: (id) => found[byId.get(id)?.topic ?? -1]?.label,
    ...Object.fromEntries(found.map((_, at) => [`mix_${at + 1}`, partIn(at)])),
  };
}

function byGroup(by: string[], pipeline: Pipeline, options: TopicOptions): Findings {
  const groups = topicsByGroup(pipeline, by, options);
  const found = topics(pipeline, options).map((topic, at) => ({
    ...topic,
    groups: groups.map(({ shares, documentCounts, ...group }) => ({
      ...group,
      share: shares[at],
      documents: documentCounts[at],
    })),
  }));
  const columns = ["topic", "topic_name", "documents"];
  return {
    json: found,
    table: () => tableByGroup(by, found, columns, ({ label }, { documents }, at) => [at + 1, label, documents]),
    print: () => printByGroup(found.map(({ label }, at) => `${at + 1}. ${label}`), found),
  };
}
