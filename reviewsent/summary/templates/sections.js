// Each function gives one section of a view, which is all the reviews or one group's.

const byComplaints = (view) => view.aspects.toSorted((a, b) => b.negative - a.negative);
const ofView = (view, rows) => rows.filter(({ group }) => view.group === null || group === view.group);
const titled = (view, title) => (view.group === null ? title : `${title} · ${groupName(view.group)}`);
const countColumn = (name, key, show = whole.format) => ({ ...column(name, key, show), descending: true });

function table(items, columns, options) {
  const holder = html("div", { class: "listing" });
  listing(holder, items, { columns, ...options });
  return holder;
}

const section = (id, about, ...content) =>
  html("section", { id }, html("h2", {}, t.sections[id]), about && html("p", { class: "about" }, about), content);

function findingsSection(id, view) {
  const findings = ofView(view, data[id]), isChange = id === "changes";
  const subject = (row) => (row.aspect ? aspectName(row.aspect).toLowerCase() : row.topic && `«${row.topic}»`);
  const isMore = (row) => row.reviews / row.of > row.against.reviews / row.against.of;
  const name = (row) => (subject(row) ? fill(t.findings[row.measure][+isMore(row)], subject(row)) : t.findings.positive);
  const place = (row) => [data.groups.length > 0 && groupName(row.group), isChange && fill(t.times, periodsName(row.later), periodsName(row.earlier))].filter(Boolean).join(" · ");
  const detail = (row) => ({
    title: `${name(row)} · ${place(row)}`,
    content: quoteList(row.quotes, row.measure, isChange && !isMore(row) ? row.against.reviews : row.reviews),
  });
  const arrow = (row) => html("span", { class: `arrow ${row.is_worse ? "con" : "pro"}`, role: "img", "aria-label": t[row.is_worse ? "worse" : "better"] }, isMore(row) ? "▲ " : "▼ ");
  const own = { name: t.columns[isChange ? "now" : "own"], cell: shareCell };
  const against = { name: t.columns[isChange ? "was" : "rest"], cell: (row) => shareCell(row.against) };
  const what = {
    name: t.columns.measure,
    style: "title",
    cell: (row, rows, at) => [arrow(row), row.quotes.length ? link(name(row), () => openDetail(rows, at, detail)) : name(row), html("small", {}, place(row))],
  };
  if (!findings.length) return section(id, t.about[`no_${id}`]);
  return section(id, t.about[id], table(findings, [what, isChange ? [against, own] : [own, against]], { first: 5 }));
}

function topicsSection(side, view) {
  const topics = view[side];
  if (!topics.length) return section(side, t.none_found);
  const detail = (row) => ({ title: titled(view, `${t.sections[side]}: ${row.topic}`), content: quoteList(row.quotes, side, row.reviews) });
  const isMore = ({ latest, before }) => latest.reviews / latest.of > before.reviews / before.of;
  const arrow = (row) => row.changed &&
    html("span", { class: `arrow ${isMore(row) === (side === "praise") ? "pro" : "con"}` }, isMore(row) ? " ▲" : " ▼");
  const inPeriod = (when, period, mark = () => false) => ({
    name: periodName(period),
    cell: (row) => [whole.format(row[when].reviews), mark(row), html("small", {}, fill(t.of, "", whole.format(row[when].of)))],
  });
  return section(side, t.about[side], table(topics, [
    {
      name: t.columns.topic,
      style: "title",
      cell: (row, rows, at) => [link(row.topic, () => openDetail(rows, at, detail)), html("small", {}, Object.keys(row.said).map((said) => shortened(said, 30)).join(", "))],
    },
    { name: t.columns.reviews, cell: ({ reviews }) => [bar(reviews / topics[0].reviews, SIDES[side]), whole.format(reviews)] },
    allPeriods.length > 1 && [inPeriod("before", allPeriods.at(-2)), inPeriod("latest", allPeriods.at(-1), arrow)],
  ]));
}

// Of a view or of one of its periods. Only a view's aspects have quotes.
function aspectsTable(part, view) {
  const most = Math.max(...part.aspects.flatMap(({ positive, negative }) => [positive, negative]));
  const counts = (row) => ({ complaints: row.negative, praise: row.positive });
  const detail = (row) => ({
    title: titled(view, aspectName(row.aspect)),
    content: html("div", { class: "pair" }, Object.keys(SIDES).map((side) =>
      html("div", {}, html("h3", {}, t.sections[side]), quoteList(row.quotes[side], side, counts(row)[side])))),
  });
  return table(byComplaints(part), [
    {
      name: t.columns.aspect,
      style: "title",
      cell: (row, rows, at) => (row.quotes ? link(aspectName(row.aspect), () => openDetail(rows, at, detail)) : aspectName(row.aspect)),
    },
    Object.keys(SIDES).map((side) => countColumn(side, (row) => counts(row)[side], (count) => [bar(count / most, SIDES[side]), whole.format(count)])),
    {
      name: t.columns.balance,
      key: (row) => row.balance,
      cell: (row) => [intervalMark(row.balance, row.interval, 1), points(row.balance), html("span", { class: "range" }, ` ${between(row.interval, points)}`)],
    },
  ], { first: Infinity });
}

// The columns of a table whose rows are groups or periods.
const figureColumns = (view) => [
  countColumn("reviews", (row) => row.reviews),
  { name: t.columns.positive_share, key: (row) => row.positive_share, cell: positiveCell },
  data.scale && column("mean_rating", (row) => row.mean_rating, (mean) => (mean === null ? "·" : plain.format(mean))),
  ...byComplaints(view).map(({ aspect }) => {
    const own = (row) => row.aspects.find((one) => one.aspect === aspect);
    return { name: aspectName(aspect), key: (row) => own(row)?.balance, cell: (row) => balanceCell(own(row)) };
  }),
];

function groupsSection(open) {
  const name = {
    name: data.by.join(" · "),
    style: "title",
    key: (row) => groupName(row.group),
    cell: (row) => (row.periods ? link(groupName(row.group), () => open(row)) : groupName(row.group)),
  };
  return section("groups", data.overall.aspects.length > 0 && t.about.balances, table(data.groups, [name, figureColumns(data.overall)]));
}

function periodsSection(view, width) {
  const detail = (row) => ({ title: titled(view, periodName(row.period)), content: aspectsTable(row, view) });
  const name = {
    name: t.columns.period,
    style: "title",
    key: (row) => row.period,
    cell: (row, rows, at) => (row.aspects.length ? link(periodName(row.period), () => openDetail(rows, at, detail)) : periodName(row.period)),
  };
  return section("periods", null,
    allPeriods.length > 1 && periodCharts(view, width),
    view.aspects.length > 0 && html("p", { class: "about" }, t.about.balances),
    table(view.periods.toReversed(), [name, figureColumns(view)], { first: 6 }));
}

function disagreementsSection(view) {
  const rows = ofView(view, data.disagreements).slice(0, 30);
  if (!rows.length) return section("disagreements", t.none_found);
  const quoted = (row, text) => html("blockquote", { class: row.score > 0 ? "pro" : "con" }, text);
  const detail = (row) => ({ title: source(row), content: quoted(row, row.text) });
  return section("disagreements", fill(t.about.disagreements, whole.format(view.disagreements)), table(rows, [
    { name: t.columns.id, style: "title", cell: (row, rows, at) => link(source({ ...row, rating: null }), () => openDetail(rows, at, detail)) },
    column("rating", (row) => row.rating, plain.format),
    column("score", (row) => row.score, (score) => chip(signedTenths.format(score), Math.sign(score))),
    { name: t.columns.text, style: "wide", cell: (row) => quoted(row, shortened(row.text, 280)) },
  ], { first: 5 }));
}
