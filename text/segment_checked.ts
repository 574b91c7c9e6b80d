import { PluginError } from "../core/plugin.ts";
import type { Emit, Segmenter } from "../core/segmenter.ts";

/** Runs a segmenter, and names it if it throws or gives a range that is not in the text. */
export function segmentChecked(segmenter: Segmenter, text: string, emit: Emit): void {
  let emitting = false;
  try {
    segmenter.segment(text, (start, end) => {
      if (!(start >= 0 && start < end && end <= text.length && (start | 0) === start && (end | 0) === end)) {
        throw new RangeError(`it gave the range ${start}..${end} in a text of length ${text.length}`);
      }
      emitting = true;
      emit(start, end);
      emitting = false;
    });
  } catch (error) {
    throw emitting ? error : new PluginError("segmenter", segmenter, error);
  }
}
