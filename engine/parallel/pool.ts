import { Worker } from "node:worker_threads";
import type { CheckedDocument } from "../document.ts";
import type { BuiltSegment } from "../index/segment_writer.ts";
import type { Answer, Request, Setup } from "./messages.ts";

/** A worker has one batch in hand and one waiting, so that it never idles while the next is read. */
const BATCHES_EACH = 2;

/** One worker, which answers in the order in which it is asked. */
class Thread {
  /** Rejected if it cannot make the pipeline's segmenter. */
  readonly ready: Promise<Answer>;
  readonly #worker: Worker;
  readonly #waiting: { resolve(answer: Answer): void; reject(error: Error): void }[] = [];
  #failure?: Error;

  /** `module` exports `startWorker`. A script of its own could be left out of a package, as nothing would import it. */
  constructor(module: string, setup: Setup) {
    const script = `import { startWorker } from ${JSON.stringify(module)}; startWorker();`;
    this.#worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(script)}`), { workerData: setup });
    this.#worker.on("message", (answer: Answer) => {
      if (answer.failure === undefined) this.#waiting.shift()?.resolve(answer);
      else this.#fail(Object.assign(errorNamed(answer.failure.name), answer.failure));
    });
    this.#worker.on("error", (cause: Error) => this.#fail(new Error(`A worker failed: ${cause.message}`, { cause })));
    this.#worker.on("exit", (code) => this.#fail(new Error(`A worker failed: it ended with code ${code}`)));
    this.ready = this.#nextAnswer();
  }

  /** Only once it is `ready`. */
  ask(request: Request): Promise<Answer> {
    if (this.#failure !== undefined) return Promise.reject(this.#failure);
    this.#worker.postMessage(request);
    return this.#nextAnswer();
  }

  async stop(): Promise<void> {
    this.#waiting.length = 0;
    await this.#worker.terminate();
  }

  #nextAnswer(): Promise<Answer> {
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
  }
}

function errorNamed(name: string): Error {
  return name === "RangeError" ? new RangeError() : new Error();
}

/** Builds segments on several threads, which are started as there is work for them. */
export class Pool {
  /** In the order of their batches, once `finish` has returned. */
  readonly segments: BuiltSegment[] = [];
  readonly #start: () => Thread;
  readonly #size: number;
  readonly #loads = new Map<Thread, number>();
  readonly #running = new Set<Promise<void>>();
  #batches = 0;
  #failure?: unknown;

  constructor(module: string, setup: Setup, size: number) {
    this.#start = () => new Thread(module, setup);
    this.#size = size;
  }

  /** Whether a worker can make the segmenter. */
  async canStart(): Promise<boolean> {
    try {
      await this.#leastBusy().ready;
      return true;
    } catch {
      return false;
    }
  }

  /** Returns once a worker has taken the batch. */
  async submit(documents: readonly CheckedDocument[]): Promise<void> {
    while (this.#running.size >= BATCHES_EACH * this.#size) await this.#awaitOne();
    if (this.#failure !== undefined) throw this.#failure;
    const task = this.#build(this.#leastBusy(), documents, this.#batches);
    this.#batches++;
    this.#running.add(task);
    task.then(() => this.#running.delete(task));
  }

  async finish(): Promise<void> {
    while (this.#running.size > 0) await this.#awaitOne();
    if (this.#failure !== undefined) throw this.#failure;
  }

  async stop(): Promise<void> {
    await Promise.all(Array.from(this.#loads.keys(), (thread) => thread.stop()));
  }

  async #awaitOne(): Promise<void> {
    await Promise.race(this.#running);
    if (this.#failure !== undefined) throw this.#failure;
  }

  async #build(thread: Thread, documents: readonly CheckedDocument[], batch: number): Promise<void> {
    this.#loads.set(thread, this.#loads.get(thread)! + 1);
    try {
      await thread.ready;
      this.segments[batch] = (await thread.ask({ documents })).segment!;
    } catch (error) {
      this.#failure ??= error;
    }
    this.#loads.set(thread, this.#loads.get(thread)! - 1);
  }

  #leastBusy(): Thread {
    const [least] = [...this.#loads].sort((a, b) => a[1] - b[1]);
    if (least !== undefined && (least[1] === 0 || this.#loads.size === this.#size)) return least[0];
    const thread = this.#start();
    this.#loads.set(thread, 0);
    return thread;
  }
}
