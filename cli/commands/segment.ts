import { STANDARD_INPUT } from "../../io/errors.ts";
import { streamText } from "../../io/read/source.ts";
import { cut } from "../../segment.ts";
import type { SegmentFlags } from "../flags.ts";
import { isVisible, printLines, segmenterRegistry } from "../line_printer.ts";
import { segmenterFrom } from "../plugins.ts";

export async function run(path = STANDARD_INPUT, flags: SegmentFlags): Promise<void> {
  const registry = await segmenterRegistry(flags);
  if (flags.explain || flags.compare || flags.gold) {
    const { study } = await import("./segment_study.ts");
    return await study(path, flags, registry);
  }
  const segmenter = await segmenterFrom(flags, registry);
  const { delimiter, json } = flags;
  await printLines(streamText(path, flags.encoding), {
    segmenter,
    itemsOf: (text) => cut(text, segmenter),
    // Between spaces, white space would be no word that anyone could see.
    show: (words) => delimiter === " " ? words.filter(isVisible) : words,
    delimiter,
    json,
  });
}
