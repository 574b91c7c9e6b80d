// The bounds of a filter as intervals of numbers or of text, which every back end can compare.

/** The values from `from` to `to`, of one type. A missing end is open. Text is ordered by its UTF-16 units. */
export interface Interval {
  readonly type: "number" | "string";
  readonly from?: End;
  readonly to?: End;
}

export interface End {
  readonly value: number | string;
  readonly isIncluded: boolean;
}

export type Side = "gt" | "gte" | "lt" | "lte";

const MOMENT = /^(\d{4}-\d\d(?:-\d\d|$))(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)Z?)?$/;
/** It sorts after any character of a date, so `day + LAST` is past every time of that day. */
const LAST = "~";

/** Whether text is an ISO month, a day, or a day and a time. */
export function isMoment(text: string): boolean {
  return MOMENT.test(text);
}

/** The times of a day, if `value` is an ISO day. */
export function timesOf(value: unknown): Interval[] {
  if (typeof value !== "string" || !/^\d{4}-\d\d-\d\d$/.test(value)) return [];
  return [between(`${value} 0`, `${value} 3`), between(`${value}T0`, `${value}T3`)];
}

/** The values that satisfy one bound. */
export function intervalsOf(side: Side, bound: number | string): Interval[] {
  const moment = typeof bound === "string" ? MOMENT.exec(bound) : null;
  if (moment !== null) return momentIntervals(side, moment[1], moment[2]);
  const type = typeof bound === "number" ? "number" : "string";
  const end = { value: bound, isIncluded: side === "gte" || side === "lte" };
  return [side === "gt" || side === "gte" ? { type, from: end } : { type, to: end }];
}

/** A month, a day or a minute stands for all of itself. */
function momentIntervals(side: Side, day: string, time: string | undefined): Interval[] {
  const isAfter = side === "gt" || side === "gte";
  const cutsAtEnd = side === "gt" || side === "lte";
  const start = shortest(time ?? "00:00");
  if (time === undefined || (start === "00:00" && !cutsAtEnd)) {
    const cut = cutsAtEnd ? day + LAST : day;
    return [isAfter ? between(cut, undefined) : between(undefined, cut)];
  }
  // A space or a T stands before the time, and each spelling sorts apart.
  const cut = cutsAtEnd ? time + LAST : start;
  if (isAfter) return [between(`${day} ${cut}`, `${day} ${LAST}`), between(`${day}T${cut}`, undefined)];
  return [between(undefined, `${day} ${cut}`), between(`${day}T`, `${day}T${cut}`)];
}

/** A time without its last zeros: the spelling of it that sorts first. */
function shortest(time: string): string {
  const trimmed = time.includes(".") ? time.replace(/\.?0*$/, "") : time;
  return trimmed.replace(/(?<=:\d\d):00$/, "");
}

function between(from: string | undefined, before: string | undefined): Interval {
  return {
    type: "string",
    from: from === undefined ? undefined : { value: from, isIncluded: true },
    to: before === undefined ? undefined : { value: before, isIncluded: false },
  };
}

/** The values that lie in one of `these` and in one of `those`. */
export function intersect(these: readonly Interval[], those: readonly Interval[]): Interval[] {
  const overlaps = these.flatMap((a) =>
    those.filter((b) => a.type === b.type).map((b) => ({
      type: a.type,
      from: tighter(a.from, b.from, 1),
      to: tighter(a.to, b.to, -1),
    }))
  );
  return overlaps.filter(({ from, to }) => from === undefined || to === undefined || from.value <= to.value);
}

/** The end that lies further inwards: upwards if `inwards` is 1, and downwards if it is −1. */
function tighter(a: End | undefined, b: End | undefined, inwards: 1 | -1): End | undefined {
  if (a === undefined || b === undefined) return a ?? b;
  if (a.value === b.value) return a.isIncluded ? b : a;
  const isAbove = a.value > b.value;
  return isAbove === (inwards === 1) ? a : b;
}

export function contains({ type, from, to }: Interval, value: number | string): boolean {
  const valueType = typeof value;
  if (valueType !== type) return false;
  const isPastStart = from === undefined || value > from.value || (from.isIncluded && value === from.value);
  const isBeforeEnd = to === undefined || value < to.value || (to.isIncluded && value === to.value);
  return isPastStart && isBeforeEnd;
}
