// The algorithm's table, written down as far as this step. Only its latest rows are in the document.

import { element, range, Shelf, setClass } from "./dom.js";

const ROWS_IN_SMALL_TABLE = 200;
const ROWS_OF_LARGE_TABLE = 20;
const WIDEST_COLUMN = 24; // characters; a longer cell wraps
const WIDEST_RESERVED = 15; // room kept from the start, so that columns stay put as rows come

export class TableView {
  constructor(box, data) {
    const { columns, rows, notes, separator } = data.table;
    Object.assign(this, { box, rows, separator });
    this.most = rows.length > ROWS_IN_SMALL_TABLE ? ROWS_OF_LARGE_TABLE : rows.length;
    this.body = element("tbody");
    this.shelf = new Shelf(this.body, (index) => this.row(index));
    const headings = columns.map((name, column) => {
      const heading = element("th", "", name);
      const longest = rows.reduce((most, row) => Math.max(most, row[column].length), 0);
      heading.style.minWidth = `${Math.min(longest * 0.85, WIDEST_RESERVED)}ch`;
      return heading;
    });
    const head = element("thead", "", element("tr", "", ...headings));
    box.append(element("table", "", head, this.body), element("p", "notes", notes.join(" ")));
  }

  row(index) {
    const above = this.rows[index - 1];
    const cells = this.rows[index].map((cell, column) => {
      const content = cell.length > WIDEST_COLUMN ? this.items(cell) : [cell];
      return element("td", cell === above?.[column] ? "same" : "", ...content);
    });
    const row = element("tr", "", ...cells);
    row.dataset.step = index + 1;
    return row;
  }

  /** A list that wraps between its items. */
  items(cell) {
    const items = cell.split(this.separator);
    const marked = items.map((item, at) => (at < items.length - 1 ? item + this.separator.trim() : item));
    return [element("div", "", ...marked.flatMap((item) => [" ", element("span", "", item)]).slice(1))];
  }

  show({ step }) {
    for (const [index, row] of this.shelf.fill(range(Math.max(step - this.most, 0), step))) {
      setClass(row, index === step - 1 ? "current" : "");
    }
    this.box.scrollTop = this.body.parentElement.offsetHeight - this.box.clientHeight + 8;
    if (step) this.showChange(this.body.lastChild);
  }

  /** Scroll a wide table to the first cell that changed, after those for the step and its state. */
  showChange(row) {
    const { box } = this;
    const cell = [...row.cells].slice(2).find((each) => each.className !== "same");
    const left = cell && row.previousSibling ? cell.offsetLeft : 0;
    const right = left + Math.min(cell?.offsetWidth ?? 0, box.clientWidth / 3);
    if (left < box.scrollLeft || right > box.scrollLeft + box.clientWidth)
      box.scrollLeft = left - box.clientWidth / 3;
  }
}
