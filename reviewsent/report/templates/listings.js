const search = document.getElementById("search");

// A query that is just the name of a paper or a reviewer, such as "Paper 2", finds no others.
const namesOf = (review) => [review.reviewer, nameOf(review), paperOf.has(review.index) && paperNumber(paperOf.get(review.index))];
const foldedNames = reviews.map((review) => namesOf(review).filter(Boolean).map(fold));
const searchable = [];
function matchingReviews(query) {
  const named = foldedNames.map((names) => names.includes(query));
  if (named.includes(true)) return named;
  return reviews.map((review, at) => {
    searchable[at] ??= fold([review.id, ...foldedNames[at], textOf(review)].join(" "));
    return searchable[at].includes(query);
  });
}

// Draws a section's table, if the page has it. Returns a function that keeps the rows of some reviews.
function section(id, items, { matches, ...options }) {
  const holder = document.querySelector(`#${id} .listing`), filter = holder && listing(holder, items, options);
  return (hits) => filter?.((item) => !hits || matches(item, hits));
}

const byReview = (item, hits) => hits[item.index];

const reviewColumn = {
  name: t.columns.review,
  style: "title",
  key: nameOf,
  cell: (item, rows, at) =>
    [link(nameOf(item), opening(rows, at)), html("small", {}, paperOf.has(item.index) ? reviewerOf(item) : item.reviewer)],
};

function responsibleSentences(row) {
  return row.sentences.map(({ text, withheld }) =>
    html("blockquote", { class: isHarsher(row) ? "con" : "pro" }, groundTag(withheld), shortened(text, 260)));
}

function intervalColumn(measure) {
  const all = report.reviewers.flatMap((row) => [row, ...row.by_year]).map((row) => row[measure]).filter(Boolean);
  const reach = all.reduce((most, { interval }) => Math.max(most, -interval[0], interval[1]), 1e-9);
  const drawn = (gap) => {
    if (!gap) return "·";
    const [low, high] = gap.interval;
    return [
      intervalMark(gap.estimate, gap.interval, reach),
      signedHundredths.format(gap.estimate),
      html("span", { class: "year" }, ` [${signedHundredths.format(low)}; ${signedHundredths.format(high)}]`),
    ];
  };
  return all.length > 0 && {
    name: t.columns[measure],
    key: (row) => row[measure]?.estimate,
    descending: true,
    cell: (row) => [drawn(row[measure]), yearly(row, (year) => drawn(year[measure]))],
  };
}

const severalYears = new Set(report.reviewers.flatMap((row) => row.by_year.map(({ year }) => year))).size > 1;
const yearly = (row, show) => severalYears && row.by_year.map((year) => html("div", { class: "year" }, show(year)));
const reviewsBy = Map.groupBy(reviews, (review) => review.reviewer);

// Those who stand out come first, from both ends of the list that runs from strict to lenient.
const [strict, lenient, others] = ["strict", "lenient", null].map((verdict) => report.reviewers.filter((row) => row.verdict === verdict));
const placeOf = (row) => Math.max(strict.indexOf(row), lenient.toReversed().indexOf(row));
const reviewerRows = [...[...strict, ...lenient].sort((a, b) => placeOf(a) - placeOf(b)), ...others];

const filters = [
  section("disagreements", [...disagreementOf.values()], {
    matches: byReview,
    flagged: (row) => row.flagged,
    columns: [
      column("rank", (row) => row.rank),
      reviewColumn,
      column("rating", (row) => row.rating, ratingChip),
      {
        ...column("expected", (row) => row.expected_rating),
        cell: (row) => [ratingChip(row.expected_rating), row.flagged && html("small", {}, isHarsher(row) ? t.harsher : t.kinder)],
      },
      { name: t.columns.sentences, style: "wide", cell: responsibleSentences },
    ],
  }),
  section("papers", papers, {
    matches: (paper, hits) => paper.reviews.some((index) => hits[index]),
    columns: [
      {
        name: t.columns.paper,
        style: "title",
        key: paperName,
        cell: (paper, rows, at) => [link(paperName(paper), opening(rows, at)), paper.title && html("small", {}, paperNumber(paper))],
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
        ...column("contradictions", (paper) => paper.contradictions.length),
        descending: true,
        style: "",
        cell: (paper) => paper.contradictions.length > 0 && html("small", {}, paper.contradictions.map(({ aspect }) => aspectName(aspect)).join(", ")),
      },
    ],
  }),
  section("reviewers", reviewerRows, {
    matches: (row, hits) => reviewsBy.get(row.reviewer).some((review) => hits[review.index]),
    columns: [
      {
        ...column("reviewer", (row) => row.reviewer),
        style: "title",
        cell: (row) => [
          link(row.reviewer, opening(reviewsBy.get(row.reviewer), 0)),
          " ",
          row.verdict && chip(t[row.verdict], row.verdict === "strict" ? -1 : 1),
          yearly(row, ({ year }) => year),
        ],
      },
      { ...column("reviews", (row) => row.reviews), cell: (row) => [row.reviews, yearly(row, (year) => year.reviews)] },
      ...["score_vs_others", "score_vs_text", "tone_vs_others"].map(intervalColumn),
    ],
  }),
  section("reviews", reviews, {
    matches: byReview,
    columns: [
      reviewColumn,
      scale && column("rating", (review) => review.rating, ratingChip),
      column("tone", (review) => review.tone, toneChip),
      { name: t.columns.text, style: "wide", cell: (review) => [shortened(textOf(review), 200), html("small", {}, whyUnscored(review))] },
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
    click: opening([reviews[index]], 0),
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
