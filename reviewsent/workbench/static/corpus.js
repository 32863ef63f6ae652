// Accuracy, the confusion matrix, and the reviews that an edit fixed or broke.

import { byId, counted, element, signed, span, tone } from "./common.js";

const MOST_ROWS = 200;
const percent = (share) => `${(100 * share).toFixed(1)}%`;

export class Corpus {
  #start;
  #before;
  #now;
  #cell;
  #isListChosen = false;

  constructor({ name, reviews, labels }, onChoose) {
    Object.assign(this, { reviews, labels, onChoose });
    byId("corpus").hidden = false;
    byId("corpus-name").textContent = `${name}, ${counted(reviews.length, "review")}`;
    byId("measures").hidden = !labels;
    byId("shown").querySelector("[value=wrong]").hidden = !labels;
    if (labels) byId("shown").value = "wrong";
    byId("shown").onchange = () => {
      this.#isListChosen = true;
      this.#draw();
    };
    byId("task").onchange = () => {
      if (byId("shown").value === "cell") byId("shown").value = "wrong";
      this.#draw();
    };
  }

  // Results with the same edit number are keystrokes of one edit, and share what came before it.
  show(results, editNumber) {
    // The wrong reviews are where to start; after an edit, what it changed matters more.
    if (this.#start && !this.#isListChosen && byId("shown").value === "wrong") byId("shown").value = "edit";
    this.#start ??= results;
    if (editNumber !== this.#now?.editNumber) this.#before = this.#now ?? results;
    this.#now = { ...results, editNumber };
    this.#draw();
  }

  #draw() {
    if (!this.#now) return;
    const task = byId("task").value;
    const shown = byId("shown").value;
    const earlier = shown === "start" ? this.#start : this.#before;
    this.#drawMeasures(this.#now.measures[task], earlier.measures[task]);
    const rows = this.reviews.map((review, index) => ({
      ...review,
      index,
      label: this.labels?.[task]?.[index] ?? null,
      was: earlier.predicted[task][index],
      is: this.#now.predicted[task][index],
      score: this.#now.scores[index],
      oldScore: earlier.scores[index],
    }));
    if (shown === "edit" || shown === "start") this.#drawChanges(rows);
    else this.#drawSelection(rows.filter(({ label, is }) =>
      shown === "cell" ? label === this.#cell.label && is === this.#cell.is : label !== null && label !== is));
  }

  #drawMeasures(now, earlier) {
    byId("accuracy").value = now ? percent(now.accuracy) : "";
    const gain = now ? 100 * (now.accuracy - earlier.accuracy) : 0;
    Object.assign(byId("gain"), { className: tone(gain), textContent: gain ? `${signed(gain, 1)} points` : "" });
    byId("baseline").textContent = now ? `right of ${now.count}; majority ${percent(now.majority)}` : "The ratings do not give these classes.";
    byId("matrix").replaceChildren(...(now ? this.#matrixRows(now) : []));
  }

  #matrixRows({ classes, confusion }) {
    const labels = classes.map(({ label }) => label);
    const heading = (scope, text) => element("th", { scope }, text);
    const cell = (label, is, count, total) => {
      const onclick = () => {
        this.#cell = { label, is };
        byId("shown").value = "cell";
        this.#draw();
      };
      const title = `Rated ${signed(label)}, scored ${signed(is)}`;
      const button = element("button", { className: label === is ? "good" : "bad", title, onclick }, count);
      button.style.setProperty("--strength", count / (total || 1));
      return element("td", {}, button);
    };
    return [
      element("tr", {}, heading("row", "scored →"), ...labels.map((label) => heading("col", signed(label)))),
      ...classes.map(({ label, count }, row) => element("tr", {}, heading("row", `rated ${signed(label)}`),
        ...labels.map((is, column) => cell(label, is, confusion[row][column], count)))),
    ];
  }

  #drawChanges(rows) {
    const changed = rows.filter(({ was, is }) => was !== is);
    const broken = changed.filter(({ label, was }) => label === was);
    const fixed = changed.filter(({ label, is }) => label === is);
    const moved = changed.filter(({ label, was, is }) => label !== was && label !== is);
    const rescored = rows.filter(({ score, oldScore }) => Math.abs(score - oldScore) > 1e-9).length;
    const tally = this.labels
      ? [span("good", `${fixed.length} fixed`), ", ", span("bad", `${broken.length} broken`)]
      : [`${changed.length} changed class`];
    byId("tally").replaceChildren(...tally, span("hint", ` · ${counted(rescored, "score")} moved`));
    const change = (row) => `${signed(row.oldScore, 2)} → ${signed(row.score, 2)}`;
    const items = (group, className, word) => group.slice(0, MOST_ROWS).map((row) => this.#item(row, className, word, change(row)));
    byId("reviews").replaceChildren(...items(broken, "bad", "broken"), ...items(fixed, "good", "fixed"), ...items(moved, "", "moved"));
  }

  #drawSelection(rows) {
    rows.sort((one, other) => Math.abs(other.score) - Math.abs(one.score));
    byId("tally").textContent = counted(rows.length, "review") + (rows.length > MOST_ROWS ? `, the strongest ${MOST_ROWS}` : "");
    byId("reviews").replaceChildren(...rows.slice(0, MOST_ROWS).map((row) =>
      this.#item(row, tone(row.label), `rated ${signed(row.label)}`, signed(row.score, 2))));
  }

  #item(row, className, word, scores) {
    return element("li", {}, element("button", { title: `Review ${row.id}`, onclick: () => this.onChoose(row.index) },
      element("b", { className }, word), span("wording", row.opening), span("hint", scores)));
  }
}
