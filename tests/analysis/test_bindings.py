"""The expected bindings are those of Vue 3.5's `compileScript`."""

import json
from pathlib import Path

import pytest

from vuenb.project.lone_programs import lone_program
from vuenb.scripts.bindings import binding_metadata
from vuenb.sources.source import Owner
from vuenb.syntax.dialects import DIALECTS

CASES = [
    json.loads(line) for line in Path(__file__).with_name("bindings.jsonl").read_text().splitlines()
]


def bindings(folder, text):
    return binding_metadata(
        lone_program(Owner(folder / "A.vue", text), None, DIALECTS["3"]), {"st"}
    )


@pytest.mark.parametrize("case", CASES)
def test_bindings_are_vues(tmp_path, case):
    assert bindings(tmp_path, case["source"]) == case["bindings"]


def test_types_are_followed_into_an_installed_package(tmp_path):
    package = tmp_path / "node_modules/ui"
    package.mkdir(parents=True)
    (package / "package.json").write_text('{"exports": {".": {"import": "./all.mjs"}}}')
    (package / "all.d.mts").write_text("export { Size as P } from './size.js'")
    (package / "size.d.ts").write_text("export interface Size { size?: number }")
    text = "<script setup lang='ts'>import type { P } from 'ui'; defineProps<P>()</script>"
    assert bindings(tmp_path, text) == {"size": "props"}
