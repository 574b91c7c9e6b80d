// Cuts a site's index into small files, so that a query fetches little.
import { deflateSync } from "node:zlib";
import {
  encodeLength,
  type FilterRecord,
  pieceName,
  type SectionRecord,
  type SiteManifest,
  TABLE_PIECE,
} from "../../engine/store/site_format.ts";
import type { TermsOnly } from "../../engine/store/terms_only.ts";
import type { SitePage } from "./page.ts";

/** Hosts limit the number of files, so of each kind there are no more than this, or than the site has pages. */
const MOST_PIECES = 4000;
/** A request's headers would outweigh a smaller piece. */
const LEAST_BYTES = 1024;

export interface Pieces extends Pick<SiteManifest, "bytesInPiece" | "sectionsInPiece" | "filters"> {
  /** By name. They are compressed, since hosts do not compress files of an unknown type. */
  readonly files: Map<string, Uint8Array>;
}

export function piecesOf(pages: readonly SitePage[], { bytes, lengths }: TermsOnly): Pieces {
  const files = new Map<string, Uint8Array>();
  const sections = pages.flatMap(recordsOf);
  const mostPieces = Math.max(MOST_PIECES, pages.length);
  const bytesInPiece = Math.max(LEAST_BYTES, Math.ceil(bytes.length / mostPieces));
  const sectionsInPiece = Math.ceil(sections.length / mostPieces);
  const filters = [...new Set(pages.flatMap((page) => Object.keys(page.filters)))].sort();
  files.set(TABLE_PIECE, deflateSync(tableOf(pages, lengths)));
  for (let i = 0; i * bytesInPiece < bytes.length; i++) {
    files.set(pieceName("terms", i), deflateSync(bytes.subarray(i * bytesInPiece, (i + 1) * bytesInPiece)));
  }
  for (let i = 0; i * sectionsInPiece < sections.length; i++) {
    const records = sections.slice(i * sectionsInPiece, (i + 1) * sectionsInPiece);
    files.set(pieceName("text", i), deflateSync(JSON.stringify(records)));
  }
  filters.forEach((name, i) => files.set(pieceName("filter", i), deflateSync(JSON.stringify(filterOf(pages, name)))));
  return { files, bytesInPiece, sectionsInPiece, filters };
}

function recordsOf({ url, title, sections }: SitePage): SectionRecord[] {
  return sections.map(({ anchor, heading, text }) => {
    return [anchor === "" ? url : `${url}#${encodeURIComponent(anchor.toWellFormed())}`, title, heading, text];
  });
}

function tableOf(pages: readonly SitePage[], lengths: TermsOnly["lengths"]): Uint8Array {
  const starts = pages.flatMap(({ sections }) => sections.map((_, i) => Number(i === 0)));
  return Uint8Array.from([starts, ...lengths.map((column) => Array.from(column, encodeLength))].flat());
}

function filterOf(pages: readonly SitePage[], name: string): FilterRecord {
  const written = pages.map(({ filters }) => JSON.stringify(Object.hasOwn(filters, name) ? filters[name] : []));
  const codes = new Map(Array.from(new Set(written), (values, code) => [values, code]));
  return {
    distinct: Array.from(codes.keys(), (values) => JSON.parse(values)),
    codes: written.map((values) => codes.get(values)!),
  };
}
