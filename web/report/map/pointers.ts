// The mouse and the fingers on the map. The plain wheel and one finger are left alone, so that they scroll the page.
import { type Camera, clamp, type Point } from "./camera.ts";

/** How far from a dot's edge a pointer may be, in pixels. */
const REACH = { mouse: 6, finger: 20 };
/** A press that moves further than this is a drag. */
const STEADY = 4;

export interface Surface {
  /** It holds the canvas and all that lies over it. */
  readonly stage: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly camera: Camera;
  /** Is called after the camera has moved. */
  moved(): void;
  pick(point: Point, reach: number): void;
  hover(point: Point | undefined, reach: number): void;
}

export function followPointers(surface: Surface): void {
  followPresses(surface);
  followWheel(surface);
  followPinches(surface);
}

function followPresses({ canvas, camera, moved, pick, hover }: Surface): void {
  // A click's own place is rounded to whole pixels, which may be another dot's.
  let pressed: Point | undefined;
  let held: Point | undefined;
  let isFinger = false;
  canvas.addEventListener("pointerdown", (event) => {
    pressed = pointIn(canvas, event);
    isFinger = event.pointerType !== "mouse";
    if (isFinger || event.button !== 0) return;
    held = pressed;
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    const point = pointIn(canvas, event);
    if (held === undefined) return hover(point, REACH.mouse);
    if (pressed !== undefined && distance(point, pressed) <= STEADY) return;
    camera.panBy(point.x - held.x, point.y - held.y);
    pressed = undefined;
    held = point;
    moved();
  });
  canvas.addEventListener("lostpointercapture", () => {
    held = undefined;
  });
  canvas.addEventListener("mouseleave", () => hover(undefined, 0));
  canvas.addEventListener("click", () => {
    if (pressed !== undefined) pick(pressed, isFinger ? REACH.finger : REACH.mouse);
  });
  canvas.addEventListener("dblclick", (event) => {
    camera.zoomBy(event.shiftKey ? 0.5 : 2, pointIn(canvas, event));
    moved();
  });
}

/** A pinch on a trackpad comes as the wheel with Ctrl too. */
function followWheel({ stage, canvas, camera, moved }: Surface): void {
  stage.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 16 * event.deltaY;
    camera.zoomBy(Math.exp(-clamp(pixels, -40, 40) / 100), pointIn(canvas, event));
    moved();
  }, { passive: false });
}

function followPinches({ stage, canvas, camera, moved }: Surface): void {
  let before: { middle: Point; span: number } | undefined;
  const follow = (event: TouchEvent) => {
    const last = before;
    before = undefined;
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = Array.from(event.touches, (touch) => pointIn(canvas, touch));
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    before = { middle, span: Math.max(1, distance(a, b)) };
    if (last === undefined || event.type === "touchstart") return;
    camera.zoomBy(before.span / last.span, last.middle);
    camera.panBy(middle.x - last.middle.x, middle.y - last.middle.y);
    moved();
  };
  stage.addEventListener("touchstart", follow, { passive: false });
  stage.addEventListener("touchmove", follow, { passive: false });
}

function pointIn(canvas: HTMLElement, { clientX, clientY }: { clientX: number; clientY: number }): Point {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
