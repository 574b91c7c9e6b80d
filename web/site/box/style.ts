// The rules are written tight because the bundler does not minify a string. Canvas and CanvasText follow the colour
// scheme, and the mix lifts a dark box off a dark page.
// The input is never under 16px on a touch screen, or iOS would zoom in on it.
const RULES = `
:host{display:block;max-width:36em;font-size:16px}
:host([hidden]){display:none}
*{box-sizing:border-box}
[role=search]{position:relative;color:var(--wenmai-text,CanvasText);font-weight:400;line-height:1.5;text-align:start;
white-space:normal;--accent:var(--wenmai-accent,light-dark(#1d4ed8,#9dbcff));--muted:var(--wenmai-muted,light-dark(#555,#bbb))}
input,.open{background:var(--wenmai-background,color-mix(in srgb,Canvas 93%,#fff));border:1px solid var(--wenmai-border,#8889);
border-radius:var(--wenmai-radius,8px)}
input{display:block;appearance:none;width:100%;margin:0;padding:.4em .75em;color:inherit;font:inherit}
input::placeholder{color:var(--muted)}
input:focus,[aria-selected=true]{outline:2px solid var(--accent);outline-offset:-2px}
#panel{position:absolute}
.open{display:flex;flex-direction:column;z-index:var(--wenmai-z-index,100);margin-top:6px;
width:max(100%,var(--wenmai-panel-width,30em));overflow-wrap:anywhere;box-shadow:0 8px 24px #0003}
.open [role=status]{padding:.6em 1em;font-size:.875em;color:var(--muted)}
#list{padding:0 .375em .375em;overflow:auto;overscroll-behavior:contain}
[role=option]{display:block;padding:.5em;border-radius:var(--wenmai-radius,8px);color:inherit;text-decoration:none;cursor:pointer}
[role=option]:hover,[aria-selected=true]{background:#8882}
div[role=option]{padding:.625em;text-align:center;color:var(--accent)}
b{font-size:.9375em;font-weight:600}
small{padding:0 .5em;border-radius:1em;background:#8883;font-size:.75em;font-weight:400;white-space:nowrap}
p{display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:3;overflow:hidden;margin:0;font-size:.875em;color:var(--muted)}
mark{background:var(--wenmai-highlight,none);color:var(--accent);font-weight:600}
@media(pointer:coarse){input{min-height:44px;font-size:max(16px,1em)}}`;

export const sheet: CSSStyleSheet = new CSSStyleSheet();
sheet.replaceSync(RULES);

/** The box inherits the colour scheme of a page that has one, and otherwise follows the system's. */
export function schemeFor(box: Element): string {
  const style = getComputedStyle(box);
  // VitePress declares only its dark scheme, so there `normal` means that the visitor chose light.
  const isVitePress = style.getPropertyValue("--vp-c-bg");
  const isDeclared = style.colorScheme !== "normal" || document.querySelector("meta[name=color-scheme]");
  return isDeclared || isVitePress ? "" : "light dark";
}
