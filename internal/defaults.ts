// The defaults of every entry point that has the dictionary.
import type { Defaults } from "../engine/configuration.ts";
import { DEFAULT_SEGMENTER, SEGMENTERS } from "../segmenters/built_in.ts";
import { tagWith } from "../segmenters/tagging/tag.ts";
import { bindDefaults } from "./bind_defaults.ts";

// The mark lets a bundler leave out the models, for a program that only cuts text.
export const DEFAULTS: Defaults = /* @__PURE__ */ bindDefaults({
  segmenters: SEGMENTERS,
  segmenter: DEFAULT_SEGMENTER,
  tagger: tagWith,
});
