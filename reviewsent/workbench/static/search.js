// Finds a pattern of the rule language in the corpus.

import { ask, byId, oneAtATime, span } from "./common.js";
import { Matches } from "./matches.js";

const TYPING_PAUSE_MS = 250;

export class Search {
  #searched;

  constructor(corpus, files, onChoose) {
    Object.assign(this, { files, rows: new Matches(byId("matches"), byId("found"), corpus, onChoose) });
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
    this.rows.showFound(found, pattern !== this.#searched);
    this.#searched = pattern;
  });
}
