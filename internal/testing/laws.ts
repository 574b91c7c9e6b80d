// Each function yields a sentence for every law that a plugin breaks.
import { type AnyModel, type DenseModel, isDense } from "../../core/dense_model.ts";
import type { LatentModel, Model, TermStatistics, Weigh } from "../../core/model.ts";
import type { Segmenter } from "../../core/segmenter.ts";
import type { Similarity } from "../../core/similarity.ts";
import { seededRandom } from "../random.ts";

const PIECES = [
  "茶",
  "图书馆",
  "數據",
  "研究生",
  "a",
  "Word",
  "3.75",
  " ",
  "\n",
  "，",
  "𰻝",
  "👨‍👩‍👧",
  "\ud800",
  "\0",
  "é",
];
const TRIALS = 400;

export function* segmenterLaws(segmenter: Segmenter, twin: Segmenter): Generator<string> {
  const random = seededRandom(1);
  const pick = (): string => PIECES[Math.floor(random() * PIECES.length)];
  const texts = [
    "",
    ...PIECES,
    ...Array.from({ length: TRIALS }, (_, i) => Array.from({ length: 2 + i % 12 }, pick).join("")),
  ];
  const tokensOf = (plugin: Segmenter, text: string): [number, number][] => {
    const tokens: [number, number][] = [];
    plugin.segment(text, (start, end) => {
      tokens.push([start, end]);
    });
    return tokens;
  };
  if (texts.every((text) => tokensOf(segmenter, text).length === 0)) {
    yield "it must call emit before it returns: it never does";
  }
  for (const text of texts) {
    const tokens = tokensOf(segmenter, text);
    const where = `in ${JSON.stringify(text)}`;
    for (const [i, [start, end]] of tokens.entries()) {
      const isRange = Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start < end &&
        end <= text.length;
      if (!isRange) yield `a token must be a range of the text: ${start}..${end} ${where}`;
      if (i > 0 && start < tokens[i - 1][0]) {
        yield `starts must never decrease: ${start} follows ${tokens[i - 1][0]} ${where}`;
      }
      if ([start, end].some((at) => text.codePointAt(at - 1)! > 0xffff)) {
        yield `no token may split a surrogate pair: ${start}..${end} ${where}`;
      }
    }
    if (`${tokens}` !== `${tokensOf(segmenter, text)}`) {
      yield `the same text must give the same tokens: they differ ${where}`;
    } else if (`${tokens}` !== `${tokensOf(twin, text)}`) {
      yield `its saved options must restore it: tokens differ ${where}`;
    }
  }
}

export function anyModelLaws(model: AnyModel, twin: AnyModel): Generator<string> {
  if (isDense(model)) return denseLaws(model, twin as DenseModel);
  return "project" in model ? latentLaws(model, twin as LatentModel) : modelLaws(model, twin as Model);
}

function* denseLaws(model: DenseModel, twin: DenseModel): Generator<string> {
  const lengths = new Set<number>();
  for (const role of ["document", "query"] as const) {
    for (const text of ["", "绿茶", "Green tea, 80 °C"]) {
      const where = `for the ${role} ${JSON.stringify(text)}`;
      const [own, again, restored] = [model, model, twin].map((plugin) => {
        return Array.from(plugin.embed({ role, text, vector: [1, 2, 3] }) ?? []);
      });
      if (own.length > 0) lengths.add(own.length);
      if (!own.every(Number.isFinite)) yield `a vector must be finite: ${own} ${where}`;
      else if (lengths.size > 1) yield `all vectors must have one length: it has ${own.length} ${where}`;
      else if (`${own}` !== `${again}`) yield `the same text must give the same vector: it differs ${where}`;
      else if (`${own}` !== `${restored}`) yield `its saved options must restore it: the vector differs ${where}`;
    }
  }
}

function* latentLaws(model: LatentModel, twin: LatentModel): Generator<string> {
  const matrices = [
    { rows: 0, columns: 0, offsets: [0], indices: [], values: [] },
    { rows: 1, columns: 2, offsets: [0, 1], indices: [0], values: [0] },
    { rows: 3, columns: 3, offsets: [0, 2, 4, 5], indices: [0, 1, 0, 1, 2], values: [1, 2, 1, 2, 3] },
  ];
  for (const matrix of matrices) {
    const [own, again, restored] = [model, model, twin].map((plugin) => plugin.project(matrix));
    const u = Array.from(own.u);
    const where = `for ${JSON.stringify(matrix)}`;
    if (u.length !== matrix.rows * own.s.length) {
      yield `u must have s.length numbers for each word: it has ${u.length} ${where}`;
    } else if (!u.every(Number.isFinite)) yield `u must be finite: ${u} ${where}`;
    else if (`${u}` !== `${Array.from(again.u)}`) {
      yield `the same matrix must give the same projection: it differs ${where}`;
    } else if (`${u}` !== `${Array.from(restored.u)}`) {
      yield `its saved options must restore it: the projection differs ${where}`;
    }
  }
}

function* modelLaws(model: Model, twin: Model): Generator<string> {
  const random = seededRandom(1);
  const upTo = (most: number): number => 1 + Math.floor(random() ** 2 * most);
  for (let trial = 0; trial < TRIALS; trial++) {
    // The edges come often: one document, a term in every document, and all documents relevant.
    const documents = trial % 4 === 0 ? upTo(3) : upTo(100_000);
    const holders = trial % 3 === 0 ? documents : upTo(documents);
    const corpus = { documents, averageLength: upTo(500) };
    const count = upTo(20);
    const term: TermStatistics = { documents: holders, count: holders * count, entropy: Math.log(holders) };
    const text = { length: count + upTo(300) - 1, maxCount: count };
    const containing = upTo(Math.min(holders, 5) + 1) - 1;
    const feedback = { containing, relevant: containing + upTo(Math.min(documents - holders, 5) + 1) - 1 };
    const weightsOf = (plugin: Model): number[] => {
      const space = plugin.fit(corpus);
      const sides: Weigh[] = [space.document(term)];
      if (space.query) sides.push(space.query(term, feedback));
      return sides.map((weigh) => weigh(count, text));
    };
    const weights = weightsOf(model);
    const where = `for ${JSON.stringify({ corpus, term, count, text, feedback })}`;
    if (!weights.every(Number.isFinite)) yield `weights must be finite: ${weights} ${where}`;
    else if (`${weights}` !== `${weightsOf(model)}`) {
      yield `weights must depend on the arguments alone: they differ ${where}`;
    } else if (`${weights}` !== `${weightsOf(twin)}`) {
      yield `its saved options must restore it: weights differ ${where}`;
    }
  }
}

/** Some pairs of vectors point apart, and some the very same way. */
function cosineFor(trial: number, random: () => number): number {
  if (trial % 5 === 0) return -random();
  return trial % 7 === 0 ? 1 : random();
}

export function* similarityLaws(similarity: Similarity, twin: Similarity): Generator<string> {
  const random = seededRandom(1);
  const sign = similarity.order === "ascending" ? -1 : 1;
  const isBelow = (a: number, b: number): boolean => !(sign * a >= sign * b - 1e-9 * Math.abs(b));
  if (![undefined, "ascending", "descending"].includes(similarity.order)) {
    yield `order must be "ascending" or "descending"`;
  }
  for (let trial = 0; trial < 10 * TRIALS; trial++) {
    const [qq, dd] = [trial % 17, trial % 13].map((turn) => turn === 0 ? 0 : 100 * random() ** 3);
    const dot = Math.sqrt(qq * dd) * cosineFor(trial, random);
    const score = similarity.score(dot, qq, dd);
    const where = `for dot ${dot}, qq ${qq}, dd ${dd}`;
    if (!Number.isFinite(score)) {
      yield `a score must be finite: ${score} ${where}`;
      continue;
    }
    if (score !== twin.score(dot, qq, dd)) yield `its saved options must restore it: scores differ ${where}`;
    if (similarity.ignoresNorms && score !== similarity.score(dot, qq, 0)) {
      yield `ignoresNorms is set, yet dd is read: ${where}`;
    }
    if (!similarity.bound) continue;
    // One document's dot product meets another's norm here, which is where a formula's poles hide.
    const maxDot = trial % 2 === 0 ? dot : dot + 50 * random();
    const minDd = maxDot < 0 || trial % 3 === 0 ? dd : dd * random();
    const bound = similarity.bound(maxDot, qq, minDd);
    if (isBelow(bound, score)) {
      yield `bound must be at least as good as any score: bound(${maxDot}, ${qq}, ${minDd}) is ${bound}, and ${score} ${where}`;
    } else if (Number.isFinite(bound) && isBelow(similarity.bound(maxDot + 10 * random(), qq, minDd), bound)) {
      yield `bound must never worsen as maxDot grows: it does after ${maxDot}, with qq ${qq} and minDd ${minDd}`;
    }
  }
}
