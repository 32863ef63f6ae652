"""The cache of the shipped rules is never stale, holds nothing of the user's, and runs no code."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from reviewsent import cache, shipped
from reviewsent.program.locating import read_source

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="moves the cache as Linux does")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache" / "reviewsent"


@pytest.fixture
def checkout(tmp_path, folder):
    """A copy of the package whose shipped files are one rule file and one lexicon."""
    shutil.copytree(Path(shipped.__file__).parent, tmp_path / "reviewsent")
    shutil.copytree(shipped.GRAMMAR, tmp_path / "grammar")
    for name, text in (
        ("rules/r.rules", 'lexicon "w.yaml"\nrule r:\n when polar\n then multiply 2\n'),
        ("lexicons/w.yaml", "w:\n  adjectives: {1: [bueno]}\n"),
    ):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    return tmp_path


def run(checkout, rules="r"):
    """The score of a word in a new process, and whether it had to parse."""
    program = (
        f"import sys, reviewsent; print(reviewsent.load({rules!r}).score('buenas').score,"
        "'lark' in sys.modules)"
    )
    env = os.environ | {"PYTHONPATH": str(checkout)}
    output = subprocess.check_output([sys.executable, "-c", program], cwd=checkout, env=env)
    return output.decode().strip()


def test_any_change_to_a_source_is_seen(checkout):
    assert [run(checkout), run(checkout)] == ["2.0 True", "2.0 False"]
    for name, old, new, expected in (
        ("rules/r.rules", "2", "3", "3.0 True"),
        ("lexicons/w.yaml", "1", "2", "6.0 False"),
        ("reviewsent/languages/es/inflection.yaml", "plural: os as", "plural: os", "0.0 False"),
        ("reviewsent/syntax/builder.py", "import re", "import  re", "0.0 True"),
    ):
        path = checkout / name
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
        assert run(checkout) == expected, name


def test_nothing_of_a_users_files_is_kept(checkout, folder):
    (checkout / "mine.rules").write_text(
        'include "r.rules"\nlexicon "mine.yaml"\nexpect "zzyzx" = 0'
    )
    (checkout / "mine.yaml").write_text("w:\n  words: {5: [zzyzx, buenas]}")
    assert run(checkout, "mine.rules") == "10.0 True"
    (checkout / "mine.yaml").write_text("irregular forms:\n  bueno: [zzyzx]")
    assert run(checkout, "mine.rules") == "2.0 True"
    kept = [path.read_bytes() for path in folder.iterdir()]
    assert kept
    assert not any(b"zzyzx" in content for content in kept)


@pytest.fixture
def source():
    return read_source((shipped.RULES / "es_core.rules").resolve())


def test_a_damaged_file_is_made_anew(folder, source):
    assert cache.remembered("kind", [source], lambda: "first") == "first"
    assert cache.remembered("kind", [source], lambda: "second") == "first"
    [path] = folder.iterdir()
    path.write_bytes(path.read_bytes().replace(b"first", b"fifth"))
    assert cache.remembered("kind", [source], lambda: "third") == "third"


def test_loading_calls_nothing_but_the_packages_records(folder, source, tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    cache.remembered("kind", [source], MakesAFolder)
    assert b"mkdir" in next(folder.iterdir()).read_bytes()
    assert cache.remembered("kind", [source], lambda: "anew") == "anew"
    assert not (tmp_path / "made").exists()


def test_a_cache_that_cannot_be_written_is_done_without(folder, source):
    folder.parent.write_text("a file in the folder's place")
    assert cache.remembered("kind", [source], lambda: "made") == "made"
