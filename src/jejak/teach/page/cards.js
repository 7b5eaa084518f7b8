// A node as a small card. The frontier, the tree and the picture of a step all use it.

import { element } from "./dom.js";

const MOST_TILES_ON_A_CARD = 25;

export class Cards {
  /** `drawing` is the problem's own SVG: for a puzzle, its goal board. */
  constructor(data, drawing) {
    this.data = data;
    this.drawing = drawing;
    this.showsBoards = data.shape.kind === "board" && data.shape.goal.length <= MOST_TILES_ON_A_CARD;
  }

  label(node) {
    return this.data.labels[this.data.nodes.state[node]];
  }

  place(node) {
    return this.data.shape.places[this.data.nodes.state[node]];
  }

  move(node) {
    return this.data.phrases[this.data.nodes.move[node]];
  }

  score(node) {
    return this.data.phrases[this.data.nodes.score[node]];
  }

  fate(node) {
    return this.data.fates[this.data.nodes.fate[node]];
  }

  /** With `byMove`, a card whose parent is in view may be named by its move, where that is shorter. */
  card(node, status, byMove = false) {
    const { kind } = this.data.shape;
    const name = kind === "board" || (byMove && kind === "letters") ? this.move(node) : "";
    const face = this.showsBoards ? this.board(this.place(node)) : element("b", "", name || this.label(node));
    const score = this.score(node);
    const card = element("span", `card ${status}`, face, score && element("small", "", score));
    card.title = [this.move(node), this.label(node)].filter(Boolean).join(" → ");
    const { gone } = this.data.nodes;
    if (this.data.taken[gone[node] - 1] === node) card.dataset.step = gone[node];
    return card;
  }

  board(tiles) {
    const { goal, width } = this.data.shape;
    const cell = (tile, at) =>
      element("i", tile ? (goal[at] === tile ? "home" : "") : "blank", tile && `${tile}`);
    const board = element("span", "board", ...tiles.map(cell));
    board.style.gridTemplateColumns = `repeat(${width}, 1fr)`;
    return board;
  }
}
