// The flags that filter. Both add to the list `filter`, since their order matters.
import type { Command } from "../internal/packages/commander.ts";
import { repeated } from "./flags.ts";

/** In the list, it stands before a test that is an alternative to the one before it. No test looks so. */
export const OR = "--or";

export function withFilters(command: Command): Command {
  command
    .option("--filter <test>", "on metadata: 'type=a|b', 'type!=a', 'path^=guide/', 'year>=2020'", repeated)
    .option("--or <test>", "an alternative to the test before it: --filter type=a --or year=2020", repeated);
  return command.on("option:or", (test: string) => {
    command.setOptionValueWithSource("filter", [...command.getOptionValue("filter") ?? [], OR, test], "cli");
  });
}
