// The nodes that wait, in the order in which they will be taken: one queue, or one for each side.

import { byId, element, Shelf, setClass } from "./dom.js";

const MOST_CARDS = 12;

export class FrontierView {
  constructor(box, data, cards) {
    Object.assign(this, { data, cards });
    this.queues = (data.sides.length ? data.sides : [""]).map((name) => {
      const [list, rest] = [element("div", "cards"), element("span", "more")];
      box.append(element("div", "queue", name && element("span", "side", name), list, rest));
      return { shelf: new Shelf(list, (node) => cards.card(node, "frontier")), rest };
    });
  }

  show(frame) {
    const { backward, born } = this.data.nodes;
    byId("waiting").textContent = frame.frontier.length;
    this.queues.forEach(({ shelf, rest }, side) => {
      const nodes = frame.frontier.filter((node) => backward[node] === side);
      for (const [node, card] of shelf.fill(nodes.slice(0, MOST_CARDS))) {
        const isNew = frame.step && born[node] === frame.step;
        setClass(card, isNew ? `card frontier new ${this.cards.fate(node).name}` : "card frontier");
      }
      const unseen = nodes.length - MOST_CARDS;
      rest.textContent = unseen > 0 ? `+${unseen}` : nodes.length ? "" : this.data.words.empty;
    });
  }
}
