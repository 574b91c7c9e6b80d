import { fc } from "./helpers.ts";

const WORDS = ["压缩", "图书馆", "茶", "gzip", "tea", "the"];
const text = fc.array(fc.constantFrom(...WORDS, "图书", "书馆", "teapot"), { maxLength: 5 }).map((words) =>
  words.join(" ")
);

export const documents = fc.array(fc.record({ title: text, text }), { minLength: 1, maxLength: 12 });

const has = (field, words) => /^[a-z]/.test(words) ? ` ${field} `.includes(` ${words} `) : field.includes(words);
const either = (words) => ({ title, text }) => has(title, words) || has(text, words);

/** Queries in the query language, each with a plain test of whether a document satisfies it. */
export const queries = fc.letrec((tie) => ({
  leaf: fc.oneof(
    fc.constantFrom(...WORDS).map((word) => ({ source: word, test: either(word) })),
    fc.constantFrom(...WORDS).map((word) => ({ source: `title:${word}`, test: ({ title }) => has(title, word) })),
    fc.constantFrom("gzip tea", "the tea", "tea 茶").map((phrase) => ({ source: `"${phrase}"`, test: either(phrase) })),
    fc.constant({ source: "te*", test: ({ title, text }) => /\bte/.test(`${title} ${text}`) }),
    fc.constant({ source: "gizp~1", test: either("gzip") }),
  ),
  any: fc.oneof(
    { maxDepth: 3 },
    tie("leaf"),
    tie("any").map((a) => ({ source: `(NOT ${a.source})`, test: (d) => !a.test(d) })),
    fc.tuple(tie("any"), fc.constantFrom("AND", "OR", "NOT"), tie("any")).map(([a, operator, b]) => ({
      source: `(${a.source} ${operator} ${b.source})`,
      test: (d) => operator === "OR" ? a.test(d) || b.test(d) : a.test(d) && b.test(d) === (operator === "AND"),
    })),
  ),
})).any.filter(({ source }) => !WORDS.includes(source));
