// A list of any length, in which one row is chosen and the keys step to its neighbours.

import { counted, element } from "./common.js";

const ROWS_AT_ONCE = 200;

export class Rows {
  #rows = [];
  #drawn = 0;
  #chosenKey;
  #place = -1;
  #more = element("li", {}, element("button", { className: "hint", onclick: () => this.#drawMore() }));

  constructor(list, onChoose) {
    Object.assign(this, { list, onChoose });
    new IntersectionObserver((entries) => entries.at(-1).isIntersecting && this.#drawMore(), { root: list, rootMargin: "300px" })
      .observe(this.#more);
  }

  // Each row has a `key`. `cells` makes its contents.
  // A list that `isNew` starts at its top; otherwise the reader keeps their place.
  show(rows, { cells, isNew = false }) {
    const { scrollTop } = this.list;
    const hadFocus = this.list.contains(document.activeElement);
    const wanted = isNew ? 0 : this.#drawn;
    this.cells = cells;
    this.#rows = rows;
    this.#drawn = 0;
    // If the chosen row has left the list, the next step goes to the one that took its place.
    const place = rows.findIndex(({ key }) => key === this.#chosenKey);
    this.#place = place >= 0 || isNew ? place : Math.ceil(this.#place - 1) + 0.5;
    this.list.replaceChildren();
    this.#drawMore(wanted);
    this.list.scrollTop = isNew ? 0 : scrollTop;
    if (hadFocus) this.list.querySelector("[aria-current=true]")?.focus({ preventScroll: true });
  }

  step(by) {
    const place = Math.max(0, by > 0 ? Math.floor(this.#place) + 1 : Math.ceil(this.#place) - 1);
    if (place >= this.#rows.length) return;
    if (place >= this.#drawn) this.#drawMore(place + 1);
    const node = this.list.children[place];
    node.scrollIntoView({ block: "nearest" });
    if (this.list.contains(document.activeElement)) node.firstChild.focus();
    this.#choose(place);
  }

  mark(key) {
    this.#chosenKey = key;
    for (const node of this.list.querySelectorAll("[aria-current=true]")) node.ariaCurrent = false;
    const place = this.#rows.findIndex((row) => row.key === key);
    if (place < 0) return;
    this.#place = place;
    if (place < this.#drawn) this.list.children[place].firstChild.ariaCurrent = true;
  }

  #choose(place) {
    this.mark(this.#rows[place].key);
    this.onChoose(this.#rows[place]);
  }

  #drawMore(atLeast = 0) {
    const first = this.#drawn;
    const rows = this.#rows.slice(first, Math.max(first + ROWS_AT_ONCE, atLeast));
    this.#drawn += rows.length;
    this.#more.remove();
    for (const [offset, row] of rows.entries()) {
      const properties = { ariaCurrent: row.key === this.#chosenKey, onclick: () => this.#choose(first + offset) };
      this.list.append(element("li", { className: row.className ?? "" }, element("button", properties, ...this.cells(row))));
    }
    const left = this.#rows.length - this.#drawn;
    this.#more.firstChild.textContent = `Show more: ${counted(left, "row")} left`;
    if (left) this.list.append(this.#more);
  }
}
