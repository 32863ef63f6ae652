// Accuracy, the confusion matrix, and the reviews that an edit fixed or broke.

import { byId, counted, element, signed, span, tone } from "./common.js";
import { showPanel } from "./panes.js";
import { Rows } from "./rows.js";

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const hasMoved = (score, oldScore) => Math.abs(score - oldScore) > 1e-9;
const nameOf = (label) => (label === null ? "none" : signed(label));

export class Corpus {
  #start;
  #before;
  #now;
  #cell;
  #isListChosen = false;

  constructor({ name, reviews, labels }, onChoose) {
    Object.assign(this, { reviews, labels, rows: new Rows(byId("reviews"), onChoose) });
    byId("corpus-name").textContent = `${name}, ${counted(reviews.length, "review")}`;
    byId("measures").hidden = !labels;
    byId("shown").querySelector("[value=wrong]").hidden = !labels;
    byId("shown").value = labels ? "wrong" : "all";
    byId("shown").onchange = () => {
      this.#isListChosen = true;
      this.#draw(true);
    };
    byId("last-edit").onclick = () => {
      showPanel("corpus");
      byId("shown").value = "edit";
      this.#draw(true);
    };
    byId("task").onchange = () => {
      if (byId("shown").value === "cell") byId("shown").value = "wrong";
      this.#draw(true);
    };
  }

  // Results with the same edit number are keystrokes of one edit, and share what came before it.
  // An edit that changes no result, such as a comment or an example, is not the "last edit".
  show(results, editNumber) {
    Object.assign(byId("corpus-notice"), { textContent: results.notice, hidden: !results.notice });
    if (this.#now && isSame(results, this.#now)) return;
    // The wrong reviews are where to start; after an edit, what it changed matters more.
    const turnsToEdit = Boolean(this.#start) && !this.#isListChosen && byId("shown").value !== "edit";
    if (turnsToEdit) byId("shown").value = "edit";
    this.#start ??= results;
    if (editNumber !== this.#now?.editNumber) this.#before = this.#now ?? results;
    this.#now = { ...results, editNumber };
    this.#draw(turnsToEdit);
  }

  // To step through a list is to choose it, so an edit no longer turns away from it.
  keepList() { this.#isListChosen = true; }

  ratingCell(index) {
    const { rating, id } = this.reviews[index];
    const label = this.labels?.ternary?.[index] ?? this.labels?.binary?.[index];
    return element("b", { className: `rating ${tone(label)}`, title: `Review ${id}` }, rating ? `rated ${rating}` : id);
  }

  #draw(isNew) {
    if (!this.#now) return;
    const task = byId("task").value;
    const shown = byId("shown").value;
    const earlier = shown === "start" ? this.#start : this.#before;
    this.#drawMeasures(this.#now.measures[task], earlier.measures[task], task);
    const rows = this.#rowsSince(earlier, task);
    byId("last-edit").hidden = this.#now.scores === this.#start.scores;
    byId("last-edit").replaceChildren("Last edit: ", ...this.#tally(changesIn(this.#rowsSince(this.#before, task))));
    if (shown === "edit" || shown === "start") return this.#drawChanges(rows, isNew);
    const isListed = ({ label, is }) =>
      shown === "cell" ? label === this.#cell.label && is === this.#cell.is : label !== null && label !== is;
    const listed = shown === "all" ? rows : rows.filter(isListed).sort((one, other) => Math.abs(other.score) - Math.abs(one.score));
    byId("tally").textContent = counted(listed.length, "review");
    const cells = (row) => [this.ratingCell(row.review), span("wording", row.opening), span("hint", signed(row.score, 2))];
    this.rows.show(listed, { cells, isNew });
  }

  #rowsSince(earlier, task) {
    return this.reviews.map(({ opening }, review) => ({
      key: review,
      review,
      opening,
      label: this.labels?.[task]?.[review] ?? null,
      was: earlier.predicted[task][review],
      is: this.#now.predicted[task][review],
      score: this.#now.scores[review],
      oldScore: earlier.scores[review],
    }));
  }

  #tally({ changed, fixed, broken }) {
    if (!this.labels) return [`${changed.length} changed class`];
    return [span("good", `${fixed.length} fixed`), ", ", span("bad", `${broken.length} broken`)];
  }

  #drawMeasures(now, earlier, task) {
    byId("accuracy").value = now ? percent(now.accuracy) : "";
    const gain = now ? 100 * (now.accuracy - earlier.accuracy) : 0;
    Object.assign(byId("gain"), { className: tone(gain), textContent: gain ? `${signed(gain, 1)} points` : "" });
    byId("matrix").replaceChildren(...(now ? this.#matrixRows(now.classes, task) : []));
    byId("baseline").textContent = "The ratings do not give these classes.";
    if (!now) return;
    const sizes = now.classes.map((label) => this.labels[task].filter((one) => one === label).length);
    const total = sizes.reduce((sum, size) => sum + size);
    byId("baseline").textContent = `Of ${counted(total, "review")}, the largest class has ${percent(Math.max(...sizes) / total)}.`;
  }

  #matrixRows(labels, task) {
    const predicted = this.#now.predicted[task];
    const countOf = (label, is) => this.labels[task].filter((one, index) => one === label && predicted[index] === is).length;
    // A review with no opinion has no class of two.
    const columns = labels.some((label) => countOf(label, null)) ? [...labels, null] : labels;
    const heading = (scope, text) => element("th", { scope }, text);
    const cell = (label, is) => {
      const total = columns.reduce((sum, column) => sum + countOf(label, column), 0);
      const onclick = () => {
        this.#cell = { label, is };
        byId("shown").value = "cell";
        this.#draw(true);
      };
      const [title, count] = [`Rated ${signed(label)}, scored ${nameOf(is)}`, countOf(label, is)];
      const button = element("button", { className: label === is ? "good" : "bad", title, onclick }, count);
      button.style.setProperty("--strength", count / (total || 1));
      return element("td", {}, button);
    };
    return [
      element("tr", {}, heading("row", "scored →"), ...columns.map((is) => heading("col", nameOf(is)))),
      ...labels.map((label) =>
        element("tr", {}, heading("row", `rated ${signed(label)}`), ...columns.map((is) => cell(label, is)))),
    ];
  }

  #drawChanges(rows, isNew) {
    const changes = changesIn(rows);
    const { changed, fixed, broken, rescored } = changes;
    byId("tally").replaceChildren(...this.#tally(changes), span("hint", ` · ${counted(rescored.length, "score")} moved`));
    for (const row of broken) row.verdict = ["bad", "broken"];
    for (const row of fixed) row.verdict = ["good", "fixed"];
    const cells = ({ verdict: [colour, word] = ["", "moved"], opening, oldScore, score }) =>
      [element("b", { className: colour }, word), span("wording", opening), span("hint", `${signed(oldScore, 2)} → ${signed(score, 2)}`)];
    this.rows.show([...new Set([...broken, ...fixed, ...changed, ...rescored])], { cells, isNew });
  }
}

function changesIn(rows) {
  const changed = rows.filter(({ was, is }) => was !== is);
  return {
    changed,
    fixed: changed.filter(({ label, is }) => label !== null && label === is),
    broken: changed.filter(({ label, was }) => label !== null && label === was),
    rescored: rows.filter(({ score, oldScore }) => hasMoved(score, oldScore)),
  };
}

function isSame(one, other) {
  const classes = ({ predicted }) => JSON.stringify(predicted);
  return !one.scores.some((score, index) => hasMoved(score, other.scores[index])) && classes(one) === classes(other);
}
