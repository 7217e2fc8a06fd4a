// Builds elements. Strings only ever become text nodes, so no name can become markup.

type Child = Node | string | number | null | undefined | false;
type Attributes = Record<string, string | number | boolean | undefined>;

const SVG_TAGS = ["svg", "polyline", "line", "text"];

export function element(
  tag: string,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElement {
  const space = SVG_TAGS.includes(tag)
    ? "http://www.w3.org/2000/svg"
    : "http://www.w3.org/1999/xhtml";
  const made = document.createElementNS(space, tag) as HTMLElement;
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(
    ...children
      .filter((child) => child || child === 0)
      .map((child) => (child instanceof Node ? child : String(child))),
  );
  return made;
}

/** Its `id` lets it keep the focus when the table is drawn again. */
export function button(
  attributes: Attributes & { id: string },
  click: () => void,
  ...children: Child[]
): HTMLElement {
  const made = element("button", attributes, ...children);
  made.addEventListener("click", click);
  return made;
}

export function classes(names: Record<string, unknown>): string {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
}

export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  return document.getElementById(id) as E;
}

/** A table whose rows start with their headings. */
export function table(headings: Child[], rows: Child[][]): HTMLElement {
  const head = element("tr", {}, ...headings.map((heading) => element("th", {}, heading)));
  const row = (cells: Child[]): HTMLElement =>
    element("tr", {}, ...cells.map((cell, place) => element(place ? "td" : "th", {}, cell)));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows.map(row)));
}

export function sheet(...children: Child[]): HTMLElement {
  return element("div", { class: "sheet" }, ...children);
}

export function fill(parent: HTMLElement, children: HTMLElement[]): void {
  const focused = parent.contains(document.activeElement) && document.activeElement?.id;
  parent.replaceChildren(...children);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
