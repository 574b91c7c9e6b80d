// Retrieval for a language model: from a folder of files to a prompt that cites its passages.
// deno run --allow-read --allow-env examples/rag.ts [folder] [question]
import { createPipeline, embeddings, type Passage, passages } from "@wenmai/wenmai";
import { readDocuments } from "@wenmai/wenmai/read";

const [folder = "examples/manuals", question = "泡绿茶的水温是多少？"] = Deno.args;

/**
 * YOUR EMBEDDING MODEL GOES HERE: one vector for each text, all of one length.
 * This stand-in only counts characters, and knows nothing of meaning.
 */
function embed(texts: string[]): Promise<Float32Array[]> {
  return Promise.resolve(texts.map((text) => {
    const vector = new Float32Array(256);
    for (const character of text) vector[character.codePointAt(0)! % vector.length]++;
    return vector;
  }));
}

/** A passage says more to a model with its headings before it. */
function inContext({ headings, text }: Passage): string {
  return [...headings, text].join("\n");
}

const pipeline = createPipeline({ model: embeddings() });
for await (const document of readDocuments(folder)) {
  const parts = passages(document, { length: 300, overlap: 50 });
  const vectors = await embed(parts.map(inContext));
  pipeline.add(parts.map((part, i) => ({ ...part, vector: vectors[i] })));
}

// With both words and a vector, the search blends the two rankings.
const [vector] = await embed([question]);
const cited = pipeline.search(question, { vector, limit: 3 }).map(({ id }, i) => {
  const { source, headings, text } = pipeline.get(id) as Passage;
  return `[${i + 1}] ${[source, ...headings].join(" › ")}\n${text}`;
});
console.log(`Answer from these passages, and cite them by number.\n\n${cited.join("\n\n")}\n\nQuestion: ${question}`);
