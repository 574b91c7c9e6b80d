// OpenSearch's ways to join queries.

export function any(should: object[]): object {
  return should.length === 0 ? { match_none: {} } : { bool: { should, minimum_should_match: 1 } };
}

export function all(filter: object[]): object {
  return { bool: { filter } };
}

export function none(query: object): object {
  return { bool: { must_not: query } };
}

/** Scores as the best of the queries that match. */
export function best(queries: object[]): object {
  return { dis_max: { queries } };
}

export function constant(filter: object, score: number): object {
  return { constant_score: { filter, boost: score } };
}
