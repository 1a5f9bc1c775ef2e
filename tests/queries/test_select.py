import random
from pathlib import Path

import pandas as pd
import pytest
import soupsieve
from bs4 import BeautifulSoup

import vuenb
from vuenb.cli import main

FORM = """<el-form>
  <el-form-item prop="a"><el-input id="1" v-model.trim="a"/></el-form-item>
  <ElFormItem :prop.sync="b"><ElInput id="2" v-on:keyUp.enter.stop="go"/></ElFormItem>
  <el-form-item v-bind:prop="c"><el-input id="3" :maxLength="9" :class="wide"/></el-form-item>
  <el-form-item @prop="d" :[prop]="e">
    <template v-slot:label><ElInput id="4" class="a wide" v-bind="$attrs" rows=2 /></template>
    <input id="5" v-if="x" :type="t" v-model="v"><input id="6" v-else @key-up="go">
  </el-form-item>
</el-form>"""


@pytest.mark.parametrize("version", ["2.7", "3"])
@pytest.mark.parametrize(
    ("selector", "ids"),
    [
        ("el-form-item:not([prop]) el-input", "4"),
        ("[prop] > ElInput", "123"),
        ("[:prop] > *", "23"),
        ("[v-bind:prop.sync] > *", "2"),
        ("[prop=a] > *", "1"),
        ("[:[prop]] > input", "56"),
        ("[max-length]", "3"),
        ("[v-model]", "15"),
        ("[v-model.trim]", "1"),
        ("[@key-up]", "26"),
        ("[@keyUp.stop=go]", "2"),
        ("[v-bind]", "4"),
        ("[#label] > *, [v-slot] > *", "4"),
        (".wide", "4"),
        ("[rows=2]", "4"),
        ("[class='A WIDE' i]", "4"),
        ("[v-if] + [v-else]", "6"),
        (":has(> template [rows]) > input", "56"),
        ("input:has(+ input ~ *), :has(el-form-item > template) > input", ""),
        ("INPUT", "56"),
        ("el-input:nth-child(1 of [id])", "1234"),
        ("input:nth-last-child(2 of [id])", "5"),
    ],
)
def test_vues_spellings(version, selector, ids):
    t = vuenb.parse(FORM, version=version)
    named = t.attributes.query("raw_name == 'id'").set_index("element")["value"]
    assert "".join(named[t.select(selector)["element"]]) == ids


@pytest.mark.parametrize(
    "selector",
    [
        "",
        "a >",
        "a::before",
        "a:hover",
        ":has(..)",
        ":nth-child()",
        "[a b]",
        "*|a|",
        ":not(" * 2000,
    ],
)
def test_a_bad_selector(selector):
    with pytest.raises(ValueError, match="is not a CSS selector"):
        vuenb.parse("<a/>").select(selector)


def random_markup(pick, depth):
    tag = pick(["x-a", "x-b", "x-c"])
    attributes = pick(["", 'class="p q"', 'class="q"']) + pick(["", " k", ' k="en-GB"', ' k="gb"'])
    inside = "".join(random_markup(pick, depth - 1) for _ in range(pick(range(5)) if depth else 0))
    return f"<{tag} {attributes}>{pick(['', ' ', 't'])}{inside}</{tag}>"


def random_selector(pick, depth):
    def compound():
        simple = ["", "", ".p", ".q", "[k]", "[k|=en]", "[k$=gb i]", "[k*=b]", "[k^='']", ":empty"]
        simple += [":first-child", ":last-of-type", ":only-child", ":only-of-type"]
        simple += [":nth-child(odd)", ":nth-last-child(-n+2)", ":nth-of-type(2)"]
        if depth:
            inner = random_selector(pick, depth - 1)
            simple += [f":not({inner})", f":is({inner}, .p)", f":nth-child(2 of {inner})"]
            one = pick(["x-a", ".p", "x-b[k]", ":empty"])  # soupsieve takes no more in :has().
            simple += [f":has({start}{one})" for start in ("", "> ", "+ ", "~ ")]
        return pick(["x-a", "x-b", "*", "*"]) + pick(simple)

    steps = (pick([" ", " > ", " + ", " ~ "]) + compound() for _ in range(pick(range(3))))
    return compound() + "".join(steps)


def test_it_agrees_with_soupsieve(tmp_path):
    pick = random.Random(1).choice
    texts = ["".join(random_markup(pick, 3) for _ in range(3)) for _ in range(3)]
    for number, text in enumerate(texts):
        (tmp_path / f"{number}.vue").write_text(f"<template>{text}</template>")
    corpus = vuenb.scan(tmp_path, version="3")
    soups = [BeautifulSoup(text, "html.parser") for text in texts]
    matches = 0
    for _ in range(300):
        selector = random_selector(pick, 1)
        right = [
            (f"{number}.vue", found.sourcepos + len("<template>"))
            for number, soup in enumerate(soups)
            for found in soupsieve.select(selector, soup)
        ]
        ours = corpus.select(selector)
        assert list(zip(ours["file"], ours["start"], strict=True)) == right, selector
        first = corpus["0.vue"].select(selector)["start"]
        assert [("0.vue", start) for start in first] == right[: (ours["file"] == "0.vue").sum()]
        matches += bool(right)
    assert matches > 150


@pytest.mark.parametrize("version", ["2.6", "3"])
def test_text_nodes(version):
    text = "<p>\n  Tea &amp; {{ a }} cake <b>{{ $t('x') }}</b>&nbsp;<i v-pre>{{ b }}</i>\n</p>"
    nodes = vuenb.parse(text, version=version).text_nodes
    assert nodes[["element", "tag", "text", "literal", "line", "column"]].to_numpy().tolist() == [
        [0, "p", "Tea & {{ a }} cake", "Tea & cake", 2, 3],
        [1, "b", "{{ $t('x') }}", "", 2, 29],
        [2, "i", "{{ b }}", "{{ b }}", 2, 61],
    ]
    assert text[nodes["start"][0] : nodes["end"][0]] == "Tea &amp; {{ a }} cake"
    assert vuenb.parse("", version=version).text_nodes.dtypes.equals(nodes.dtypes)


@pytest.fixture
def project(tmp_path):
    files = {
        "package.json": '{"dependencies": {"vue": "2.7.16"}}',
        "A.vue": '<template lang="pug">\nul\n  li.on Milk\n</template>\n',
        "B.vue": '<template src="./b.html"></template>\n',
        "b.html": "\n\n<ol><li>Eggs</li></ol>",
        "c.js": "Vue.component('a', {template: '<li>It\\'s</li>'})\n"
        "Vue.component('b', {template: '<li>Two</li>'})\n",
    }
    (tmp_path / "app").mkdir()
    for name, text in files.items():
        (tmp_path / "app" / name).write_text(text)
    return tmp_path / "app"


def test_a_no_break_space_is_not_empty(tmp_path):
    file = tmp_path / "A.vue"
    file.write_text("<template><div><p>&nbsp;</p><b> </b></div></template>")
    for subject in (vuenb.read(file, version="3"), vuenb.scan(file, version="3")):
        assert subject.select(":empty")["tag"].tolist() == ["b"]


def test_every_kind_of_template_in_a_saved_corpus(project, tmp_path):
    corpus = vuenb.load(vuenb.scan(project).save(tmp_path / "saved"))
    found = corpus.select("li")
    pd.testing.assert_frame_equal(found, corpus.elements.query("tag == 'li'"))
    assert corpus.select("li + li").empty
    nodes = corpus.text_nodes
    assert nodes[["file", "template", "text", "line", "column"]].to_numpy().tolist() == [
        ["A.vue", 0, "Milk", 3, 9],
        ["B.vue", 0, "Eggs", 3, 9],
        ["c.js", 0, "It's", 1, 36],
        ["c.js", 1, "Two", 2, 36],
    ]
    assert nodes["element"].tolist() == found["element"].tolist()


@pytest.mark.filterwarnings("ignore::vuenb.IncompleteWarning")
def test_a_corpus_in_the_first_format():
    corpus = vuenb.load(Path(__file__).parents[1] / "corpus" / "format_1")
    assert corpus.select(":root").index.equals(corpus.elements.query("depth == 0").index)
    file = corpus.text_nodes["file"].iloc[0]
    own = corpus.text_nodes.query("file == @file")
    assert own["text"].tolist() == corpus[file].text_nodes["text"].tolist()


def test_the_command_prints_places(project, monkeypatch, capsys):
    monkeypatch.chdir(project)
    assert main(["scan", ".", "--select", "ul > .on, ol li"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "A.vue:3:3: li.on Milk",
        "b.html:3:5: <li>Eggs</li>",
    ]
