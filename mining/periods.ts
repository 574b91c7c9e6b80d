// The day, week, month, quarter or year that a date lies in, named so that the names sort in order of time.

export const PERIODS = ["day", "week", "month", "quarter", "year"] as const;
export type Period = typeof PERIODS[number];

/** Year first, down to the year, the month or the day. Any time is taken as it is written, in its own zone. */
const DATE = /^([12]\d{3})(?:\s?[-/.年]\s?(\d\d?)(?:\s?[-/.月]\s?(\d\d?))?)?(?:[年月日号號]|(?![^T\s]))/;
const CLOSED_DATE = /^([12]\d{3})(\d\d)(\d\d)$/;
const DAY = 86_400_000;

/** `2025-01-31`, `2025-W05` (ISO 8601), `2025-01`, `2025-Q1` or `2025`. Nothing if the text is no date, or too vague a one. */
export function periodOf(text: string, period: Period): string | undefined {
  const [, year, month, day] = CLOSED_DATE.exec(text) ?? DATE.exec(text) ?? [];
  if (year === undefined) return undefined;
  const date = new Date(Date.UTC(Number(year), Number(month ?? 1) - 1, Number(day ?? 1)));
  if (date.getUTCMonth() !== Number(month ?? 1) - 1) return undefined;
  if (period === "year") return year;
  if (month === undefined) return undefined;
  if (period === "quarter") return `${year}-Q${Math.ceil(Number(month) / 3)}`;
  if (period === "month") return date.toISOString().slice(0, "2025-01".length);
  if (day === undefined) return undefined;
  return period === "week" ? weekOf(date) : date.toISOString().slice(0, "2025-01-31".length);
}

/** A week runs from Monday, and belongs to the year of its Thursday. */
function weekOf(date: Date): string {
  const daysSinceMonday = (date.getUTCDay() + 6) % 7;
  const thursday = new Date(date.getTime() + (3 - daysSinceMonday) * DAY);
  const year = thursday.getUTCFullYear();
  const week = 1 + Math.floor((thursday.getTime() - Date.UTC(year, 0, 1)) / (7 * DAY));
  return `${year}-W${String(week).padStart(2, "0")}`;
}
