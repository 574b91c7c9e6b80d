import { STANDARD_INPUT } from "../../io/errors.ts";
import { streamText } from "../../io/read/source.ts";
import { tag, type TaggedToken } from "../../segment.ts";
import type { SegmenterFlags } from "../flags.ts";
import { isVisible, printLines, segmenterRegistry } from "../line_printer.ts";
import { segmenterFrom } from "../plugins.ts";

export async function run(path = STANDARD_INPUT, flags: SegmenterFlags): Promise<void> {
  const segmenter = await segmenterFrom(flags, await segmenterRegistry(flags));
  await printLines(streamText(path, flags.encoding), {
    segmenter,
    itemsOf: (text, offset) => movedBy(offset, tag(text, segmenter)),
    show: (tokens) => tokens.filter(({ text }) => isVisible(text)).map((token) => `${token.text}/${token.tag}`),
    delimiter: " ",
    json: flags.json,
  });
}

function movedBy(offset: number, tokens: TaggedToken[]): TaggedToken[] {
  if (offset === 0) return tokens;
  return tokens.map((token) => ({ ...token, start: token.start + offset, end: token.end + offset }));
}
