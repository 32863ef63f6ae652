import shutil

import pytest
from click.testing import CliRunner
from hypothesis import settings
from playwright.sync_api import sync_playwright

import reviewsent
from reviewsent.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def rsrules(tmp_path, monkeypatch):
    """Runs the command in an empty folder; a traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*args, input=None):
        return CliRunner().invoke(main, list(map(str, args)), input=input, catch_exceptions=False)

    return run


@pytest.fixture
def engine_for(tmp_path):
    """Loads a rule file of the given text, over a lexicon of the given text."""

    def load(rules, lexicon=""):
        (tmp_path / "words.yaml").write_text(lexicon, encoding="utf-8")
        (tmp_path / "mine.rules").write_text(f'lexicon "words.yaml"\n{rules}', encoding="utf-8")
        return reviewsent.load(tmp_path / "mine.rules")

    return load


@pytest.fixture(scope="module")
def browser():
    names = ["chromium", "chromium-browser", "google-chrome"]
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        pytest.skip("needs Chromium on the PATH: apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=found, args=["--disable-background-networking"]
        )
