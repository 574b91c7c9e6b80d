// Tells the hyphen of "well-known" from that of "infor-mation", by how the rest of the file spells the word.

/** Takes a line that ends in a hyphen, and the next. Gives the first with or without that hyphen. */
export type Mender = (line: string, next: string) => string;

const WORD = /[\p{Script=Latin}\d]+(?:[-\u2010][\p{Script=Latin}\d]+)*/gu;
/** Beginnings and endings that nearly always keep their hyphen. */
const COMPOUND = /^(?:well|self|non|half|cross|full|long|short|high|low|open|real|third)-|-(?:based|known|specific)$/;

function wordsOf(text: string): string[] {
  return text.toLowerCase().replaceAll("\u2010", "-").match(WORD) ?? [];
}

export function hyphenMender(lines: readonly string[]): Mender {
  const endsInHyphen = (line = ""): boolean => /[-\u2010\u00ad]$/.test(line);
  const wholeWords = lines.flatMap((line, i) => {
    const start = endsInHyphen(lines[i - 1]) ? 1 : 0;
    return wordsOf(line).slice(start, endsInHyphen(line) ? -1 : undefined);
  });
  const known = new Set(wholeWords);

  function isPartOfWord(head: string, tail: string, next: string): boolean {
    if (known.has(`${head}-${tail}`)) return true;
    if (known.has(head + tail)) return false;
    if (head.length < 2 || !/^\p{Ll}/u.test(next) || /[-\d]/.test(head + tail)) return true;
    return COMPOUND.test(`${head}-${tail}`) || (head.length > 2 && known.has(head) && known.has(tail));
  }
  return (line, next) => {
    const head = wordsOf(line).at(-1) ?? "";
    const tail = wordsOf(next)[0] ?? "";
    return isPartOfWord(head, tail, next) ? line : line.slice(0, -1);
  };
}
