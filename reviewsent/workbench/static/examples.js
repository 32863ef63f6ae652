// The inline examples, green or red.

import { badge, byId, element, span } from "./common.js";

export function showExamples(examples, onChoose) {
  const failed = examples.filter((example) => !example.passed).length;
  const tally = failed ? `${failed} of ${examples.length} fail` : `${examples.length} pass`;
  badge(byId("examples-tally"), failed ? "bad" : "good", tally);
  byId("example-list").replaceChildren(...examples.map((example) =>
    element("li", { className: example.passed ? "passed" : "failed" },
      element("button", { title: example.where, onclick: () => onChoose(example) },
        element("b", { className: example.passed ? "good" : "bad" }, example.passed ? "✓" : "✗"),
        span("wording", example.wording),
        span("hint", example.passed ? example.rule : example.detail)))));
}
