import { checkOptions } from "../../core/options.ts";
import type { Pipeline } from "../../engine/pipeline.ts";
import { MINING_RULES, type MiningOptions } from "../options.ts";
import { type Classifier, TrainedClassifier } from "./classifier.ts";
import { cleaningOf } from "./cleaning.ts";
import { cuttingOf } from "./cutting.ts";
import { learnModel } from "./learn.ts";
import { readLesson } from "./lesson.ts";
import { strongestWords } from "./strongest_words.ts";

const ACTION = "train a classifier";

/**
 * Learns a metadata property from the documents that have it. One where it is missing or blank is unlabelled.
 *
 * ```ts
 * import { createPipeline, trainClassifier } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline().add([
 *   { id: "a", text: "房间干净，服务热情", mood: "good" },
 *   { id: "b", text: "隔音太差，很失望", mood: "bad" },
 * ]);
 * trainClassifier(pipeline, "mood").predict("隔音差"); // { label: "bad", confidence: … }
 * ```
 */
export function trainClassifier(pipeline: Pipeline, property: string, options: MiningOptions = {}): Classifier {
  checkOptions(ACTION, options, MINING_RULES);
  const { corpus, examples, columns } = readLesson(pipeline, property, options, ACTION);
  const model = learnModel(columns, examples);
  return new TrainedClassifier({
    property,
    labels: examples.labels,
    words: strongestWords(corpus, model, columns),
    cutting: cuttingOf(pipeline.configuration),
    cleaning: cleaningOf(options),
    model,
  });
}
