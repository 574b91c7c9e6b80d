// A reading is what is known of a word by itself: its usual tag, and the neighbours that call for another. The word
// list names each word's reading, as a tag or as a tag and its use: `n`, `n/title`.

/** What a word is to its neighbours, as bits. */
const NOUN = 1 << 0;
const PERSON = 1 << 1;
const PLACE = 1 << 2;
const TIME = 1 << 3;
const POSITION = 1 << 4;
const VERB = 1 << 5;
const VERBAL_NOUN = 1 << 6;
const MODAL = 1 << 7;
const BE = 1 << 8;
const LIGHT_VERB = 1 << 9;
const ADJECTIVE = 1 << 10;
const ADVERB = 1 << 11;
const DEGREE = 1 << 12;
const PRONOUN = 1 << 13;
const THIS = 1 << 14;
const NUMBER = 1 << 15;
const MEASURE = 1 << 16;
const PREPOSITION = 1 << 17;
const CONJUNCTION = 1 << 18;
const OF = 1 << 19;
const MANNER = 1 << 20;
const ASPECT = 1 << 21;
const BREAK = 1 << 22;
const OTHER = 1 << 23;
export const TITLE = 1 << 24;

const ANY = -1;
const THING = NOUN | PERSON | PLACE | TITLE;
const PREDICATE = VERB | VERBAL_NOUN | MODAL | BE | LIGHT_VERB;
const BEFORE_VERB = ADVERB | DEGREE | MODAL | MANNER;
const BEFORE_NOUN = OF | MEASURE | THIS | NUMBER | LIGHT_VERB;

/** A word takes `tag` if the word before it is of a kind in `before`, and the word after it of one in `after`. */
type Rule = readonly [before: number, tag: string, after: number];

/** The kind of each reading that has one of its own. Any other goes by its tag, or by its tag's first letter. */
const KINDS: Record<string, number> = {
  ...{ n: NOUN, nr: PERSON, ns: PLACE, nt: PLACE, j: NOUN, eng: NOUN, t: TIME, f: POSITION, s: POSITION },
  ...{ v: VERB, vn: VERBAL_NOUN, a: ADJECTIVE, b: ADJECTIVE, z: ADJECTIVE, ad: ADVERB, d: ADVERB },
  ...{ r: PRONOUN, m: NUMBER, q: MEASURE, p: PREPOSITION, c: CONJUNCTION, x: BREAK, y: BREAK },
  ...{ uj: OF, uv: MANNER, ul: ASPECT, uz: ASPECT, ug: ASPECT },
  ...{ "n/title": TITLE, "r/this": THIS, "r/measure": THIS, "d/degree": DEGREE },
  ...{ "v/modal": MODAL, "v/meeting": MODAL, "v/be": BE, "v/light": LIGHT_VERB },
};

/** A new word that begins with a family name is a name beside a title: 记者肖炼, 肖炼同志. */
const BESIDE_TITLE: readonly Rule[] = [[TITLE, "nr", ANY], [ANY, "nr", TITLE]];

/** The rules of each reading. The first that fits decides. */
const RULES: Record<string, readonly Rule[]> = {
  // 他的到来。
  "v": [[OF, "vn", BREAK | CONJUNCTION | BE]],
  // 不断发展, 发展了, 在北京工作
  "vn": [[BEFORE_VERB | PRONOUN | PERSON, "v", ANY], [ANY, "v", ASPECT | PRONOUN | PLACE], [PLACE, "v", BREAK]],
  // 认真学习
  "a": [[~(DEGREE | OF | MEASURE), "ad", VERB | LIGHT_VERB], [BEFORE_VERB & ~DEGREE, "ad", VERBAL_NOUN]],
  // 报告了
  "n/verb": [[BEFORE_VERB, "v", ANY], [ANY, "v", ASPECT], [PRONOUN | PERSON, "v", ~(OF | BREAK)]],
  // 他的要求
  "v/noun": [[BEFORE_NOUN | ADJECTIVE, "n", ~ASPECT], [NOUN | VERB, "n", BREAK | POSITION]],
  "n/name": BESIDE_TITLE,
  "v/name": BESIDE_TITLE,
  "a/name": BESIDE_TITLE,
  // 三家, 这部
  "n/measure": [[NUMBER | THIS, "q", ANY]],
  "f/measure": [[NUMBER, "q", ANY]],
  "v/measure": [[NUMBER | THIS, "q", ANY]],
  "r/measure": [[NUMBER | THIS, "q", ANY]],
  "p/measure": [[NUMBER, "q", ANY]],
  // 上了, 不下, 走上
  "f/go": [[BEFORE_VERB, "v", ANY], [ANY, "v", ASPECT], [VERB, "v", THING | NUMBER | ADJECTIVE]],
  // 三十多, 多个
  "a/more": [[NUMBER | MEASURE, "m", ANY], [~DEGREE, "m", MEASURE], [~DEGREE, "ad", VERB]],
  // 在会上
  "v/meeting": [[BEFORE_NOUN, "n", ANY], [ANY, "n", POSITION | OF]],
  // 我和他 (c), 不和他 (p)
  "c/and": [[BEFORE_VERB | BREAK, "p", THING | PRONOUN]],
  "p/with": [[NOUN | VERBAL_NOUN | ADJECTIVE, "c", NOUN | VERBAL_NOUN | ADJECTIVE | VERB]],
  // 给了, 好用
  "p/verb": [[ANY, "v", ASPECT | BREAK | OF], [VERB, "v", ANY]],
  // 改为, 产量为十吨
  "p/be": [[VERB, "v", ANY], [NOUN | VERBAL_NOUN | ADVERB, "v", NUMBER], [NOUN | VERBAL_NOUN | PLACE, "v", NOUN]],
  // 到去年
  "v/to": [[~PREDICATE, "p", TIME]],
  // 将门打开
  "d/object": [[ANY, "p", THING | PRONOUN | THIS | NUMBER]],
  // 没钱
  "d/lack": [[ANY, "v", THING | ASPECT | PRONOUN]],
  // 过了, 不过河
  "ug/aspect": [[~PREDICATE, "v", ANY]],
  // 这块地
  "uv/earth": [[BEFORE_NOUN | PREPOSITION | BREAK, "n", ANY], [ANY, "n", BREAK | OF | POSITION]],
  // 还得去
  "ud/must": [[~(PREDICATE | ADJECTIVE), "v", ANY]],
};

/** What is known of a word before its neighbours are seen. */
export interface Reading {
  readonly tag: string;
  /** What it is to its neighbours: one bit. */
  readonly kind: number;
  readonly exceptions: readonly Exception[];
  /** Every kind that some exception wants after the word. Most words can be settled by this alone. */
  readonly decidingKinds: number;
}

/** The neighbours that give a word another reading. */
interface Exception {
  readonly before: number;
  readonly after: number;
  readonly reading: Reading;
}

/** The reading of this name in the word list. */
export function readingNamed(name: string): Reading {
  const [tag] = name.split("/");
  const exceptions = (RULES[name] ?? []).map(([before, other, after]) => ({ before, after, reading: fixed(other) }));
  const decidingKinds = exceptions.reduce((kinds, { after }) => kinds | after, 0);
  return { tag, kind: KINDS[name] ?? kindOf(tag), exceptions, decidingKinds };
}

/** A reading that keeps its tag wherever it stands. The tag may be any that a user gave. */
export function fixed(tag: string): Reading {
  return { tag, kind: kindOf(tag), exceptions: [], decidingKinds: 0 };
}

function kindOf(tag: string): number {
  const known = [tag, tag[0]].find((name) => Object.hasOwn(KINDS, name));
  return known === undefined ? OTHER : KINDS[known];
}

/** The reading that a word takes between these neighbours. */
export function inContext(before: Reading, reading: Reading, after: Reading): Reading {
  if ((reading.decidingKinds & after.kind) === 0) return reading;
  const { exceptions } = reading;
  for (let i = 0; i < exceptions.length; i++) {
    const exception = exceptions[i];
    const fitsBefore = (exception.before & before.kind) !== 0;
    const fitsAfter = (exception.after & after.kind) !== 0;
    if (fitsBefore && fitsAfter) return exception.reading;
  }
  return reading;
}
