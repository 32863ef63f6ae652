"""Times what a rule author waits for: the language server, `show`, and the workbench's page.

    python benchmarks/editing.py es_hotels reviews.jsonl

No file is written. It needs the development tools and `chromium`.
"""

import asyncio
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import click
from lsprotocol import types as lsp
from playwright.sync_api import Page, sync_playwright
from pytest_lsp import client_capabilities, make_test_lsp_client

from reviewsent.errors import SourceFile
from reviewsent.program import load_program

TURNS = 9
PATTERNS = ["negator .. 2 word", "negated and polar"]
Timings = Iterator[tuple[str, float]]


def median_ms(action: Callable[[int], object], rest: Callable[[], object] = lambda: None) -> float:
    times = []
    for turn in range(TURNS):
        rest()
        start = time.perf_counter()
        action(turn)
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def server_timings(files: dict[str, SourceFile]) -> Timings:
    client = make_test_lsp_client()
    with asyncio.Runner() as runner:
        runner.run(client.start_io("rsrules", "lsp"))
        runner.run(client.initialize_session(lsp.InitializeParams(client_capabilities("neovim"))))
        for kind, file in files.items():
            uri = Path(str(file.path)).as_uri()
            item = lsp.TextDocumentItem(uri, "", 0, file.text)
            client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))

            async def edit(turn: int, uri: str = uri, text: str = file.text) -> None:
                change = lsp.TextDocumentContentChangeWholeDocument(f"{text}\n# {turn}")
                document = lsp.VersionedTextDocumentIdentifier(turn + 1, uri)
                client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))
                await client.wait_for_notification(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)

            took = median_ms(lambda n: runner.run(edit(n)), lambda: runner.run(asyncio.sleep(0.5)))
            yield f"language server: problems after a {kind} edit", took
        runner.run(client.shutdown_session())
        runner.run(client.stop())


def show_timings(rules: str) -> Timings:
    for terms in ([], ["negator"]):
        command = ["rsrules", "show", rules, *terms]
        took = median_ms(lambda _, c=command: subprocess.run(c, capture_output=True, check=True))
        yield " ".join(command), took


def page_timings(page: Page) -> Timings:
    def answered(action: str, cause: Callable[[], object]) -> None:
        with page.expect_request_finished(lambda one: one.url.endswith(action), timeout=120_000):
            cause()
        page.evaluate("new Promise(requestAnimationFrame)")

    def rest() -> None:
        page.wait_for_timeout(500)

    def edit() -> None:
        page.evaluate("(e => { e.navigateFileEnd(); e.insert('#'); })(ace.edit('editor'))")

    page.get_by_label("Reviews to list").select_option("all")
    page.locator("#reviews button").first.click(timeout=120_000)
    step = lambda: page.keyboard.press("F8")  # noqa: E731
    yield "workbench: the next review", median_ms(lambda _: answered("trace", step), rest)
    for kind, tab in (("rule", 0), ("lexicon", 1)):
        page.locator("#tabs button").nth(tab).click()
        for action in ("trace", "corpus"):
            took = median_ms(lambda _, name=action: answered(name, edit), rest)
            yield f"workbench: {action} after a {kind} edit", took
    page.get_by_role("tab", name="Search").click()
    field = page.get_by_label("Pattern")
    for pattern in PATTERNS:
        answered("search", lambda text=pattern: field.fill(text))
        took = median_ms(lambda _: answered("search", lambda: field.press("Enter")), rest)
        yield f"workbench: search for {pattern}", took


def workbench_timings(rules: str, corpus: str) -> Timings:
    command = ["rsrules", "workbench", rules, "--corpus", corpus, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page()
                page.goto(server.stdout.readline().strip())
                yield from page_timings(page)
        finally:
            server.terminate()


@click.command(help=__doc__)
@click.argument("rules")
@click.argument("corpus", required=False)
def main(rules: str, corpus: str | None) -> None:
    program = load_program(rules)
    files = {"rule": program.files[0], "lexicon": program.lexicon.files[-1]}
    parts = [server_timings(files), show_timings(rules)]
    for timings in parts + ([workbench_timings(rules, corpus)] if corpus else []):
        for name, milliseconds in timings:
            click.echo(f"{milliseconds:7.0f} ms  {name}")


if __name__ == "__main__":
    main()
