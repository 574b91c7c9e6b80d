// A picture is one stop for Tab. The arrows move among its buttons, and Enter or Space presses one.

export function addKeyboard(picture: SVGElement): void {
  const buttons = [...picture.querySelectorAll<SVGElement>("[role=button]")];
  buttons[0]?.setAttribute("tabindex", "0");
  for (const button of buttons) {
    button.addEventListener("focus", () => {
      picture.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
      button.setAttribute("tabindex", "0");
    });
  }
  picture.addEventListener("keydown", (event) => {
    // With Alt, an arrow is the browser's Back or Forward.
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const current = event.target as SVGElement;
    const next = buttonAfter(event.key, current, buttons);
    const isPress = event.key === "Enter" || event.key === " ";
    if (isPress || next !== undefined) event.preventDefault();
    if (isPress) current.dispatchEvent(new MouseEvent("click"));
    next?.focus();
  });
}

function buttonAfter(key: string, current: SVGElement, buttons: readonly SVGElement[]): SVGElement | undefined {
  if (key === "ArrowRight") return buttons[buttons.indexOf(current) + 1];
  if (key === "ArrowLeft") return buttons[buttons.indexOf(current) - 1];
  if (key === "ArrowDown") return nearest(current, buttons, 1);
  if (key === "ArrowUp") return nearest(current, buttons, -1);
  if (key === "Home") return buttons[0];
  return key === "End" ? buttons.at(-1) : undefined;
}

/** The nearest button below, or with a `direction` of -1 above. */
function nearest(current: SVGElement, buttons: readonly SVGElement[], direction: number): SVGElement | undefined {
  const from = centreOf(current);
  const distance = ({ x, y }: { x: number; y: number }) => Math.hypot(x - from.x, y - from.y);
  const beyond = buttons.map((button) => ({ button, ...centreOf(button) }))
    .filter(({ y }) => direction * (y - from.y) > 4);
  return beyond.sort((a, b) => distance(a) - distance(b))[0]?.button;
}

function centreOf(button: SVGElement): { x: number; y: number } {
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
