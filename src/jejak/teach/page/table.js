// The algorithm's table, written down as far as this step. Only its latest rows are in the document.

import { element, range, setClass } from "./dom.js";

const ROWS_IN_SMALL_TABLE = 200;
const ROWS_OF_LARGE_TABLE = 30;
const WIDEST_COLUMN = 24; // characters; a longer cell wraps

export class TableView {
  constructor(box, data) {
    const { columns, rows, notes, separator } = data.table;
    Object.assign(this, { box, rows, separator });
    this.most = rows.length > ROWS_IN_SMALL_TABLE ? ROWS_OF_LARGE_TABLE : rows.length;
    this.shown = new Map();
    this.body = element("tbody");
    const headings = columns.map((name, column) => {
      const heading = element("th", "", name);
      const longest = rows.reduce((most, row) => Math.max(most, row[column].length), 0);
      heading.style.minWidth = `${Math.min(longest, WIDEST_COLUMN) * 0.85}ch`;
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
    const indices = range(Math.max(step - this.most, 0), step);
    const kept = this.shown;
    this.shown = new Map(indices.map((index) => [index, kept.get(index) ?? this.row(index)]));
    for (const [index, row] of kept) if (!this.shown.has(index)) row.remove();
    let next = this.body.firstChild;
    for (const [index, row] of this.shown) {
      if (row === next) next = next.nextSibling;
      else this.body.insertBefore(row, next);
      setClass(row, index === step - 1 ? "current" : "");
    }
    this.box.scrollTop = this.body.parentElement.offsetHeight - this.box.clientHeight + 8;
  }
}
