import { PluginError } from "../core/plugin.ts";
import type { Emit, Segmenter } from "../core/segmenter.ts";

/** Runs a segmenter, and names it if it throws or gives a range that is not in the text. */
export function segmentChecked(segmenter: Segmenter, text: string, emit: Emit): void {
  let emitting = false;
  let hasEmitted = false;
  try {
    const result: unknown = segmenter.segment(text, (start, end) => {
      if (!(start >= 0 && start < end && end <= text.length && (start | 0) === start && (end | 0) === end)) {
        throw new RangeError(`it gave the range ${start}..${end} in a text of length ${text.length}`);
      }
      hasEmitted = true;
      emitting = true;
      emit(start, end);
      emitting = false;
    });
    if (result instanceof Promise || (!hasEmitted && Array.isArray(result) && result.length > 0)) {
      throw new TypeError("segment() must call emit(start, end) for each token before it returns");
    }
  } catch (error) {
    throw emitting ? error : new PluginError("segmenter", segmenter, error);
  }
}
