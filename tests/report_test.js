import { assert, assertEquals } from "@std/assert";
import { gather } from "../cli/report/report_data.ts";
import { createPipeline, embeddings } from "../mod.ts";

const reportOf = (pipeline) => gather(pipeline, { heading: "", count: 2 }, () => {});
const TEXTS = ["NASA, rocket, orbit, launch", "nextTick, render, component, update"];

Deno.test("words with capitals have a place on the report's map", () => {
  const documents = Array.from({ length: 40 }, (_, id) => ({ id, text: TEXTS[id % 2] }));
  const words = reportOf(createPipeline().add(documents)).words.map(({ word }) => word);
  assertEquals(words.sort(), TEXTS.join(", ").split(", ").sort());
});

Deno.test("the report's map follows the documents' own vectors, where they disagree with the words", () => {
  const sideOf = (id) => Number(id) < 20 ? 0 : 1;
  const vectorOf = (id) => [1 - sideOf(id), sideOf(id), id / 200];
  const given = Array.from({ length: 40 }, (_, id) => ({ id, text: TEXTS[id % 2], vector: vectorOf(id) }));
  const pipeline = createPipeline({ model: embeddings() }).add([...given, {
    id: "bare",
    text: TEXTS[0],
    vector: null,
  }]);
  const { documents } = reportOf(pipeline);
  const placed = documents.filter(({ cluster }) => cluster >= 0);
  assertEquals([documents.length, placed.length], [41, 40]);
  for (const { id, cluster, neighbours } of placed) {
    const nearest = documents[neighbours[0][0]];
    assertEquals(Math.abs(nearest.id - id), 1);
    assertEquals(nearest.cluster, cluster);
    assert(neighbours.every(([other]) => sideOf(documents[other].id) === sideOf(id)));
  }
});
