function colouredText(review) {
  const disagreement = disagreementOf.get(review.index);
  const responsible = disagreement?.flagged ? disagreement.sentences.map(({ text }) => text) : [];
  return review.sentences.map(([piece, score, ground], at) => {
    const text = piece.trimStart();
    const marks = [shade(score / review.unit), ground && "withheld", responsible.includes(text.replace(/\s+/g, " ")) && "responsible"];
    return [
      piece.slice(0, piece.length - text.length),
      ground !== review.sentences[at - 1]?.[2] && groundTag(ground),
      html("span", { class: marks.filter(Boolean).join(" "), title: signedHundredths.format(score) }, text),
    ];
  });
}

function reviewArticle(review, chosen) {
  return html("article", { class: review.index === chosen && "chosen" },
    html("p", { class: "facts" },
      html("b", {}, reviewerOf(review)),
      fact(t.columns.rating, ratingChip(review.rating)),
      fact(t.columns.expected, ratingChip(review.expected_rating)),
      fact(t.columns.tone, toneChip(review.tone)),
      fact(t.columns.confidence, review.confidence > 0 && plain.format(review.confidence)),
      html("small", {}, whyUnscored(review)),
      html("small", {}, `id ${review.id}`)),
    html("div", { class: "text", lang: review.language }, colouredText(review)));
}

function aspectGrid(own) {
  const aspects = report.aspects.map((row) => row.aspect).filter((name) => own.some((review) => name in review.aspects));
  const cell = (review, name) =>
    name in review.aspects ? chip(signedTenths.format(review.aspects[name]), review.aspects[name] / review.unit) : "·";
  const heads = [t.columns.reviewer, scale && t.columns.rating, t.columns.tone, ...aspects.map(aspectName)];
  return html("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": t.sections.grid }, html("table", { class: "grid" },
    html("tr", {}, heads.filter(Boolean).map((name) => html("th", {}, name))),
    own.map((review) => html("tr", {},
      html("th", {}, reviewerOf(review)),
      scale && html("td", {}, ratingChip(review.rating)),
      html("td", {}, toneChip(review.tone)),
      aspects.map((name) => html("td", {}, cell(review, name)))))));
}

// Rows of [aspect, pros, cons].
function sides(rows) {
  const quoted = (quotes, side) => html("td", { "data-name": t.sections[`${side}s`] }, quotes.map((quote) =>
    html("blockquote", { class: side }, quote.text, " ", html("cite", {}, reviewerOf(reviews[quote.index])))));
  return html("table", { class: "sides" },
    html("thead", {}, html("tr", {}, html("td"), html("th", {}, t.sections.pros), html("th", {}, t.sections.cons))),
    rows.map(([aspect, pros, cons]) => html("tr", {}, html("th", {}, aspectName(aspect)), quoted(pros, "pro"), quoted(cons, "con"))));
}

// The meta-review goes to the authors, so the copy names no reviewer.
function copyButton(paper) {
  const lines = (side) => Object.entries(paper[side]).flatMap(([aspect, quotes]) =>
    quotes.map((quote) => `- ${aspectName(aspect)}: “${quote.text}”`));
  const text = ["pros", "cons"].map((side) => [t.sections[side], ...lines(side)].join("\n")).join("\n\n");
  const click = ({ target }) => navigator.clipboard.writeText(text).then(() => (target.textContent = t.copied));
  return navigator.clipboard && html("button", { click }, t.copy);
}

const fieldsNotQuoted = report.fields_not_quoted.join(", ");

function paperSummary(paper, own) {
  const aspects = Object.keys({ ...paper.pros, ...paper.cons }).sort((a, b) => (a === "general") - (b === "general"));
  return [
    html("p", { class: "facts" },
      fact(t.columns.paper, paper.id),
      fact(t.columns.decision, paper.decision),
      Object.entries(paper.predicted).map(([rule, predicted]) => fact(t.columns[rule], decisionChip(predicted)))),
    paper.abstract && html("details", {}, html("summary", {}, t.abstract), html("p", { class: "about" }, paper.abstract)),
    html("h3", {}, t.sections.grid),
    aspectGrid(own),
    paper.contradictions.length > 0 && [
      html("h3", {}, t.sections.contradictions),
      sides(paper.contradictions.map(({ aspect, pro, con }) => [aspect, [pro], [con]])),
    ],
    aspects.length > 0 && [
      html("h3", {}, t.sections.material, copyButton(paper)),
      html("p", { class: "about" }, t.about.material),
      sides(aspects.map((name) => [name, paper.pros[name] ?? [], paper.cons[name] ?? []])),
    ],
    fieldsNotQuoted && html("p", { class: "about" }, fill(t.about.fields_not_quoted, fieldsNotQuoted)),
    html("h3", {}, t.sections.reviews),
  ];
}

// A paper, or a review among the others of its paper.
function paperDetail(item) {
  const chosen = item.index, paper = chosen === undefined ? item : paperOf.get(chosen);
  const own = (paper ? paper.reviews : [chosen]).map((index) => reviews[index]);
  return {
    title: nameOf(own[0]),
    content: [paper && paperSummary(paper, own), own.map((review) => reviewArticle(review, chosen))],
  };
}
const opening = (items, at) => () => openDetail(items, at, paperDetail);
