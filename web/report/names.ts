import type { Report } from "./data.ts";
import { LABELS } from "./labels.ts";
import { ALL_DUPLICATES, type Facet } from "./selection.ts";

/** What a facet is called: by its column, if it has one. */
export function titleOf(report: Report, facet: Facet): string {
  const own: Partial<Record<Facet, string>> = { group: report.by, period: report.date };
  return own[facet] ?? LABELS[report.language].facets[facet];
}

/** What one of a facet's values is called. */
export function nameOf(report: Report, facet: Facet, value: number): string {
  if (facet === "group") return report.groups[value];
  if (facet === "period") return report.periods[value];
  if (facet === "cluster") return report.clusters[value].label;
  if (facet === "topic") return report.topics[value].label;
  return value === ALL_DUPLICATES ? LABELS[report.language].all : String(value + 1);
}

/** The clusters and topics of a corpus with no structure are arbitrary, and say nothing about a document. */
export function isMeaningful(report: Report, facet: Facet): boolean {
  return report.separation.structure !== "none" || (facet !== "cluster" && facet !== "topic");
}
