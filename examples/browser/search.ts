// Search that runs wholly in the page. index.html says how to build it.
import { createPipeline, type Snippet } from "@wenmai/wenmai";

const pipeline = createPipeline().add([
  { id: "library", text: "市立图书馆从下月起周末开放到晚上九点。" },
  { id: "park", text: "周末常有市民到河滨公园野餐。" },
  { id: "coffee", text: "Grind the beans just before brewing." },
]);

/** A snippet is plain text with offsets, so it goes into the page as text nodes. */
function listItem({ text, highlights }: Snippet): HTMLElement {
  const item = document.createElement("li");
  let at = 0;
  for (const { start, end } of highlights) {
    item.append(
      text.slice(at, start),
      Object.assign(document.createElement("mark"), { textContent: text.slice(start, end) }),
    );
    at = end;
  }
  item.append(text.slice(at));
  return item;
}

const input = document.querySelector("input")!;
input.oninput = () => {
  const hits = pipeline.search(input.value, { snippet: true });
  document.querySelector("ol")!.replaceChildren(...hits.map(({ snippet }) => listItem(snippet!)));
};
