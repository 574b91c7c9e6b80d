// Cut, index, search, save and load. It needs no permission: deno run examples/quick_start.ts
import { createPipeline, cut, loadPipeline } from "@wenmai/wenmai";

console.log(cut("市立图书馆从下月起周末开放").join(" / "));

const pipeline = createPipeline().add([
  { id: "library", title: "图书馆延长开放时间", text: "市立图书馆从下月起周末开放到晚上九点。" },
  { id: "park", title: "河滨公园改造完成", text: "周末常有市民带着孩子来野餐。" },
  { id: "coffee", title: "Brewing coffee", text: "Grind the beans just before brewing." },
]);

const loaded = loadPipeline(pipeline.save());
for (const query of ["圖書館週末開放嗎", "how to brew"]) {
  console.log(`\n${query}`);
  for (const { id, score, snippet } of loaded.search(query, { snippet: true })) {
    console.log(`  ${score.toFixed(2)} ${id}: ${snippet!.text}`);
  }
}
