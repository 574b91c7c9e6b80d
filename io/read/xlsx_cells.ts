// The text of a workbook's cell: what a spreadsheet shows, as long as that loses nothing and can still be filtered.
import { format, getFormatDateInfo } from "npm:numfmt@^4.1.5";
import type { Cell } from "../write/table.ts";

const DAY = 86_400_000;
/** Formats that only pad a number with zeros or set its digits apart, as `00000`, `0.00` and `000-0000` do. */
const DIGITS_FORMAT = /^(?=.*0)[0#.\-() ]+$/;

function cached<T>(compute: (pattern: string) => T): (pattern: string) => T {
  const results = new Map<string, T>();
  return (pattern) => {
    if (!results.has(pattern)) results.set(pattern, compute(pattern));
    return results.get(pattern)!;
  };
}

const partsShownBy = cached(getFormatDateInfo);
/** The part of a format for positive numbers, without its quoting, colour and spacing. */
const essenceOf = cached((pattern) => pattern.split(";")[0].replace(/_.|\[[^\]]*\]|["\\]/g, "").trim());

function numberText(value: number, pattern = ""): string {
  // A spreadsheet shows 15 digits, which hides the error in a sum such as 0.1 + 0.2.
  const number = Number.isInteger(value) ? value : Number(value.toPrecision(15));
  const essence = essenceOf(pattern);
  if (!DIGITS_FORMAT.test(essence)) return String(number);
  const shown = format(essence, number, { throws: false });
  const isCode = Number.isInteger(number) && number >= 0;
  return isCode || Number(shown) === number ? shown : String(number);
}

/** `epoch` is the workbook's day 0, on which a time with no date falls. */
function dateText(date: Date, pattern: string | undefined, epoch: number): string {
  const shown = pattern === undefined ? undefined : partsShownBy(pattern);
  const days = (date.getTime() - epoch) / DAY;
  const isTime = shown === undefined ? days < 1 : !(shown.year || shown.month || shown.day);
  if (isTime && shown !== undefined && (!shown.hours || /\[h+\]/i.test(pattern!))) {
    // Days from March 1900 on are numbered one too high, for a leap day that never was.
    const hasLeapDay = new Date(epoch).getUTCFullYear() < 1900 && days >= 60;
    return format(pattern!, hasLeapDay ? days + 1 : days, { throws: false });
  }
  const toTheSecond = new Date(Math.round(date.getTime() / 1000) * 1000);
  const [day, clock] = toTheSecond.toISOString().slice(0, -5).split("T");
  const time = shown?.seconds ? clock : clock.replace(/:00$/, "");
  if (isTime) return time;
  return shown?.hours || time !== "00:00" ? `${day} ${time}` : day;
}

/** A cell that is not text, in a form that another workbook shows alike. `pattern` is its number format. */
export function shownValue(value: number | boolean | Date, pattern: string | undefined, is1904: boolean): Cell {
  const text = cellText(value, pattern, is1904);
  const format = pattern === "General" ? undefined : pattern;
  if (!(value instanceof Date)) return { text, value, format };
  if (/^\d{4}-/.test(text)) return { text, value, format };
  // A time or a duration counts from a day 0, on which workbooks differ.
  const [, hours, minutes, seconds = "0"] = /^(\d+):(\d\d)(?::(\d\d))?$/.exec(text) ?? [];
  if (hours === undefined || !/h/i.test(format ?? "")) return text;
  return { text, value: (3600 * Number(hours) + 60 * Number(minutes) + Number(seconds)) * 1000 / DAY, format };
}

function cellText(value: unknown, pattern: string | undefined, is1904: boolean): string {
  if (typeof value === "number") return numberText(value, pattern);
  if (!(value instanceof Date)) return String(value ?? "");
  // A number too large to be a date can still have a date's format.
  if (Number.isNaN(value.getTime())) return "###";
  return dateText(value, pattern, is1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 31));
}
