import { checkOptions, checkValue, rule } from "../../core/options.ts";
import type { Registry } from "../../core/registry.ts";
import { type Defaults, REGISTRY } from "../../engine/configuration.ts";
import { type Classifier, TrainedClassifier } from "./classifier.ts";
import { restoreCutting } from "./cutting.ts";
import { readClassifier } from "./file.ts";

const ACTION = "load the classifier";
const BYTES = rule("a Uint8Array", (x) => x instanceof Uint8Array || x instanceof ArrayBuffer);

/** Each entry point binds this as `loadClassifier`. */
export function restoreClassifier(
  bytes: Uint8Array | ArrayBuffer,
  options: { readonly registry?: Registry },
  defaults: Defaults,
): Classifier {
  checkValue(ACTION, "its source", bytes, BYTES);
  checkOptions(ACTION, options, { registry: REGISTRY });
  const saved = readClassifier(bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes));
  const cutting = restoreCutting(saved.cutting, options.registry ?? defaults.registry(), defaults.tagger);
  return new TrainedClassifier({ ...saved, cutting });
}
