// The Ace editor, with the hover, completion and definitions that the language server also gives.

import { ask, byId, element, report } from "./common.js";

ace.config.set("useStrictCSP", true);
const { HoverTooltip } = ace.require("ace/tooltip");

export function createEditor() {
  const editor = ace.edit("editor", {
    showPrintMargin: false,
    showFoldWidgets: false,
    displayIndentGuides: false,
    scrollPastEnd: 0.3,
    enableKeyboardAccessibility: true,
  });
  editor.renderer.setScrollMargin(8, 8);
  new ResizeObserver(() => editor.resize()).observe(byId("editor"));
  // Ace selects the text that it restores, which the next key would then replace.
  editor.commands.on("afterExec", ({ command }) => {
    if (command.name === "undo" || command.name === "redo") editor.clearSelection();
  });
  return editor;
}

export function addLanguageHelp(editor, files) {
  const askAt = (action, { row, column }) => ask(action, {
    edits: files.edits,
    file: files.current.id,
    line: row + 1,
    column: [...editor.session.getLine(row).slice(0, column)].length + 1,
  }).catch((error) => { report(error); return {}; });

  editor.setOption("enableBasicAutocompletion", [{
    identifierRegexps: [/[\p{L}\d_]/u],
    async getCompletions(_editor, _session, position, _prefix, give) {
      const { completions = [] } = await askAt("complete", position);
      give(null, completions.map(({ text, kind, comment }) => ({ value: text, meta: kind, docText: comment })));
    },
  }]);

  const tooltip = new HoverTooltip();
  tooltip.setDataProvider(async (event) => {
    const position = event.getDocumentPosition();
    const { help } = await askAt("hover", position);
    const range = editor.session.getWordRange(position.row, position.column);
    if (help) tooltip.showForRange(editor, range, element("pre", { className: "help" }, help), event);
  });
  tooltip.addToEditor(editor);

  async function goToDefinition() {
    const { definition } = await askAt("definition", editor.getCursorPosition());
    if (definition) files.show(definition);
  }
  editor.commands.addCommand({ name: "goToDefinition", bindKey: "F12", readOnly: true, exec: goToDefinition });
  editor.setOption("enableMultiselect", false); // Ctrl+click goes to the definition instead
  editor.on("click", (event) => event.getAccelKey() && goToDefinition());
}
