// The nodes that wait, in the order in which they will be taken.

import { byId, element } from "./dom.js";

const MOST_CARDS = 16;
const SIGNS = { lowered: "↓", reopened: "↺" };

export class FrontierView {
  constructor(box, data, cards) {
    Object.assign(this, { box, data, cards });
  }

  show(frame) {
    const { sides, nodes } = this.data;
    const waiting = frame.frontier();
    const onSide = (side) => waiting.filter((node) => nodes.backward[node] === side);
    byId("waiting").textContent = waiting.length;
    this.box.replaceChildren(
      ...(sides.length
        ? sides.map((name, side) => this.list(onSide(side), frame, name))
        : [this.list(waiting, frame)]),
    );
  }

  list(nodes, frame, name) {
    const rest =
      nodes.length > MOST_CARDS ? `+${nodes.length - MOST_CARDS}` : !nodes.length && this.data.words.empty;
    return element(
      "div",
      "queue",
      name && element("span", "side", name),
      ...nodes.slice(0, MOST_CARDS).map((node) => this.card(node, frame)),
      rest && element("span", "more", rest),
    );
  }

  card(node, frame) {
    const card = this.cards.card(node, "frontier");
    if (frame.step && this.data.nodes.born[node] === frame.step) {
      const fate = this.cards.fate(node);
      card.dataset.sign = SIGNS[fate.name] ?? "+";
      card.title += ` (${fate.text})`;
    }
    return card;
  }
}
