import json

import pandas as pd
import pytest

LEAF = "<template><p/></template>"
TARGET = "src/parts/Leaf.vue"
IMPORT = "import X from './parts/Leaf.vue';"
REGISTER = "export default { components: { X } }"


def page(script, tag="X", attributes=""):
    return f"<template><{tag}/></template><script {attributes}>{script}</script>"


def answer(corpus, file="src/Page.vue"):
    rows = corpus.uses[corpus.uses["file"] == file]
    (row,) = rows[["target", "package", "resolved_by"]].to_numpy()
    return tuple(None if pd.isna(cell) else cell for cell in row)


@pytest.fixture
def resolve(project):
    def scan(text, files=()):
        # A namesake, so that nothing passes by its file's name.
        rivals = {TARGET: LEAF, "src/other/Leaf.vue": LEAF}
        return answer(project({"src/Page.vue": text, **rivals, **dict(files)}))

    return scan


@pytest.mark.parametrize(
    "script",
    [
        IMPORT + REGISTER,
        "import X from './parts/Leaf';" + REGISTER,
        "import X from '@/parts/Leaf.vue?raw=no';" + REGISTER,
        "import X from 'app/src/parts/Leaf';" + REGISTER,
        "import { default as Y } from './parts/Leaf'; export default { components: { 'X': Y } }",
        "const X = require('./parts/Leaf').default; module.exports = { components: { X } }",
        "export default { components: { X: () => import(/* a */ './parts/Leaf') } }",
        "export default { components: { X() { return import(`./parts/Leaf`) } } }",
        "export default { components: { X: done => require(['./parts/Leaf'], done) } }",
        "const X = defineAsyncComponent({ loader: () => import('./parts/Leaf') });" + REGISTER,
        IMPORT + "const all = { X }; export default defineComponent({ components: { ...all } })",
        IMPORT + "const page = Vue.extend({ components: { X } }); export { page as default }",
        IMPORT + "@Component({ components: { X } }) export default class Page extends Vue {}",
        IMPORT + "const m = { components: { X } }; export default { mixins: [m] }",
        "export default { created() { this.$options.components.X = require('./parts/Leaf') } }",
        IMPORT + "export default new Base({ components: Object.assign({ A: {} }, { X }) })",
        IMPORT + "const components = {}; components.X = X; export default { components }",
        IMPORT + "const m = n => ({ components: { X } }); export default { mixins: [m('a')] }",
        IMPORT + "@Component({ components: { X } }) class B {};"
        "@Component export default class Page extends Mixins(A, B) {}",
        "const X = () => ({ loading: require('./other/Leaf'), component: import('./parts/Leaf') });"
        + REGISTER,
        "// import X from './other/Leaf'\nconst s = \"require('./other/Leaf')\";"
        + IMPORT
        + REGISTER,
    ],
)
@pytest.mark.parametrize("lang", ["", 'lang="ts"'])
def test_local_registration(resolve, script, lang):
    assert resolve(page(script, attributes=lang)) == (TARGET, "app", "import")


@pytest.mark.parametrize(
    ("script", "tag"),
    [
        ("import MyLeaf from './parts/Leaf.vue'; const myLeaf = ref<number>(1)", "my-leaf"),
        ("import * as Ui from './parts'", "Ui.Leaf"),
        ("import * as Ui from './parts'; const { Leaf: X } = Ui", "X"),
        ("import { Leaf } from './all.js'", "Leaf"),
        ("const X = defineAsyncComponent(() => import('./all').then(m => m.Leaf))", "X"),
        ("const X = defineAsyncComponent(() => import('./all').then(({ Leaf }) => Leaf))", "X"),
        ("const X = defineAsyncComponent(async () => (await import('./all')).Leaf)", "X"),
        ("const X = on ? defineAsyncComponent(() => import('./parts/Leaf')) : () => null", "X"),
        ("const X = require('./parts').Menu.Item", "X"),
        ("import { Menu } from './parts'", "Menu.Item"),
        ("import { Tabs } from './parts'", "Tabs.Item"),
    ],
)
def test_script_setup_and_re_exports(resolve, script, tag):
    files = {
        "src/all.ts": "export * from './all'; export * from './parts'",
        "src/parts/index.js": "import L from './Leaf.vue'; export const Leaf = withInstall(L);"
        "import Menu from '../other/Leaf'; Menu.Item = L; export { Menu };"
        "export const Tabs = Object.assign(Menu, { Item: L })",
    }
    assert resolve(page(script, tag, 'setup lang="ts"'), files) == (TARGET, "app", "import")


PATHS = {"compilerOptions": {"paths": {"ui/*": ["./nowhere/*", "./src/parts/*"]}}}


@pytest.mark.parametrize(
    "files",
    [
        {"tsconfig.json": "\ufeff// paths\r\n" + json.dumps(PATHS)[:-1] + ",}"},
        {"tsconfig.json": '{"extends": "./base"}', "base.json": json.dumps(PATHS)},
        {"tsconfig.json": '{"references": [{"path": "./a.json"}]}', "a.json": json.dumps(PATHS)},
        {"jsconfig.json": '{"compilerOptions":{"baseUrl":"src","paths":{"ui/*":["parts/*"]}}}'},
        {"vite.config.ts": "export default {resolve: {alias: {ui: resolve(dir, 'src', 'parts')}}}"},
        {"vite.config.ts": "export default {alias: {'ui/': `${resolve(dir, 'src')}/parts/`}}"},
        {"vite.config.ts": "export default {alias: {ui: `${__dirname}/src/parts`}}"},
        {"vue.config.js": "config.resolve.alias.set('a', at('b')).set('ui', at('src/parts'))"},
        {"vite.config.js": "export default {alias: [{find: 'ui', replacement: '/src/parts'}]}"},
    ],
)
def test_aliases(resolve, files):
    assert resolve(page("import X from 'ui/Leaf';" + REGISTER), files) == (TARGET, "app", "import")


def test_an_alias_without_a_config_is_inferred_and_says_so(resolve):
    found = resolve(page("import X from '@shell/parts/Leaf';" + REGISTER))
    assert found == (TARGET, "app", "inferred alias")


@pytest.mark.parametrize(
    "main",
    [
        IMPORT + "Vue.component('MyLeaf', X)",
        "createApp(App).component('a-b', {}).component('my-leaf', () => import('./parts/Leaf'))",
        IMPORT + "X.install = Vue => Vue.component(X.name, X)",
        IMPORT + "const all = [X]; export default v => all.forEach(c => v.component(c.name, c))",
        IMPORT + "const all = { MyLeaf: X }; for (const k in all) Vue.component(k, all[k])",
        IMPORT + "Object.entries({ MyLeaf: X }).forEach(([k, c]) => app.component(k, c))",
        IMPORT + "Vue.component('my-leaf', Vue.extend(X))",
        IMPORT + "const p = 'my'; apps.forEach(app => app.component(`${p}-leaf`, X))",
        IMPORT + "_.forEach({ Leaf: X }, (c, k) => Vue.component('My' + k, c))",
        IMPORT + "const a = [X]; for (let i = 0; i < a.length; i++) Vue.component(a[i].name, a[i])",
        IMPORT + "import { register } from './tools'; export default v => { register(v, X) }",
        "function f(v) { const X = require('./parts/Leaf').default; v.component(X.name, X) }",
        "function f(app) { const all = import.meta.glob('./parts/*.vue');"
        "for (const p in all) { const name = `My${stem(p)}`; app.component(name, all[p]) } }",
        pytest.param(
            IMPORT + "app.component('MyLeaf', X)" + "\n.component('b', B)" * 10_000, id="chain"
        ),
        "const r = require.context('./parts', true, /\\.vue$/);"
        "r.keys().forEach(f => Vue.component(r(f).default.name, r(f).default))",
    ],
)
def test_global_registration(resolve, main):
    files = {
        "src/main.js": main,
        "src/tools.js": "export const register = (Vue, c) => { Vue.component(c.name, c) }",
        TARGET: LEAF + "<script>export default { name: 'MyLeaf' }</script>",
        "tests/page.spec.js": "import S from '../src/other/Leaf'; Vue.component('my-leaf', S)",
    }
    assert resolve(page("", "my-leaf"), files) == (TARGET, "app", "global")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (page("import X from '@acme/ui/lib/x';" + REGISTER), (None, "@acme/ui", "import")),
        (page("export default { components: { X: {} } }"), ("src/Page.vue", "app", "inline")),
        (page("export default { name: 'X' }"), ("src/Page.vue", "app", "self")),
        (page("import X from './Gone.vue';" + REGISTER), (None, None, "missing file")),
        (page(IMPORT + "export default {}"), (None, None, "unresolved")),
        (page("const X = Y, Y = X;" + REGISTER), ("src/Page.vue", "app", "inline")),
        (page("", "Page", "setup"), ("src/Page.vue", "app", "self")),
        (
            page("import { k } from './k'; const X = inject(k)", "X", "setup"),
            (None, None, "dynamic"),
        ),
        (page("import { type k } from './k'", "k", "setup lang=ts"), (None, None, "unresolved")),
        (page("import { X } from './k';" + REGISTER), (None, None, "unresolved")),
        (page("", "Leaf"), (None, None, "unresolved")),
        (page("", "DateField"), (None, None, "unresolved")),
        (page("", "acme-box"), (None, "@acme/ui", "library")),
        (page("", "el-box"), (None, "element-plus", "prefix")),
        (page("", "v-box"), (None, None, "unresolved")),
        (page("} ) import {", 'component :is="a"'), (None, None, "dynamic")),
    ],
)
def test_other_ways(resolve, text, expected):
    needs = {"@acme/ui": "1", "element-plus": "2"}
    files = {
        "package.json": json.dumps({"name": "app", "dependencies": needs}),
        "components/form/DateField.vue": LEAF,
        "src/k.js": "export const k = Symbol()",
        "node_modules/@acme/ui/package.json": '{"web-types": "w.json"}',
        "node_modules/@acme/ui/w.json": '{"contributions":{"html":{"tags":[{"name":"AcmeBox"}]}}}',
    }
    assert resolve(text, files) == expected


def test_a_package_of_the_same_checkout_is_followed_to_its_source(resolve):
    files = {
        "ui/package.json": '{"name": "@acme/ui", "main": "dist/index.js"}',
        "ui/dist/index.js": "exports.X = {}",
        "ui/src/index.ts": "export { default as X } from './Box.vue'",
        "ui/src/Box.vue": LEAF,
    }
    found = resolve(page("import { X } from '@acme/ui';" + REGISTER), files)
    assert found == ("ui/src/Box.vue", "@acme/ui", "import")


def test_a_script_in_another_file(resolve):
    found = resolve(page("", attributes='src="./page.ts"'), {"src/page.ts": IMPORT + REGISTER})
    assert found == (TARGET, "app", "import")


@pytest.mark.parametrize(
    "files",
    [
        {"src/router.ts": "export default [{ component: () => import('./parts/Leaf.vue') }]"},
        {"src/a.js": "const load = name => import(`@/parts/${name}.vue`)"},
        {"src/a.js": "const load = name => import('./parts/' + name)"},
        {"src/a.ts": "const all = import.meta.glob<Page>(['./parts/**/*.{vue,md}'])"},
        {"src/a.js": "require.context('.', true, /parts.*VUE$/i)"},
        {"src/a.js": "// café\r\nimport './parts/Leaf'".encode("cp1252")},
        {"src/a.js": "import './parts/Leaf'; const a = " + "[\n" * 5000 + "]" * 5000},
        {"src/a.js": "addComponent({ filePath: resolve('./parts/Leaf.vue') }) // './Dead.vue'"},
        {"docs/a.md": "<script setup>\nimport A from '../src/parts/Leaf.vue'\n</script>"},
        {"index.html": '<script type="module">import A from "./src/parts/Leaf.vue"</script>'},
        {"package.json": '{"main": "./src/parts/Leaf.vue"}'},
    ],
)
def test_what_a_script_loads_is_not_unused_even_from_outside_the_scan(project, files):
    corpus = project({TARGET: LEAF, "src/Dead.vue": LEAF, **files}, "src/**/*.vue")
    assert corpus.unused["file"].tolist() == ["Dead.vue"]


def test_names_in_strings_and_nuxt_pages_count_and_using_oneself_does_not(project):
    files = {
        "package.json": '{"dependencies": {"nuxt": "^3"}}',
        "pages/[id].vue": page("resolveComponent('A')", "component :is=\"x ? 'B' : 'p'\""),
        "components/A.vue": LEAF,
        "components/B.vue": LEAF,
        "components/Tree.vue": page("// import('./Tree.vue')", "Tree"),
    }
    assert project(files).unused["file"].tolist() == ["components/Tree.vue"]


@pytest.mark.parametrize("junk", ["", "[", "[1]", '{"name": 1, "exports": 2, "extends": [3]}'])
def test_broken_json_stops_nothing(resolve, junk):
    files = {"package.json": junk, "tsconfig.json": junk}
    assert resolve(page("import X from '@/parts/Leaf';" + REGISTER), files)[0] == TARGET
