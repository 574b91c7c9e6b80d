// The names that columns usually have, and how much a cell says.
import { fold } from "../../text/fold.ts";
import type { ReadingFlags } from "./options.ts";

export const ID_NAMES = ["id", "_id", "docid", "doc_id", "编号", "序号"];
export const TITLE_NAMES = ["title", "headline", "subject", "标题", "题目"];
/** Names for the text itself. */
export const BODY_NAMES = [
  "text",
  "content",
  "contents",
  "body",
  "review",
  "正文",
  "内容",
  "文本",
  "评论内容",
  "评价内容",
];
/** These, and names that are also used for a remark about something else. */
export const TEXT_NAMES = [...BODY_NAMES, "comment", "abstract", "description", "message", "评论", "摘要", "描述"];

/** Column names match whatever their case, width, script or surrounding space. */
export function plain(name: string): string {
  return fold(name).trim();
}

export function isTextName(name: string): boolean {
  return TEXT_NAMES.includes(plain(name));
}

export function fieldNames(flags: ReadingFlags): string[] {
  const fields = flags.fields?.split(",").filter(Boolean) ?? [];
  return fields.map((field) => field.split("=")[0].trim());
}

/** The columns that the flags ask to have searched. */
export function givenNames(flags: ReadingFlags): string[] {
  return [...flags.text ?? [], ...fieldNames(flags)].map(plain);
}

/** Whether one of `names` is that of a column that the text is to come from. */
export function namesTheText(names: readonly string[], flags: ReadingFlags): boolean {
  const given = givenNames(flags);
  const wanted = given.length > 0 ? given : TEXT_NAMES;
  return names.some((name) => wanted.includes(plain(name)));
}

/** How much a cell says. Letters count, not dates or addresses; and a Chinese character says as much as three. */
export function weight(cell: unknown): number {
  if (typeof cell !== "string" || /^\w+:\/\/\S+$|^\d+年\d+月[\d日 :]*$/.test(cell)) return 0;
  return cell.replace(/\P{L}/gu, "").replace(/\p{Ideographic}/gu, "...").length;
}

/** The columns that commands add. They can say more than the text that they were made from. */
const ADDED_NAME = /^(?:cut_text|cluster_name|topic_name|duplicate_of|match_.+|.+_filled)(?:_\d+)?$/;
/** Commands add these too, but so do people. */
const MAYBE_ADDED_NAME = /^(?:keywords|file|id)(?:_\d+)?$/;

/** What a column's letters count for in guessing the text, so that a command's output is read as its input was. */
export function oddsOfText(name: string): number {
  if (ADDED_NAME.test(name)) return 1e-9;
  return MAYBE_ADDED_NAME.test(name) ? 0.1 : 1;
}

/** The groupings in values of `--by`. A comma parts two, unless it belongs to the name of a column. */
export function splitGroupings(values: readonly string[], isColumn: (name: string) => boolean): string[] {
  const names = values.flatMap((value) => isColumn(withoutPeriod(value)) ? [value] : value.split(/[,，]/));
  return [...new Set(names.map((name) => name.trim()))];
}

/** The column of a grouping such as `date:month`. */
export function withoutPeriod(grouping: string): string {
  return grouping.replace(/:(?:day|week|month|quarter|year)$/, "");
}
