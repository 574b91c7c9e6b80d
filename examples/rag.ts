// Retrieval for a language model: split documents into passages, search them, and build a prompt that cites them.
import { createPipeline, fuse, type Hit } from "@wenmai/wenmai";

const manuals = {
  tea: "绿茶的茶叶细嫩，水温八十度左右最合适。\n\n红茶是全发酵茶，可以用沸水冲泡。\n\n茶叶要密封避光保存。",
  kettle: "水壶可以把水温设在四十到一百度之间。\n\n每月用柠檬酸除一次水垢。",
};
const pipeline = createPipeline();
for (const [source, text] of Object.entries(manuals)) {
  pipeline.add(text.split("\n\n").map((passage, i) => ({ id: `${source}#${i + 1}`, text: passage, source })));
}

/** `semantic` is the ranking of the same passages by your embedding model, if you have one. */
function promptFor(question: string, semantic: Hit[] = []): string {
  const best = fuse([pipeline.search(question, { limit: 20 }), semantic], { limit: 2 });
  const passages = best.map(({ id }) => `[${id}] ${pipeline.get(id)!.text}`);
  return `Answer from these passages, and cite them.\n\n${passages.join("\n")}\n\nQuestion: ${question}`;
}

console.log(promptFor("泡绿茶的水温是多少？"));
