import type { Analyzer } from "../../text/analyzer.ts";
import type { Field } from "../document.ts";
import type { IndexReader, StoredVectors } from "../index/reader.ts";
import type { IdOrder } from "./id_order.ts";

/** The documents as search sees them. */
export interface Documents {
  /** Another one after each edit. */
  readonly index: IndexReader;
  readonly analyzer: Analyzer;
  readonly fields: readonly Field[];
  /** Whether every searched field is stored. */
  readonly storesText: boolean;
  readonly idOrder: IdOrder;
  /** Only a pipeline that was made with a dense model has them. */
  readonly vectors?: StoredVectors;
}
