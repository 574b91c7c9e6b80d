import type { Command, OptionValues } from "../internal/packages/commander.ts";

/** The flags of one command line. */
export class Line {
  readonly values: OptionValues;
  readonly #command: Command;

  constructor(command: Command) {
    this.values = command.opts();
    this.#command = command;
  }

  get operands(): string[] {
    return this.#command.processedArgs.flat().filter((operand) => operand !== undefined);
  }

  has(flag: string): boolean {
    return this.#command.getOptionValueSource(flag) === "cli";
  }

  /** Refuses the first of these flags that is given. */
  refuse(flags: readonly string[], reason: string): void {
    const flag = flags.find((flag) => this.has(flag));
    if (flag !== undefined) throw new TypeError(`${this.spell(flag)} has no effect ${reason}`);
  }

  spell(flag: string): string {
    const isNegated = this.values[flag] === false;
    return this.#command.options.find((option) => option.attributeName() === flag && option.negate === isNegated)!
      .long!;
  }
}

/** It throws if the line has a flag that would have no effect. */
export type Rule = (line: Line) => void | Promise<void>;

export function isFile(path: string | undefined): boolean {
  return path !== undefined && statOf(path)?.isFile === true;
}

/** Nothing if the text leads to no file, or is no path at all. */
export function statOf(text: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(text);
  } catch {
    return undefined;
  }
}

export function needs(flag: string, needed: string): Rule {
  return (line) => {
    if (!line.has(needed)) line.refuse([flag], `without --${needed}`);
  };
}

/** Any of `others` leaves `flags` nothing to do. */
export function overruled(flags: readonly string[], others: readonly string[]): Rule {
  return (line) => {
    const other = others.find((other) => line.has(other));
    if (other !== undefined) line.refuse(flags, `with ${line.spell(other)}`);
  };
}
