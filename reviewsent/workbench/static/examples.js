// The inline examples, green or red.

import { badge, byId, element, span } from "./common.js";
import { Rows } from "./rows.js";

export class Examples {
  constructor(onChoose) {
    this.rows = new Rows(byId("example-list"), onChoose);
  }

  show(examples) {
    const failed = examples.filter((example) => !example.passed).length;
    const tally = failed ? `${failed} of ${examples.length} fail` : `${examples.length} pass`;
    badge(byId("examples-tally"), failed ? "bad" : "good", tally);
    this.rows.show(examples.map((one) => ({ ...one, key: `${one.file}:${one.line}`, className: one.passed ? "passed" : "failed" })), {
      cells: ({ passed, wording, rule, detail, where }) => [
        element("b", { className: passed ? "good" : "bad" }, passed ? "✓" : "✗"),
        span("wording", wording),
        span("hint", passed ? rule : `${detail} · ${where}`),
      ],
    });
  }
}
