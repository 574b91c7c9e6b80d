import { textCleaner } from "../../mining/narrow.ts";
import { DENIAL_FORMS } from "../../mining/study/negation_words.ts";
import { type MiningOptions, STOP_WORDS, tag, tokenize } from "../../mod.ts";
import { fold } from "../../text/fold.ts";
import type { MiningFlags } from "../mining/flags.ts";
import { mine } from "../mining/mine.ts";
import type { Source } from "../mining/way_in.ts";
import { preview } from "../preview.ts";
import { print } from "../terminal.ts";

type CutFlags = MiningFlags & { tags?: boolean; stop: boolean };

interface Word {
  readonly text: string;
  readonly tag?: string;
}

export function run(inputs: string[], flags: CutFlags): Promise<void> {
  return mine(inputs, flags, (source) => {
    const cutDocument = cutter(source, flags);
    const found = source.ids().map((id) => ({ id, words: cutDocument(id) }));
    const lines = new Map(found.map(({ id, words }) => [id, words.join(" ")]));
    return {
      json: found,
      table: () => ({ columns: ["id", "cut_text"], rows: [...lines] }),
      print: () => print([...lines.values()].join("\n")),
      columns: () => ({ cut_text: (id) => lines.get(id) }),
    };
  });
}

function cutter({ pipeline, options }: Source, flags: CutFlags): (id: string) => string[] {
  if (!pipeline.configuration.fields.some(({ stored }) => stored)) {
    throw new TypeError("Cannot cut the text: this index does not store it");
  }
  // The user's stop words go first, since one may be cut into several words.
  const { ignore, synonyms, stopWords } = options;
  const clean = textCleaner(pipeline, { ignore, synonyms, stopWords });
  const wordsOf: (text: string, segmenter: Source["pipeline"]["segmenter"]) => Word[] = flags.tags || options.tags
    ? tag
    : tokenize;
  const isKept = chooser(options, !flags.stop || stopWords !== undefined);
  const show = (word: Word): string => flags.tags ? `${word.text}/${word.tag}` : word.text;
  return (id) => wordsOf(clean(preview(pipeline, id, Infinity)), pipeline.segmenter).filter(isKept).map(show);
}

function chooser(
  { stopWords = [], minLength = 1, tags }: MiningOptions,
  dropsStopWords: boolean,
): (word: Word) => boolean {
  const stopped = new Set([...STOP_WORDS, ...stopWords].map((word) => fold(word)));
  const denials = new Set(DENIAL_FORMS.map(([form]) => form));
  return ({ text, tag }) => {
    const folded = fold(text);
    // Without its denial, a word would say the opposite.
    if (denials.has(folded.replace("’", "'"))) return true;
    if (text.trim() === "" || (minLength > 1 && [...text].length < minLength)) return false;
    if (tags !== undefined && !tags.some((wanted) => tag!.startsWith(wanted))) return false;
    return !dropsStopWords || (/\p{L}/u.test(text) && !stopped.has(folded));
  };
}
