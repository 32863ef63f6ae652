const report = JSON.parse(document.getElementById("report").textContent);
const t = JSON.parse(document.getElementById("wording").textContent);
const { reviews, papers, scale } = report;
const paperOf = new Map(papers.flatMap((paper) => paper.reviews.map((index) => [index, paper])));
const disagreementOf = new Map(report.disagreements.map((row, at) => [row.index, { ...row, rank: at + 1 }]));

// Strings only ever become text nodes, so that no review is read as markup.
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}
const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const SVG = "http://www.w3.org/2000/svg";
const svg = (tag, attributes, ...children) => filled(document.createElementNS(SVG, tag), attributes, children);

const fill = (wording, ...values) => wording.replace(/\{\}/g, () => values.shift());
const formatter = (digits, signDisplay) =>
  new Intl.NumberFormat(report.language, { maximumFractionDigits: digits, signDisplay });
const [plain, signedTenths, signedHundredths] = [formatter(1, "negative"), formatter(1, "exceptZero"), formatter(2, "exceptZero")];
const aspectName = (name) =>
  Object.hasOwn(t.aspects, name) ? t.aspects[name] : name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
const textOf = (review) => review.sentences.map(([text]) => text).join("");

// `strength` is 1 for a usual opinion.
function shade(strength) {
  const level = [0.05, 0.9, 1.9].filter((step) => Math.abs(strength) >= step).length;
  return `${strength > 0 ? "pro" : "con"} level${level}`;
}
const chip = (text, strength, title) => html("span", { class: `chip ${shade(strength)}`, title }, text);
const toneChip = (tone) => (tone == null ? "" : chip(signedHundredths.format(tone), 3 * tone));
const ratingText = (rating) => (scale.letters ? String.fromCharCode(64 - Math.round(rating)) : plain.format(rating));

function ratingChip(rating) {
  if (rating == null) return "";
  return chip(ratingText(rating), (3 * (2 * rating - scale.low - scale.high)) / (scale.high - scale.low));
}

function decisionChip(predicted) {
  if (!predicted) return "";
  return chip(t[predicted.decision], predicted.decision === "accept" ? 1 : -1, predicted.value.toFixed(2));
}

function reviewerOf(review) {
  const paper = paperOf.get(review.index);
  return review.reviewer ?? fill(t.review_number, paper ? paper.reviews.indexOf(review.index) + 1 : review.id);
}

const paperName = (paper) => paper.title || `${t.columns.paper} ${paper.id}`;
const committeeTag = () => html("span", { class: "tag" }, t.for_committee);
