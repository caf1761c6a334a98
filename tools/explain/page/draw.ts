// Elements are only ever made here, with their text as text.

export function byId<Kind extends Element>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export function html(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  text = "",
): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

export const path = (style: string, d: string) => svg("path", { class: style, d });

export const label = (x: number, y: number, text: string, anchor = "start", style = "hint") =>
  svg("text", { x, y, class: style, "text-anchor": anchor }, text);

export const pixel = (x: number, y: number) => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const clamp = (value: number, low: number, high: number) =>
  Math.min(Math.max(value, low), high);

/** The least of 1, 2 and 5 times a power of ten that is at least `least`. */
export function roundUp(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return Number((power * ([1, 2, 5].find((step) => step * power >= least) ?? 10)).toPrecision(1));
}
