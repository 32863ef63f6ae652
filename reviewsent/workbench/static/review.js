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
    Object.assign(byId("score"), { value: hasText ? signed(trace.score, 2) : "", className: tone(trace?.score) });
    byId("verdict").replaceChildren(...(hasText ? [verdictBadge(trace)] : []));
    byId("aspects").replaceChildren(...Object.entries(trace?.aspects ?? {}).map(([name, value]) =>
      span(`badge ${tone(value)}`, `${name} ${signed(value)}`)));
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
    for (const source of byId("explanation").querySelectorAll("[data-file]")) Object.assign(source, { tabIndex: 0, role: "link" });
    this.#files = trace?.files;
  }

  toTop() {
    for (const id of ["text", "words", "explanation"]) byId(id).scrollTop = 0;
  }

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
    if (token.value) node.dataset.value = signed(token.value);
    if (token.value !== token.listed) {
      node.classList.add("changed");
      node.title = `${signed(token.listed)} in the lexicon, ${signed(token.value)} after the rules`;
    }
    const opinion = opinions.find((one) => holds(one.start, one.end));
    if (opinion) node.onmouseenter = () => byId("explanation").querySelector(`[data-start="${opinion.start}"]`)?.scrollIntoView({ block: "nearest" });
    return node;
  }
}

function verdictBadge({ binary, ternary, five }) {
  const verdict = span(`badge ${tone(binary === null ? 0 : ternary)}`, binary === null ? "no opinion" : VERDICTS[ternary]);
  verdict.title = `2 classes: ${binary === null ? "none" : signed(binary)}; 3 classes: ${signed(ternary)}; 5 classes: ${signed(five)}`;
  return verdict;
}
