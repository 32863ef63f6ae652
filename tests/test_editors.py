"""The language server, through a real client, and the editors' grammars."""

import asyncio
import json
import re
import subprocess
import sys
import tomllib
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest
import pytest_lsp
import yaml
from lsprotocol import types as lsp
from pygments import token

from reviewsent.program.keywords import BUILT_IN_TESTS, KEYWORDS, meaning_of

ROOT = Path(__file__).parent.parent
SERVER = [sys.executable, "-c", "from reviewsent.cli.main import run; run()", "lsp"]
in_session = pytest.mark.asyncio(loop_scope="module")

BASE = """\
lexicon "words.yaml"
stages finding, denying
param strength = 2 in 1 .. 3  # what "muy" does

stage denying

# Denial turns an opinion round.
rule negate:
    when negator
    on next 2
    then flip
    expect "no es claro" < 0
"""
WORDS = """\
# These deny what follows.
negator:
  words: [no, nunca]
clarity:
  adjectives:
    1: [nítido, claro]
"""
MINE = """\
include "base.rules"

stage finding

define lateness = "tarde" | "😀" negator

rule late:
    when lateness
    then set -strength
    expect "nunca tarde" > 0
"""


class Editor:
    """Positions are found by the text that stands there, and counted in UTF-16 units."""

    def __init__(self, client, folder):
        self.client, self.folder, self.texts = client, folder, {}

    def document(self, name):
        return lsp.TextDocumentIdentifier((self.folder / name).as_uri())

    def text(self, name):
        return self.texts.get(name) or (self.folder / name).read_text("utf-8")

    def at(self, name, marked):
        before, _, after = marked.partition("‸")
        head = self.text(name)[: self.text(name).index(before + after) + len(before)]
        units = len(head.rpartition("\n")[2].encode("utf-16-le")) // 2
        return self.document(name), lsp.Position(head.count("\n"), units)

    def covered(self, name, extent):
        line = self.text(name).split("\n")[extent.start.line].encode("utf-16-le")
        return line[2 * extent.start.character : 2 * extent.end.character].decode("utf-16-le")

    def told(self, locations):
        named = [(one.uri.rpartition("/")[2], one.range) for one in locations]
        return [f"{name}:{at.start.line + 1} {self.covered(name, at)}" for name, at in named]

    def send(self, name, text=None):
        uri, is_open = self.document(name).uri, name in self.texts
        self.texts[name] = self.text(name) if text is None else text
        self.client.diagnostics.pop(uri, None)
        if is_open:
            change = lsp.TextDocumentContentChangeWholeDocument(self.texts[name])
            document = lsp.VersionedTextDocumentIdentifier(2, uri)
            self.client.text_document_did_change(
                lsp.DidChangeTextDocumentParams(document, [change])
            )
        else:
            item = lsp.TextDocumentItem(uri, "", 1, self.texts[name])
            self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))

    async def problems(self, name, count):
        """Once there are that many: what each underlines, with its message."""
        uri, published = self.document(name).uri, self.client.diagnostics
        for _ in range(2000):
            if uri in published and len(published[uri]) == count:
                return [(self.covered(name, one.range), one.message) for one in published[uri]]
            await asyncio.sleep(0.01)
        pytest.fail(f"{name} has {published.get(uri)}")

    async def hover(self, name, marked):
        answer = await self.client.text_document_hover_async(
            lsp.HoverParams(*self.at(name, marked))
        )
        return answer and answer.contents.value

    async def completions(self, name, marked):
        self.send(name, marked.replace("‸", ""))
        params = lsp.CompletionParams(*self.at(name, marked))
        return {item.label for item in await self.client.text_document_completion_async(params)}


@pytest_lsp.fixture(scope="module", config=pytest_lsp.ClientServerConfig(server_command=SERVER))
async def client(lsp_client: pytest_lsp.LanguageClient):
    capabilities = pytest_lsp.client_capabilities("visual-studio-code")
    await lsp_client.initialize_session(lsp.InitializeParams(capabilities))
    yield
    await lsp_client.shutdown_session()


@pytest.fixture
def editor(client, tmp_path):
    editor = Editor(client, tmp_path.resolve())
    for name, text in {"base.rules": BASE, "words.yaml": WORDS, "mine.rules": MINE}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    yield editor
    for name in editor.texts:
        client.text_document_did_close(lsp.DidCloseTextDocumentParams(editor.document(name)))


@in_session
@pytest.mark.parametrize("before", ['"😀"', '"ní\u0301tido" "cafe\u0301"\t'])
async def test_a_misspelt_name_is_underlined_and_mended(editor, before):
    editor.send("mine.rules", MINE.replace('"😀" negator', f"{before} negatr"))
    [(underlined, message)] = await editor.problems("mine.rules", 1)
    assert (underlined, "Did you mean 'negator'?" in message) == ("negatr", True)
    document, at = editor.at("mine.rules", "neg‸atr")
    params = lsp.CodeActionParams(document, lsp.Range(at, at), lsp.CodeActionContext([]))
    [fix] = await editor.client.text_document_code_action_async(params)
    [edit] = fix.edit.changes[document.uri]
    assert (editor.covered("mine.rules", edit.range), edit.new_text) == ("negatr", "negator")
    editor.send("mine.rules", MINE)
    await editor.problems("mine.rules", 0)


@in_session
async def test_an_unsaved_lexicon_decides_the_examples(editor):
    editor.send("mine.rules")
    editor.send("words.yaml", WORDS.replace("no, nunca", "no"))
    assert await editor.problems("mine.rules", 1) == [
        ('expect "nunca tarde" > 0', "This example fails: it scores -2.")
    ]
    editor.send("words.yaml", WORDS.replace("adjectives", "adjetives"))
    assert (await editor.problems("words.yaml", 1))[0][0] == "adjetives"
    editor.send("words.yaml", WORDS)
    await editor.problems("mine.rules", 0)
    await editor.problems("words.yaml", 0)


@in_session
async def test_a_lexicon_alone_is_checked_with_the_rule_file_beside_it(editor):
    editor.send("other.yaml", "not: [a lexicon")
    editor.send("words.yaml", WORDS.replace("claro]", 'claro, "😀", bien hecho, bien hecho]'))
    [(underlined, message)] = await editor.problems("words.yaml", 1)
    assert (underlined, "duplicate" in message) == ("bien hecho", True)
    assert editor.document("other.yaml").uri not in editor.client.diagnostics


@in_session
async def test_what_goes_wrong_in_an_included_file_shows_at_the_include(editor):
    editor.send("mine.rules", MINE + 'extend rule negate:\n    unless "no es"\n')
    [(underlined, message)] = await editor.problems("mine.rules", 1)
    assert (underlined, 'breaks the example "no es claro"' in message) == ('"base.rules"', True)
    editor.send("mine.rules", MINE)
    await editor.problems("mine.rules", 0)
    editor.send("words.yaml", "negator: [no\n")
    assert "words.yaml:1 has an error" in (await editor.problems("mine.rules", 1))[0][1]


@in_session
@pytest.mark.parametrize(
    ("name", "marked", "told"),
    [
        ("mine.rules", '"😀" ‸negator', ["These deny what follows.", "words: no, nunca"]),
        ("mine.rules", "-stre‸ngth", ["`strength`: 2,", 'what "muy" does']),
        ("mine.rules", 'expect "nunca ‸tarde"', ["passes", "negate", "+2.00"]),
        ("mine.rules", "th‸en", ["What happens to the targets."]),
        ("base.rules", "rule neg‸ate", ["in stage denying", "Denial turns an opinion round."]),
        ("words.yaml", "nítido, cl‸aro", ["the value 1, in clarity"]),
    ],
)
async def test_hover(editor, name, marked, told):
    editor.send(name)
    text = await editor.hover(name, marked)
    assert [one for one in told if one not in text] == []


@in_session
async def test_hover_works_while_the_file_has_mistakes(editor):
    editor.send("mine.rules", MINE + "rule ???\n")
    assert "These deny" in await editor.hover("mine.rules", "neg‸ator")


@in_session
@pytest.mark.parametrize(
    ("marked", "found"),
    [
        ('"😀" nega‸tor', "words.yaml:2 negator"),
        ("when late‸ness", "mine.rules:5 lateness"),
        ("-‸strength", "base.rules:3 strength"),
        ("stage fin‸ding", "base.rules:2 finding"),
        ('"base‸.rules"', "base.rules:1 lexicon"),
    ],
)
async def test_definitions_are_found_across_files(editor, marked, found):
    editor.send("mine.rules")
    params = lsp.DefinitionParams(*editor.at("mine.rules", marked))
    assert editor.told(await editor.client.text_document_definition_async(params)) == [found]


@in_session
async def test_references_reach_the_files_that_include_this_one(editor):
    editor.send("words.yaml", WORDS + "weak:\n  is: negator\n  words: [<negator> mucho]\n")
    params = lsp.ReferenceParams(lsp.ReferenceContext(False), *editor.at("words.yaml", "neg‸ator:"))
    assert sorted(editor.told(await editor.client.text_document_references_async(params))) == [
        "base.rules:9 negator",
        "mine.rules:5 negator",
        "words.yaml:8 negator",
        "words.yaml:9 negator",
    ]


@in_session
@pytest.mark.parametrize(
    ("typed", "offered", "withheld"),
    [
        ('rule r:\n    when "😀" neg‸', {"negator", "lateness", "polar", "forms"}, {"strength"}),
        ('rule r:\n    when "a"\n        | ‸', {"negator"}, {"then"}),
        ("rule r:\n    then ‸", {"flip", "attach"}, {"negator", "strength"}),
        ("rule r:\n    then multiply ‸", {"strength"}, {"negator", "flip"}),
        ("stage ‸", {"finding", "denying"}, {"negator"}),
        ("extend rule ‸", {"negate"}, {"negator"}),
        ('lexicon "wo‸', {"words.yaml"}, {"base.rules"}),
        ('rule r:\n    when "neg‸', set(), {"negator"}),
        ("# neg‸", set(), {"negator", "rule"}),
    ],
)
async def test_completion_offers_what_can_stand_there(editor, typed, offered, withheld):
    labels = await editor.completions("mine.rules", MINE + typed)
    assert (offered - labels, withheld & labels) == (set(), set())


@in_session
async def test_the_outline_goes_by_stage(editor):
    editor.send("base.rules")
    params = lsp.DocumentSymbolParams(editor.document("base.rules"))
    outline = await editor.client.text_document_document_symbol_async(params)
    assert [(one.name, [child.name for child in one.children or ()]) for one in outline] == [
        ("strength", []),
        ("denying", ["negate"]),
    ]


@in_session
async def test_formatting_keeps_windows_line_ends(editor):
    editor.send("mine.rules", MINE.replace("    when ", "  when   ").replace("\n", "\r\n"))
    options = lsp.FormattingOptions(tab_size=4, insert_spaces=True)
    params = lsp.DocumentFormattingParams(editor.document("mine.rules"), options)
    [edit] = await editor.client.text_document_formatting_async(params)
    assert (edit.new_text, edit.range.end.line) == (MINE.replace("\n", "\r\n"), MINE.count("\n"))


@in_session
async def test_colours_count_an_emoji_as_the_client_does(editor):
    editor.send("mine.rules", 'when "😀" polar')
    params = lsp.SemanticTokensParams(editor.document("mine.rules"))
    data = (await editor.client.text_document_semantic_tokens_full_async(params)).data
    assert (list(data[1::5]), list(data[2::5])) == ([0, 5, 5], [4, 4, 5])


def test_the_server_ends_quietly_with_its_input():
    ended = subprocess.run(SERVER, input=b"", capture_output=True, check=False)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_the_textmate_grammar_has_the_words_of_the_lark_grammar():
    folder = ROOT / "editors" / "vscode"
    [grammar] = json.loads((folder / "package.json").read_bytes())["contributes"]["grammars"]
    patterns = json.loads((folder / grammar["path"]).read_bytes())["patterns"]
    words = {one.get("name"): set(re.findall(r"(?<=[:|])\w+", one["match"])) for one in patterns}
    assert words["keyword.control.rsrules"] == KEYWORDS
    assert words["support.type.rsrules"] == BUILT_IN_TESTS


def test_each_explained_word_is_of_the_language_and_each_test_is_explained():
    explained = " ".join(yaml.load((ROOT / "grammar/keywords.yaml").read_bytes(), yaml.BaseLoader))
    assert set(explained.split()) <= KEYWORDS | BUILT_IN_TESTS
    assert all(map(meaning_of, BUILT_IN_TESTS))


def test_pygments_colours_every_shipped_rule_file():
    points = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["entry-points"]
    lexer = EntryPoint("", points["pygments.lexers"]["rsrules"], "").load()()
    assert (token.Keyword, "when") in lexer.get_tokens("when whenever")
    assert (token.Name, "whenever") in lexer.get_tokens("when whenever")
    for path in (ROOT / "rules").glob("*.rules"):
        assert token.Error not in dict(lexer.get_tokens(path.read_text("utf-8"))), path.name
