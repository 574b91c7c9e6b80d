interface Entry {
  readonly owner: Map<unknown, Entry>;
  readonly group: object | undefined;
  readonly key: unknown;
  readonly value: unknown;
  readonly bytes: number;
  /** How many more sweeps it outlives without being used. */
  credit: number;
}

/** What an entry itself takes, beside its value. */
const ENTRY_BYTES = 160;
const MOST_CREDIT = 3;
/** A sweep frees a little more than it must, so that sweeps are few. */
const AFTER_SWEEP = 0.95;

/** A number of bytes that several caches share. Whatever has gone unused the longest makes room first. */
export class Budget {
  readonly #limit: number;
  readonly #queue = new Set<Entry>();
  #used = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** The newest entry always stays, so one that is larger than the budget is still not made twice in a row. */
  admit(entry: Entry): void {
    this.#used += entry.bytes;
    if (this.#used > this.#limit) this.#sweep();
    this.#queue.add(entry);
  }

  evict(entry: Entry): void {
    entry.owner.delete(entry.key);
    this.#queue.delete(entry);
    this.#used -= entry.bytes;
  }

  /** Empties all the caches that were made with `group`. */
  evictGroup(group: object): void {
    for (const entry of this.#queue) {
      if (entry.group === group) this.evict(entry);
    }
  }

  #sweep(): void {
    for (const entry of this.#queue) {
      if (this.#used <= AFTER_SWEEP * this.#limit) return;
      if (entry.credit === 0) {
        this.evict(entry);
        continue;
      }
      entry.credit--;
      this.#queue.delete(entry);
      this.#queue.add(entry);
    }
  }
}

/** Values that can be made again, kept as far as a budget allows. */
export class Cache<Key, Value> {
  readonly #budget: Budget;
  readonly #group: object | undefined;
  readonly #entries = new Map<unknown, Entry>();

  constructor(budget: Budget, group?: object) {
    this.#budget = budget;
    this.#group = group;
  }

  get(key: Key): Value | undefined {
    const entry = this.#entries.get(key);
    if (entry === undefined) return undefined;
    if (entry.credit < MOST_CREDIT) entry.credit++;
    return entry.value as Value;
  }

  /** The same, without counting as a use. */
  peek(key: Key): Value | undefined {
    return this.#entries.get(key)?.value as Value | undefined;
  }

  /** Keeps a value that `get` did not find, and returns it. */
  keep(key: Key, value: Value, bytes: number): Value {
    const entry = { owner: this.#entries, group: this.#group, key, value, bytes: bytes + ENTRY_BYTES, credit: 0 };
    this.#budget.admit(entry);
    this.#entries.set(key, entry);
    return value;
  }

  clear(): void {
    for (const entry of this.#entries.values()) this.#budget.evict(entry);
  }
}

/** About what a list of strings takes in memory. */
export function bytesOfStrings(strings: readonly string[]): number {
  let bytes = 0;
  for (const { length } of strings) bytes += 32 + 2 * length;
  return bytes;
}
