const data = JSON.parse(document.getElementById("data").textContent);
const t = JSON.parse(document.getElementById("wording").textContent);
const language = document.documentElement.lang;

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
const fold = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase().replace(/\s+/g, " ");
const shortened = (text, length) => (text.length > length ? `${text.slice(0, length)}…` : text);
const formatter = (digits, signDisplay) => new Intl.NumberFormat(language, { maximumFractionDigits: digits, signDisplay });
const [plain, signedTenths, signedHundredths] = [formatter(1, "negative"), formatter(1, "exceptZero"), formatter(2, "exceptZero")];
const aspectName = (name) =>
  Object.hasOwn(t.aspects, name) ? t.aspects[name] : name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

const link = (text, click) => html("button", { class: "link", click }, text);
const fact = (name, value) => value && html("span", {}, html("small", {}, name), " ", value);

// `strength` is 1 for a usual opinion.
function shade(strength) {
  const level = [0.05, 0.9, 1.9].filter((step) => Math.abs(strength) >= step).length;
  return `${strength > 0 ? "pro" : "con"} level${level}`;
}
const chip = (text, strength, title) => html("span", { class: `chip ${shade(strength)}`, title }, text);

// An estimate within its interval, on an axis from -reach to reach. It has a colour if it leaves out 0.
function intervalMark(estimate, [low, high], reach) {
  const x = (value) => 60 + (56 * value) / reach;
  return svg("svg", { class: `interval ${high < 0 ? "con" : low > 0 ? "pro" : ""}`, viewBox: "0 0 120 14", "aria-hidden": "true" },
    svg("line", { class: "zero", x1: 60, x2: 60, y1: 0, y2: 14 }),
    svg("line", { class: "range", x1: x(low), x2: x(high), y1: 7, y2: 7 }),
    svg("circle", { cx: x(estimate), cy: 7, r: 4.5 }));
}
