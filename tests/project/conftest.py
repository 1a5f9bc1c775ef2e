import json

import pytest

import vuenb


@pytest.fixture
def checkout(tmp_path):
    """Writes files under a package.json for that Vue, and scans them."""

    def scan(files, path=".", vue="^3.5.0", **options):
        manifest = json.dumps({"name": "app", "dependencies": {"vue": vue}})
        for name, text in ({"package.json": manifest} | files).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, "utf-8")
        return vuenb.scan(tmp_path / path, **options)

    return scan
