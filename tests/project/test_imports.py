"""Imports lead where TypeScript, Vite and webpack say. imports/record.js recorded their answers."""

import json
import tomllib
from pathlib import Path

import pytest

import vuenb

HERE = Path(__file__).parent / "imports"
CASES = tomllib.loads((HERE / "cases.toml").read_text("utf-8"))
ANSWERS = json.loads((HERE / "answers.json").read_bytes())
ASKED = [
    (name, asked) for name, case in CASES.items() for asked in case.get("imports") or case["loads"]
]


@pytest.mark.parametrize(("name", "asked"), ASKED)
def test_an_import_leads_where_the_tool_says(tmp_path, name, asked):
    """Nothing is linked in node_modules here, as in a fresh checkout."""
    case = CASES[name]
    main = "src/main.ts" if case["tool"] == "tsc" else "src/main.js"
    code = f"import {json.dumps(asked)}" if "imports" in case else f"window.all = {asked}"
    files = {"package.json": "{}", "Scanned.vue": "<template><p/></template>", main: code}
    for file, text in (files | dict.fromkeys(case["empty"], "") | case["files"]).items():
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_text(text, "utf-8")
    links = vuenb.scan(tmp_path / "Scanned.vue", version="3").links
    assert sorted(set(links.loc[links["file"] == main, "target"])) == ANSWERS[name][asked]
