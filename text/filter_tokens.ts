import { blame } from "../core/plugin.ts";
import type { FilteredToken, TokenFilter } from "../core/token_filter.ts";

/** Those of the filters that work on a field, or on a query if there is no field. */
export function filtersFor(filters: readonly TokenFilter[], field: string | undefined): readonly TokenFilter[] {
  if (filters.length === 0) return filters;
  return filters.filter(({ fields }) => fields === undefined || (field !== undefined && fields.includes(field)));
}

/** Runs tokens through filters, and names one that throws or gives a token that is not in a text of this length. */
export function filterTokens(
  filters: readonly TokenFilter[],
  tokens: readonly FilteredToken[],
  length: number,
  field: string | undefined,
): readonly FilteredToken[] {
  for (const filter of filters) {
    tokens = blame("token filter", filter, () => {
      const result = filter.filter(tokens, field);
      if (!Array.isArray(result)) throw new TypeError("filter() must return an array of tokens");
      const odd = result.findIndex((token) => !isSound(token, length));
      if (odd >= 0) {
        throw new RangeError(`it gave the token ${JSON.stringify(result[odd])} in a text of length ${length}`);
      }
      return result;
    });
  }
  return tokens;
}

/** What filters make of one word of a query. A word that they drop stays as it is. */
export function filterWord(filters: readonly TokenFilter[], word: string): string {
  if (filters.length === 0 || word === "") return word;
  const tokens = filterTokens(filters, [{ text: word, start: 0, end: word.length }], word.length, undefined);
  return tokens.find(({ isExtra }) => !isExtra)?.text ?? word;
}

function isSound(token: FilteredToken | undefined, length: number): boolean {
  if (typeof token?.text !== "string" || token.text === "") return false;
  const { start, end } = token;
  return Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start < end && end <= length;
}
