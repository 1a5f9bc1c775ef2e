"""Imports point one way: see docs/architecture.md."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

import vuenb

ROOT = Path(vuenb.__file__).parent
LAYERS = [
    {"sphinx"},
    {"cli", "widgets"},
    {"comparison"},
    {"corpus"},
    {"results"},
    {"tables", "figures"},
    {"project"},
    {"sources"},
    {"scripts", "queries"},
    {"syntax"},
    {"user_patterns"},
    {"errors", "samples", "wording"},
]
LEVEL = {package: level for level, layer in enumerate(LAYERS) for package in layer}


def imported(source, package="vuenb"):
    """Each name that the source imports from vuenb, in any form and at any depth."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{module}.{alias.name}" for alias in node.names]
        else:
            continue
        yield from (name for name in names if name.split(".")[0] == "vuenb")


def is_allowed(own, name):
    other = [*name.split("."), None][1]
    if other not in LEVEL:  # The package itself, which only what people operate may use.
        return LEVEL[own] <= LEVEL["cli"]
    return other == own or LEVEL[other] > LEVEL[own]


def sources():
    for file in ROOT.rglob("*.py"):
        parts = file.relative_to(ROOT).with_suffix("").parts
        if parts[0] not in ("__init__", "notebooks"):
            yield parts, list(imported(file.read_bytes(), ".".join(["vuenb", *parts[:-1]])))


def test_each_package_imports_only_from_those_below_it():
    imports = [(parts, name) for parts, names in sources() for name in names]
    assert len(imports) > 500
    assert [(parts, name) for parts, name in imports if not is_allowed(parts[0], name)] == []


@pytest.mark.parametrize(
    "source",
    [
        "import vuenb",
        "import vuenb.results.template",
        "from vuenb import results",
        "from vuenb import parse",
        "from ..results import template",
        "def f():\n    from vuenb.figures.figure import Figure",
    ],
)
def test_every_form_of_import_is_seen(source):
    (name,) = imported(source, "vuenb.tables")
    assert not is_allowed("tables", name)
