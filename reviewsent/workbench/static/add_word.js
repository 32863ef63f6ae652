// The dialog that puts a clicked word into a lexicon, as an edit that is not yet saved.

import { ask, byId, signed } from "./common.js";

export const NO_LEXICON = 'This rule file has no lexicon of its own. Add a line such as lexicon "words.yaml" to it.';

// As in a lexicon, a value may have a decimal comma or a typographic minus.
const numberOf = (text) => (text.trim() ? Number(text.replace(",", ".").replace(/[−–]/, "-")) : null);

// `lexicons` are those that can be edited; the last comes first, as it overrides the others.
export function offerWord({ text: typed, entry }, lexicons, files) {
  const dialog = byId("add-word");
  const form = dialog.querySelector("form");
  const fields = form.elements;

  byId("word-now").textContent = entry
    ? `“${typed}” is read as “${entry.word}”, ${entry.value === null ? "with no value" : signed(entry.value)}, in ${entry.classes.join(", ")} (${entry.where}).`
    : `“${typed}” is in no lexicon.`;
  fields.word.value = entry?.word ?? typed.toLowerCase();
  fields.heading.value = entry?.heading ?? "words";
  fields.value.value = entry?.value ?? "";
  fields.file.replaceChildren(...lexicons.map((file) => new Option(file.name, file.id)));
  if (lexicons.some(({ id }) => id === entry?.file)) fields.file.value = entry.file;
  fields.add.disabled = !lexicons.length;
  byId("add-error").textContent = lexicons.length ? "" : NO_LEXICON;

  fields.file.onchange = () => {
    const text = files.get(fields.file.value)?.session.getValue() ?? "";
    const classes = [...text.matchAll(/^([\p{L}\d_]+):/gmu)].map((match) => new Option(match[1]));
    byId("classes").replaceChildren(...classes);
  };
  fields.file.onchange();

  // A word stays in its class unless its sign changes.
  let isClassTyped = false;
  fields.word_class.oninput = () => { isClassTyped = true; };
  fields.value.oninput = () => {
    const value = numberOf(fields.value.value);
    const isAlike = entry && (value === null || entry.value === null ? value === entry.value : Math.sign(value) === Math.sign(entry.value));
    const bySign = value > 0 ? "praise" : value < 0 ? "fault" : value === 0 ? "neutral" : "";
    if (!isClassTyped) fields.word_class.value = isAlike ? entry.word_class : bySign;
  };
  fields.value.oninput();

  fields.cancel.onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    const file = fields.file.value;
    const wanted = {
      word: fields.word.value.trim(),
      word_class: fields.word_class.value,
      heading: fields.heading.value,
      value: numberOf(fields.value.value),
    };
    if (entry && Object.entries(wanted).every(([name, value]) => entry[name] === value)) return dialog.close();
    try {
      const { text, line } = await ask("add_word", { text: files.get(file).session.getValue(), ...wanted });
      dialog.close();
      files.edit(file, text);
      files.show({ file, line });
    } catch (error) {
      byId("add-error").textContent = error.message;
    }
  };
  dialog.showModal();
  fields.value.focus();
  fields.value.select();
}
