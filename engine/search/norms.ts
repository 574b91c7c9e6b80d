export const CLASSES = 16;
const SAMPLE = 1024;

/** Each document's dot product with itself. Documents of like norm form a class, which pruning bounds together. */
export interface Norms {
  /** By document; absent for a similarity that ignores norms. */
  readonly values: Float64Array | undefined;
  readonly classes: Uint8Array;
  /** The least and the greatest norm in each class. */
  readonly least: Float64Array;
  readonly most: Float64Array;
}

export function ignoredNorms(slots: number): Norms {
  return { values: undefined, classes: new Uint8Array(slots), least: Float64Array.of(0), most: Float64Array.of(0) };
}

export function classifyNorms(values: Float64Array): Norms {
  const step = Math.ceil(values.length / SAMPLE);
  const sample = values.filter((norm, document) => document % step === 0 && norm > 0).sort();
  // The classes are narrowest among short documents, where norms differ most and the best matches lie.
  const limits = Array.from(
    { length: CLASSES },
    (_, c) => sample[Math.floor(sample.length * (c / CLASSES) ** 1.5)] ?? 0,
  );
  const least = new Float64Array(CLASSES).fill(Infinity);
  const most = new Float64Array(CLASSES);
  const classes = new Uint8Array(values.length);
  values.forEach((norm, document) => {
    let group = CLASSES - 1;
    while (group > 0 && norm < limits[group]) group--;
    classes[document] = group;
    if (norm < least[group]) least[group] = norm;
    if (norm > most[group]) most[group] = norm;
  });
  for (let group = 0; group < CLASSES; group++) {
    const isEmpty = least[group] === Infinity;
    if (!isEmpty) continue;
    least[group] = limits[group];
    most[group] = limits[group];
  }
  return { values, classes, least, most };
}
