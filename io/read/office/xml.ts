// XML as a series of events, which takes no memory for a tree.
import { Parser } from "../../../internal/packages/htmlparser2.ts";

export type Attributes = Record<string, string | undefined>;

/** Tags have no prefix, since a file chooses its own. `parents` ends with the nearest. */
export interface Visitor {
  /** Elements that are passed over with all that they hold. */
  readonly skipped?: ReadonlySet<string>;
  start?(tag: string, attributes: Attributes, parents: readonly string[]): void;
  end?(tag: string): void;
  text?(text: string, tag: string): void;
}

const MAX_DEPTH = 1000;

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** An attribute that has a prefix, whichever that is. */
export function prefixed(attributes: Attributes, name: string): string | undefined {
  const key = Object.keys(attributes).find((key) => key.endsWith(`:${name}`));
  return key && attributes[key];
}

export function visitXml(xml: string, visitor: Visitor): void {
  const open: string[] = [];
  let skippedDepth = 0;
  const parser = new Parser({
    onopentag(name, attributes) {
      const tag = withoutPrefix(name);
      if (open.length >= MAX_DEPTH) throw new Error(`its XML is nested more than ${MAX_DEPTH} deep`);
      if (skippedDepth > 0 || visitor.skipped?.has(tag)) skippedDepth++;
      else visitor.start?.(tag, attributes, open);
      open.push(tag);
    },
    onclosetag() {
      const tag = open.pop() ?? "";
      if (skippedDepth > 0) skippedDepth--;
      else visitor.end?.(tag);
    },
    ontext(text) {
      if (skippedDepth === 0) visitor.text?.(text, open.at(-1) ?? "");
    },
  }, { xmlMode: true });
  parser.write(xml);
  if (open.length > 0) throw new Error("its XML stops short");
  parser.end();
}
