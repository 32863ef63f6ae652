// The dialog that puts a clicked word into a lexicon, as an edit that is not yet saved.

import { ask, byId, signed } from "./common.js";

export function offerWord(token, files) {
  const dialog = byId("add-word");
  const form = dialog.querySelector("form");
  const fields = form.elements;
  const lexicons = files.all.filter((file) => file.is_lexicon && file.editable && files.used.includes(file.id));
  lexicons.sort((one, other) => files.used.indexOf(other.id) - files.used.indexOf(one.id));
  const known = token.headword !== null;

  byId("word-now").textContent = known
    ? `“${token.text}” is read as “${token.headword}”, ${signed(token.listed)}, in ${token.classes.join(", ")}.`
    : `“${token.text}” is in no lexicon.`;
  fields.word.value = token.headword ?? token.text.toLowerCase();
  fields.heading.value = token.heading;
  fields.value.value = token.listed || "";
  // The last lexicon comes first, as it overrides the others.
  fields.file.replaceChildren(...lexicons.map((file) => new Option(file.name, file.id)));
  fields.add.disabled = !lexicons.length;
  byId("add-error").textContent = lexicons.length ? "" : "This rule file has no lexicon of its own. `rsrules new` makes one that has.";

  fields.file.onchange = () => {
    const text = files.get(fields.file.value)?.session.getValue() ?? "";
    const classes = [...text.matchAll(/^([\p{L}\d_]+):/gu)].map((match) => new Option(match[1]));
    byId("classes").replaceChildren(...classes);
  };
  fields.file.onchange();

  let classTyped = false;
  fields.word_class.oninput = () => { classTyped = true; };
  fields.value.oninput = () => {
    const value = fields.value.valueAsNumber;
    if (!classTyped) fields.word_class.value = value > 0 ? "praise" : value < 0 ? "fault" : value === 0 ? "neutral" : "";
  };
  fields.value.oninput();

  fields.cancel.onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    const id = fields.file.value;
    try {
      const { text, line } = await ask("add_word", {
        text: files.get(id).session.getValue(),
        word: fields.word.value,
        word_class: fields.word_class.value,
        heading: fields.heading.value,
        value: fields.value.value === "" ? null : fields.value.valueAsNumber,
      });
      dialog.close();
      files.replace(id, text);
      files.show(id, line);
    } catch (error) {
      byId("add-error").textContent = error.message;
    }
  };
  dialog.showModal();
  fields.value.focus();
  fields.value.select();
}
