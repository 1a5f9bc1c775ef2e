import pandas as pd
import pytest

from vuenb.tables import schema

FILES = {
    "old/package.json": b'{"dependencies": {"vue": "~2.6.1"}}',
    "old/App.vue": b'<template functional>\r\n<p><Row :a.sync="b | c"/>{{ d }}<b></p>'
    b"\r\n</template>"
    b"<script>import Row from './Split.vue'; export default { components: { Row } }</script>",
    "old/Pug.vue": b'<template lang="pug">include a</template>',
    "old/Split.vue": b'<template src="./split.html"/>',
    "old/split.html": b'\n<i title="x"/>',
    "new/package.json": b'{"dependencies": {"vue": "^3.4"}}',
    "new/Éa b.vue": '<template><a href="名"/><b/></template>'.encode(),
    "Latin.vue": b"<template><p>caf\xe9</p></template>",
    "Lone.vue": b"<template><hr></template>",
}


@pytest.fixture
def project(tmp_path):
    for name, content in FILES.items():
        path = tmp_path / "project" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return tmp_path / "project"


@pytest.fixture
def many(tmp_path):
    folder = tmp_path / "many"
    folder.mkdir()
    for n in range(800):
        (folder / f"C{n}.vue").write_text(f'<template><x-{n % 7} :n="{n} | f"/></template>')
    return folder


@pytest.fixture
def assert_same():
    def assert_same(a, b):
        for name in ["files", "templates", *schema.ROWS]:
            pd.testing.assert_frame_equal(getattr(a, name), getattr(b, name))

    return assert_same
