// Finds a pattern of the rule language in the corpus.

import { ask, byId, counted, element, oneAtATime, span, tone } from "./common.js";
import { Rows } from "./rows.js";

const TYPING_PAUSE_MS = 250;

// A stretch of a review with the words around it, which line up from row to row.
export const inContext = ({ before, text, after }) =>
  [element("span", { className: "before" }, element("bdi", {}, before)), element("mark", {}, text), span("after", after)];

export class Search {
  #searched;

  constructor(corpus, files, onChoose) {
    Object.assign(this, { corpus, files, rows: new Rows(byId("matches"), onChoose) });
    let timer;
    byId("pattern").oninput = () => {
      clearTimeout(timer);
      timer = setTimeout(this.update, TYPING_PAUSE_MS);
    };
    byId("pattern").onkeydown = (event) => {
      if (event.key === "Enter") this.update();
      if (event.key === "ArrowDown") byId("matches").querySelector("button")?.focus();
    };
  }

  update = oneAtATime(async () => {
    const pattern = byId("pattern").value.trim();
    if (pattern !== this.#searched) byId("found").replaceChildren(span("hint", "Searching…"));
    const found = pattern ? await ask("search", { edits: this.files.edits, pattern }) : {};
    byId("found").replaceChildren(...(found.matches ? summary(found) : [span("bad", found.mistake ?? "")]));
    this.rows.show((found.matches ?? []).map((match) => ({ ...match, key: `${match.review}:${match.start}` })), {
      isNew: pattern !== this.#searched,
      cells: (match) => [this.corpus.ratingCell(match.review), ...inContext(match)],
    });
    this.#searched = pattern;
  });
}

function summary({ matches, count, reviews, mean, mean_of_all: overall }) {
  const parts = [`${counted(count, "match", "matches")} in ${counted(reviews, "review")}`];
  if (mean) {
    parts.push(" · mean rating ", element("b", { className: tone(mean.lean - overall.lean) }, mean.text), `, against ${overall.text} in the whole corpus`);
  }
  return matches.length < count ? [...parts, span("hint", ` · the first ${counted(matches.length, "is", "are")} listed`)] : parts;
}
