// What is done to a file's documents after they are read: they learn their file, or become passages.
import { show } from "../../core/options.ts";
import type { Document } from "../../engine/document.ts";
import { InputError } from "../errors.ts";
import { freeName, isVector, PASSAGE_PROPERTIES, passages } from "../passages/passages.ts";
import { FILE_PROPERTY } from "./names.ts";
import type { ReadingFlags } from "./options.ts";

/** A shorter list of numbers may well be something else, such as a direction. */
const SHORTEST_EMBEDDING = 8;

export class Preparer {
  readonly #path: string;
  readonly #name: string;
  readonly #flags: ReadingFlags;
  readonly #notify: (notice: string) => void;
  readonly #told = new Set<string>();

  /** `name` is what the file's documents know it by. */
  constructor(path: string, name: string, flags: ReadingFlags, notify: (notice: string) => void) {
    this.#path = path;
    this.#name = name;
    this.#flags = flags;
    this.#notify = notify;
  }

  /** What stands for a document: itself, or its passages. */
  prepare(document: Document, line: number | undefined): Document[] {
    const { passages: length, overlap, traced, vectors } = this.#flags;
    if (length !== undefined && isVector(document.vector)) {
      const problem = '--passages cannot split a document that has a "vector", which stands for its whole text';
      throw new InputError(this.#path, line, problem);
    }
    if (vectors === false && isVector(document.vector) && document.vector.length >= SHORTEST_EMBEDDING) {
      this.#tellOnce('"vector" is kept only as metadata; to search by it, make a new index with --model embeddings');
    }
    if (length === undefined) return [traced ? this.#withFile(document) : document];

    for (const name of PASSAGE_PROPERTIES) {
      if (Object.hasOwn(document, name)) this.#tellOfRenaming(name, document);
    }
    const parts = passages({ text: null, ...this.#withFile(document) }, { length, overlap });
    if (parts.length === 0) this.#tellOnce("a document with no text and no title gives no passage");
    return parts;
  }

  #withFile(document: Document): Document {
    if (!Object.hasOwn(document, FILE_PROPERTY)) return { ...document, [FILE_PROPERTY]: this.#name };
    this.#tellOfRenaming(FILE_PROPERTY, document);
    return { ...document, [freeName(FILE_PROPERTY, document)]: document[FILE_PROPERTY], [FILE_PROPERTY]: this.#name };
  }

  #tellOfRenaming(name: string, document: Document): void {
    this.#tellOnce(`${show(name)} says where a text is from, so its own is kept as ${show(freeName(name, document))}`);
  }

  #tellOnce(notice: string): void {
    if (!this.#told.has(notice)) this.#notify(notice);
    this.#told.add(notice);
  }
}
