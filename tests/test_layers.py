"""Imports point only down each list, also inside functions, and never round in a circle."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
IDEAS = "ids one_hot bag_of_words tf_idf similarity naive_bayes bm25 cooccurrence"
LAYERS = {
    "tui": "cli, app, commands, widgets, playground, lessons, views, drawing, storage, model, "
    "terminal",
    "encoders": f"estimator, files, analysis, matrix, {IDEAS}, vocabulary vector, counting, "
    "settings option, text, display errors",
}
DEPTH = {
    f"{package}.{room}": (order, depth)
    for order, (package, layers) in enumerate(LAYERS.items())
    for depth, layer in enumerate(layers.split(", "))
    for room in layer.split()
}
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in LAYERS
    for path in (ROOT / package).rglob("*.py")
}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else node.module for name in names)


IMPORTS = {module: set(imports_of(path)) for module, path in FILES.items()}
PAIRS = [(module, other) for module, others in IMPORTS.items() for other in others]


def depth(module):
    if module == "encoders":  # the public names, which only tui takes from there
        return (1, -1)
    return DEPTH[".".join(module.split(".")[:2])]


def test_imports_point_down():
    ours = [(module, other) for module, other in PAIRS if other in FILES]
    assert [pair for pair in ours if depth(pair[0]) > depth(pair[1])] == []


def test_there_is_no_circle():
    order = TopologicalSorter({m: others & FILES.keys() for m, others in IMPORTS.items()})
    assert set(order.static_order()) == FILES.keys()


def test_no_page_imports_another_and_only_their_table_imports_a_page():
    assert {module for module, other in PAIRS if other.startswith("tui.views.")} == {"tui.views"}


@pytest.mark.parametrize(
    "room", ["encoders", "tui.model", "tui.storage", "tui.views", "tui.lessons"]
)
def test_textual_stays_out_of(room):
    assert [m for m, other in PAIRS if m.startswith(room) and other.startswith("textual")] == []
