// The page's language, and numbers as it writes them.
import type { Language, Report } from "./data.ts";

/** The same labels in each language. */
export type Labels<T> = Record<Language, T>;

const WHOLE = new Intl.NumberFormat("en");

export function whole(number: number): string {
  return WHOLE.format(number);
}

/** A small share keeps a decimal, so that it is not shown as none. */
export function percent(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  return `${(100 * share).toFixed(share > 0 && (share < 0.1 || (share > 0.99 && share < 1)) ? 1 : 0)}%`;
}

export function isSample({ ids, total }: Report): boolean {
  return ids.length < total;
}

/** What stands beside every figure of a report that holds only a sample. It is empty in any other. */
export function sampleNote(report: Report): string {
  if (!isSample(report)) return "";
  const size = whole(report.ids.length);
  const total = whole(report.total);
  return report.language === "zh"
    ? `基于随机样本：${total} 篇中的 ${size} 篇`
    : `From a random sample of ${size} of the ${total} documents`;
}
