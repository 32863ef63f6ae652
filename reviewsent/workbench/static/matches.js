// Stretches of reviews with the words around them, and the mean rating of those reviews.

import { counted, element, span, tone } from "./common.js";
import { Rows } from "./rows.js";

export class Matches extends Rows {
  constructor(list, heading, corpus, onChoose) {
    super(list, onChoose);
    Object.assign(this, { heading, corpus });
  }

  showFound(found, isNew) {
    this.heading.replaceChildren(...(found.matches ? summary(found) : [span("bad", found.mistake ?? "")]));
    const cells = ({ review, before, text, after }) => [
      this.corpus.ratingCell(review),
      element("span", { className: "before" }, element("bdi", {}, before)),
      element("mark", {}, text),
      span("after", after),
    ];
    this.show((found.matches ?? []).map((match) => ({ ...match, key: `${match.review}:${match.start}` })), { cells, isNew });
  }
}

function summary({ matches, count, reviews, mean, mean_of_all: overall }) {
  const parts = [`${counted(count, "match", "matches")} in ${counted(reviews, "review")}`];
  if (mean) {
    parts.push(" · mean rating ", element("b", { className: tone(mean.lean - overall.lean) }, mean.text), `, against ${overall.text} overall`);
  }
  return matches.length < count ? [...parts, span("hint", ` · the first ${counted(matches.length, "is", "are")} listed`)] : parts;
}
