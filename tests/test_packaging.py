import ast
import json
import os
import subprocess
import sys
import zipfile
from collections import Counter, defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# A part may import only those on earlier lines.
LAYERS = [
    {"errors", "collector"},
    {"shipped"},
    {"cache"},
    {"text", "output"},
    {"syntax"},
    {"program"},
    {"engine"},
    {"corpus"},
    {"measure"},
    {"models"},
    {"scoring"},
    {"authoring", "estimators", "spacy_component"},
    {"views"},
    {"editing"},
    {"report", "summary", "workbench", "lsp", "papers"},
    {"cli"},
]


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.fixture(scope="module")
def imports():
    package = ROOT / "reviewsent"
    paths = package.rglob("*.py")
    return [(p.relative_to(package).as_posix(), name) for p in paths for name in imports_of(p)]


def test_imports_run_one_way(imports):
    level = {part: index for index, layer in enumerate(LAYERS) for part in layer}
    upwards = set()
    for path, name in imports:
        importer, (package, imported, *_) = (
            path.split("/")[0].removesuffix(".py"),
            f"{name}.".split("."),
        )
        is_between_parts = package == "reviewsent" and imported in level.keys() - {importer}
        if is_between_parts and importer != "__init__" and level[imported] >= level[importer]:
            upwards.add((path, imported))
    # A notebook asks the trace itself for its HTML.
    assert {path for path, _ in upwards} == {"engine/tracing.py"}
    assert {path.split("/")[0] for path, name in imports if ".papers" in name} == {"papers", "cli"}


def test_no_files_import_each_other(imports):
    """Not even through others, inside a function, or only for their types."""
    files = {path.removesuffix(".py").removesuffix("/__init__"): path for path, _ in imports}
    graph = defaultdict(set)
    for path, name in imports:
        package, *parts = name.split(".")
        modules = ("/".join(parts[:end]) for end in range(len(parts), 0, -1))
        if package == "reviewsent" and (module := next(filter(files.get, modules), None)):
            graph[path].add(files[module])
    TopologicalSorter(graph).prepare()


def test_a_class_has_its_name_to_itself():
    """No other class has it, and no alias of a type."""
    classes, names = set(), Counter()
    for path in (ROOT / "reviewsent").rglob("*.py"):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef):
                classes.add(node.name)
                names[node.name] += 1
            elif isinstance(node, ast.Assign):
                names.update(map(ast.unparse, node.targets))
            elif isinstance(node, ast.AnnAssign):
                names[ast.unparse(node.target)] += 1
    assert [name for name in classes if names[name] > 1] == []


@pytest.mark.parametrize("command", [["score", "examples/reviews.csv"], ["explain", "Es claro."]])
def test_scoring_imports_no_learning_library(command):
    code = (
        f"import sys, reviewsent.cli.main as m; m.main({command!r}, standalone_mode=False);"
        "sys.exit('sklearn' in sys.modules or 'scipy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True, capture_output=True)


def test_lark_and_spacy_each_have_one_door(imports):
    def importers(library):
        return {path for path, name in imports if name.split(".")[0] == library}

    assert importers("lark") == {"syntax/parser.py"}
    assert importers("spacy") == {"text/spacy_bridge.py", "spacy_component.py"}


def test_the_wheel_runs_from_an_empty_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    (tmp_path / "empty").mkdir()
    code = f"""
import reviewsent.shipped, reviewsent.cli.main
assert reviewsent.shipped.ROOT.is_relative_to({str(site)!r})
reviewsent.cli.main.main(["explain", "Es muy confuso.", "--format", "json"])
"""
    result = subprocess.run(
        [sys.executable, "-c", code],
        cwd=tmp_path / "empty",
        env=os.environ | {"PYTHONPATH": str(site)},
        capture_output=True,
        check=True,
    )
    assert json.loads(result.stdout)["score"] < 0
