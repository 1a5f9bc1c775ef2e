"""A scan finds the templates in scripts and pages, and keeps several in one file apart."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

import vuenb

pytestmark = pytest.mark.filterwarnings("ignore::vuenb.IncompleteWarning")

HERE = Path(__file__).parent
BOX = """import Icon from './Icon.vue'
Vue.component('x-a', { emits: ['click'], template: '<a @click="$emit(\\'click\\')"><b/></a>' })
Vue.component('x-b', { template: `<p>${hole}</p>` })
Vue.component('x-c', {
  components: { Icon },
  template: '<p @click="$emit(\\'click\\')">' +
    '<Icon :a.sync="b">c</Icon></p>'
})
"""
FILES = {
    "package.json": '{"dependencies": {"vue": "^2.7"}}',
    "Icon.vue": '<template lang="pug">\n  i(:a=`[\n    1,\n    $listeners]`)\n</template>',
    "box.js": BOX,
    "main.js": "Vue.component('x-row', { template: '#row' })\nnew Vue({ el: '#app' }) // SECRET",
    "index.html": "<div id=app>\n{{ a | f }}</div>\n<script src=/main.js?v=1></script>\n"
    '<script type="text/x-template" id="row"><tr>{{ b | g }}</tr></script>',
    "mail.js": "send({ template: '<b>{{ SECRET | f }}</b>' })",
    "plain.html": "<p>SECRET</p><script>mount(a)</script>",
    "dist/app.min.js": "Vue.component('x-z', { template: '<p>SECRET</p>' })",
    "dist/app.js": "Vue.component('x-z', { template: '<p>SECRET</p>' })\n//# sourceMappingURL=a",
}


def written(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


@pytest.fixture
def app(tmp_path):
    return written(tmp_path / "app", FILES)


def cells(table, *columns):
    return table[list(columns)].astype(object).fillna("").to_numpy().tolist()


def assert_is_the_app(c):
    assert cells(c.files, "file", "status", "templates", "elements") == [
        ["Icon.vue", "ok", 1, 1],
        ["box.js", "ok", 3, 4],
        ["index.html", "ok", 2, 2],
    ]
    assert cells(c.templates, "template", "name", "kind", "status", "first_element", "line") == [
        [0, "", "block", "ok", 0, 1],
        [0, "x-a", "string", "ok", 0, 2],
        [1, "x-b", "string", "skipped", 2, 3],
        [2, "x-c", "string", "ok", 2, 6],
        [0, "app", "element", "ok", 0, 1],
        [1, "x-row", "x-template", "ok", 1, 4],
    ]
    assert cells(c.findings, "file", "template", "code", "line", "column") == [
        ["Icon.vue", 0, "dollar-listeners-api", 4, 5],
        ["box.js", 2, "undeclared-native-event", 6, 25],
        ["box.js", 2, "v-bind-sync", 7, 12],
        ["index.html", 0, "filter", 2, 4],
        ["index.html", 1, "filter", 4, 48],
    ]
    assert cells(c.uses, "file", "target", "line") == [["box.js", "Icon.vue", 7]]
    assert c["box.js", "x-c"].elements["line"].tolist() == [6, 7]
    assert c["Icon.vue"].source.startswith("<i :a=")


def test_a_folder_gives_all_its_templates(app):
    assert_is_the_app(vuenb.scan(app))


def test_file_and_element_are_a_key(app):
    c = vuenb.scan(app)
    box = c.elements.query("file == 'box.js'")
    assert cells(box, "template", "element", "parent", "tag") == [
        [0, 0, "", "a"],
        [0, 1, 0, "b"],
        [2, 2, "", "p"],
        [2, 3, 2, "Icon"],
    ]
    joined = c.attributes.merge(c.elements, on=["file", "element"], validate="many_to_one")
    assert joined["tag_x"].equals(joined["tag_y"])


def test_each_component_of_a_file_has_its_own_components(tmp_path):
    script = """import A from './A.vue'; import B from './B.vue'
const One = { components: { Part: A }, template: '<Part/>' }
const Two = { mixins: [{ components: { Part: B } }], template: '<p><Part/><A/></p>' }"""
    page = """<p id=a><x-row></x-row></p>
<script>Vue.component('x-row', { template: '<b/>' }); new Vue({ el: '#a' })</script>"""
    block = "<template><p/></template>"
    files = {"A.vue": block, "B.vue": block, "parts.js": script, "page.html": page}
    c = vuenb.scan(written(tmp_path, files))
    assert cells(c.uses.query("tag != 'A'"), "template", "target", "resolved_by") == [
        [0, "page.html", "inline"],
        [0, "A.vue", "import"],
        [1, "B.vue", "import"],
    ]
    assert c.uses.query("tag == 'A'")["resolved_by"].tolist() != ["import"]


def test_a_corpus_picks_a_template(app):
    c = vuenb.scan(app)
    assert (c["box.js"].root.tag, c["box.js", 2].root.tag, c["box.js", -1].root.tag) == (
        "a",
        "p",
        "p",
    )
    with pytest.raises(vuenb.NoTemplateError, match=r"box.js: Line 3"):
        c["box.js", "x-b"]
    with pytest.raises(vuenb.NoTemplateError, match="It has 3 templates"):
        c["box.js", 3]


def test_an_unread_template_is_told_of(app):
    c = vuenb.scan(app)
    assert "partly    box.js: Line 3" in repr(c)
    with pytest.warns(vuenb.IncompleteWarning, match="Not every template was read from 1 file"):
        _ = c.findings


def test_a_script_whose_page_is_missing_is_told_of(app):
    (app / "index.html").unlink()
    files = vuenb.scan(app).files.set_index("file")
    assert files.status["main.js"] == "skipped"
    assert "'#row'" in files.reason["main.js"]


def test_usage_and_affected_by_keep_templates_apart(app):
    c = vuenb.scan(app)
    assert cells(c.usage("icon").query("kind == 'slot'"), "name", "uses") == [["default", 1]]
    changed = c.affected_by(delimiters=("[[", "]]"))
    assert cells(changed, "file", "template", "line") == [
        ["index.html", 0, 1],
        ["index.html", 1, 4],
    ]


def test_text_outside_any_element_is_found_in_its_own_file(tmp_path):
    files = {"A.vue": "<template>{{ $listeners }}</template>", "B.vue": "<template><p/></template>"}
    c = vuenb.scan(written(tmp_path, files), version="3")
    assert cells(c.findings, "file", "element") == [["A.vue", ""]]


def test_only_templates_files_are_stored(app):
    outside = written(app.parent, {"out.js": "new Vue({ template: '<p>SECRET</p>' })"})
    (app / "link.js").symlink_to(outside / "out.js")
    saved = vuenb.scan(app).save(app.parent / "saved")
    for table in saved.glob("*/*.parquet"):
        assert "SECRET" not in pd.read_parquet(table).to_json()
    shutil.rmtree(app)
    assert_is_the_app(vuenb.load(saved))


def test_a_page_takes_no_word_from_a_script_outside_the_project(app):
    written(app.parent, {"out.js": "Vue.component('SECRET', { template: '#a' })"})
    written(app, {"other.html": "<p id=a><b></b></p><script src=../out.js></script>"})
    assert "other.html" not in vuenb.scan(app)


def test_a_glob_or_a_selector_seeks_no_others(app):
    assert list(vuenb.scan(app / "**/*.vue")) == list(vuenb.scan(app, el="#app")) == ["Icon.vue"]


def test_a_folder_may_have_no_vue_file(app):
    (app / "Icon.vue").unlink()
    assert list(vuenb.scan(app)) == ["box.js", "index.html"]
    with pytest.raises(vuenb.NoTemplateError, match="nor scripts or pages with templates"):
        vuenb.scan(app / "dist")


def test_format_1_gains_its_templates(tmp_path, assert_same):
    c = vuenb.load(HERE / "format_1")
    assert c.files["templates"].tolist() == [0, 1, 1, 1, 0, 1]
    assert cells(c.templates, "file", "kind", "elements", "line")[2:] == [
        ["old/App.vue", "block", 3, 1],
        ["old/Split.vue", "file", 1, 1],
    ]
    assert set(c.elements["template"]) == set(c.uses["template"]) == {0}
    assert c.answers.unknown_users["file"].tolist() == ["Latin.vue"]
    again = vuenb.load(c.save(tmp_path / "again"))
    assert_same(again, c)
    assert again.findings.equals(c.findings)
    for file in c.templates["file"]:
        new, old = again[file].origin, c[file].origin
        assert new.scan.snapshot == old.scan.snapshot
        assert (new.owner and new.owner.text) == (old.owner and old.owner.text)
        assert new._replace(path=old.path, scan=old.scan, owner=old.owner) == old


def test_format_1_keeps_every_stored_cell():
    c = vuenb.load(HERE / "format_1")
    for name in ("files", "elements", "attributes", "captures", "expressions", "warnings"):
        stored = pd.read_parquet(HERE / "format_1" / name)
        assert getattr(c, name)[stored.columns].to_json() == stored.to_json().replace(".0,", ",")


def test_format_2_still_opens():
    """The folder is a scan of `FILES`. Never write it again."""
    assert_is_the_app(vuenb.load(HERE / "format_2"))
