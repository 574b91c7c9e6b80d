// What lies over single dots: a ring, and the preview of a document.
import { element } from "../../element.ts";
import type { Context } from "../context.ts";
import { type Camera, clamp } from "./camera.ts";

const PREVIEW_LENGTH = 110;
const OFFSET = 14;

/** A document's id, and how its text begins. */
export function previewOf({ report, finder }: Context, row: number): [id: string, text: string] {
  const start = finder.textsOf(row).join(" ").trim().slice(0, 4 * PREVIEW_LENGTH);
  const letters = [...start.replace(/\s+/g, " ")];
  return [report.ids[row], letters.slice(0, PREVIEW_LENGTH).join("") + (letters.length > PREVIEW_LENGTH ? "…" : "")];
}

export function placeRing(ring: HTMLElement, row: number | undefined, camera: Camera): void {
  ring.hidden = row === undefined || !camera.sees(row);
  if (row !== undefined) ring.style.translate = `${camera.xOf(row)}px ${camera.yOf(row)}px`;
}

export function placePreview(box: HTMLElement, context: Context, row: number | undefined, camera: Camera): void {
  box.hidden = row === undefined || !camera.sees(row);
  if (row === undefined) return;
  const [id, text] = previewOf(context, row);
  box.replaceChildren(element("small", {}, id), text);
  const { x, y } = camera.pointOf(row);
  const left = clamp(x - box.offsetWidth / 2, 4, camera.width - box.offsetWidth - 4);
  const top = y > camera.height / 2 ? y - OFFSET - box.offsetHeight : y + OFFSET;
  box.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
}
