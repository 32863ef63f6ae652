// Connects the parts: an edit updates the trace at once, and then the examples and the corpus.

import { offerWord } from "./add_word.js";
import { ask, badge, byId, counted, oneAtATime, showAlert } from "./common.js";
import { Corpus } from "./corpus.js";
import { showExamples } from "./examples.js";
import { Files } from "./files.js";
import { showTrace } from "./trace.js";

const TYPING_PAUSE_MS = 60; // the slower results wait for this much quiet
const NEW_EDIT_AFTER_MS = 1000;

addEventListener("hashchange", () => location.reload());
const opened = await ask("open").catch((error) => {
  showAlert(error.message);
  throw error;
});

const textBox = byId("text");
const files = new Files(opened.keywords, onEdit);
const corpus = opened.corpus && new Corpus(opened.corpus, async (index) => tryText((await ask("review", { index })).text));
let editNumber = 0;
let lastChange = 0;
let isEdited = true;
let timer;

const updateTrace = oneAtATime(async () => {
  const wasEdited = isEdited;
  isEdited = false;
  const answer = await ask("trace", { edits: files.edits, text: textBox.value, known: files.all.map(({ id }) => id) });
  files.add(answer.files);
  byId("results").classList.toggle("stale", !answer.trace);
  if (!answer.trace) {
    files.showProblems(answer.problems);
    badge(byId("validity"), "bad", counted(answer.problems.length, "error"));
    return;
  }
  Object.assign(files, { names: answer.names, used: answer.used });
  showTrace(answer.trace, {
    onWord: (token) => offerWord(token, files),
    onStep: ({ file, line, column }) => files.show(file, line, column),
  });
  if (!wasEdited) return;
  if (byId("validity").classList.contains("bad")) files.showProblems([]);
  if (!byId("validity").classList.contains("warning")) badge(byId("validity"), "good", "No errors");
  clearTimeout(timer);
  timer = setTimeout(updateRest, TYPING_PAUSE_MS);
});

const updateRest = oneAtATime(async () => {
  const [edits, number, change] = [files.edits, editNumber, lastChange];
  const isCurrent = () => change === lastChange;
  const { examples } = await ask("examples", { edits });
  if (!examples || !isCurrent()) return;
  showExamples(examples, ({ text, file, line }) => {
    files.show(file, line);
    tryText(text);
  });
  const results = corpus && await ask("corpus", { edits });
  if (results?.scores) corpus.show(results, number);
  if (!isCurrent()) return;
  const { problems } = await ask("warnings", { edits });
  if (!problems || !isCurrent()) return;
  files.showProblems(problems);
  badge(byId("validity"), ...(problems.length ? ["warning", counted(problems.length, "warning")] : ["good", "No errors"]));
});

function onEdit(change) {
  const isKeystroke = change.lines.join("").trim().length <= 1;
  if (!isKeystroke || performance.now() - lastChange > NEW_EDIT_AFTER_MS) editNumber += 1;
  lastChange = performance.now();
  isEdited = true;
  byId("alert").hidden = true;
  clearTimeout(timer);
  queueMicrotask(updateTrace); // replacing a selection is two changes
}

function tryText(text) {
  textBox.value = text;
  updateTrace();
}

textBox.oninput = updateTrace;
addEventListener("focus", oneAtATime(() => files.followDisk()));
addEventListener("beforeunload", (event) => {
  if (files.unsaved.length) event.preventDefault();
});
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  files.save();
}, { capture: true });

files.add(opened.files);
tryText(opened.text);
