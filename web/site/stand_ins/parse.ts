// Stands in for engine/search/query/parse.ts. A site reads every query as prose.
export class QuerySyntaxError extends SyntaxError {}

export function parseQuery(): never {
  throw new TypeError("A site has no query language");
}
