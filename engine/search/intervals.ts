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

const MOMENT = /^(\d{4}-\d\d(?:-\d\d|$))(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(?:Z|[-+]\d\d:?\d\d)?)?$/;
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

/** All text that begins with `prefix`. */
export function textsBeginning(prefix: string): Interval {
  let last = prefix.length - 1;
  // No unit follows U+FFFF, so the one before it is raised.
  while (prefix[last] === "\uffff") last--;
  if (last < 0) return between(prefix, undefined);
  return between(prefix, prefix.slice(0, last) + String.fromCharCode(prefix.charCodeAt(last) + 1));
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
  const cutsAtEnd = side === "gt" || side === "lte";
  const edges = [undefined, ...edgesOf(day, time, cutsAtEnd), undefined];
  const stretches = edges.slice(1).map((edge, i) => between(edges[i], edge));
  const first = side === "gt" || side === "gte" ? 1 : 0;
  return stretches.filter((_, i) => i % 2 === first);
}

/** The places, in the order of text, where times before a cut and times after it take turns. */
function edgesOf(day: string, time: string | undefined, cutsAtEnd: boolean): string[] {
  if (time === undefined) return [cutsAtEnd ? day + LAST : day];
  const exact = cutsAtEnd ? time : shortest(time);
  if (exact === "00:00" && !cutsAtEnd) return [day];
  // `10:00Z` sorts after `10:00:30`, though it is earlier.
  const coarser = [exact.slice(0, "10:00:30".length), exact.slice(0, "10:00".length)].filter((part) => part !== exact);
  const edges = [cutsAtEnd ? exact + LAST : exact, ...coarser.flatMap((part) => [`${part}Z`, part + LAST])];
  // A space or a T stands before the time, and each spelling sorts apart.
  return [...edges.map((edge) => `${day} ${edge}`), `${day}T`, ...edges.map((edge) => `${day}T${edge}`)];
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

/** A test of whether a value lies in any of the intervals of one type. There may be thousands, so it bisects. */
export function unionOf(intervals: readonly Interval[], type: Interval["type"]): (value: number | string) => boolean {
  const sorted = intervals.filter((interval) => interval.type === type).sort((a, b) => compareStarts(a.from, b.from));
  // The furthest end among each interval and those that start before it.
  const reaches = sorted.map(({ to }) => to);
  for (let i = 1; i < reaches.length; i++) {
    if (tighter(reaches[i], reaches[i - 1], -1) === reaches[i]) reaches[i] = reaches[i - 1];
  }
  return (value) => {
    let started = 0;
    let notStarted = sorted.length;
    while (started < notStarted) {
      const middle = (started + notStarted) >> 1;
      if (isPastStart(value, sorted[middle].from)) started = middle + 1;
      else notStarted = middle;
    }
    return started > 0 && isBeforeEnd(value, reaches[started - 1]);
  };
}

function compareStarts(a: End | undefined, b: End | undefined): number {
  if (a?.value === b?.value && a?.isIncluded === b?.isIncluded) return 0;
  return tighter(a, b, 1) === a ? 1 : -1;
}

function isPastStart(value: number | string, from: End | undefined): boolean {
  return from === undefined || value > from.value || (from.isIncluded && value === from.value);
}

function isBeforeEnd(value: number | string, to: End | undefined): boolean {
  return to === undefined || value < to.value || (to.isIncluded && value === to.value);
}
