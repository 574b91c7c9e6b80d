// The module that a worker starts from. It binds the built-in plugins, which the engine does not have.
import { DEFAULTS } from "./defaults.ts";

export const WORKER_MODULE: string = import.meta.url;

export async function startWorker(): Promise<void> {
  const { serve } = await import("../engine/parallel/serve.ts");
  await serve(DEFAULTS.registry());
}
