// Connects the parts: an edit updates the trace at once, and then the examples and the corpus.

import { offerWord } from "./add_word.js";
import { ask, badge, byId, counted, hideAlert, oneAtATime, showAlert } from "./common.js";
import { Corpus } from "./corpus.js";
import { Disk } from "./disk.js";
import { addLanguageHelp, createEditor } from "./editor.js";
import { Examples } from "./examples.js";
import { Files } from "./files.js";
import { showPanel, shownPanel } from "./panes.js";
import { Proposals } from "./proposals.js";
import { Review } from "./review.js";
import { Search } from "./search.js";

const TYPING_PAUSE_MS = 60; // the slower results wait for this much quiet
const NEW_EDIT_AFTER_MS = 1000;
const DISK_PAUSE_MS = 2000;

onhashchange = () => location.reload();
const opened = await ask("open").catch((error) => {
  showAlert(error.message);
  throw error;
});

const editor = createEditor();
const files = new Files(editor, opened.syntax, onEdit);
const disk = new Disk(files);
const review = new Review({
  onWord: (token) => offerWord(token, editableLexicons(), files),
  onSource: (place) => files.show(place),
});
const corpus = opened.corpus && new Corpus(opened.corpus, (row) => {
  corpus.keepList();
  tryOut({ review: row.review });
});
const panels = {
  examples: new Examples((example) => {
    files.show(example, { focus: false });
    tryOut({ text: example.text });
  }),
  ...(corpus && { corpus, search: new Search(corpus, files, tryMatch), proposals: new Proposals(corpus, files, tryMatch) }),
};

let tried; // a text, or the number of a review with a stretch to light
let shown; // what was tried when the trace was last drawn
let lexicons = [];
let revision; // of the rules that the slower results are for
let errors = [];
let findings = []; // warnings, or why the rules cannot run on some other text
let editNumber = 0;
let lastChange = 0;
let timer;

const editableLexicons = () => lexicons.map((id) => files.get(id)).filter((file) => file?.editable).reverse();

const updateTrace = oneAtATime(async () => {
  const [asked, edits, versions] = [tried, files.edits, disk.versions];
  const { text = "", review: index = null } = asked;
  const answer = await ask("trace", { edits, versions, text, review: index, all_steps: byId("all-steps").checked });
  disk.follow(answer.files, versions);
  ({ problems: errors, lexicons } = answer);
  // A file that was deleted has become an edit, which this answer did not reckon with.
  if (answer.files.some(({ id, text }) => text === null && !(id in edits))) updateTrace();
  if (asked === tried) showTrace(answer);
  if (errors.length || answer.revision !== revision) findings = findings.filter(({ severity }) => severity !== "error");
  showProblems();
  if (answer.revision === revision && !errors.length) return;
  revision = errors.length ? null : answer.revision;
  clearTimeout(timer);
  if (revision) timer = setTimeout(updateRest, TYPING_PAUSE_MS);
});

const updateRest = oneAtATime(async () => {
  const [edits, number, forRevision] = [files.edits, editNumber, revision];
  const steps = {
    examples: ({ examples }) => examples && panels.examples.show(examples),
    ...(corpus && {
      corpus: (results) => results.scores && corpus.show(results, number),
      proposals: ({ proposals }) => proposals && panels.proposals.show(proposals),
    }),
    warnings() {},
  };
  for (const [action, show] of Object.entries(steps)) {
    const answer = await ask(action, { edits });
    if (revision !== forRevision) return;
    show(answer);
    if (!answer.problems) continue;
    findings = answer.problems;
    showProblems();
    break;
  }
  if (byId("pattern").value) panels.search.update();
});

function showTrace({ text, trace }) {
  const chosen = corpus?.reviews[tried.review];
  byId("review-title").textContent = chosen ? `Review ${chosen.id}` : "Try a text";
  byId("rating").replaceChildren(...(chosen?.rating ? [corpus.ratingCell(tried.review)] : []));
  corpus?.rows.mark(tried.review);
  review.show(trace);
  if (tried !== shown && !tried.isTyped) {
    Object.assign(byId("text"), { value: text, rows: chosen ? 1 : 2 });
    review.toTop();
  }
  review.light(tried.stretch, tried === shown ? "nearest" : "center");
  shown = tried;
}

function showProblems() {
  const problems = errors.length ? errors : findings;
  const count = problems.filter(({ severity }) => severity === "error").length;
  files.showProblems(problems);
  document.body.classList.toggle("stale", count > 0);
  byId("stale-note").hidden = !errors.length || !byId("score").value;
  if (count) badge(byId("validity"), "bad", counted(count, "error"));
  else badge(byId("validity"), ...(problems.length ? ["warning", counted(problems.length, "warning")] : ["good", "No errors"]));
}

function onEdit(change) {
  const isKeystroke = change?.lines.join("").trim().length <= 1;
  if (!isKeystroke || performance.now() - lastChange > NEW_EDIT_AFTER_MS) editNumber += 1;
  lastChange = performance.now();
  hideAlert();
  queueMicrotask(updateTrace); // replacing a selection is two changes
}

function tryOut(what) {
  tried = what;
  updateTrace();
}

function tryMatch(match) {
  tryOut({ review: match.review, stretch: match });
}

const followDisk = oneAtATime(async () => {
  const versions = disk.versions;
  const { files: changed } = await ask("disk", { edits: files.edits, versions });
  const isNews = changed.some(({ id }) => !files.get(id)?.unsaved);
  disk.follow(changed, versions);
  if (isNews) updateTrace();
});

function stepByKey(event) {
  const isTyping = event.target.closest("input, select, textarea, dialog, .ace_editor, #explanation");
  const by = event.key === "F8" ? (event.shiftKey ? -1 : 1) : !isTyping && { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  (event.target.closest("#uses") ? panels.proposals.uses : panels[shownPanel()].rows).step(by);
}

// A new address is a new server. Unsaved changes carry over to it.
onhashchange = () => (files.unsaved.length ? updateTrace() : location.reload());
addLanguageHelp(editor, files);
byId("text").oninput = () => tryOut({ text: byId("text").value, isTyped: true });
byId("all-steps").onchange = () => updateTrace().then(() => review.toSteps());
byId("previous").onclick = () => panels[shownPanel()].rows.step(-1);
byId("next").onclick = () => panels[shownPanel()].rows.step(1);
addEventListener("keydown", stepByKey);
addEventListener("focus", followDisk);
setInterval(() => document.hidden || followDisk(), DISK_PAUSE_MS);
for (const node of document.querySelectorAll(".needs-corpus")) node.hidden = !corpus;
showPanel(corpus ? "corpus" : "examples");
tryOut(opened.tried);
