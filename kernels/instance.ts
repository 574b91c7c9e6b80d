import { fromBase64 } from "../util/base64.ts";
import { KERNELS } from "./kernels.data.ts";

const PAGE = 0x10000;

/** The functions of `assembly/`, where each is described. Arrays are passed as addresses in `memory`. */
export interface Kernels {
  readonly memory: WebAssembly.Memory;
  addLevels(estimates: number, levels: number, size: number, factor: number, shift: number): void;
  subtractLevels(estimates: number, levels: number, size: number, factor: number, shift: number): void;
  findReaching(
    estimates: number,
    classes: number,
    bars: number,
    leastBar: number,
    from: number,
    size: number,
    found: number,
    most: number,
  ): number;
}

let compiled: WebAssembly.Module | undefined;

/** The kernels, with `bytes` of zeroed memory of their own. It is freed when they are dropped. */
export function createKernels(bytes: number): Kernels {
  compiled ??= new WebAssembly.Module(fromBase64(KERNELS));
  const kernels = new WebAssembly.Instance(compiled).exports as unknown as Kernels;
  kernels.memory.grow(Math.ceil(bytes / PAGE));
  return kernels;
}
