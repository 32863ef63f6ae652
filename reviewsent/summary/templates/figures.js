// How one figure, name or quote is shown.

const whole = formatter(0, "negative"), signed = formatter(0, "exceptZero");
const percent = new Intl.NumberFormat(language, { style: "percent" });
const months = new Intl.DateTimeFormat(language, { month: "short", year: "numeric", timeZone: "UTC" });
const FEWEST_FOR_A_BALANCE = 5;
const SIDES = { complaints: "con", praise: "pro" };

const groupName = (name) => (name === null ? t.all : name || t.unnamed);
const between = ([low, high], format) => fill(t.between, format(low), format(high));
const points = (balance) => signed.format(100 * balance);
const outOf = ({ reviews, of }) => fill(t.of, whole.format(reviews), whole.format(of));
const bar = (share, side) => html("i", { class: `bar ${side}`, style: `--share: ${share}` });

function periodName(period) {
  const [year, part] = period.split("-");
  if (!part) return year;
  return part.startsWith("Q") ? fill(t.quarter, part.slice(1), year) : months.format(Date.UTC(year, part - 1));
}
const periodsName = (ends) => [...new Set(ends)].map(periodName).join(" – ");

// A share of too few reviews is shown as its counts alone.
const shareCell = (part) =>
  part.of < data.fewest_compared ? outOf(part) : [percent.format(part.reviews / part.of), html("small", {}, outOf(part))];

function positiveCell({ positive_share: share, interval }) {
  if (share === null) return "·";
  return [percent.format(share), html("small", {}, interval.map(percent.format).join(" – "))];
}

function balanceCell(aspect) {
  if (!aspect) return "";
  const { balance, interval: [low, high], positive, negative } = aspect;
  const judged = positive + negative, isSure = low * high > 0 && judged >= data.fewest_compared;
  return [
    judged >= FEWEST_FOR_A_BALANCE && chip(points(balance), isSure ? 2.5 * balance : 0, between(aspect.interval, points)),
    html("small", {}, `+${whole.format(positive)} −${whole.format(negative)}`),
  ];
}

const source = ({ id, group, period, rating }) =>
  [fill(t.review, id), group !== null && groupName(group), period && periodName(period), rating !== null && fill(t.rated, plain.format(rating))]
    .filter(Boolean).join(" · ");

function quoteList(quotes, side, count) {
  if (!quotes.length) return html("p", { class: "about" }, t.no_quotes);
  return [
    quotes.length < count && html("p", { class: "about" }, fill(t.newest_quotes, quotes.length, whole.format(count))),
    quotes.map((quote) => html("blockquote", { class: SIDES[side] },
      quote.before, html("mark", { class: "level2" }, quote.opinion), quote.after, html("cite", {}, source(quote)))),
  ];
}
