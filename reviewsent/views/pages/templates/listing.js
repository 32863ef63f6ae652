const FIRST_ROWS = 10, MORE_ROWS = 50;
const collator = new Intl.Collator(language, { numeric: true });

// A column that shows what it sorts by, under the name that the wording's `columns` give it.
const column = (name, key, show = (value) => value) => ({ name: t.columns[name], key, cell: (item) => show(key(item)) });

// Draws in `holder` a table that sorts all its items, and shows a few at a time; on paper, all.
// A column has a `name`, a `cell(item, rows, at)` and, if it sorts, a `key(item)`. It may have a
// `style` ("title" or "wide") and sort `descending` first. `first` rows show at first.
// Returns a function that filters the items.
function listing(holder, items, { columns, flagged = () => false, first = FIRST_ROWS }) {
  const shown = columns.flat().filter(Boolean), body = html("tbody"), count = html("small", { role: "status" });
  let found = items, rows = items, limit = first, sorting = null, direction = 1;

  const row = (item, at) => html("tr", { class: flagged(item) && "flagged" },
    shown.map((column) => html("td", { class: column.style ?? "tight", "data-name": column.name }, column.cell(item, rows, at))));

  // Rows that are there stay, and so keep the focus.
  function showRows(wanted) {
    const length = Math.min(wanted, rows.length);
    for (let at = body.childElementCount; at < length; at++) body.append(row(rows[at], at));
    for (let at = body.childElementCount; at > length; at--) body.lastChild.remove();
    more.hidden = length === rows.length;
    count.textContent = rows.length ? fill(t.shown, length, rows.length) : t.no_match;
  }

  function showMore() {
    const before = limit;
    showRows((limit += MORE_ROWS));
    const added = body.children[before];
    (added.querySelector("button") ?? filled(added, { tabindex: -1 }, [])).focus();
  }

  function compare(a, b) {
    const [x, y] = [sorting.key(a), sorting.key(b)];
    if (x == null || y == null) return (x == null) - (y == null);
    return direction * (typeof x === "string" ? collator.compare(x, y) : x - y);
  }

  function draw() {
    rows = sorting ? found.toSorted(compare) : found;
    heads.forEach((head, at) => (head.ariaSort = shown[at] !== sorting ? null : direction > 0 ? "ascending" : "descending"));
    body.replaceChildren();
    showRows(limit);
  }

  function sortBy(column) {
    direction = column === sorting ? -direction : column.descending ? -1 : 1;
    sorting = column;
    draw();
  }

  const heads = shown.map((column) =>
    html("th", { scope: "col" }, column.key ? html("button", { click: () => sortBy(column) }, column.name) : column.name));
  const more = html("button", { click: showMore }, t.more);
  holder.replaceChildren(html("table", {}, html("thead", {}, html("tr", { "data-name": t.sort_by }, heads)), body), html("footer", {}, more, count));
  draw();
  addEventListener("beforeprint", () => holder.checkVisibility() && (!dialog.open || dialog.contains(holder)) && showRows(Infinity));
  addEventListener("afterprint", () => showRows(limit));
  return (matches) => {
    found = items.filter(matches);
    limit = first;
    draw();
  };
}
