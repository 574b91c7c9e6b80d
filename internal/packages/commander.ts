export { Command, InvalidArgumentError, Option, type OptionValues } from "npm:commander@^14.0.0";
