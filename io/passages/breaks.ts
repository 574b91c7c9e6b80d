// How good each place in a text is for a passage to end.

/** From worst to best. A line that ends no sentence may only have been wrapped, so it ranks below one that does. */
export const BREAK = {
  none: 0,
  abbreviation: 1,
  space: 2,
  clause: 3,
  line: 4,
  sentence: 5,
  lastSentence: 6,
  paragraph: 7,
};

const CLAUSE_END = /[，、；：][”’）」』】》]*|[,;:](?=\s|\p{Ideographic})/gu;
/** Stops with the quotes and brackets that close after them. Other straight quotes and line ends are for counting. */
const STOPS = /([。！？｡．…!?.]+)[”’"'）)」』】》\]]*|["\n]/g;
const ABBREVIATION =
  /(?:^|[^\p{Script=Latin}\d'’])(?:[A-Z]|[a-z]\.[a-z]|Ph\.D|Mrs?|Ms|Dr|Prof|St|Jr|Sr|[Ff]igs?|Eq|Vol|vs|cf|pp?|al|approx)$/u;
/** These end a sentence as often as not, so what follows decides. */
const LAST_ABBREVIATION = /\b(?:etc|Inc|Ltd|Co|Corp|No|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)$/;
/** The number that opens an item, a section or a caption: `2.`, `4.6.1.`, `表 6.12.` */
const LIST_NUMBER = /\n[ \t]*(?:(?:[表图圖]|Table|Figure)[ \u00a0]?)?\d{1,3}(?:\.\d{1,3})*$/;
/** How far around a stop is read. */
const CONTEXT = 12;

/** For each offset, the rank of ending there. White space belongs to neither side, and its start has the rank. */
export function breaksOf(text: string): Uint8Array {
  const ranks = new Uint8Array(text.length + 1);
  for (const { 0: mark, index } of text.matchAll(CLAUSE_END)) ranks[index + mark.length] = BREAK.clause;
  markSentences(text, ranks);
  for (const { 0: gap, index } of text.matchAll(/\s+/g)) ranks[index] = rankOfGap(gap, ranks[index]);
  return ranks;
}

function rankOfGap(gap: string, rank: number): number {
  const lineEnds = gap.match(/\r\n?|\n/g)?.length ?? 0;
  if (lineEnds > 1) return BREAK.paragraph;
  if (lineEnds === 1) return rank === BREAK.sentence ? BREAK.lastSentence : BREAK.line;
  return rank || BREAK.space;
}

function markSentences(text: string, ranks: Uint8Array): void {
  let isQuoting = false;
  for (const { 0: marks, 1: stops, index } of text.matchAll(STOPS)) {
    if (marks.split('"').length % 2 === 0) isQuoting = !isQuoting;
    if (marks === "\n") isQuoting = false;
    if (stops === undefined) continue;
    // Chinese leaves no space after a stop, so a straight quote there may open the next sentence.
    const opensQuote = isQuoting && marks.endsWith('"') && /\S/.test(text.charAt(index + marks.length));
    const end = index + marks.length - (opensQuote ? 1 : 0);
    const before = index < CONTEXT ? `\n${text.slice(0, index)}` : text.slice(index - CONTEXT, index);
    ranks[end] = rankOfStop(before, stops, text.slice(end, end + CONTEXT));
  }
}

function rankOfStop(before: string, stops: string, after: string): number {
  if (/^[，、；：,;:]/.test(after)) return BREAK.none;
  if (/[。！？｡]/.test(stops)) return BREAK.sentence;
  if (stops === "." || stops === "．") {
    const goesOn = LAST_ABBREVIATION.test(before) && /^\s*[a-z\d(]/.test(after);
    const isShortened = goesOn || ABBREVIATION.test(before) || LIST_NUMBER.test(before);
    if (isShortened) return /^\s/.test(after) ? BREAK.abbreviation : BREAK.none;
  }
  return /^(?:\s|\p{Ideographic})/u.test(after) ? BREAK.sentence : BREAK.none;
}
