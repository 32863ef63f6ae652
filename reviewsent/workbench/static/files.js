// The open files: their texts, tabs and problems.

import { button, byId, counted, element, span } from "./common.js";
import { lexiconMode, rulesMode } from "./highlighting.js";

export class Files {
  #files = new Map();
  #tabs = new Set();
  #problems = [];
  current;

  constructor(editor, syntax, onEdit) {
    Object.assign(this, { editor, syntax, onEdit });
    byId("other-files").onchange = (event) => this.show({ file: event.target.value });
  }

  get all() { return [...this.#files.values()]; }
  get unsaved() { return this.all.filter((file) => file.unsaved); }
  get edits() { return Object.fromEntries(this.unsaved.map((file) => [file.id, file.session.getValue()])); }
  get(id) { return this.#files.get(id); }

  // `text` is what the disk holds, and is null for a file that is not there.
  add(file) {
    file.session = ace.createEditSession(file.text ?? "", file.is_lexicon ? lexiconMode() : rulesMode(this.syntax));
    file.session.setOptions({ tabSize: file.is_lexicon ? 2 : 4, newLineMode: "unix", useWorker: false, wrap: true });
    file.markers = [];
    file.session.on("change", (change) => {
      this.update(file);
      this.onEdit(change);
    });
    this.#files.set(file.id, file);
    if (file.in_view) this.#tabs.add(file);
    if (!this.current) this.show({ file: file.id });
    this.update(file);
  }

  update(file, changes = {}) {
    Object.assign(file, changes);
    file.unsaved = file.session.getValue() !== file.text;
    this.#draw();
  }

  // The server counts a column in characters, and the editor in UTF-16 units.
  show({ file: id, line, column = 1 }, { focus = true } = {}) {
    const file = (this.current = this.get(id));
    this.#tabs.add(file);
    this.editor.setSession(file.session);
    this.editor.setReadOnly(!file.editable);
    Object.assign(byId("file-note"), { textContent: file.note, hidden: !file.note });
    this.#draw();
    if (!line) return;
    this.editor.resize(true);
    this.editor.gotoLine(line, [...file.session.getLine(line - 1)].slice(0, column - 1).join("").length, false);
    this.editor.scrollToLine(line - 1, true, false);
    if (focus) this.editor.focus();
  }

  // An edit that Ctrl+Z undoes. It touches only the lines that differ, and returns the first.
  edit(id, text) {
    const { session } = this.get(id);
    const [old, lines] = [session.doc.getAllLines(), text.split("\n")];
    const most = Math.min(old.length, lines.length) - 1;
    let [head, tail] = [0, 0];
    while (head < most && old[head] === lines[head]) head += 1;
    while (head + tail < most && old.at(-1 - tail) === lines.at(-1 - tail)) tail += 1;
    session.markUndoGroup();
    session.replace(new ace.Range(head, 0, old.length - 1 - tail, Infinity), lines.slice(head, lines.length - tail).join("\n"));
    session.markUndoGroup();
    return head + 1;
  }

  showProblems(problems) {
    this.#problems = problems;
    for (const file of this.all) {
      const own = problems.filter((problem) => problem.file === file.id);
      if (!own.length && !file.markers.length) continue;
      file.session.setAnnotations(own.map(({ line, message, severity }) => ({ row: line - 1, text: message, type: severity })));
      file.markers.forEach((marker) => file.session.removeMarker(marker));
      file.markers = own.map(({ line, severity }) =>
        file.session.addMarker(new ace.Range(line - 1, 0, line - 1, Infinity), `line-${severity}`, "fullLine"));
    }
    byId("problems").replaceChildren(...problems.map((problem) => {
      const item = element("li", { className: problem.severity },
        element("button", { onclick: () => this.show(problem) }, element("code", {}, problem.where), span("", problem.message)));
      if (problem.missing) item.append(button(`Create ${problem.missing.name}`, () => this.#create(problem.missing)));
      return item;
    }));
    this.#draw();
  }

  #create(file) {
    if (!this.get(file.id)) this.add(file);
    this.show({ file: file.id, line: 1 });
    this.onEdit();
  }

  #draw() {
    const tabs = new Set([...this.#tabs, ...this.unsaved]);
    byId("tabs").replaceChildren(...[...tabs].map((file) => {
      const onclick = () => this.show({ file: file.id });
      const tab = element("button", { title: file.id, ariaCurrent: file === this.current, onclick }, file.name);
      tab.classList.toggle("unsaved", Boolean(file.unsaved));
      tab.classList.toggle("error", this.#problems.some((one) => one.file === file.id && one.severity === "error"));
      return tab;
    }));
    const others = this.all.filter((file) => !tabs.has(file));
    byId("other-files").replaceChildren(new Option("Included files", ""), ...others.map((file) => new Option(file.name, file.id)));
    byId("other-files").hidden = !others.length;
    const count = this.unsaved.length;
    byId("save").disabled = !count;
    byId("saved-state").textContent = count ? `Unsaved changes in ${counted(count, "file")}` : "All saved";
    document.title = `${count ? "● " : ""}${this.all[0].name} · Workbench`;
  }
}
