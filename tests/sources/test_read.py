import os

import pytest

import vuenb

APP = '<script>\nconst é = "😀"\n</script>\n'
APP += '<template>\n  <p a="1\n2">\n<X :b="名"/></p>\n</template>\n'
PAGE = """<!doctype html><div id="app"><MyTag :someProp="a"/><p>x</p></div>
<template id="row" title="a>b"><tr><td>{{ a < b }}</td></tr></template>
<script type="text/x-template" id="card"><MyCard/></script>"""


def outline(template):
    return " ".join(f"{'>' * e.depth}{e.tag}" for e in template.elements.itertuples())


@pytest.mark.parametrize("version", ["2.5", "2.7", "3"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_as_people_save_them(write, version, encoding, line_end):
    text = APP.replace("\n", line_end)
    path = write("mes vues/Été.vue", text.encode(encoding))
    t = vuenb.read(path, version=version, encoding=encoding.removesuffix("-sig"))
    assert (t.text, t.path) == (text, path)
    assert t.elements[["tag", "line", "column"]].to_numpy().tolist() == [["p", 5, 3], ["X", 7, 1]]
    assert t.attributes.value.tolist() == [f"1{line_end}2", "名"]
    assert [text[a.start : a.end] for a in t.attributes.itertuples()][1] == ':b="名"'


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("cp1252", "line 2 has the byte 0xE9"), ("utf-16", "line 1"), ("utf-16-le", "UTF-8")],
)
def test_what_does_not_decode_is_refused_with_its_cause(write, encoding, cause):
    path = write("A.vue", "<template>\n<p>café</p></template>".encode(encoding))
    with pytest.raises(vuenb.DecodeError, match=f"A.vue.*{cause}.*encoding="):
        vuenb.read(path)


def test_utf_16_that_happens_to_decode_is_refused(write):
    with pytest.raises(vuenb.DecodeError, match="zero byte"):
        vuenb.read(write("a.html", "<p>a</p>".encode("utf-16-le")))


# The outlines are those of the real compilers.
@pytest.mark.parametrize(
    ("version", "text", "expected"),
    [
        ("2.7", '<script>"<template><b/></template>"</script><template><p/></template>', "p"),
        ("2.7", "<template><a/></template><template><b/></template>", "b"),
        ("3", "<template><a/></template><template><b/></template>", "a"),
        ("2.7", "<template><a><template><b/></template></a></template>", "a >template >>b"),
        ("2.7", "<template><p>{{ '<b>' }}</p></template>", "p >b"),
        ("3", "<template><p>{{ '</template><b>' }}</p><i/></template>", "p i"),
        ("3", "<docs><template><b></docs><template><p/></template>", "p"),
        ("3", "<textarea>{{</textarea><template><p/></template>", "p"),
        ("3", "<template><p><div></div></p></template>", "p >div"),
        ("3", "<template><Input><b/></Input><input><i/></template>", "Input >b input i"),
        ("3", "<template><p/><b\n</template>", "p b"),
        ("3", "<template><l/</template>", "l"),
        ("3", "<template><p v-pre.x>{{<b/>}}</p></template>", "p >b"),
        ("3", "<template><p v-pre>{{</p></template><docs>}}<b/></docs>", "p"),
        ("3", "<template></template>", ""),
    ],
)
def test_blocks_are_split_as_the_compiler_does(write, version, text, expected):
    assert outline(vuenb.read(write("A.vue", text), version=version)) == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("<script></script>", "no <template> block"),
        ('<template lang="pug">\np\n  include a</template>', "Line 3: Its Pug holds code"),
        ('<template lang="haml">%p</template>', "haml"),
        ('<template src="./gone.html"/>', "gone.html.*no such file"),
        ("<Docs></Docs><template><p/></template>", "no <template> block"),
        ("<br><template><p/></template>", "no <template> block"),
    ],
)
def test_no_template(write, text, reason):
    with pytest.raises(vuenb.NoTemplateError, match=f"A.vue.*{reason}"):
        vuenb.read(write("A.vue", text), version="3")


def test_vue_3_gets_no_vue_2_warnings(write):
    path = write("A.vue", '<template><p/><template v-for="a in b" :key="a"/></template>')
    assert vuenb.read(path, version="3").warnings == []
    assert len(vuenb.read(path).warnings) == 2


def test_src_is_followed(write):
    view = write("views/a.html", "\n<b/>")
    t = vuenb.read(write("src/A.vue", '<template src="../views/a.html"/>'))
    assert (outline(t), t.path, t.elements.line[0]) == ("b", view.resolve(), 2)


def test_src_does_not_reach_for_other_files_outside_the_project(write):
    write("notes.txt", "private")
    write("app/package.json", "{}")
    write("app/a.tpl", "<b/>")
    assert outline(vuenb.read(write("app/src/A.vue", '<template src="../a.tpl"/>'))) == "b"
    with pytest.raises(vuenb.NoTemplateError, match="outside the project"):
        vuenb.read(write("app/B.vue", '<template src="../notes.txt"/>'))


@pytest.mark.parametrize(
    ("selector", "source"),
    [
        ({"el": "#app"}, '<div id="app"><mytag :someprop="a"><p>x</p></mytag></div>'),
        ({"template": "#row"}, "<tr><td>{{ a &lt; b }}</td></tr>"),
        ({"template": "#card"}, "<MyCard/>"),
        ({}, "<MyCard/>"),
    ],
)
def test_pages_are_read_as_a_browser_hands_them_over(write, selector, source):
    assert vuenb.read(write("index.html", PAGE), **selector).source == source


def test_the_template_of_a_void_element_is_empty(write):
    assert vuenb.read(write("index.html", '<input id="a">'), template="#a").source == ""


@pytest.mark.parametrize(
    ("name", "options", "error", "words"),
    [
        ("index.html", {"el": "#gone"}, vuenb.NoTemplateError, "index.html.*#gone"),
        ("index.html", {"el": "app"}, vuenb.NoTemplateError, "write '#app'"),
        ("index.html", {"el": "##"}, ValueError, "not a CSS selector"),
        ("index.html", {"el": "#app", "template": "#row"}, TypeError, "not both"),
        ("App.vue", {"el": "#app"}, ValueError, "for pages"),
        ("App.vue", {"encoding": "klingon"}, ValueError, "Unknown encoding"),
        ("App.vue", {"encoding": "hex"}, ValueError, "Unknown encoding"),
        ("Ap.vue", {}, FileNotFoundError, "Did you mean .*App.vue"),
        ("*.vue", {}, FileNotFoundError, "glob.*vuenb.scan"),
        ("Dead.vue", {}, FileNotFoundError, "link to gone"),
        ("", {}, IsADirectoryError, "vuenb.scan"),
        ("<p>a</p>", {}, FileNotFoundError, "vuenb.parse"),
    ],
)
def test_mistakes_say_what_to_do(write, tmp_path, name, options, error, words):
    write("index.html", PAGE)
    write("App.vue")
    (tmp_path / "Dead.vue").symlink_to("gone")
    with pytest.raises(error, match=words):
        vuenb.read(tmp_path / name, **options)


def test_an_oversized_file_is_refused_unread(write):
    path = write("Big.vue")
    os.truncate(path, 64 * 1024 * 1024 + 1)
    with pytest.raises(vuenb.LimitError, match="64 MB"):
        vuenb.read(path)
