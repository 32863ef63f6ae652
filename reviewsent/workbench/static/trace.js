// The score of the tried text, its coloured words and its steps.

import { byId, element, signed, span, tone } from "./common.js";

const VERDICTS = { "-1": "negative", 0: "neutral", 1: "positive" };

export function showTrace(trace, { onWord, onStep }) {
  const hasText = trace.tokens.length > 0;
  Object.assign(byId("score"), { value: hasText ? signed(trace.score, 2) : "", className: tone(trace.score) });
  byId("verdict").replaceChildren(...(hasText ? [verdictBadge(trace)] : []));
  byId("aspects").replaceChildren(...Object.entries(trace.aspects).map(([name, value]) =>
    span(`badge ${tone(value)}`, `${name} ${signed(value)}`)));
  const words = trace.tokens.map((token) => wordButton(token, onWord));
  const line = document.createDocumentFragment();
  trace.tokens.forEach((token, index) => {
    // A word and the punctuation that touches it stay on one line.
    if (token.space || !index) line.append(token.space, element("span"));
    line.lastChild.append(words[index]);
  });
  byId("words").replaceChildren(line);
  byId("steps").replaceChildren(...trace.steps.map((step) => stepRow(step, words, onStep)));
}

function verdictBadge({ binary, ternary, five }) {
  const verdict = span(`badge ${tone(ternary)}`, VERDICTS[ternary]);
  verdict.title = `2 classes: ${signed(binary)}; 3 classes: ${signed(ternary)}; 5 classes: ${signed(five)}`;
  return verdict;
}

function wordButton(token, onWord) {
  const button = element("button", { className: tone(token.value), onclick: () => onWord(token) }, token.text);
  button.style.setProperty("--strength", Math.min(Math.abs(token.value) / 4, 1));
  if (token.value) button.dataset.value = signed(token.value);
  if (token.value !== token.listed) {
    button.classList.add("changed");
    button.title = `${signed(token.listed)} in the lexicon, ${signed(token.value)} after the rules`;
  }
  return button;
}

function stepRow(step, words, onStep) {
  const light = (on) => () => step.tokens.forEach((index) => words[index].classList.toggle("lit", on));
  return element("tr", { className: step.kind, onclick: () => onStep(step), onmouseenter: light(true), onmouseleave: light(false) },
    element("td", { className: tone(step.delta) }, step.delta ? signed(step.delta, 2) : ""),
    element("td", {}, element("button", {}, step.source)),
    element("td", { title: step.detail }, step.detail),
    element("td", { className: "hint" }, step.where));
}
