// The textbook formulas on plain word lists, with no index and none of the product's code.

export const SIMILARITIES = {
  "inner-product": (dot) => dot,
  "cosine": (dot, x, y) => x * y ? dot / Math.sqrt(x * y) : 0,
  "dice": (dot, x, y) => x + y ? 2 * dot / (x + y) : 0,
  "jaccard": (dot, x, y) => x + y - dot ? dot / (x + y - dot) : 0,
  "overlap": (dot, x, y) => Math.min(x, y) ? dot / Math.min(x, y) : 0,
  "euclidean": (dot, x, y) => Math.sqrt(Math.max(0, x + y - 2 * dot)),
};

export const MODELS = [
  { name: "boolean" },
  { name: "probabilistic" },
  { name: "bm25" },
  { name: "bm25", options: { idf: "robertson", k1: 2, b: 0.3, k2: 1 } },
  { name: "vsm" },
  { name: "vsm", options: { tf: "raw", idf: "plain" } },
  { name: "vsm", options: { tf: "relative", idf: "unit" } },
  { name: "vsm", options: { tf: "augmented", idf: "entropy" } },
  { name: "vsm", options: { tf: "log", idf: "none" } },
];

const sum = (values) => values.reduce((a, b) => a + b, 0);

export function oracle(texts, { name, options = {} }) {
  const corpus = texts.map((text) => text.split(" "));
  const N = corpus.length;
  const average = sum(corpus.map((words) => words.length)) / N;
  const countIn = (words, word) => words.filter((other) => other === word).length;
  const counts = new Map(
    [...new Set(corpus.flat())].map((word) => [word, corpus.map((words) => countIn(words, word)).filter(Boolean)]),
  );
  const { k1 = 1.2, b = 0.75, k2 = 100, tf = "log", idf } = options;

  function weight(word, words, isQuery) {
    const all = counts.get(word);
    const n = all.length;
    const count = countIn(words, word);
    const odds = (N - n + 0.5) / (n + 0.5);
    const root = Math.sqrt(Math.log(1 + odds));
    if (name === "boolean") return 1;
    if (name === "probabilistic") return isQuery ? Math.log(odds) / root : root;
    if (name === "bm25" && isQuery) {
      return (k2 + 1) * count / (k2 + count) * Math.log(idf === "robertson" ? odds : 1 + odds) / root;
    }
    if (name === "bm25") return root * (k1 + 1) * count / (k1 * (1 - b + b * words.length / average) + count);
    const most = Math.max(...words.map((other) => countIn(words, other)));
    const total = sum(all);
    const local = {
      raw: count,
      log: 1 + Math.log(count),
      relative: count / words.length,
      augmented: 0.5 + 0.5 * count / most,
    };
    const entropy = 1 + sum(all.map((c) => c / total * Math.log(c / total))) / Math.log(N);
    const global = {
      none: 1,
      plain: Math.log(N / n),
      unit: Math.log(N / n) / Math.log(N),
      smooth: Math.log(1 + N / n),
      entropy,
    };
    return local[tf] * global[idf ?? "smooth"];
  }
  const vectorOf = (words, isQuery) =>
    new Map([...new Set(words)].filter((w) => counts.has(w)).map((w) => [w, weight(w, words, isQuery)]));
  const dot = (x, y) => sum([...x].map(([word, value]) => value * (y.get(word) ?? 0)));
  const documents = corpus.map((words) => vectorOf(words, false));

  /** The score of every document that shares a word with `text`, by id. */
  return (text, similarity, isQuery) => {
    const query = vectorOf(text.split(" "), isQuery);
    const score = SIMILARITIES[similarity];
    return new Map(
      documents.flatMap((d, i) =>
        [...query.keys()].some((word) => d.has(word))
          ? [[String(i + 1), score(dot(query, d), dot(query, query), dot(d, d))]]
          : []
      ),
    );
  };
}
