from pathlib import Path

import pandas as pd
import pytest

from vuenb.corpus.analysis.findings.rules import RULES
from vuenb.errors import IncompleteWarning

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
    ("<p><transition><div><router-view/></div></transition></p>", [], []),
    (
        '<router-view #default="{ C }"><keep-alive><component :is="C"/></keep-alive></router-view>',
        [],
        [],
    ),
    (
        '<p :[$listeners.a]="b" @[$listeners]="c" v-x:[$listeners]="$listeners"/>',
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
    ('<x-a v-model:visible="a"/>', [], []),
    ('<p><input @keyup.9="a"><input @keyup.1="a" @click.9="b"></p>', ["v-on-digit-modifier"], []),
    ("<p><template>a</template><template v-if='b'>c</template></p>", ["bare-template"], "same"),
    ('<p><template ref="a">b</template></p>', ["bare-template"], []),
    ("<p v-pre><template>a</template></p>", [], []),
    (
        '<p><i v-if="a" :key="k"><b v-if="c" :key="k"/></i><i v-else-if="b" key="k"/>'
        '<i v-else :key="k"/><i v-if="d" :key="k"/></p>',
        ["same-key-on-branches"],
        "same",
    ),
    ('<p class="a" key="b" @c="d" v-bind="e" id="f"/>', [], []),
    ('<p :title="a && b" :id="a ? b : false" :lang="!a"/>', ["false-attribute"] * 3, []),
    ('<input :disabled="!a" :title="!a ? b : c" :id="a && b || c" :class="a && b">', [], []),
    ('<x-a :title="!a" draggable/>', [], []),
    ('<p v-if="$slots.a" :title="$slots[b].length" :id="$slots.a.title"/>', [], []),
    ("<transition><p v-show='a'/></transition>", [], []),
    ("""<p @click="$emit('save')" @a="$emit(click)"/>""", [], []),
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


def test_the_docs_list_every_kind():
    codes = {rule.code for rule in RULES}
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


@pytest.mark.parametrize(
    ("script", "code", "is_filter"),
    [
        ("", "a as string | number", False),
        ("", "a satisfies 'é' | undefined", False),
        ("", "(a as string) | upper", True),
        ("import { time } from './x'", "a | time('h')", True),
        ("function upper(a) {}", "a | upper", True),
        ("const upper = a => a", "a | upper", True),
        ("const bit = (n) => 1 << n", "a | bit(3)", False),
    ],
)
def test_what_a_bar_means_in_vue_3(project, script, code, is_filter):
    text = f'<script setup lang="ts">{script}</script><template>{{{{ {code} }}}}</template>'
    assert project({"A.vue": text}, version="3").findings["text"].tolist() == [code] * is_filter


def test_a_finding_under_src_is_in_the_file_that_its_line_counts_in(project):
    files = {
        "A.vue": '\n<template functional src="./a.html"></template>',
        "a.html": "<p>\n\n{{ a | f }}</p>",
    }
    findings = project(files, version="2.7").findings.sort_values("line")
    assert findings[["file", "line", "owner"]].to_numpy().tolist() == [
        ["A.vue", 2, "A.vue"],
        ["a.html", 3, "A.vue"],
    ]


def test_slot_and_its_scope_get_the_same_fix(project):
    text = '<template><x-a><template slot="a" slot-scope="b"/></x-a></template>'
    assert project({"A.vue": text}).findings["fix"].tolist() == ['Write <template #a="b">.'] * 2


def test_v_model_on_a_library_names_the_package(project):
    files = {
        "package.json": '{"dependencies": {"vue": "2.7.0", "element-ui": "2"}}',
        "A.vue": '<template><p><el-input v-model="a"/><Own v-model="b"/></p></template>'
        "<script>import Own from './Own.vue'; export default { components: { Own } }</script>",
        "Own.vue": "<template><p/></template>",
    }
    library, own = project(files).findings.itertuples()
    assert (library.package, library.fixable_on_2_7) == ("element-ui", False)
    assert library.fix == "Upgrade element-ui to element-plus."
    assert pd.isna(own.package)
    assert own.fixable_on_2_7


@pytest.mark.parametrize(
    ("script", "left"),
    [
        ("", 2),
        ("customElements.define('my-card', Card)", 1),
        ("// customElements.define('my-card', Card)", 2),
        ('@customElement("my-card") class Card {}', 1),
        ("export default { isCustomElement: tag => tag.startsWith('my-') }", 1),
        ("export default { isCustomElement(tag) { return /^(my|our)-/.test(tag) } }", 1),
        ("const own = ['my-card']; app.config.isCustomElement = tag => own.includes(tag)", 1),
        ("export default { isCustomElement: tag => tag.includes('-') }", 0),
        ("export default { isCustomElement: tag => tag !== 'my-card' && tag === 'x-b' }", 2),
        ("Vue.config.ignoredElements = ['x-a', /^my-/]", 0),
    ],
)
def test_slot_is_right_in_the_projects_own_custom_elements(project, script, left):
    text = '<template><p><my-card><b slot="a"/></my-card><x-a><b slot="a"/></x-a></p></template>'
    assert len(project({"A.vue": text, "main.ts": script}, version="3").findings) == left


def test_findings_still_answer_after_a_script_has_changed(project, tmp_path):
    corpus = project({"A.vue": '<template><x-a v-model="a"/></template>', "main.js": ""})
    (tmp_path / "main.js").write_text("changed()")
    with pytest.warns(IncompleteWarning, match="main.js changed"):
        assert corpus.findings["code"].tolist() == ["v-model-on-component"]


@pytest.mark.parametrize("version", ["2.7", "3"])
def test_is_may_name_a_custom_element_of_the_project(project, version):
    files = {
        "A.vue": '<template><p><a is="my-link"/><a is="x-a"/></p></template>',
        "main.js": "customElements.define('my-link', Link, { extends: 'a' })",
    }
    corpus = project(files, version=version)
    assert corpus.findings["text"].tolist() == ['is="x-a"']
    assert corpus.uses["component"].tolist() == ["my-link", "x-a"][: 1 if version == "3" else 2]
