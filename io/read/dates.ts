// Year-first dates, in the one form that filters and sorting need.

const DAY = String.raw`(?<year>[12]\d{3})\s?[-/.年]\s?(?<month>\d\d?)\s?[-/.月]\s?(?<day>\d\d?)`;
const WEEKDAY = String.raw`\s*[(（]?(?:星期|周|週)[一二三四五六日天][)）]?`;
const CLOCK = String
  .raw`(?<hour>\d\d?)[:：时時点點](?<minute>\d\d?)(?:[:：分](?<second>\d\d?)(?<fraction>\.\d+)?)?[分秒]?`;
const TIME = String.raw`(?:T|\s*)(?:(?<before>[上下]午)\s*)?${CLOCK}\s*(?<after>[AP]M)?`;
const ZONE = String.raw`(?<zone>Z|UTC|[-+]\d\d(?::?\d\d)?)`;
const DATE = new RegExp(String.raw`^${DAY}(?!\d)(?:\s?[日号號])?(?:${WEEKDAY})?(?:${TIME}${ZONE}?)?$`, "i");

type Parts = Record<string, string | undefined>;

function twoDigits(number: string | number | undefined): string {
  return String(number).padStart(2, "0");
}

function isInCalendar({ year, month, day }: Parts): boolean {
  const date = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
  return date.getUTCMonth() === Number(month) - 1;
}

function hourOfDay({ hour, before, after }: Parts): number {
  const half = (before ?? after)?.toUpperCase();
  if (half === undefined) return Number(hour);
  const isAfternoon = half === "PM" || half === "下午";
  return Number(hour) % 12 + (isAfternoon ? 12 : 0);
}

function timeOf(parts: Parts): string {
  const minutes = `${twoDigits(hourOfDay(parts))}:${twoDigits(parts.minute)}`;
  return parts.second === undefined ? minutes : `${minutes}:${twoDigits(parts.second)}${parts.fraction ?? ""}`;
}

/** A year-first date as `2025-01-31`, `2025-01-31 09:05` or `2025-01-31 09:05:30`. Other text stays as it is. */
export function normalizeDate(text: string): string {
  const parts: Parts | undefined = DATE.exec(text)?.groups;
  if (parts === undefined || !isInCalendar(parts)) return text;
  const day = `${parts.year}-${twoDigits(parts.month)}-${twoDigits(parts.day)}`;
  if (parts.hour === undefined) return day;
  if (parts.zone === undefined) return `${day} ${timeOf(parts)}`;
  // A time with a zone names an instant, and stays in the ISO form that programs write it in.
  return `${day}T${timeOf(parts)}${parts.zone.toUpperCase().replace("UTC", "Z")}`;
}
