"""Which component a tag means when several have its name."""

import pytest

LEAF = "<template><p/></template>"
LEAVES = {"A.vue": LEAF, "B.vue": LEAF}
IMPORTS = "import A from './A.vue'; import B from './B.vue';"
GLOBAL = IMPORTS + "Vue.component('MyRow', B)"


def meaning(checkout, script, tag="my-row", file="Page.vue", setup="", files=(), vue="3"):
    page = f"<template><{tag}/></template><script {setup}>{script}</script>"
    uses = checkout(LEAVES | {file: page} | dict(files), vue=vue).uses.fillna({"target": ""})
    return tuple(uses.loc[uses["file"] == file, ["target", "resolved_by"]].iloc[0])


@pytest.mark.parametrize(
    ("options", "in_vue_2", "in_vue_3"),
    [
        ("name: 'MyRow', components: { MyRow: A }", "Page.vue", "Page.vue"),
        ("name: 'MyRow', components: { 'my-row': A }", "A.vue", "Page.vue"),
        ("components: { MyRow: A }, mixins: [{ components: { 'my-row': B } }]", "A.vue", "B.vue"),
        ("mixins: [{ components: { MyRow: B } }, { components: { MyRow: A } }]", "A.vue", "A.vue"),
        ("components: { MyRow: A }", "A.vue", "A.vue"),
        ("name: 'Other'", "B.vue", "B.vue"),
    ],
)
def test_options(checkout, options, in_vue_2, in_vue_3):
    script, files = f"{IMPORTS} export default {{ {options} }}", {"main.js": GLOBAL}
    found = [meaning(checkout, script, files=files, vue=vue)[0] for vue in ("2.7.16", "3.5.0")]
    assert found == [in_vue_2, in_vue_3]


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("import MyRow from './A.vue'; const myRow = ref()", ("A.vue", "import")),
        ("import { MyRow } from './all'; const myRow = ref()", ("", "dynamic")),
        ("import MyRow from './A.vue'; defineOptions({ name: 'MyRow' })", ("A.vue", "import")),
        ("import MyRow from './A.vue'; const myRow = 'first'", ("A.vue", "import")),
        ("import MyRow from './Page.vue'", ("Page.vue", "self")),
        ("const MyRow = computed(() => pick())", ("", "dynamic")),
        ("import { useRows } from './all'; const { MyRow } = useRows()", ("A.vue", "import")),
        ("import { usePair } from './all'; const [, MyRow] = usePair({})", ("B.vue", "import")),
        ("import { useOne } from './all'; const MyRow = useOne('x')", ("B.vue", "import")),
        ("import { make } from './all'; const { Row: MyRow } = make({})", ("A.vue", "import")),
        ("const { MyRow } = useShared()", ("B.vue", "import")),
        ("const { MyRow } = useUnknown()", ("", "dynamic")),
    ],
)
def test_script_setup_and_composables(checkout, script, expected):
    files = {
        "all.js": IMPORTS
        + """export const MyRow = A
        export function useRows() { const open = ref(); const MyRow = A; return { open, MyRow } }
        export const usePair = options => { return [A, B] }
        export const useOne = () => B
        export function make() { const Row = defineAsyncComponent(() => import('./A.vue'))
          return { Row } }""",
        "composables/shared.js": "import B from '../B.vue'\n"
        "export const useShared = createSharedComposable(() => { return { MyRow: B } })",
    }
    assert meaning(checkout, script, setup="setup", files=files) == expected


def test_the_name_of_its_file_is_the_last_resort_and_only_in_vue_3(checkout):
    assert meaning(checkout, "", file="MyRow.vue") == ("MyRow.vue", "self")
    assert meaning(checkout, "", file="MyRow.vue", vue="2.7.16") == ("", "unresolved")
    assert meaning(checkout, "", file="my-row/index.vue") == ("", "unresolved")
    assert meaning(checkout, "", file="MyRow.vue", files={"main.js": GLOBAL})[0] == "B.vue"


def test_a_global_mixin_comes_before_a_global_component(checkout):
    main = GLOBAL + "; app.mixin({ components: { MyRow: A } })"
    assert meaning(checkout, "", files={"main.js": main}) == ("A.vue", "global")


def test_a_file_name_counts_only_where_a_script_registers_by_pattern(checkout):
    files = {"parts/MyRow.vue": LEAF, "old/MyRow.vue": LEAF}
    assert meaning(checkout, "", files=files) == ("", "unresolved")
    main = """const all = require.context('./parts'), keys = all.keys()
    while (keys.length) { const key = keys.pop(); Vue.component(nameOf(key), all(key)) }"""
    found = meaning(checkout, "", files=files | {"main.js": main})
    assert found == ("parts/MyRow.vue", "file name")


@pytest.mark.parametrize("specifier", ["./Parts/leaf.vue", "@/PARTS/Leaf", r".\\parts\\Leaf.vue"])
def test_an_import_as_windows_reads_it(checkout, specifier):
    script, files = f"import MyRow from '{specifier}'", {"parts/Leaf.vue": LEAF}
    assert meaning(checkout, script, setup="setup", files=files) == ("parts/Leaf.vue", "import")
