import pytest
from click.testing import CliRunner
from hypothesis import settings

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
