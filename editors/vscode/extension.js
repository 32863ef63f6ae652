// Starts `rsrules lsp`. The server says nothing about a YAML file that no rule file names.

const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const { command, tagger } = workspace.getConfiguration("reviewsent");
  const server = { command, args: ["lsp", ...(tagger ? ["--tagger", tagger] : [])] };
  client = new LanguageClient("reviewsent", "reviewsent", server, {
    documentSelector: ["rsrules", "yaml"].map((language) => ({ scheme: "file", language })),
    synchronize: { fileEvents: workspace.createFileSystemWatcher("**/*.{rules,yaml,yml}") },
  });
  return client.start();
};

exports.deactivate = () => client?.stop();
