// A classifier as bytes. docs/format.md describes them.
import { checksum } from "../../internal/checksum.ts";
import { ANALYSIS_VERSION } from "../../text/analysis_version.ts";
import type { Cleaning } from "./cleaning.ts";
import type { SavedCutting } from "./cutting.ts";
import type { Label } from "./examples.ts";
import type { LinearModel } from "./linear_model.ts";
import type { LabelWord } from "./strongest_words.ts";

/**
 * The bytes are not a classifier, are damaged, or come from a newer version.
 *
 * ```ts
 * import { ClassifierFormatError, loadClassifier } from "@wenmai/wenmai";
 *
 * try {
 *   loadClassifier(new Uint8Array(100));
 * } catch (error) {
 *   if (error instanceof ClassifierFormatError) console.log(error.message);
 * }
 * ```
 */
export class ClassifierFormatError extends Error {
  /** Always `"ClassifierFormatError"`. */
  override name = "ClassifierFormatError";

  /** `problem` says what is wrong with the bytes. */
  constructor(problem: string) {
    super(`Cannot load the classifier: ${problem}`);
  }
}

/** All that a file holds. */
export interface SavedClassifier {
  readonly property: string;
  readonly labels: readonly Label[];
  readonly words: readonly (readonly LabelWord[])[];
  readonly cutting: SavedCutting;
  readonly cleaning?: Cleaning;
  readonly model: LinearModel;
}

const SIGNATURE = "\x89WMLABL\n";
const INDEX_SIGNATURE = "\x89WENMAI\n";
const VERSION = 1;
const VERSION_AT = 8;
const CHECKSUM_AT = 12;
const JSON_LENGTH_AT = 16;
const JSON_AT = 20;

export function writeClassifier({ model, ...rest }: SavedClassifier): Uint8Array<ArrayBuffer> {
  const { keys, table, biases, sharpness } = model;
  const json = new TextEncoder().encode(JSON.stringify({ ...rest, sharpness, biases: [...biases], keys }));
  const tableAt = JSON_AT + json.length;
  const bytes = new Uint8Array(tableAt + table.byteLength);
  const view = new DataView(bytes.buffer);
  bytes.set(Array.from(SIGNATURE, (character) => character.charCodeAt(0)));
  view.setUint32(VERSION_AT, VERSION, true);
  view.setUint32(JSON_LENGTH_AT, json.length, true);
  bytes.set(json, JSON_AT);
  for (let i = 0; i < table.length; i++) view.setFloat32(tableAt + 4 * i, table[i], true);
  view.setInt32(CHECKSUM_AT, checksum(bytes.subarray(JSON_LENGTH_AT), VERSION), true);
  return bytes;
}

export function readClassifier(bytes: Uint8Array): SavedClassifier {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  checkBytes(bytes, view);
  const tableAt = JSON_AT + view.getUint32(JSON_LENGTH_AT, true);
  const { keys, biases, sharpness, ...rest } = JSON.parse(new TextDecoder().decode(bytes.subarray(JSON_AT, tableAt)));
  if (rest.cutting.analysis > ANALYSIS_VERSION) {
    throw new ClassifierFormatError("a newer version of Wenmai made its terms; upgrade Wenmai to read it");
  }
  const table = new Float32Array(keys.length * (biases.length + 1));
  for (let i = 0; i < table.length; i++) table[i] = view.getFloat32(tableAt + 4 * i, true);
  return { ...rest, model: { keys, table, biases: Float32Array.from(biases), sharpness } };
}

function checkBytes(bytes: Uint8Array, view: DataView): void {
  if (bytes.length === 0) throw new ClassifierFormatError("it is empty");
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE.length));
  if (start === INDEX_SIGNATURE) throw new ClassifierFormatError("it is a Wenmai index, not a classifier");
  if (!SIGNATURE.startsWith(start)) {
    throw new ClassifierFormatError("it is not a Wenmai classifier, or its start is damaged");
  }
  if (bytes.length < JSON_AT) throw new ClassifierFormatError("it is damaged (truncated)");
  const version = view.getUint32(VERSION_AT, true);
  if (version > VERSION) {
    throw new ClassifierFormatError(
      `it has the newer format version ${version}, and this reads ${VERSION}; ` +
        "either it needs a newer Wenmai, or it is damaged",
    );
  }
  if (view.getInt32(CHECKSUM_AT, true) !== checksum(bytes.subarray(JSON_LENGTH_AT), version)) {
    throw new ClassifierFormatError("it is damaged or truncated (its checksum is wrong)");
  }
}
