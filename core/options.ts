/** What one option accepts. */
export interface Rule {
  /** Completes "must be …". */
  readonly expected: string;
  accepts(value: unknown): boolean;
}

export function rule(expected: string, accepts: (value: unknown) => boolean): Rule {
  return { expected, accepts };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function range(min: number, max: number): string {
  return max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
}

export function numberIn(min: number, max = Infinity): Rule {
  return rule(`a number ${range(min, max)}`, (x) => Number.isFinite(x) && Number(x) >= min && Number(x) <= max);
}

export function integerIn(min: number, max = Infinity): Rule {
  return rule(`a whole number ${range(min, max)}`, (x) => Number.isInteger(x) && Number(x) >= min && Number(x) <= max);
}

export function oneOf(...choices: readonly unknown[]): Rule {
  return rule(`one of ${choices.map(show).join(", ")}`, (x) => choices.includes(x));
}

export function listOf(item: Rule): Rule {
  return rule(`an array, each item ${item.expected}`, (x) => Array.isArray(x) && x.every(item.accepts));
}

export function either(...rules: readonly Rule[]): Rule {
  return rule(rules.map((each) => each.expected).join(", or "), (x) => rules.some((each) => each.accepts(x)));
}

export const BOOLEAN: Rule = rule("true or false", (x) => typeof x === "boolean");
export const STRING: Rule = rule("a string", (x) => typeof x === "string");
export const OBJECT: Rule = rule("an object", isRecord);
export const FUNCTION: Rule = rule("a function", (x) => typeof x === "function");
export const POSITIVE: Rule = rule("a number above 0", (x) => Number.isFinite(x) && Number(x) > 0);
export const LIMIT: Rule = either(integerIn(0), rule("Infinity", (x) => x === Infinity));
export const REFERENCE: Rule = rule("a plugin or its name", (x) => typeof x === "string" || isRecord(x));

/** A value as it appears in an error message. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "this array" : "this object";
  return String(value);
}

/** Throws unless `value` passes. `action` completes "Cannot …". */
export function checkValue(action: string, name: string, value: unknown, { expected, accepts }: Rule): void {
  if (accepts(value)) return;
  const Failure = typeof value === "number" && expected.includes("number") ? RangeError : TypeError;
  throw new Failure(`Cannot ${action}: ${name} must be ${expected}, not ${show(value)}`);
}

/** Refuses unknown options and bad values. An option set to `undefined` counts as left out. */
export function checkOptions(action: string, options: unknown, rules: Readonly<Record<string, Rule>>): void {
  checkValue(action, "the options", options, OBJECT);
  for (const name in options as object) {
    if (!Object.hasOwn(rules, name)) {
      const known = Object.keys(rules).map(show).join(", ");
      throw new TypeError(`Cannot ${action}: unknown option ${show(name)}; ${known ? `use ${known}` : "it has none"}`);
    }
    const value = (options as Record<string, unknown>)[name];
    if (value !== undefined && !rules[name].accepts(value)) checkValue(action, `"${name}"`, value, rules[name]);
  }
}
