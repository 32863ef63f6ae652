// Keeps the open files and the disk in step, and loses neither's changes.

import { ask, button, byId, element, hideAlert, oneAtATime, report, showAlert, span } from "./common.js";

const DIFFERENCE_TONES = { "+": "good", "-": "bad", "@": "hint" };

export class Disk {
  constructor(files) {
    this.files = files;
    byId("save").onclick = this.save;
    addEventListener("keydown", (event) => {
      if (event.key?.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.save();
    }, { capture: true });
    addEventListener("beforeunload", (event) => {
      if (files.unsaved.length) event.preventDefault();
    });
    addEventListener("server", ({ detail: isThere }) => this.#offerDownloads(isThere));
  }

  get versions() { return Object.fromEntries(this.files.all.map(({ id, version }) => [id, version])); }

  // Takes up files that are newly named, and those that another program changed. An answer is
  // out of date for a file that was saved after the question went out with its `versions`.
  follow(changed, versions = {}) {
    for (const described of changed) {
      const file = this.files.get(described.id);
      if (!file) this.files.add(described);
      else if (!file.unsaved && file.version === versions[file.id]) this.#take(file, described);
    }
  }

  save = oneAtATime(async () => {
    hideAlert();
    for (const file of this.files.unsaved) {
      try {
        const text = file.session.getValue();
        const { version } = await ask("save", { file: file.id, text, over: file.text });
        this.files.update(file, { text, version });
      } catch (error) {
        if (error.on_disk) this.#conflict(file, error);
        else report(error);
      }
    }
  });

  #take(file, { text, version }) {
    this.files.update(file, { text, version });
    // What the editor holds of a deleted file may be its last copy.
    if (text === null) return;
    this.files.edit(file.id, text);
    // Undoing past this point would remove the other program's lines unnoticed.
    file.session.getUndoManager().reset();
  }

  #conflict(file, { message, on_disk: onDisk, difference }) {
    const lines = difference.map((line) => span(DIFFERENCE_TONES[line[0]] ?? "", `${line}\n`));
    showAlert(`${message} Replacing it would remove the lines marked − and add those marked +.`, {
      ...(onDisk.text !== null && { "Load the file on disk": () => this.#take(file, onDisk) }),
      "Replace it with mine": () => { this.files.update(file, onDisk); this.save(); },
    }, element("pre", { ariaLabel: "Difference" }, ...lines));
  }

  #offerDownloads(isThere) {
    const unsaved = isThere ? [] : this.files.unsaved;
    const names = unsaved.map(({ name }) => name).join();
    byId("stopped").hidden = isThere;
    byId("same-port").textContent = `--port ${location.port}`;
    if (byId("downloads").dataset.names === names) return;
    byId("downloads").dataset.names = names;
    byId("downloads").replaceChildren(...unsaved.map((file) => button(`Download ${file.name}`, () => {
      const href = URL.createObjectURL(new Blob([file.session.getValue()]));
      element("a", { href, download: file.name.split("/").at(-1) }).click();
      URL.revokeObjectURL(href);
    })));
  }
}
