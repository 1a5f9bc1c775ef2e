"""`read` gives each kind of template, and every position is the place in the user's file."""

import json
import os
import pickle
import re
from pathlib import Path

import pytest

import vuenb
from vuenb.cli import main

PUG = """<template lang="pug">
  div
    v-btn(
      :a="b && c"
      class="wide"
    ) {{ d }}
    p(v-else) e
</template>
"""
SCRIPT = """// é😀
Vue.component('x-a', { template: '<div>\\n' +
  '<v-btn title=\\'\\u00e9\\' :a="b && c">' +
  "{{ d }}</v-btn>" +
  '<p v-else>e</p></div>' })
"""
PAGE = """<!doctype html>
<body>
<DIV id=app>
  <V-Btn disabled title='a"b&eacute;'
    :a="b && c">1 < 2 &copy; </span> {{ d }}</V-Btn><table><tr><td>x</table>
  <p v-else>e
</DIV>
<script>new Vue({ el: '#app' })</script>
"""
TWO = """Vue.component('x-a', { template: `<a>${hole}</a>` })
Vue.component('x-b', { template: '<b/>' })
Vue.component('x-c', { template: '<i/>' })
"""


@pytest.fixture(params=[("A.vue", PUG), ("a.js", SCRIPT), ("a.html", PAGE)], ids=lambda p: p[0])
def path(request, write, line_end):
    name, text = request.param
    return write(name, text.replace("\n", line_end))


@pytest.fixture(params=["\n", "\r\n"], ids=["LF", "CRLF"])
def line_end(request):
    return request.param


@pytest.fixture(params=["2.7", "3"])
def t(request, path):
    return vuenb.read(path, version=request.param)


def place_of(text, words):
    start = text.index(words)
    return start, text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start)


def test_tables_index_the_file(t, path):
    assert t.text == path.read_bytes().decode()
    for name in ("elements", "attributes", "captures", "expressions"):
        for row in getattr(t, name).itertuples():
            assert (row.line, row.column) == t.position(row.start)
    assert [t.text[row.start : row.end] for row in t.expressions.itertuples()] == ["b && c", "d"]
    [bound] = t.attributes.query("raw_name == ':a'").itertuples()
    assert (bound.start, bound.line, bound.column) == place_of(t.text, ":a=")
    assert t.text[bound.start : bound.end] == ':a="b && c"'
    assert all(match in t.source for match in t.captures["match"])


def test_warnings_nodes_and_steps_index_the_file(t):
    [warning] = vuenb.compile(t).warnings
    assert warning.line == place_of(t.text, "v-else")[1]
    assert "v-else" in t.text[warning.start : warning.end] or t.version == "3"
    button = next(v.node for v in t.walk() if getattr(v.node, "tag", "") == "v-btn")
    assert re.match("<?v-btn", t.text[button.start :], re.IGNORECASE)
    assert t.text[button.children[-1].start : button.children[-1].end].endswith("{{ d }}")
    frame = t.trace.to_frame()
    for column in ("start", "line", "column"):
        assert frame[column].tolist() == [getattr(step, column) for step in t.trace]
    assert all((step.line, step.column) == t.position(step.start) for step in t.trace)
    assert all(step.text in t.source for step in t.trace if step.text)


def test_a_step_has_the_place_of_its_match(path):
    t = vuenb.read(path, version="2.7")
    step = next(s for s in t.trace if s.matched and s.name == "attribute" and s.groups[0] == ":a")
    assert step.group_spans[0][0] == t.text.index(":a=")
    assert ":a" in step.graph().svg


def test_compile_and_the_ast_are_those_of_what_vue_gets(t):
    plain = vuenb.parse(t.source, version=t.version)
    compiled, expected = vuenb.compile(t), vuenb.compile(plain)
    assert compiled.code == expected.code
    assert [compiled.code_of(v.node) for v in t.walk()] == [
        expected.code_of(v.node) for v in plain.walk()
    ]
    t, plain = (each.reparse(version="2.7", outputSourceRange=True) for each in (t, plain))
    assert t.to_dict() == plain.to_dict()
    assert vuenb.compile(t).static["line"][1] == t.elements["line"][1]


def test_figures_and_the_player_count_the_files_lines(path, tmp_path):
    t = vuenb.read(path, version="2.7")
    [warning] = t.warnings
    assert f"{warning.line}:{warning.column}" in t.trace.graph(max_pieces=None).svg
    assert "Nothing matches" not in t.graph(highlight=t.root.children[-1]).svg
    page = t.trace.save(tmp_path / "player.html").read_text(encoding="utf-8")
    [shown] = json.loads(re.search(r'"warnings":(\[\{.*?\}\])', page)[1])
    assert (shown["line"], shown["column"]) == (warning.line, warning.column)
    assert "v-else" in t.source[shown["start"] : shown["end"]]
    assert f",{warning.line}]" in re.search(r'"fileLines":(.*?\]\])', page)[1]
    assert "Vue.component" not in page


def test_a_pickle_and_a_corpus_keep_the_places(t, path, tmp_path):
    saved = vuenb.scan(path, version=t.version).save(tmp_path / "saved")
    for twin in (pickle.loads(pickle.dumps(t)), vuenb.load(saved)[path.name]):
        assert twin.attributes.equals(t.attributes)
        assert (twin.source, twin.warnings) == (t.source, t.warnings)


@pytest.mark.skipif(os.name == "nt", reason="It holds a PosixPath.")
def test_a_template_that_the_first_release_pickled():
    """Never write that file again."""
    t = pickle.loads(Path(__file__).with_name("first_release.pickle").read_bytes())
    assert (t.version, t.options, t.path.name) == ("2.6", {"should_keep_comment": True}, "Old.vue")
    assert t.attributes[["raw_name", "line", "column"]].to_numpy().tolist() == [[":a", 2, 6]]
    assert (
        vuenb.compile(t).render
        == """with(this){return _c('p',{attrs:{"a":b}},[_v("\\n  c\\n")])}"""
    )


def test_one_of_several_is_chosen_by_number_or_name(write):
    path = write("two.js", TWO)
    assert vuenb.read(path).source == "<b/>"
    assert vuenb.read(path, template=2).source == vuenb.read(path, template="x-c").source == "<i/>"
    assert "x-c, one of 3" in repr(vuenb.read(path, template=-1))
    with pytest.raises(vuenb.NoTemplateError, match=r"two.js: Line 1: .* \$\{\}"):
        vuenb.read(path, template=0)
    with pytest.raises(vuenb.NoTemplateError, match=r"0 \(x-a\), 1 \(x-b\), 2 \(x-c\)"):
        vuenb.read(path, template="x-d")
    with pytest.raises(vuenb.NoTemplateError, match="Line 1"):
        vuenb.read_all(path)


@pytest.mark.parametrize("which", ["2", "x-c"])
def test_the_command_line_chooses_too(write, capsys, which):
    assert main(["trace", str(write("two.js", TWO)), "--template", which]) == 0
    assert re.search(r"3:35 +start +i\b", capsys.readouterr().out)


def test_a_selector_takes_every_match_but_none_twice(write):
    path = write("a.html", "<p class=x id=a><b class=x></b></p>\n<i class=x>c</i>")
    found = vuenb.read_all(path, el=".x")
    assert [(t.root.tag, t.elements["line"][0]) for t in found] == [("p", 1), ("i", 2)]
    assert vuenb.scan(path, template=".x").templates["name"].fillna("").tolist() == ["a", ""]


def test_a_components_script_may_hold_strings_beside_its_block(write):
    script = "<script>export default { components: { Dot: { template: '<b/>' } } }</script>"
    both = write("A.vue", f"{script}<template><p/></template>")
    assert [t.source for t in vuenb.read_all(both)] == ["<p/>", "<b/>"]
    with pytest.raises(vuenb.NoTemplateError, match=r"no <template> block.*0 \(Dot\)"):
        vuenb.read(write("B.vue", script))


@pytest.mark.parametrize("block", ['<template src="a.pug"/>', '<template lang="pug" src="a.tpl"/>'])
def test_pug_in_a_file_of_its_own(write, block):
    for name in ("a.pug", "a.tpl"):
        alone = write(name, "ul\n  li.a")
    for t in (vuenb.read(write("A.vue", block)), vuenb.read(alone.with_suffix(".pug"))):
        assert t.source == '<ul><li class="a"></li></ul>'
        assert (t.path.stem, t.elements["line"].tolist()) == ("a", [1, 2])


def test_a_builds_whitespace_setting_is_not_for_strings(write):
    write("package.json", '{"devDependencies": {"@vue/cli-service": "^4", "vue": "^2.6"}}')
    markup = "<p>a   b</p>"
    path = write(
        "A.vue",
        f"<template>{markup}</template><script>Vue.extend({{ template: '{markup}' }})</script>",
    )
    block, string = (vuenb.compile(t).render for t in vuenb.read_all(path))
    assert ("a b" in block, "a   b" in string) == (True, True)


def test_the_explorer_edits_what_vue_gets(write):
    explorer = vuenb.explore(str(write("a.js", SCRIPT)))
    assert explorer.source.startswith("<div>\n<v-btn")
    explorer.source = "<b>a</b>"
    assert explorer.template.root.tag == "b"
    explorer.close()


def test_a_script_in_utf_16_is_not_passed_over_in_silence(write, tmp_path):
    write("A.vue")
    (tmp_path / "a.js").write_text("Vue.component('a-b', {template: '<p/>'})", "utf-16")
    files = vuenb.scan(tmp_path).files.set_index("file")
    assert files["status"].to_dict() == {"A.vue": "ok", "a.js": "failed"}


def test_a_folder_lacks_no_template_that_is_in_the_page_of_its_package(write, tmp_path):
    write("package.json", "{}")
    write("index.html", '<script type="text/x-template" id="row"><p/></script>')
    write("src/A.vue")
    write("src/a.js", "Vue.component('a-b', {template: '#row'})")
    write("src/b.js", "Vue.component('a-b', {template: '#gone'})")
    files = vuenb.scan(tmp_path / "src").files.set_index("file")
    assert files["status"].to_dict() == {"A.vue": "ok", "b.js": "skipped"}


def test_a_pug_block_gets_the_bindings_of_its_script(write):
    script = "<script setup>let count = 0</script>"
    file = write("A.vue", f'<template lang="pug">\np {{{{ count }}}}\n</template>{script}')
    for template in (vuenb.read(file, version="3"), vuenb.scan(file, version="3")["A.vue"]):
        assert "$setup.count" in vuenb.compile(template).code


def test_a_template_string_is_found_after_jsx_with_a_class(write):
    jsx = 'const A = {render() { return <div class="a"><b class="b">it\'s</b></div> }}\n'
    file = write("a.js", jsx + "Vue.component('a-b', {template: '<p/>'})")
    assert vuenb.read(file).root.tag == "p"
