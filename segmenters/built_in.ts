import type { Factory } from "../core/registry.ts";
import type { Segmenter } from "../core/segmenter.ts";
import { allWords } from "./all_words.ts";
import { backtracking } from "./backtracking.ts";
import { bidirectional } from "./bidirectional.ts";
import { forwardMax } from "./forward_max.ts";
import { maxProbability } from "./max_probability.ts";
import { optimumMatch } from "./optimum_match.ts";
import { perceptron } from "./perceptron/perceptron.ts";
import { reverseMax } from "./reverse_max.ts";
import { shortestPath } from "./shortest_path.ts";
import { whitespace } from "./whitespace.ts";

export const DEFAULT_SEGMENTER = "max-probability";

/** The built-in segmenter plugins, by name. */
export const SEGMENTERS: Record<string, Factory<Segmenter>> = {
  "max-probability": maxProbability,
  "shortest-path": shortestPath,
  "forward-max": forwardMax,
  "reverse-max": reverseMax,
  "bidirectional": bidirectional,
  "backtracking": backtracking,
  "optimum-match": optimumMatch,
  "all-words": allWords,
  "perceptron": perceptron,
  "whitespace": whitespace,
};
