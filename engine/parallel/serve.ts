// The worker's side.
import { parentPort, workerData } from "node:worker_threads";
import type { Registry } from "../../core/registry.ts";
import { registerModules } from "../../internal/plugin_modules.ts";
import { Analyzer } from "../../text/analyzer.ts";
import type { CheckedDocument } from "../document.ts";
import { segmentOf } from "../index/buffer.ts";
import type { BuiltSegment } from "../index/segment_writer.ts";
import type { Answer, Request, Setup } from "./messages.ts";

type Build = (documents: readonly CheckedDocument[]) => BuiltSegment;

/** Answers the requests of the parent thread. `registry` has the built-in plugins. */
export async function serve(registry: Registry): Promise<void> {
  try {
    const build = await prepare(workerData, registry);
    parentPort!.on("message", (request: Request) => send(answerTo(request, build)));
    send({});
  } catch (error) {
    send(failureOf(error));
  }
}

function answerTo({ documents }: Request, build: Build): Answer {
  try {
    return { segment: build(documents) };
  } catch (error) {
    return failureOf(error);
  }
}

function send(answer: Answer): void {
  parentPort!.postMessage(answer, answer.segment?.chunks.map(({ buffer }) => buffer as ArrayBuffer) ?? []);
}

async function prepare({ fields, plugins, ...setup }: Setup, registry: Registry): Promise<Build> {
  await registerModules(registry, plugins);
  const analyzer = new Analyzer({
    ...setup,
    segmenter: registry.create("segmenter", setup.segmenter),
    tokenFilters: setup.tokenFilters.map((filter) => registry.create("tokenFilter", filter)),
  });
  return (documents) => segmentOf(documents, analyzer, fields);
}

function failureOf(error: unknown): Answer {
  const { name, message, documentId }: NonNullable<Answer["failure"]> = error instanceof Error
    ? error
    : new Error(String(error));
  return { failure: { name, message, documentId } };
}
