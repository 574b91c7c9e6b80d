// The local engine's bonuses as constant scores: for holding every word of the query, and for having it as a title.
import type { Field } from "../engine/document.ts";
import { rewardedUnits, TITLE_SHARE } from "../engine/search/bonuses.ts";
import { joined } from "../engine/search/query/conditions.ts";
import { type Unit, unitCondition } from "../engine/search/query/held.ts";
import type { QueryPlan } from "../engine/search/query/plan.ts";
import { weighTerms } from "../engine/search/query/words.ts";
import {
  FOR_OTHER_SIGNS,
  FOR_SECTION,
  FOR_SWAP,
  FOR_UNTYPED_SIGNS,
  LEAST_FOR_BEGINNING,
  swapsOf,
} from "../engine/search/titles.ts";
import { partsOfHeading } from "../text/headings.ts";
import { best, constant } from "./boolean.ts";
import { conditionQuery } from "./conditions.ts";
import { HEADINGS, TITLES } from "./layout.ts";
import type { Part } from "./parts.ts";
import { headingTokens, tokenOf } from "./tokens.ts";

/** The most that each part of a query can add to a score. */
export type Gains = ReadonlyMap<Part["source"], number>;

/** It is as much as any one word can gain. */
export function allWordsBonus(plan: QueryPlan, gains: Gains, fields: readonly Field[]): object {
  const units = rewardedUnits(plan);
  const condition = joined("and", units.map((unit) => unitCondition(plan.reading, unit, true)));
  // The pairs of a word are enough here, as they are in a field that is not stored.
  const query = conditionQuery(condition, fields.map((field) => ({ ...field, stored: false })));
  return constant(query, Math.max(...units.map((unit) => gainOf(unit, gains))));
}

function gainOf(unit: Unit, gains: Gains): number {
  const sources = new Set<Part["source"]>();
  for (const word of unit) {
    weighTerms(word, (key) => sources.add(key));
    sources.add(word.beginnings ?? []).add(word.guesses ?? []);
  }
  return [...sources].reduce((sum, source) => sum + (gains.get(source) ?? 0), 0);
}

/** Scores from 0 to 1, by how nearly the query is a document's title. Nothing if it can be no title. */
export function titleQuery({ reading, isUnfinished, isForgiving }: QueryPlan): object | undefined {
  const heading = reading.analyzer.headingOf(reading.text);
  if (heading === "") return undefined;
  const [whole, letters] = headingTokens(heading);
  const parts = partsOfHeading(heading);
  const [withMoreSigns] = headingTokens(`${parts.letters} ${parts.signs}`);
  const swaps = isForgiving ? swapsOf(parts.letters).map(tokenOf) : [];
  const inField = (name: string, worth: number): object[] => [
    constant({ term: { [name]: whole } }, worth),
    constant({ prefix: { [name]: withMoreSigns } }, worth * FOR_UNTYPED_SIGNS),
    constant({ term: { [name]: letters } }, worth * FOR_OTHER_SIGNS),
    constant({ terms: { [name]: swaps } }, worth * FOR_SWAP),
    ...isUnfinished || isForgiving ? [constant({ prefix: { [name]: letters } }, worth * LEAST_FOR_BEGINNING)] : [],
  ];
  return best([...inField(TITLES, 1), ...inField(HEADINGS, FOR_SECTION)]);
}

/** It is sized by what all the words can gain. */
export function titleBonus(titled: object, gains: Gains): object {
  const total = [...gains.values()].reduce((sum, gain) => sum + gain, 0);
  return { bool: { must: titled, boost: TITLE_SHARE * (total || 1) } };
}
