// Making elements. Text goes in as text nodes only, so a state's name is never read as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

export function svgElement(tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** Set a class only if it differs, which spares the browser from restyling. */
export function setClass(target, className) {
  if (target.getAttribute("class") !== className) target.setAttribute("class", className);
}

/** The numbers from `from` up to, but not including, `to`. */
export const range = (from, to) => Array.from({ length: Math.max(to - from, 0) }, (_, at) => from + at);

export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** An element's children, one for each key. Those that stay from one step to the next are left untouched. */
export class Shelf {
  constructor(box, make) {
    Object.assign(this, { box, make, items: new Map() });
  }

  fill(keys) {
    const kept = this.items;
    this.items = new Map(keys.map((key) => [key, kept.get(key) ?? this.make(key)]));
    for (const [key, item] of kept) if (!this.items.has(key)) item.remove();
    let next = this.box.firstChild;
    for (const item of this.items.values()) {
      if (item === next) next = next.nextSibling;
      else this.box.insertBefore(item, next);
    }
    return this.items;
  }
}
