import type { Span } from "../../../engine/search/highlights.ts";
import { element } from "../../element.ts";

/** A text with some stretches marked. They are in order, and do not overlap. */
export function marked(text: string, spans: readonly Span[]): DocumentFragment {
  const fragment = document.createDocumentFragment();
  let done = 0;
  for (const { start, end } of spans) {
    fragment.append(text.slice(done, start), element("mark", {}, text.slice(start, end)));
    done = end;
  }
  fragment.append(text.slice(done));
  return fragment;
}
