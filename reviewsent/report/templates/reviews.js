const report = data;
const { reviews, papers, scale } = report;
const paperOf = new Map(papers.flatMap((paper) => paper.reviews.map((index) => [index, paper])));
const disagreementOf = new Map(report.disagreements.map((row, at) => [row.index, { ...row, rank: at + 1 }]));

const textOf = (review) => review.sentences.map(([text]) => text).join("");
const toneChip = (tone) => (tone == null ? "" : chip(signedHundredths.format(tone), 3 * tone));
// From -1 for the worst rating to 1 for the best.
const lean = (rating) => ((scale.mirrored ? -1 : 1) * (2 * rating - scale.low - scale.high)) / (scale.high - scale.low);
const isHarsher = (review) => lean(review.expected_rating) < lean(review.rating);
const ratingText = (rating) => (scale.letters ? String.fromCharCode(64 - Math.round(rating)) : plain.format(rating));

function ratingChip(rating) {
  if (rating == null) return "";
  return chip(ratingText(rating), 3 * lean(rating));
}

function decisionChip(predicted) {
  if (!predicted) return "";
  return chip(t[predicted.decision], predicted.decision === "accept" ? 1 : -1, formatter(2).format(predicted.value));
}

function reviewerOf(review) {
  const paper = paperOf.get(review.index);
  return review.reviewer ?? fill(t.review_number, paper ? paper.reviews.indexOf(review.index) + 1 : review.id);
}

const paperNumber = (paper) => `${t.columns.paper} ${paper.id}`;
const paperName = (paper) => paper.title || paperNumber(paper);
const nameOf = (review) => (paperOf.has(review.index) ? paperName(paperOf.get(review.index)) : fill(t.review_number, review.id));
const groundTag = (ground) => ground && html("span", { class: "tag" }, t.withheld[ground]);

const languageNames = new Intl.DisplayNames(language, { type: "language" });
const whyUnscored = (review) =>
  review.reason && (review.language ? fill(t.unscored.language, languageNames.of(review.language)) : t.unscored.empty);
