const FIRST_ROWS = 10, MORE_ROWS = 50;
const search = document.getElementById("search");
const collator = new Intl.Collator(report.language, { numeric: true });
const fold = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase().replace(/\s+/g, " ");

// A review is found by a reviewer's exact name, or else by any of its words.
const searchable = [];
const reviewerNames = new Set(reviews.map((review) => fold(review.reviewer ?? "")));
function matchingReviews(query) {
  if (reviewerNames.has(query)) return reviews.map((review) => fold(review.reviewer ?? "") === query);
  return reviews.map((review, at) => {
    searchable[at] ??= fold([review.id, review.paper, paperOf.get(at)?.title, review.reviewer, textOf(review)].join(" "));
    return searchable[at].includes(query);
  });
}

// A table that sorts and filters all its items, and draws only those asked for.
// A column has a name, a `cell` and, if it sorts, a `key`.
function listing(id, items, { columns, matches, flagged = () => false }) {
  const holder = document.querySelector(`#${id} .listing`);
  if (!holder) return () => {};
  let found = items, limit = FIRST_ROWS, sorting = null, direction = 1;
  const compare = (a, b) => {
    const [x, y] = [sorting.key(a), sorting.key(b)];
    if (x == null || y == null) return (x == null) - (y == null);
    return direction * (typeof x === "string" ? collator.compare(x, y) : x - y);
  };
  const sortBy = (column, at) => {
    direction = column === sorting ? -direction : 1;
    sorting = column;
    draw();
    holder.querySelectorAll("th")[at].firstChild.focus();
  };
  const head = (column, at) => html("th",
    { scope: "col", "aria-sort": column === sorting && (direction > 0 ? "ascending" : "descending") },
    column.key ? html("button", { click: () => sortBy(column, at) }, column.name) : column.name);
  function draw() {
    const rows = sorting ? found.toSorted(compare) : found, shown = columns.filter(Boolean);
    const row = (item, at) => html("tr", { class: flagged(item) && "flagged" },
      shown.map((column) => html("td", { class: column.style ?? "tight" }, column.cell(item, () => openDetail(rows, at)))));
    holder.replaceChildren(
      html("table", {}, html("thead", {}, html("tr", {}, shown.map(head))), html("tbody", {}, rows.slice(0, limit).map(row))),
      html("footer", {},
        rows.length > limit && html("button", { click: () => { limit += MORE_ROWS; draw(); } }, t.more),
        html("small", {}, rows.length ? fill(t.shown, Math.min(limit, rows.length), rows.length) : t.no_match)));
  }
  draw();
  return (hits) => {
    found = hits ? items.filter((item) => matches(item, hits)) : items;
    limit = FIRST_ROWS;
    draw();
  };
}

const link = (text, click) => html("button", { class: "link", click }, text);
const shortened = (text, length) => (text.length > length ? `${text.slice(0, length)}…` : text);
const column = (name, key, show = (value) => value) => ({ name: t.columns[name], key, cell: (item) => show(key(item)) });
const byReview = (item, hits) => hits[item.index];

const reviewColumn = {
  name: t.columns.review,
  style: "title",
  key: (item) => item.paper ?? item.id,
  cell(item, open) {
    const paper = paperOf.get(item.index);
    return [link(paper ? paperName(paper) : item.id, open), html("small", {}, paper ? reviewerOf(item) : item.reviewer)];
  },
};

function responsibleSentences({ rating, expected_rating, sentences }) {
  return sentences.map(({ text, committee }) =>
    html("blockquote", { class: expected_rating < rating ? "con" : "pro" }, committee && committeeTag(), shortened(text, 260)));
}

function intervalColumn(measure) {
  const all = report.reviewers.flatMap((row) => [row, ...row.by_year]).map((row) => row[measure]).filter(Boolean);
  const reach = all.reduce((most, { interval }) => Math.max(most, -interval[0], interval[1]), 1e-9);
  const x = (value) => 60 + (56 * value) / reach;
  const drawn = (gap) => {
    if (!gap) return "·";
    const [low, high] = gap.interval;
    return [
      svg("svg", { class: `interval ${high < 0 ? "con" : low > 0 ? "pro" : ""}`, viewBox: "0 0 120 14", "aria-hidden": "true" },
        svg("line", { class: "zero", x1: 60, x2: 60, y1: 0, y2: 14 }),
        svg("line", { class: "range", x1: x(low), x2: x(high), y1: 7, y2: 7 }),
        svg("circle", { cx: x(gap.estimate), cy: 7, r: 4.5 })),
      signedHundredths.format(gap.estimate),
      html("span", { class: "year" }, ` [${signedHundredths.format(low)}; ${signedHundredths.format(high)}]`),
    ];
  };
  return all.length > 0 && {
    name: t.columns[measure],
    key: (row) => row[measure]?.estimate,
    cell: (row) => [drawn(row[measure]), yearly(row, (year) => drawn(year[measure]))],
  };
}

const severalYears = new Set(report.reviewers.flatMap((row) => row.by_year.map(({ year }) => year))).size > 1;
const yearly = (row, show) => severalYears && row.by_year.map((year) => html("div", { class: "year" }, show(year)));
const reviewsBy = Map.groupBy(reviews, (review) => review.reviewer);

const filters = [
  listing("disagreements", [...disagreementOf.values()], {
    matches: byReview,
    flagged: (row) => row.flagged,
    columns: [
      column("rank", (row) => row.rank),
      reviewColumn,
      column("rating", (row) => row.rating, ratingChip),
      {
        ...column("expected", (row) => row.expected_rating),
        cell: (row) => [ratingChip(row.expected_rating), row.flagged && html("small", {}, row.expected_rating < row.rating ? t.harsher : t.kinder)],
      },
      { name: t.columns.sentences, style: "wide", cell: responsibleSentences },
    ],
  }),
  listing("papers", papers, {
    matches: (paper, hits) => paper.reviews.some((index) => hits[index]),
    columns: [
      {
        name: t.columns.paper,
        style: "title",
        key: (paper) => paper.id,
        cell: (paper, open) => [link(paperName(paper), open), paper.title && html("small", {}, paper.id)],
      },
      scale && {
        ...column("ratings", (paper) => paper.rating),
        cell: (paper) => paper.reviews.slice(0, 8).map((index) => ratingChip(reviews[index].rating)),
      },
      column("tone", (paper) => paper.tone, toneChip),
      ["vote", "mean", "weighted"].filter((rule) => !report.left_out[rule]).map((rule) => ({
        ...column(rule, (paper) => paper.predicted[rule]?.value),
        cell: (paper) => decisionChip(paper.predicted[rule]),
      })),
      papers.some((paper) => paper.decision) && column("decision", (paper) => paper.decision || null),
      {
        ...column("contradictions", (paper) => -paper.contradictions.length),
        style: "",
        cell: (paper) => html("small", {}, paper.contradictions.map(({ aspect }) => aspectName(aspect)).join(", ")),
      },
    ].flat(),
  }),
  listing("reviewers", report.reviewers, {
    matches: (row, hits) => reviewsBy.get(row.reviewer).some((review) => hits[review.index]),
    columns: [
      {
        ...column("reviewer", (row) => row.reviewer),
        cell: (row) => [
          link(row.reviewer, () => openDetail(reviewsBy.get(row.reviewer), 0)),
          " ",
          row.verdict && chip(t[row.verdict], row.verdict === "strict" ? -1 : 1),
          yearly(row, ({ year }) => year),
        ],
      },
      { ...column("reviews", (row) => row.reviews), cell: (row) => [row.reviews, yearly(row, (year) => year.reviews)] },
      ...["score_vs_others", "score_vs_text", "tone_vs_others"].map(intervalColumn),
    ],
  }),
  listing("reviews", reviews, {
    matches: byReview,
    columns: [
      reviewColumn,
      scale && column("rating", (review) => review.rating, ratingChip),
      column("tone", (review) => review.tone, toneChip),
      { name: t.columns.text, style: "wide", cell: (review) => [shortened(textOf(review), 200), html("small", {}, review.reason)] },
    ],
  }),
];

search.addEventListener("input", () => {
  const query = fold(search.value).trim();
  const hits = query && matchingReviews(query);
  filters.forEach((filter) => filter(hits));
});

function drawScatter(chart) {
  const points = scale.high - scale.low + 1;
  const x = (tone) => 300 + 245 * tone;
  const y = (rating) => 315 - (310 * (rating - scale.low + 0.5)) / points;
  const every = Math.ceil(points / 11);
  const ticks = Array.from({ length: Math.ceil(points / every) }, (_, at) => scale.low + at * every);
  // Equal ratings are spread a little, the same way each time.
  const spread = (index) => 0.6 * (((index * 0.618034) % 1) - 0.5);
  const dot = ({ index, rating, flagged }) => svg("circle", {
    class: flagged && "flagged",
    cx: x(reviews[index].tone),
    cy: y(rating + spread(index)),
    r: reviews.length > 500 ? 2.5 : 4.5,
    click: () => openDetail([reviews[index]], 0),
  });
  filled(chart, {}, [
    ticks.map((rating) => [
      svg("line", { x1: x(-1), x2: x(1), y1: y(rating), y2: y(rating) }),
      svg("text", { x: 38, y: y(rating) + 4 }, ratingText(rating)),
    ]),
    [-1, -0.5, 0, 0.5, 1].map((tone) => [
      svg("line", { x1: x(tone), x2: x(tone), y1: 5, y2: 315 }),
      svg("text", { x: x(tone), y: 332 }, signedTenths.format(tone)),
    ]),
    svg("text", { x: x(0), y: 353 }, t.columns.tone),
    svg("text", { transform: "translate(12 160) rotate(-90)" }, t.columns.rating),
    report.disagreements.toReversed().map(dot),
  ]);
}
document.querySelectorAll("#scatter svg").forEach(drawScatter);
