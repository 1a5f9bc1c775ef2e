"""Imports point one way: see docs/architecture.md."""

import ast
from pathlib import Path

import vuenb

LAYERS = [{"cli", "widgets"}, {"results", "corpus"}, {"tables", "figures"}, {"sources"}, {"syntax"}]
LEVEL = {package: level for level, layer in enumerate(LAYERS) for package in layer}


def imported_packages(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("vuenb."):
            yield node.module.split(".")[1]


def test_no_layer_imports_from_one_above_it():
    root = Path(vuenb.__file__).parent
    imports = {
        (file.relative_to(root).as_posix(), LEVEL[package], LEVEL[imported])
        for package in LEVEL
        for file in (root / package).rglob("*.py")
        for imported in imported_packages(file)
        if imported in LEVEL
    }
    assert len(imports) > 100
    assert [file for file, own, other in imports if other < own] == []
