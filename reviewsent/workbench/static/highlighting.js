// Ace modes for rule files and lexicons. The keywords come from the grammar.

const { Mode } = ace.require("ace/mode/text");
const { TextHighlightRules } = ace.require("ace/mode/text_highlight_rules");

const NAME = "[A-Za-zÀ-ÿ_][\\wÀ-ÿ]*";
const STRING = { token: "string", regex: /"(?:[^"\\]|\\.)*"?/ };
const NUMBER = { token: "constant.numeric", regex: /-?\d+(?:\.\d+)?%?/ };

function mode(id, rules) {
  const result = Object.assign(new Mode(), { $id: id, lineCommentStart: "#" });
  result.HighlightRules = function () {
    return Object.assign(new TextHighlightRules(), { $rules: { start: rules } });
  };
  result.getNextLineIndent = (_state, line, tab) =>
    result.$getIndent(line) + (/^[^#]*:\s*$/.test(line) ? tab : "");
  return result;
}

export const rulesMode = ({ keywords, tests }) => mode("rules", [
  { token: "comment", regex: /#.*/ },
  STRING,
  { token: ["storage", "entity"], regex: `^((?:replace |extend )?rule +|param +|define +|classifier +|stage +|aspect +)(${NAME})` },
  { token: "storage", regex: `^${NAME}` },
  { token: (word) => (keywords.includes(word) ? "keyword" : tests.includes(word) ? "support" : "text"), regex: NAME },
  NUMBER,
]);

export const lexiconMode = () => mode("lexicon", [
  { token: "comment", regex: /(?:^|\s)#.*/ },
  STRING,
  { token: "storage.entity", regex: `^${NAME}(?=:)` },
  { token: "keyword", regex: `${NAME}(?=:)` },
  { token: "text", regex: NAME },
  NUMBER,
]);
