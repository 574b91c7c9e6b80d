import type { Context, Part } from "../context.ts";

/** The figures that a report has something for, in order. */
export function figuresOf(_context: Context): Part[] {
  return [];
}
