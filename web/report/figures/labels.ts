import { type Labels, percent, whole } from "../language.ts";

const some = (count: number, thing: string) => `${whole(count)} ${thing}${count === 1 ? "" : "s"}`;
const documents = (count: number) => some(count, "document");

const EN = {
  save: "Save as SVG",
  sentences: (sentences: readonly string[]) => sentences.join(" "),
  noDocuments: "No document is selected, so there is nothing to draw.",
  search: "Search",
  word: "Word",
  condition: (title: string, value: string) => `${title}: ${value}`,
  source: (heading: string, count: number, conditions: readonly string[]) =>
    `${heading}: ${documents(count)}${conditions.length === 0 ? "" : ` (${conditions.join("; ")})`}`,
  outlined: (values: readonly string[]) => `Outlined: ${values.join("; ")}`,
  count: (name: string, count: number) => `${name}: ${documents(count)}`,
  part: (name: string, count: number, total: number) =>
    `${name}: ${whole(count)} of ${documents(total)} (${percent(count / (total || 1))})`,

  countsTitle: "Word counts",
  countsNote: (count: number) =>
    `The ${count} commonest words and phrases: how often each occurs, and how many documents hold it.`,
  occurrences: "Occurrences",
  documents: "Documents",
  usage: (word: string, count: number, holders: number) => `${word}: ${some(count, "time")} in ${documents(holders)}`,
  noWords: "These documents have no word that is counted.",

  cloudTitle: "Word cloud",
  cloudNote: (count: number) =>
    `The ${count} commonest words and phrases. The more often one occurs, the larger it is. Colour and place mean nothing.`,
  notDrawn: (words: readonly string[]) => `These could not be drawn: ${words.join(", ")}.`,

  networkTitle: "Word network",
  networkNote: (words: number, links: number) =>
    `Which of the ${words} most widespread words share documents beyond chance (a thicker line is surer). It shows each word's strongest link, and those in the top ${links} of both words.`,
  unlinked: (count: number) => `Left out: ${some(count, "word")} with no such link.`,
  link: (word: string, other: string, together: number, lift: string) =>
    `${word} + ${other}: ${documents(together)}, ${lift} times as many as by chance`,
  noLinks: "No two common words share documents here more often than chance could explain.",

  topicsTitle: (by: string) => `Topics by ${by}`,
  topicsNote: "The percentage of each group's documents that have each topic as their strongest.",
  someGroups: (shown: number, count: number) =>
    `There is room for ${shown} of the ${whole(count)} groups, so the smaller ones are left out.`,
  withoutTopic: (count: number) => `Counted, but in no topic: ${documents(count)}.`,
  withoutGroup: (count: number) => `Left out: ${documents(count)} in no group.`,
  noGroups: "None of these documents is in a group.",

  timeTitle: "Change over time",
  timeNote: (date: string) => `Documents in each period, by “${date}”.`,
  selected: "Selected documents, in every period",
  shareOfPeriod: "Their share of each period's documents",
  sharesOf: { topic: "Share by strongest topic", group: "Share by group" },
  largestOf: (shown: number, count: number) => ` (largest ${shown} of ${whole(count)})`,
  emptyPeriods: (count: number) => `Blank, with no documents at all: ${some(count, "period")}.`,
  undated: (count: number) => `Left out: ${documents(count)} with no date.`,
  noDates: "None of these documents has a date.",
};

const ZH: typeof EN = {
  save: "存为 SVG",
  sentences: (sentences) => sentences.join(""),
  noDocuments: "没有选中任何文档，无图可画。",
  search: "搜索",
  word: "词",
  condition: (title, value) => `${title}：${value}`,
  source: (heading, count, conditions) =>
    `${heading}：${whole(count)} 篇文档${conditions.length === 0 ? "" : `（${conditions.join("；")}）`}`,
  outlined: (values) => `方框标出所选项（${values.join("；")}）`,
  count: (name, count) => `${name}：${whole(count)} 篇`,
  part: (name, count, total) =>
    `${name}：${whole(total)} 篇中的 ${whole(count)} 篇（${percent(count / (total || 1))}）`,

  countsTitle: "词频",
  countsNote: (count) => `出现最多的 ${count} 个词和短语：各自的出现次数，以及含有它的文档数。`,
  occurrences: "出现次数",
  documents: "文档数",
  usage: (word, count, holders) => `${word}：出现 ${whole(count)} 次，见于 ${whole(holders)} 篇`,
  noWords: "这些文档中没有可统计的词。",

  cloudTitle: "词云",
  cloudNote: (count) => `出现最多的 ${count} 个词和短语。出现次数越多，字越大；颜色和位置没有含义。`,
  notDrawn: (words) => `未能画出：${words.join("、")}。`,

  networkTitle: "词语共现网络",
  networkNote: (words, links) =>
    `文档数最多的 ${words} 个词的同篇共现，线越粗越显著。只画每个词最强的连线，以及互为前 ${links} 名的连线。`,
  unlinked: (count) => `有 ${count} 个词没有显著的共现，未画出。`,
  link: (word, other, together, lift) => `${word} + ${other}：共现于 ${whole(together)} 篇，是随机情形的 ${lift} 倍`,
  noLinks: "这些文档中，高频词之间的共现都可能只是偶然。",

  topicsTitle: (by) => `各“${by}”的主题分布`,
  topicsNote: "每组文档中，以各主题为最强主题的文档所占的百分比。",
  someGroups: (shown, count) => `共 ${whole(count)} 组，这里只容得下 ${shown} 组，较小的组未画出。`,
  withoutTopic: (count) => `有 ${whole(count)} 篇不属于任何主题，仍计入各组总数。`,
  withoutGroup: (count) => `有 ${whole(count)} 篇没有分组，未计入。`,
  noGroups: "这些文档都没有分组。",

  timeTitle: "随时间的变化",
  timeNote: (date) => `按“${date}”统计各时段的文档。`,
  selected: "各时段中符合条件的文档数",
  shareOfPeriod: "占该时段全部文档的比例",
  sharesOf: { topic: "各主题的占比，按最强主题计", group: "各组的占比" },
  largestOf: (shown, count) => `（${whole(count)} 个中最大的 ${shown} 个）`,
  emptyPeriods: (count) => `有 ${whole(count)} 个时段没有任何文档，留空。`,
  undated: (count) => `有 ${whole(count)} 篇没有日期，未计入。`,
  noDates: "这些文档都没有日期。",
};

export const LABELS: Labels<typeof EN> = { en: EN, zh: ZH };
