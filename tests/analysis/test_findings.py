from pathlib import Path

import pytest

from vuenb.corpus.analysis.rules import RULES

LISTENERS, SLOTS = "dollar-listeners-api", "dollar-scopedslots-api"
KEY, NUMBER = "v-for-template-key-on-child", "v-on-number-modifiers"

# A template, then its codes in Vue 2 and in Vue 3. "same" is as in Vue 2.
CASES = [
    ('<p slot :slot="c" :[slot]="e" data-slot="f"/>', ["slot-attribute"] * 2, "same"),
    ('<ion-item><p slot="end"/></ion-item>', ["slot-attribute"], []),
    ('<x-a><template scope="a"/><th scope="col"/></x-a>', ["scope-attribute"], "same"),
    ('<p v-pre slot-scope="b" :c.sync="d">{{ a | b }}{{ $listeners }}</p>', [], []),
    ('<p :a.sync="b" v-bind.sync="c" :sync="f" v-x.sync="g"/>', ["v-bind-sync"] * 2, "same"),
    ('<p @native="c" @[e].native="f" @[g.native]="h"/>', ["v-on-native-modifier"], "same"),
    ('<p @a.1="b" @e.13.27="f" @13="k" :m.13="n"/>', [NUMBER], "same"),
    ('<p :a="b || c" :i="(j | k)" :l="`m|n`" :o="/p|q/" v-if="r | s" @t="u | v"/>', [], []),
    ("<p><!-- {{ a | b }} -->{{ a\n | b\n | c(1) }}</p>", ["filter"], "same"),
    ("<p>{{ n | 0 }}{{ flags | MASK }}</p>", ["filter"] * 2, []),
    ('<p v-for="bit in bits">{{ flags | bit }}</p>', ["filter"], []),
    ('<p :a="{ $listeners }" @f="$listeners.a(); $listeners.b()"/>', [LISTENERS] * 3, "same"),
    ('<p :a="{ $listeners: 1 }" :b="x.$listeners" :c="`$listeners`" d="$listeners"/>', [], []),
    ('<p :a="$listeners => $listeners" :b="/* $listeners */ $listeners2"/>', [], []),
    (
        '<x-a #default="{ $listeners, a = $scopedSlots }"><i v-on="$listeners"/></x-a>',
        [SLOTS],
        "same",
    ),
    (
        '<p v-for="(_, name) in $scopedSlots">{{ $children[0] }}</p>',
        [SLOTS, "dollar-children-api"],
        "same",
    ),
    (
        '<p><tr is="x-a"/><tr :is="a"/><tr is="vue:x"/><component is="a"/></p>',
        ["html-element-is"] * 2,
        "same",
    ),
    ('<p><center/><center is="x-a"/><Font/><svg><font/></svg></p>', ["html-elements"], "same"),
    ('<p><RouterLink :tag="a" tag="b"/><x-a tag="li"/></p>', ["router-link-tag-prop"], "same"),
    ('<p><x-a v-model="a"/><input v-model="b"/></p>', ["v-model-on-component"], []),
    ('<p ref="a"><i v-for="a in b"><b ref="c"/></i></p>', ["ref-in-v-for"], []),
    ('<p><i v-for="a in b" v-if="show"/></p>', ["v-if-with-v-for"], []),
    ('<p><i v-for="({ a }, n) in b" v-if="a.on"/></p>', ["v-if-with-v-for"], "same"),
    ('<p><template v-for="a in b"><i :key="a"><b :key="c"/></i></template></p>', [KEY], "same"),
    ('<p><template v-for="a in b"><i v-if="a" :key="a"/></template></p>', [KEY], []),
    ('<p><template v-for="a in b"><i v-for="c in a" :key="c"/></template></p>', [], []),
    (
        "<Transition><KeepAlive><RouterView/></KeepAlive></Transition>",
        ["router-view-in-wrapper"],
        "same",
    ),
    ("<transition><div><router-view/></div></transition>", [], []),
    (
        '<router-view #default="{ C }"><keep-alive><component :is="C"/></keep-alive></router-view>',
        [],
        [],
    ),
    (
        '<p :[$listeners.a]="b" @[$listeners] v-x:[$listeners]="$listeners"/>',
        [LISTENERS] * 4,
        "same",
    ),
    ("<x-a><template #[$scopedSlots.a]/></x-a>", [SLOTS], "same"),
    (
        '<p slot-scope="{ a = $listeners, [$scopedSlots]: b }"/>',
        ["slot-scope-attribute", LISTENERS, SLOTS],
        "same",
    ),
    ('<p :a="[$listeners, x.map($listeners => $listeners)]"/>', [LISTENERS], "same"),
    ('<p :$listeners :a="a<$listeners>(c)" @b="({ $listeners } = c)"/>', [LISTENERS] * 3, "same"),
    ("<p>{{ a | $listeners }}</p>", ["filter"], [LISTENERS]),
    ("<p>{{ a /* | */ }}{{ a ? b | c : d }}{{ typeof /a|b/ }}{{ a | (b) }}</p>", [], []),
    (
        '<p SLOT="a" :a.SYNC="b" @a.Native="c"/>',
        ["slot-attribute", "v-bind-sync", "v-on-native-modifier"],
        "same",
    ),
    ('<p .slot="a" .b.sync="c" @d.0x1b="e"/>', ["slot-attribute", "v-bind-sync", NUMBER], "same"),
    ('<p IS="a"><router-link TAG="b"/></p>', ["html-element-is", "router-link-tag-prop"], "same"),
    ("<svg><foreignObject><center/></foreignObject></svg>", ["html-elements"], "same"),
    ("<math><font/></math>", [], []),
    ("", [], []),
]


@pytest.mark.parametrize(("template", "in_2", "in_3"), CASES)
def test_what_each_version_is_told(project, template, in_2, in_3):
    for version, codes in (("2.7", in_2), ("3", in_2 if in_3 == "same" else in_3)):
        corpus = project({"A.vue": f"<template>{template}</template>"}, version=version)
        assert corpus.findings["code"].tolist() == codes, version


def test_a_bitwise_or_with_a_variable_of_the_script_is_no_filter_in_vue_3(project):
    text = "<script setup>const mask = 4</script><template>{{ a | mask }}{{ a | kg }}</template>"
    assert project({"A.vue": text}, version="3").findings["text"].tolist() == ["a | kg"]


def test_the_sample_app_has_every_kind_and_the_docs_list_them(sample):
    codes = {rule.code for rule in RULES}
    assert set(sample.findings["code"]) == codes
    docs = (Path(__file__).parents[2] / "docs" / "analysis.md").read_text(encoding="utf-8")
    assert [code for code in codes if f"`{code}`" not in docs] == []


def test_positions_point_at_what_was_found(sample):
    for row in sample.findings.itertuples():
        text = sample.text(row.file)
        assert sample[row.file].position(row.start) == (row.line, row.column)
        found = text[row.start : row.end]
        assert found in row.text or found.startswith(row.text[:-1]) or found == "functional"


@pytest.mark.parametrize("attribute", [":a=\"['😀',\r\n  $listeners]\"", '\r\n@[$listeners.a]="b"'])
def test_a_variable_has_its_own_place_in_a_file_with_crlf_and_emoji(project, attribute):
    text = f"<template>\r\n<p {attribute}/></template>"
    (row,) = project({"A.vue": text}).findings.itertuples()
    assert (text[row.start : row.end], row.line, row.column) == ("$listeners", 3, 3)


@pytest.mark.parametrize(
    ("template", "words"),
    [
        ("<p>{{ a | f(1) | g() }}</p>", "g(f(a, 1))"),
        ('<p :maxLength.sync="a"/>', "v-model:max-length"),
        ('<p @keyup.27="a"/>', ".esc"),
        ('<p :slot="name"/>', "#[name]"),
        ('<p slot-scope="{ row }"/>', '#default="{ row }"'),
        ('<p @hook:beforeDestroy="a"/>', "@vue:before-unmount"),
    ],
)
def test_the_fix_is_for_this_place(project, template, words):
    (fix,) = project({"A.vue": f"<template>{template}</template>"}).findings["fix"]
    assert words in fix


def test_no_findings_keep_their_columns_and_dtypes(project, sample):
    empty = project({"A.vue": "<script></script>"}).findings
    assert empty.dtypes.astype(str).to_dict() == sample.findings.dtypes.astype(str).to_dict()
