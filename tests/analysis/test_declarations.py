import shutil
from collections import Counter

import pandas as pd
import pytest

import vuenb
from vuenb.errors import ChangedError, IncompleteWarning
from vuenb.project import programs
from vuenb.scripts.declarations.objects import Objects
from vuenb.scripts.declarations.program import Scope
from vuenb.scripts.declarations.types import Types

VUE_2 = {"package.json": '{"name": "app", "dependencies": {"vue": "2.7.16"}}'}
VUE_3 = {"package.json": '{"name": "app", "dependencies": {"vue": "3.5.0"}}'}


def setup(code, template="<div/>"):
    return f'<script setup lang="ts">\n{code}\n</script>\n<template>{template}</template>'


def plain(code, template="<div/>", lang="js"):
    return f'<template>{template}</template>\n<script lang="{lang}">\n{code}\n</script>'


def declared(corpus, *columns):
    table = corpus.declarations.query("file == 'A.vue'")[list(columns)].astype(object)
    return {tuple(row) for row in table.where(table.notna(), None).to_numpy()}


def faults(corpus):
    return {tuple(row) for row in corpus.audit[["code", "kind", "name"]].to_numpy()}


def using(template, more=""):
    return setup(f"import A from './A.vue'\n{more}", f"<main>{template}</main>")


def test_options_are_read_with_their_mixins_and_base(project):
    code = """import sized from './sized'
    const OFF = 'wentOff', shared = { tone: [String, Number] }
    export default { extends: { props: ['fromBase'] }, mixins: [sized],
      props: { ...shared, maxCount: { type: Number, required: true } },
      methods: { go() { /* this.$emit('old') */ pick('image/*')
      this.$emit(OFF); bus.$emit('other') } } }"""
    template = """<p @click="$emit('pick')"><slot/><slot name="myFoot"/></p>"""
    mixin = "// é\nexport default { props: { size: { type: String, default: 'm' } } }"
    c = project(VUE_2 | {"A.vue": plain(code, template), "sized.js": mixin})
    assert declared(c, "kind", "name", "type", "required", "default") == {
        ("prop", "from-base", None, False, None),
        ("prop", "size", "String", False, "'m'"),
        ("prop", "tone", "[String, Number]", False, None),
        ("prop", "max-count", "Number", True, None),
        ("event", "pick", None, False, None),
        ("event", "went-off", None, False, None),
        ("slot", "default", None, False, None),
        ("slot", "myFoot", None, False, None),
    }
    size = c.declarations.set_index("name").loc["size"]
    assert (size.declared_in, size.line, mixin[size.start : size.end]) == ("sized.js", 2, "size")


def test_a_render_function_in_jsx_hides_no_prop(project):
    code = "export default { props: ['a'], render() { const slots = []; slots.reverse()\n"
    code += "return (<i class={b}><b class='c'></b></i>) } }"
    assert declared(project(VUE_2 | {"A.vue": f"<script>{code}</script>"}), "name") == {("a",)}


def test_a_class_declares_with_decorators(project):
    code = """@Component({ props: ['plain'] })
    export default class A extends Vue {
      @Prop({ required: true }) readonly userId!: number
      @PropSync('open', { default: false }) isOpen!: boolean
      @Emit() saveAll() {}
    }"""
    assert declared(project(VUE_2 | {"A.vue": plain(code, lang="ts")}), "name", "required") == {
        ("plain", False),
        ("user-id", True),
        ("open", False),
        ("update:open", False),
        ("save-all", False),
    }


def test_macros_are_read_with_types_from_other_files(project):
    code = """import type { Base } from './types'
    interface Props extends Omit<Base<{ c: 1 }>, 'gone'> { label: string }
    withDefaults(defineProps<Props & Partial<Record<`is${Capitalize<'x' | 'y'>}`, 1>>>(), { a: 2 })
    defineEmits<{ (e: 'open' | 'shut', id: number): void }>()
    defineSlots<{ row(p: {}): any }>()
    defineModel<string>('query', { required: true })"""
    files = {
        "A.vue": setup(code),
        "types/index.ts": "export * from './base'",
        "types/base.d.ts": "export type Base<T> = T & { a?: number; gone: 1 }",
    }
    assert declared(project(VUE_3 | files), "name", "type", "required", "default") == {
        ("label", "string", True, None),
        ("a", "number", False, "2"),
        ("c", "1", True, None),
        ("is-x", "1", False, None),
        ("is-y", "1", False, None),
        ("query", "string", True, None),
        ("update:query", None, False, None),
        ("open", "[id: number]", False, None),
        ("shut", "[id: number]", False, None),
        ("row", "row(p: {}): any", False, None),
    }


@pytest.mark.parametrize(
    "a",
    [
        setup("type P = P & P & { a: 1 }\ndefineProps<P>()"),
        plain("const m = { mixins: [m, m], props: ['a'] }\nexport default m"),
    ],
)
def test_circles_end(project, a):
    assert declared(project(VUE_3 | {"A.vue": a}), "name") <= {("a",)}


A = setup("defineProps<{ need: string; spare?: 1 }>()", "<input>")
ALL = {("never-used", "prop", "spare"), ("undeclared", "prop", "extra")}


@pytest.mark.parametrize(
    ("a", "user", "expected"),
    [
        (A, using('<A need="" :extra="1"/>'), ALL),
        (A, using('<A need="" spare/><A/>'), {("missing-required", "prop", "need")}),
        (A, using('<A v-bind="all"/>'), set()),
        (A, using('<A need spare id="a" aria-x="b" placeholder="c" mt-4 @click="f"/>'), set()),
        (
            A,
            using('<A need spare @saved="f">text</A>'),
            {("undeclared", "event", "saved"), ("undeclared", "slot", "default")},
        ),
        (A, using('<A need/><component :is="A"/>'), set()),
        (A, using("<A need/>", "openDialog(A)"), set()),
        (A + "<style>[extra] {}</style>", using("<A need spare extra/>"), set()),
        (setup("", '<p v-bind="$attrs"/>'), using('<A :extra="1"/>'), set()),
        (setup("import { P } from 'ui'\ndefineProps<P>()"), using('<A :extra="1"/>'), set()),
        (setup("defineModel({ required: true })"), using('<A v-model="x"/>'), set()),
        (setup("defineProps<{ href?: never }>()"), using("<A/>"), set()),
        (setup("defineProps<{ onSave: F }>()"), using('<A @save="f"/>'), set()),
        (setup("", '<p><slot :name="n"/></p>'), using("<A><template #x/></A>"), set()),
    ],
)
def test_the_audit_speaks_only_where_it_knows(project, a, user, expected):
    assert faults(project(VUE_3 | {"A.vue": a, "User.vue": user})) == expected


def test_props_fall_through_a_wrapper(project):
    files = {
        "A.vue": A,
        "B.vue": setup("import A from './A.vue'", "<A/>"),
        "User.vue": setup("import B from './B.vue'", '<p><B need="" :extra="1"/></p>'),
    }
    assert faults(project(VUE_3 | files)) == ALL


def test_vue_2_gives_v_model_to_the_prop_that_model_names(project):
    a = plain("export default { model: { prop: 'on' }, props: { on: { required: true } } }")
    user = plain(
        "import A from './A.vue'\nexport default { components: { A } }", '<A v-model="x"/>'
    )
    assert faults(project(VUE_2 | {"A.vue": a, "User.vue": user})) == set()


@pytest.fixture
def pair(project):
    files = {
        "A.vue": setup("import type { P } from './p'\ndefineProps<P>()"),
        "p.ts": "export interface P { need: string; spare?: 1 }",
        "User.vue": using('<A need="" :extra="1"/>'),
    }
    return project(VUE_3 | {f"app/{n}": text for n, text in (VUE_3 | files).items()}, "app")


@pytest.mark.parametrize("name", ["A", "A.vue"])
def test_usage_has_a_row_for_a_prop_that_no_one_passes(pair, name):
    spare = pair.usage(name).set_index("name").loc["spare"]
    assert (spare.kind, spare.uses, spare.left_out) == ("prop", 0, 1)


def test_a_saved_corpus_needs_no_scripts(pair, tmp_path):
    pair.save(tmp_path / "saved")
    shutil.rmtree(pair.root)
    loaded = vuenb.load(tmp_path / "saved")
    pd.testing.assert_frame_equal(loaded.declarations, pair.declarations)
    assert faults(loaded) == ALL


def test_a_changed_script_is_not_read(pair):
    (pair.root / "p.ts").write_text("export interface P { other: 1 }")
    with pytest.raises(ChangedError):
        _ = pair.declarations


def test_a_script_that_changed_after_uses_is_left_out_with_a_warning(pair):
    assert len(pair.uses) == 1
    (pair.root / "p.ts").write_text("export interface P { other: 1 }")
    with pytest.warns(IncompleteWarning, match="Scan again"):
        assert pair.audit.empty


def test_the_report_lists_the_audit(pair):
    assert "No use of A.vue passes the prop spare." in pair.report().html


def test_a_file_compiles_with_its_bindings(pair):
    code = """import { ref } from 'vue'
    import type { P } from './p'
    const { spare: other } = defineProps<P>()
    const count = ref(0)"""
    (pair.root / "C.vue").write_text(setup(code, "{{ [count, need, other, free] }}"))
    template = vuenb.read(pair.root / "C.vue")
    assert "[$setup.count, $props.need, $props['spare'], _ctx.free]" in vuenb.compile(template).code
    assert "_ctx.count" in vuenb.compile(template, bindingMetadata={}).code


def test_a_byte_order_mark_and_crlf_change_nothing(project, pair):
    clean = pair.declarations.drop(columns=["start", "end"])
    for file in [pair.root / "A.vue", pair.root / "p.ts"]:
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    saved = project({}, "app")
    pd.testing.assert_frame_equal(saved.declarations.drop(columns=["start", "end"]), clean)
    assert faults(saved) == ALL


def test_a_tag_outside_the_scan_may_pass_anything(project):
    files = {
        "src/components/A.vue": A,
        "src/components/User.vue": using("<A need/>"),
        "src/Page.vue": setup("import A from './components/A.vue'", "<A need spare/>"),
    }
    assert faults(project(VUE_3 | files, "src/components")) == set()


def test_a_functional_template_takes_any_prop(project):
    user = plain("import A from './A.vue'\nexport default { components: { A } }", '<A :who="x"/>')
    files = {"A.vue": "<template functional><p>{{ props.who }}</p></template>", "User.vue": user}
    assert faults(project(VUE_2 | files)) == set()


@pytest.mark.parametrize("code", ["const given = useSlots()", "const { head } = useSlots()"])
def test_slots_read_under_another_name_may_be_any(project, code):
    user = using("<A><template #head>x</template></A>")
    assert faults(project(VUE_3 | {"A.vue": setup(code), "User.vue": user})) == set()


@pytest.mark.parametrize(
    ("mixin", "expected"),
    [("{ props: ['tracked'] }", set()), ("{ methods: {} }", {("undeclared", "prop", "tracked")})],
)
def test_a_global_mixin_may_declare_a_prop(project, mixin, expected):
    files = {
        "A.vue": setup(""),
        "User.vue": using('<A tracked="1"/>'),
        "mixin.js": f"export default {mixin}",
        "main.js": "import mixin from './mixin'; Vue.mixin(mixin)",
    }
    assert faults(project(VUE_2 | files)) == expected


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_any_line_end_closes_a_comment_and_a_statement(project, line_end):
    files = {
        "A.vue": setup("// A\nimport type { P } from '#/p'\ndefineProps<P>()\n// B\nemit('go')"),
        "p.ts": "// P\nexport interface P {\n  a: string\n  b?: number\n}",
        "main.js": "// The app\nimport './B.vue'\nstart()",
        "B.vue": plain("// B\nimport './A.vue'\nconst b = 1"),
        "tsconfig.json": '{ // Paths\n"compilerOptions": { "paths": { "#/*": ["./*"] } } }',
    }
    c = project(
        VUE_3 | {name: text.replace("\n", line_end).encode() for name, text in files.items()}
    )
    assert declared(c, "name", "line") == {("a", 3), ("b", 4), ("go", 6)}
    assert c.links[["file", "target"]].to_numpy().tolist() == [
        ["A.vue", "p.ts"],
        ["B.vue", "A.vue"],
        ["main.js", "B.vue"],
    ]


def test_what_many_components_share_is_read_once(project, monkeypatch):
    """Even if the files behind a barrel outnumber the syntax trees that are kept."""
    count, calls = 30, Counter()

    def watch(owner, name):
        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: calls.update([name]) or original(*given))

    watch(Scope, "read")
    watch(Objects, "_add")
    watch(Types, "_written")
    monkeypatch.setattr(programs, "_KEPT", 8)

    def each(line):
        return "\n".join(line.replace("#", str(n)) for n in range(count))

    files = {
        "all.ts": each("export * from './t#'"),
        "shared.ts": f"export const E = {{ {each('K#: `e#`,')} }}\n"
        f"export namespace N {{ export interface By {{ {each('k#: P;')} }}\n"
        "interface P { own: string } }",
    }
    for n in range(count):
        files[f"t{n}.ts"] = f"export interface P{n} {{ p{n}: string }}"
        files[f"C{n}.vue"] = setup(
            f"import {{ P{n} }} from './all'; import {{ E, N }} from './shared'\n"
            f"defineProps<P{n} & N.By['k{n}']>(); defineEmits([E.K{n}])"
        )
    table = project(VUE_3 | files).declarations
    assert table.loc[table["file"] == "C29.vue", "name"].tolist() == ["p29", "own", "e29"]
    assert len(table) == 3 * count
    assert len(calls) == 3 and max(calls.values()) < 5 * count
