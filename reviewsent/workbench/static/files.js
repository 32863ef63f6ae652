// The open files: their editor, tabs and problems, and saving.

import { ask, byId, counted, element, oneAtATime, showAlert, span } from "./common.js";
import { lexiconMode, rulesMode } from "./highlighting.js";

ace.config.set("useStrictCSP", true);

export class Files {
  #files = new Map();
  #tabs = new Set();
  #problems = [];
  #current;
  names = [];

  constructor(keywords, onEdit) {
    this.keywords = keywords;
    this.onEdit = onEdit;
    const getCompletions = (_editor, _session, _position, _prefix, give) =>
      give(null, [...this.names, ...keywords].map((value) => ({ value })));
    this.editor = ace.edit("editor", {
      showPrintMargin: false,
      showFoldWidgets: false,
      displayIndentGuides: false,
      scrollPastEnd: 0.3,
      enableKeyboardAccessibility: true,
      enableBasicAutocompletion: [{ getCompletions }],
    });
    this.editor.renderer.setScrollMargin(8, 8);
    new ResizeObserver(() => this.editor.resize()).observe(byId("editor"));
    byId("other-files").onchange = (event) => this.show(event.target.value);
    byId("save").onclick = () => this.save();
  }

  get all() { return [...this.#files.values()]; }
  get unsaved() { return this.all.filter((file) => file.unsaved); }
  get edits() { return Object.fromEntries(this.unsaved.map((file) => [file.id, file.session.getValue()])); }
  get(id) { return this.#files.get(id); }

  add(described) {
    for (const file of described.filter(({ id }) => !this.#files.has(id))) {
      file.session = ace.createEditSession(file.text ?? "", file.is_lexicon ? lexiconMode() : rulesMode(this.keywords));
      file.session.setOptions({ tabSize: file.is_lexicon ? 2 : 4, newLineMode: "unix", useWorker: false, wrap: true });
      file.markers = [];
      file.session.on("change", (change) => {
        file.unsaved = file.session.getValue() !== file.text;
        this.#draw();
        this.onEdit(change);
      });
      this.#files.set(file.id, file);
      if (file.in_view) this.#tabs.add(file);
    }
    if (!this.#current) this.show(described[0].id);
    else if (described.length) this.#draw();
  }

  show(id, line, column = 1) {
    const file = (this.#current = this.get(id));
    this.#tabs.add(file);
    this.editor.setSession(file.session);
    this.editor.setReadOnly(!file.editable);
    Object.assign(byId("file-note"), { textContent: file.note, hidden: !file.note });
    this.#draw();
    if (line) {
      this.editor.resize(true);
      this.editor.gotoLine(line, column - 1, false);
      this.editor.scrollToLine(line - 1, true, false);
      this.editor.focus();
    }
  }

  // Through the document, so that Ctrl+Z undoes it.
  replace(id, text) { this.get(id).session.doc.setValue(text); }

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
    byId("problems").replaceChildren(...problems.map(({ file, line, column, where, message, severity }) =>
      element("li", { className: severity }, element("button", { onclick: () => this.show(file, line, column) },
        element("code", {}, where), span("", message)))));
    this.#draw();
  }

  save = oneAtATime(async () => {
    byId("alert").hidden = true;
    for (const file of this.unsaved) {
      try {
        const text = file.session.getValue();
        await ask("save", { file: file.id, text, over: file.text });
        this.#stored(file, text);
      } catch (error) {
        if ("on_disk" in error) this.#conflict(file, error);
        else showAlert(error.message);
      }
    }
  });

  // Takes up what another program wrote, in the files that have no unsaved changes here.
  async followDisk() {
    for (const { id, text } of (await ask("disk")).files) {
      const file = this.get(id);
      if (file && !file.unsaved && file.text !== text) this.#takeFromDisk(file, text);
    }
  }

  #conflict(file, { message, on_disk: onDisk }) {
    showAlert(message, {
      ...(onDisk !== null && { "Load the file on disk": () => this.#takeFromDisk(file, onDisk) }),
      "Replace it with mine": () => { this.#stored(file, onDisk); this.save(); },
    });
  }

  // A deleted file has no text, and what the editor holds may be its last copy.
  #takeFromDisk(file, text) {
    this.#stored(file, text);
    if (text !== null) this.replace(file.id, text);
  }

  #stored(file, text) {
    Object.assign(file, { text, unsaved: file.session.getValue() !== text });
    this.#draw();
  }

  #draw() {
    byId("tabs").replaceChildren(...[...this.#tabs].map((file) => {
      const tab = element("button", { title: file.id, ariaCurrent: file === this.#current, onclick: () => this.show(file.id) }, file.name);
      tab.classList.toggle("unsaved", Boolean(file.unsaved));
      tab.classList.toggle("error", this.#problems.some((one) => one.file === file.id && one.severity === "error"));
      return tab;
    }));
    const others = this.all.filter((file) => !this.#tabs.has(file));
    byId("other-files").replaceChildren(new Option("Included files", ""), ...others.map((file) => new Option(file.name, file.id)));
    byId("other-files").hidden = !others.length;
    const count = this.unsaved.length;
    byId("save").disabled = !count;
    byId("saved-state").textContent = count ? `Unsaved changes in ${counted(count, "file")}` : "All saved";
    document.title = `${count ? "● " : ""}${this.all[0].name} · Workbench`;
  }
}
