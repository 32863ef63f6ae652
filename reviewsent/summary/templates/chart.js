const allPeriods = data.overall.periods.map(({ period }) => period);
const LABEL_WIDTH = 75;

// A share in each period, in the band of its interval. `values` has a `share`, an `interval` and a
// `size` for each of `allPeriods`, or nothing. A period of few reviews is a hollow dot, off the line.
function shareChart(title, values, { side, top, width, height }) {
  const [left, right, above, below] = [42, 8, 10, 22], step = (width - left - right) / values.length;
  const x = (at) => left + step * (at + 0.5);
  const y = (share) => above + (height - above - below) * (1 - Math.min(share / top, 1));
  const dots = values.map((value, at) => value && { ...value, at, isFew: value.size < data.fewest_compared }).filter(Boolean);
  const runs = [];
  for (const dot of dots.filter(({ isFew }) => !isFew)) {
    if (runs.at(-1)?.at(-1).at === dot.at - 1) runs.at(-1).push(dot);
    else runs.push([dot]);
  }
  const joined = new Set(runs.filter((run) => run.length > 1).flat());
  const line = (run, share) => run.map((dot) => `${x(dot.at)},${y(share(dot))}`);
  const every = Math.ceil(LABEL_WIDTH / step);
  const label = fill(t.chart, title, periodName(allPeriods[0]), periodName(allPeriods.at(-1)));
  return html("figure", {}, html("figcaption", {}, title),
    svg("svg", { class: `chart ${side}`, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
      [0, top / 2, top].map((share) => [
        svg("line", { x1: left, x2: width - right, y1: y(share), y2: y(share) }),
        svg("text", { class: "tick", x: left - 4, y: y(share) + 4 }, percent.format(share)),
      ]),
      allPeriods.map((period, at) => (allPeriods.length - 1 - at) % every === 0 &&
        svg("text", { x: Math.min(x(at), width - LABEL_WIDTH / 2.5), y: height - 5 }, periodName(period))),
      runs.map((run) => [
        svg("polygon", { class: "band", points: [...line(run, (dot) => dot.interval[1]), ...line(run, (dot) => dot.interval[0]).reverse()].join(" ") }),
        svg("polyline", { class: "path", points: line(run, (dot) => dot.share).join(" ") }),
      ]),
      dots.map((dot) => [
        !joined.has(dot) && svg("line", { class: "range", x1: x(dot.at), x2: x(dot.at), y1: y(dot.interval[0]), y2: y(dot.interval[1]) }),
        svg("circle", { class: dot.isFew && "few", cx: x(dot.at), cy: y(dot.share), r: Math.min(3.5, step / 3) },
          svg("title", {}, `${periodName(allPeriods[dot.at])}: ${percent.format(dot.share)}, ${between(dot.interval, percent.format)}${dot.isFew ? `; ${t.too_few}` : ""}`)),
      ])));
}

function periodCharts(view, width) {
  const known = new Map(view.periods.map((row) => [row.period, row])), rows = allPeriods.map((period) => known.get(period));
  const positive = rows.map((row) => row?.interval && { share: row.positive_share, interval: row.interval, size: row.positive + row.negative });
  const complaints = byComplaints(view).filter(({ negative }) => negative).map(({ aspect }) => [aspect, rows.map((row) => {
    const own = row?.aspects.find((one) => one.aspect === aspect);
    return row?.scored && { share: own?.complaint_share ?? 0, interval: own?.complaint_interval ?? row.no_complaint_interval, size: row.scored };
  })]);
  const highest = Math.max(0.01, ...complaints.flatMap(([, values]) => values.map((value) => (value?.size >= data.fewest_compared ? value.interval[1] : value?.share || 0))));
  const top = Math.ceil(10 * highest) / 10;
  return [
    shareChart(t.positive_share, positive, { side: "pro", top: 1, width, height: 170 }),
    complaints.length > 0 && html("h3", {}, t.complaint_shares),
    html("div", { class: "charts" }, complaints.map(([aspect, values]) =>
      shareChart(aspectName(aspect), values, { side: "con", top, width: 280, height: 110 }))),
  ];
}
