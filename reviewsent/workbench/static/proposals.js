// The proposals of `port`, each with its evidence, to accept or reject.

import { ask, byId, element, oneAtATime, report, signed, span, tone } from "./common.js";
import { Matches } from "./matches.js";
import { Rows } from "./rows.js";

const MARKS = { accepted: ["good", "✓"], rejected: ["bad", "✗"], drafted: ["hint", "·"], new: ["hint", "·"] };
const isOpen = ({ state }) => state === "new" || state === "drafted";

export class Proposals {
  #all = [];
  #chosen;
  #deciding = Promise.resolve();

  constructor(corpus, files, onUse) {
    Object.assign(this, { files, uses: new Matches(byId("uses"), byId("uses-summary"), corpus, onUse) });
    this.rows = new Rows(byId("proposal-list"), (proposal) => {
      this.#chosen = proposal;
      this.#showEvidence();
    });
    byId("propose").onclick = () => this.#propose();
    byId("accept").onclick = () => this.#decide(true);
    byId("reject").onclick = () => this.#decide(false);
    byId("proposals").onkeydown = ({ key, ctrlKey, metaKey, altKey }) => {
      const accept = { a: true, r: false }[key.toLowerCase()];
      if (accept !== undefined && !(ctrlKey || metaKey || altKey)) this.#decide(accept);
    };
  }

  show(proposals) {
    this.#all = proposals;
    const open = proposals.filter(isOpen).length;
    byId("proposals-tally").textContent = open || "";
    byId("proposals-state").textContent = proposals.length ? `${open} of ${proposals.length} to decide` : "";
    this.rows.show(proposals.map((one) => ({ ...one, className: one.state })), {
      cells: (one) => [
        element("b", { className: MARKS[one.state][0], title: one.state }, MARKS[one.state][1]),
        span("wording", `${one.topic} ${one.word}`.trim()),
        one.value === null ? span("hint", "topic") : element("b", { className: tone(one.value) }, signed(one.value)),
      ],
    });
    this.#describeChosen();
  }

  async #propose() {
    byId("propose").disabled = true;
    byId("proposals-state").textContent = "Reading the corpus…";
    try {
      const { proposals, found } = await ask("propose", { edits: this.files.edits });
      this.show(proposals);
      if (!found) byId("proposals-state").textContent = "The corpus suggests nothing more.";
    } catch (error) {
      this.show(this.#all);
      report(error);
    }
    byId("propose").disabled = false;
  }

  // One after another, since each decision edits the text that the last one left.
  #decide(accept) {
    if (!this.#chosen) return;
    const { key } = this.#chosen;
    this.rows.step(1);
    this.#deciding = this.#deciding.then(async () => {
      const edits = this.files.edits;
      const { texts, proposals = this.#all } = await ask("decide", { edits, key, accept });
      if (JSON.stringify(edits) !== JSON.stringify(this.files.edits)) throw new Error("The files changed meanwhile. Decide again.");
      for (const [file, text] of Object.entries(texts)) {
        this.files.show({ file, line: this.files.edit(file, text) }, { focus: false });
      }
      this.show(proposals);
    }).catch(report);
  }

  #describeChosen() {
    const one = this.#all.find(({ key }) => key === this.#chosen?.key);
    byId("evidence").hidden = !one;
    if (!one) return;
    const meaning = one.value === null ? `a topic${one.aspect && ` of the aspect ${one.aspect}`}` : signed(one.value);
    byId("claim").replaceChildren(element("b", {}, one.word), `${one.topic && ` said of ${one.topic}`}: ${meaning}`,
      span("hint", one.state === "new" ? "" : ` (${one.state === "drafted" ? "in the draft" : one.state})`));
    byId("counts").textContent = one.evidence;
  }

  #showEvidence = oneAtATime(async () => {
    this.#describeChosen();
    this.uses.showFound(await ask("uses", { edits: this.files.edits, key: this.#chosen.key }), true);
  });
}
