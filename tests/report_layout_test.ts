import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { Corpus } from "../engine/corpus.ts";
import { seededRandom } from "../internal/random.ts";
import { placesOf } from "../io/report/layout.ts";
import { createPipeline, embeddings } from "../mod.ts";
import { pipelineOf, randomTexts, reviews, VERBATIM } from "./support/helpers.ts";

function mapOf(pipeline, seed = 1) {
  const documents = Corpus.of(pipeline).documents();
  const places = placesOf(pipeline, documents, {}, seed);
  return documents.map((_, row) => [places[2 * row], places[2 * row + 1]]);
}

function mapOfVectors(vectors) {
  const documents = vectors.map((vector, id) => ({ id, text: "the same words", vector }));
  return mapOf(createPipeline({ model: embeddings() }).add(documents));
}

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** For every tenth dot: its row, and that of the dot nearest to it. */
function nearestPairs(dots) {
  return [...dots.keys()].filter((row) => row % 10 === Math.floor(row / 10) % 10).map((row) => {
    const distances = dots.map((dot, other) => other === row ? Infinity : distance(dot, dots[row]));
    return [row, distances.indexOf(Math.min(...distances))];
  });
}

/** Morisita's index over a grid: 1 for dots that are strewn evenly over the square, and far more for islands. */
function clumping(dots) {
  const cells = Map.groupBy(dots, (dot) => dot.map((value) => Math.floor(19.99 * value)).join());
  const pairs = [...cells.values()].reduce((sum, { length }) => sum + length * (length - 1), 0);
  return 400 * pairs / (dots.length * (dots.length - 1));
}

Deno.test("layout: documents lie by those of their subject, in islands", () => {
  const documents = reviews(600);
  const dots = mapOf(createPipeline().add(documents));
  assert(mean(nearestPairs(dots).map(([a, b]) => Number(documents[a].label === documents[b].label))) > 0.9);
  assert(clumping(dots) > 4);
});

Deno.test("layout: random words make one cloud", () => {
  const random = seededRandom(2);
  const evenText = () => Array.from({ length: 8 }, () => `w${Math.floor(500 * random())}`).join(" ");
  for (const texts of [Array.from({ length: 1000 }, evenText), randomTexts(2, 1000, 2000, 100)]) {
    const index = clumping(mapOf(pipelineOf(texts, VERBATIM)).filter(([x]) => x >= 0));
    assert(index < 2, `${index}`);
  }
});

Deno.test("layout: it follows documents' own vectors, in a corpus too large to lay out all at once", () => {
  const angles = Array.from({ length: 5000 }, (_, i) => 3 * i / 5000);
  const dots = mapOfVectors(angles.map((angle) => [Math.cos(angle), Math.sin(angle), 0.2]));
  assert(dots.flat().every((value) => value >= 0 && value <= 1));
  // By chance, two of these angles differ by 1.
  assert(mean(nearestPairs(dots).map(([a, b]) => Math.abs(angles[a] - angles[b]))) < 0.1);
});

Deno.test("layout: equal documents have places of their own", () => {
  const dots = mapOfVectors(Array.from({ length: 3500 }, (_, i) => i % 2 === 0 ? [1, 0] : [0, 1]));
  assertEquals(new Set(dots.map(String)).size, dots.length);
});

Deno.test("layout: a few far documents leave the rest most of the map", () => {
  const random = seededRandom(4);
  const bulk = Array.from({ length: 400 }, () => [5, random(), random(), random(), random()]);
  const dots = mapOfVectors([...bulk, ...Array(25).fill([-5, 0, 0, 0, 0])]).slice(0, bulk.length);
  assert(Math.max(...dots.map((dot) => distance(dot, dots[0]))) > 0.4);
});

Deno.test("layout: the seed decides it", () => {
  const pipeline = createPipeline().add(reviews(60));
  assertEquals(mapOf(pipeline, 3), mapOf(pipeline, 3));
  assertNotEquals(mapOf(pipeline, 3), mapOf(pipeline, 4));
});

Deno.test("layout: tiny corpora have places, but a document without words has none", () => {
  for (const size of [1, 2, 3, 5]) {
    const dots = mapOfVectors(Array.from({ length: size }, (_, i) => [1, i % 2]));
    assert(dots.flat().every((value) => value >= 0 && value <= 1));
    assertEquals(new Set(dots.map(String)).size, size);
  }
  const dots = mapOf(pipelineOf(["green tea", "green tea leaves", "!!!", "tea leaves"]));
  assertEquals(dots.map(([x]) => Number.isNaN(x)), [false, false, true, false]);
});
