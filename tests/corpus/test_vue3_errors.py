"""What Vue 3 finds only as it compiles is in a corpus's warnings and findings."""

import pandas as pd
import pytest

import vuenb
from vuenb.cli import main

FILES = {
    "A.vue": '<template><p><b v-else/></u><i :a="b +"/></p></template>',
    "B.vue": "<template><p>{{ a as B }}</p></template>",
    "C.vue": '<template lang="pug">\np\n  div\n  input(v-model="a + b")\n</template>',
    "d.js": "createApp({ template: '<p/>' })\ncreateApp({ template: '<p><b v-else/></p>' })",
}
EXPECTED = [
    ["A.vue", 0, 1, "v-else-without-v-if", 1],
    ["A.vue", 0, -1, "invalid-end-tag", 1],
    ["A.vue", 0, 2, "invalid-expression", 1],
    ["C.vue", 0, 1, "invalid-html-nesting", 3],
    ["C.vue", 0, 2, "v-model-malformed-expression", 4],
    ["d.js", 1, 2, "v-else-without-v-if", 2],
]


@pytest.fixture
def root(tmp_path):
    (tmp_path / "src").mkdir()
    for name, text in FILES.items():
        (tmp_path / "src" / name).write_text(text)
    return tmp_path / "src"


def test_the_warnings_and_their_counts(root):
    corpus = vuenb.scan(root, version="3")
    warnings = corpus.warnings.fillna({"element": -1})
    assert warnings[["file", "template", "element", "code", "line"]].to_numpy().tolist() == EXPECTED
    assert corpus.files["warnings"].tolist() == [3, 0, 2, 1]
    assert corpus.templates["warnings"].tolist() == [3, 0, 2, 0, 1]


def test_other_tables_do_not_run_the_compiler(root, monkeypatch):
    monkeypatch.delattr("vuenb.corpus.checking.faults_in")
    assert len(vuenb.scan(root, version="3").attributes) == 4


def test_a_saved_corpus_agrees_however_it_was_written(root):
    corpus, out = vuenb.scan(root, version="3"), root.parent
    corpus.save(out / "saved")
    vuenb.load(out / "saved").save(out / "again")
    assert main(["scan", str(root), "--version", "3", "--out", str(out / "direct")]) == 0
    for folder in "saved", "again", "direct":
        loaded = vuenb.load(out / folder)
        for name in "warnings", "files", "templates", "findings":
            pd.testing.assert_frame_equal(getattr(loaded, name), getattr(corpus, name))


@pytest.mark.parametrize("version", ["2.7", "3"])
def test_whatever_vue_3_refuses_is_a_finding(root, version):
    found = vuenb.scan(root, version=version).findings
    assert set(found["code"]) == {"compile-error"} and set(found["severity"]) == {"breaks"}
    assert found["text"].tolist() == ["<b v-else/>", "</u", "b +", 'v-model="a + b"', "<b v-else/>"]
    assert found["tag"].fillna("").tolist() == ["b", "", "i", "input", "b"]
    assert found["fix"][0] == "Put it after one."


def test_a_fault_with_a_rule_of_its_own_is_found_once(tmp_path):
    source = '<template><p><a v-if="a" key="k"/><b v-else key="k"/></p></template>'
    (tmp_path / "A.vue").write_text(source)
    assert vuenb.scan(tmp_path, version="3").findings["code"].tolist() == ["same-key-on-branches"]


def test_affected_by_sees_precedence_and_vue_3s_own_fields(tmp_path):
    (tmp_path / "A.vue").write_text('<template><p><x-y v-if="a" v-for="a in b"/></p></template>')
    to_3 = vuenb.scan(tmp_path, version="2.7").affected_by(version="3")
    assert to_3["difference"].tolist() == ["<x-y> changed: precedence"]
    within = vuenb.scan(tmp_path, version="3").affected_by(isCustomElement=["x-y"])
    assert within["difference"].tolist() == ["<x-y> changed: tagType"]
