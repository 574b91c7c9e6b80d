// Search finds a URL or an e-mail address by its parts, so the index holds them as words. They say nothing of a subject.
import { SUB_WORD, type TermKey, textOf, WORD } from "../text/term.ts";
import type { Corpus, Holders, Term } from "../engine/corpus.ts";

const PATH = String.raw`[\w\-.~:/?#[\]@!$&'()*+,;=%]*`;
const URL = String.raw`(?:\b[a-z][a-z0-9+]{1,15}://|\bhttps?:(?=\w)|\bwww\.)${PATH}`;
const EMAIL = String.raw`(?<![\w.+\-])[\w.+\-]{1,64}@[a-z0-9\-]{1,63}(?:\.[a-z0-9\-]{1,63}){1,8}`;
/** Of a bare `booking.com` the name is kept, since people use it as a word. */
const DOMAIN_ENDING = String.raw`(?<=[a-z0-9])\.(?:com|org|edu|gov|cn)\b(?:/${PATH})?`;
const ADDRESS = new RegExp(`${URL}|${EMAIL}|${DOMAIN_ENDING}`, "gi");
const SHORTEST_ADDRESS = "t.cn".length;

/** What is left of a count after others are taken from it, when it should be 0. */
const ROUNDING = 1e-9;

export function hasAddress(text: string): boolean {
  return /[.:]/.test(text) && text.search(ADDRESS) >= 0;
}

/** How often each word occurs inside the addresses of a text. */
export function wordsInAddresses(corpus: Corpus, text: string): ReadonlyMap<TermKey, number> {
  return corpus.wordsOf(text.match(ADDRESS)?.join(" ") ?? "").counts;
}

/** For each word, how often the addresses of each document hold it, with the weights of their fields. */
type AddressCounts = Map<TermKey, Map<number, number>>;

/** The index has each address as a term. Only the documents of those terms need a look. */
function addressTerms(corpus: Corpus): Term[] {
  const found = [];
  for (const kind of [SUB_WORD, WORD]) {
    for (const term of corpus.terms(kind)) {
      if (term.key.length > SHORTEST_ADDRESS && hasAddress(textOf(term.key))) found.push(term);
    }
  }
  return found;
}

function addCount(total: AddressCounts, word: TermKey, document: number, count: number): void {
  if (!total.has(word)) total.set(word, new Map());
  const byDocument = total.get(word)!;
  byDocument.set(document, (byDocument.get(document) ?? 0) + count);
}

function countFromTexts(corpus: Corpus): AddressCounts {
  const holding = new Set<number>();
  for (const address of corpus.derived(addressTerms)) {
    const { size, documents } = corpus.holders(address);
    for (let i = 0; i < size; i++) holding.add(documents[i]);
  }
  const total: AddressCounts = new Map();
  for (const document of holding) {
    const texts = corpus.textsOf(document);
    for (const { field, weight } of corpus.fields) {
      for (const [key, count] of wordsInAddresses(corpus, texts[field])) {
        addCount(total, key, document, weight * count);
      }
    }
  }
  return total;
}

/** It misses the pieces that the segmenter cut from an address, as it cuts the path from `t.cn/path`. */
function countFromIndex(corpus: Corpus, field?: number): AddressCounts {
  const total: AddressCounts = new Map();
  for (const address of corpus.derived(addressTerms)) {
    const words = wordsInAddresses(corpus, textOf(address.key));
    const { size, documents, counts } = corpus.holders(address, field);
    for (const [word, times] of words) {
      for (let i = 0; i < size; i++) addCount(total, word, documents[i], times * counts[i]);
    }
  }
  return total;
}

function countInAddresses(corpus: Corpus): AddressCounts {
  return corpus.storesText ? countFromTexts(corpus) : countFromIndex(corpus);
}

/** A function like `corpus.holders`, which leaves out the occurrences inside addresses. */
export function holdersOutsideAddresses(corpus: Corpus, field?: number): (word: Term) => Holders {
  const inside = field === undefined ? corpus.derived(countInAddresses) : countFromIndex(corpus, field);
  return (word) => {
    const all = corpus.holders(word, field);
    return inside.has(word.key) ? subtract(all, inside.get(word.key)!) : all;
  };
}

function subtract(all: Holders, inside: ReadonlyMap<number, number>): Holders {
  const documents = new Int32Array(all.size);
  const counts = new Float64Array(all.size);
  let size = 0;
  for (let i = 0; i < all.size; i++) {
    documents[size] = all.documents[i];
    counts[size] = all.counts[i] - (inside.get(all.documents[i]) ?? 0);
    if (counts[size] > ROUNDING) size++;
  }
  return { size, documents, counts };
}

/** Whether most of the documents that have a word have it only inside addresses. */
export function isMostlyInAddresses(corpus: Corpus, word: TermKey): boolean {
  const inside = corpus.derived(countInAddresses).get(word);
  if (inside === undefined) return false;
  const all = corpus.holders(word);
  return 2 * subtract(all, inside).size < all.size;
}
