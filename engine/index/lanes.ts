// Each field's postings lie in two lanes: those of the text's own terms, and those of variants, which mining leaves out.

export function lanesOf(fields: number): number {
  return 2 * fields;
}

export function laneOf(field: number, isVariant: boolean): number {
  return 2 * field + Number(isVariant);
}

export function fieldOf(lane: number): number {
  return lane >> 1;
}

export function holdsVariants(lane: number): boolean {
  return (lane & 1) === 1;
}
