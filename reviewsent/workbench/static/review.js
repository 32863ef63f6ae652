// The tried text or the chosen review: its score, its coloured words and its explanation.

import { byId, element, signed, span, tone } from "./common.js";

const VERDICTS = { "-1": "negative", 0: "neutral", 1: "positive" };

export class Review {
  #words = [];
  #files = {};

  constructor({ onWord, onSource }) {
    this.onWord = onWord;
    const explanation = byId("explanation");
    explanation.onclick = ({ target }) => {
      const source = target.closest("[data-file]")?.dataset;
      if (source) onSource({ file: this.#files[source.file], line: Number(source.line) });
    };
    explanation.onkeydown = (event) => event.key === "Enter" && explanation.onclick(event);
    explanation.onmouseover = ({ target }) => {
      const opinion = target.closest("[data-start]")?.dataset;
      this.light(opinion && { start: Number(opinion.start), end: Number(opinion.end) });
    };
    explanation.onmouseleave = () => this.light();
  }

  // Without a trace, nothing is left of the last text's.
  show(trace) {
    const tokens = trace?.tokens ?? [];
    const hasText = tokens.length > 0;
    Object.assign(byId("score"), { value: hasText ? trace.figure : "", className: tone(trace?.score) });
    byId("verdict").replaceChildren(...(hasText ? [verdictBadge(trace)] : []));
    byId("aspects").replaceChildren(...(trace?.aspects ?? []).map(([name, value, figure]) =>
      span(`badge ${tone(value)}`, `${name} ${figure}`)));
    this.#words = tokens.map((token) => ({ start: token.start, node: this.#wordButton(token, trace.opinions) }));
    const line = document.createDocumentFragment();
    tokens.forEach((token, index) => {
      // A word and the punctuation that touches it stay on one line.
      if (token.space || !index) line.append(token.space.replace(/\s*\n\s*/, "\n"), element("span"));
      line.lastChild.append(this.#words[index].node);
    });
    byId("words").replaceChildren(line);
    // The server's template has escaped the review's text.
    byId("explanation").innerHTML = hasText ? trace.explanation : "";
    byId("explanation").querySelectorAll("[data-file]").forEach(makeLink);
    this.#files = trace?.files;
  }

  toTop() {
    for (const id of ["text", "words", "explanation"]) byId(id).scrollTop = 0;
  }

  toSteps() { byId("explanation").querySelector(".listing")?.scrollIntoView(); }

  light(stretch, block = "nearest") {
    const isIn = ({ start }) => Boolean(stretch) && stretch.start <= start && start < stretch.end;
    for (const word of this.#words) word.node.classList.toggle("lit", isIn(word));
    this.#words.find(isIn)?.node.scrollIntoView({ block });
  }

  #wordButton(token, opinions) {
    const holds = (start, end) => start !== null && start <= token.start && token.start < end;
    const node = element("button", { className: tone(token.value), onclick: () => this.onWord(token) }, token.text);
    node.style.setProperty("--strength", Math.min(Math.abs(token.value) / 4, 1));
    node.classList.toggle("topic", opinions.some((one) => holds(one.about_start, one.about_end)));
    if (token.value) node.dataset.value = token.figure.replace(/\.?0+$/, "");
    if (token.value !== token.listed) {
      node.classList.add("changed");
      node.title = `${signed(token.listed)} in the lexicon, ${token.figure} after the rules`;
    }
    const opinion = opinions.find((one) => holds(one.start, one.end));
    if (opinion) node.onmouseenter = () => byId("explanation").querySelector(`[data-start="${opinion.start}"]`)?.scrollIntoView({ block: "nearest" });
    return node;
  }
}

// A rule's name stands for its file and line, which leaves room for more opinions.
function makeLink(place) {
  const link = place.parentElement.querySelector(".rule") ?? place;
  Object.assign(link, { tabIndex: 0, role: "link", title: place.textContent });
  Object.assign(link.dataset, place.dataset);
  if (link !== place) place.remove();
}

function verdictBadge({ binary, ternary, five }) {
  const verdict = span(`badge ${tone(binary === null ? 0 : ternary)}`, binary === null ? "no opinion" : VERDICTS[ternary]);
  verdict.title = `2 classes: ${binary === null ? "none" : signed(binary)}; 3 classes: ${signed(ternary)}; 5 classes: ${signed(five)}`;
  return verdict;
}
