"""Each framework's rules, on tiny projects. record.py writes what the real tools answer."""

import json
from pathlib import Path

import pytest

import vuenb

RECORDED = json.loads(Path(__file__).with_name("recorded.json").read_text())
EMPTY = "<template><p/></template>"
UNPLUGIN = "import Components from 'unplugin-vue-components/vite'\n"


def using(*tags):
    return f"<template><div>{''.join(f'<{tag}/>' for tag in tags)}</div></template>"


def manifest(*names, **more):
    return json.dumps({"dependencies": dict.fromkeys(names, "*") | {"vue": "^3.5.0"}, **more})


def nuxt(config="", *names):
    config = f"export default defineNuxtConfig({{{config}}})"
    return {"package.json": manifest("nuxt", *names), "nuxt.config.ts": config}


def vite(imports, plugins, *names):
    return {
        "package.json": manifest(*names),
        "vite.config.js": f"{imports}\nexport default {{plugins: [{plugins}]}}",
        "src/main.js": "import App from './App.vue'",
        "src/App.vue": EMPTY,
    }


@pytest.fixture
def scan(tmp_path):
    def scanned(files, components=""):
        for name, text in (dict.fromkeys(components.split(), EMPTY) | files).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(text.encode())
        return vuenb.scan(tmp_path)

    return scanned


def meanings(corpus):
    uses = corpus.uses
    return dict(zip(uses["tag"], uses["target"].fillna(uses["package"]).fillna(""), strict=True))


def unused(corpus):
    return set(corpus.unused["file"])


@pytest.mark.parametrize("name", RECORDED)
def test_a_name_means_the_file_that_the_real_tool_gives_it(scan, name):
    case = RECORDED[name]
    user = "src/User.vue" if "unplugin" in name else "User.vue"
    corpus = scan(case["files"] | {user: using(*case["answers"])}, " ".join(case["components"]))
    assert len(case["answers"]) > 1
    assert meanings(corpus) == case["answers"]


def test_nuxt_keeps_both_of_a_pair_and_its_pages_alive(scan):
    corpus = scan(
        nuxt("dir: {pages: 'views'}") | {"app/app.vue": using("LazyClock", "NuxtPage")},
        "app/components/Clock.client.vue app/components/Clock.server.vue app/components/Old.vue "
        "app/views/a.vue app/views/-draft.vue app/layouts/default.vue app/error.vue",
    )
    assert unused(corpus) == {"app/components/Old.vue", "app/views/-draft.vue"}
    assert meanings(corpus)["NuxtPage"] == "nuxt"


def test_nuxt_2_imports_nothing_unless_asked(scan):
    files = {
        "package.json": '{"dependencies": {"nuxt": "^2.15.8", "vue": "2.7.16"}}',
        "nuxt.config.js": "module.exports = {srcDir: 'client/'}",
        "client/pages/index.vue": using("Logo"),
    }
    corpus = scan(files, "client/components/Logo.vue")
    assert meanings(corpus) == {"Logo": ""}
    assert unused(corpus) == set()


def test_a_layer_in_another_package_gets_the_apps_override(scan):
    files = {
        "site/package.json": manifest("nuxt", "base"),
        "site/nuxt.config.ts": "export default defineNuxtConfig({extends: ['base']})",
        "base/package.json": manifest("nuxt", name="base"),
        "base/nuxt.config.ts": "export default defineNuxtConfig({})",
        "base/pages/index.vue": using("Logo"),
    }
    corpus = scan(files, "site/components/Logo.vue base/components/Logo.vue")
    assert meanings(corpus) == {"Logo": "site/components/Logo.vue"}


@pytest.mark.parametrize(
    "config", ["components: folders()", "...shared", "srcDir: process.env.A", "extends: 'theme'"]
)
def test_nothing_is_dead_on_the_ground_of_a_config_that_cannot_be_read(scan, config):
    assert unused(scan(nuxt(config) | {"app.vue": EMPTY}, "components/Old.vue")) == set()


@pytest.mark.parametrize(
    ("app", "dead"),
    [(EMPTY, {"components/global/Hero.vue"}), (using('component :is="block.type"'), set())],
)
def test_a_global_component_may_be_named_by_data(scan, app, dead):
    assert unused(scan(nuxt() | {"app.vue": app}, "components/global/Hero.vue")) == dead


def test_nuxt_content_uses_what_its_markdown_renders(scan):
    page = "::big-note{a=1}\nSee :tide-badge[now] and `:shown`.\n::\n```md\n::shown\n```\n"
    names = ("BigNote", "deep/TideBadge", "Shown", "ProseA")
    files = nuxt("", "@nuxt/content") | {"content/a.md": page.replace("\n", "\r\n")}
    corpus = scan(files, " ".join(f"components/content/{name}.vue" for name in names))
    assert unused(corpus) == {"components/content/Shown.vue"}


def test_declarations_count_even_where_git_ignores_them(scan):
    declared = """interface _GlobalComponents {
      'Knob': typeof import("../../node_modules/.pnpm/k/node_modules/@k/ui/Knob.vue").default
      'Rose': typeof import("../../elsewhere/Wind.vue")['default']
      // 'Gone': typeof import("gone")
    }"""
    files = {".gitignore": ".nuxt", ".nuxt/types/components.d.ts": declared}
    corpus = scan(nuxt() | files | {"app.vue": using("Knob", "Rose", "Gone")}, "elsewhere/Wind.vue")
    assert meanings(corpus) == {"Knob": "@k/ui", "Rose": "elsewhere/Wind.vue", "Gone": ""}


def test_resolvers_of_unplugin(scan):
    imports = UNPLUGIN + (
        "import Icons from 'unplugin-icons/resolver'\n"
        "import {VantResolver} from 'unplugin-vue-components/resolvers'"
    )
    own = """name => {
      if (name.startsWith('Acme')) return {name, from: '@acme/ui'}
      if (/^My[A-Z]/.test(name)) { return `@/kit/${name.slice(2)}.vue` }
    }"""
    files = vite(imports, f"Components({{resolvers: [Icons(), VantResolver(), {own}]}})")
    files["src/App.vue"] = using("i-mdi-home", "VanCell", "acme-card", "MyDial", "Other")
    corpus = scan(files, "src/kit/Dial.vue src/kit/Old.vue")
    expected = ["unplugin-icons", "vant", "@acme/ui", "src/kit/Dial.vue", ""]
    assert list(meanings(corpus).values()) == expected
    assert unused(corpus) == {"src/kit/Old.vue"}


@pytest.mark.parametrize(
    "setup",
    [
        "const dirs = []\ndirs.push(process.env.DIR)",
        "const dirs = dirs",
        "const twice = a => twice(a + a)\nconst dirs = twice('a')",
        "const dirs = " + "[" * 500 + "'a'" + "]" * 500,
        "const twice = a => [a, a]\nconst dirs = " + "twice(" * 40 + "'a'" + ")" * 40,
    ],
    ids=["changed", "circular", "doubling", "deep", "doubling list"],
)
def test_folders_that_only_running_would_tell_leave_nothing_dead(scan, setup):
    assert unused(scan(vite(UNPLUGIN + setup, "Components({dirs})"), "src/kit/Old.vue")) == set()


def test_file_routes_and_layouts(scan):
    imports = "import Pages from 'vite-plugin-pages'\nimport Layouts from 'vite-plugin-vue-layouts'"
    plugins = "Pages({dirs: [{dir: 'src/*/views'}], exclude: ['**/parts/*']}), Layouts()"
    components = "src/a/views/b.vue src/a/views/parts/C.vue src/pages/d.vue src/layouts/e.vue"
    corpus = scan(vite(imports, plugins), components)
    assert unused(corpus) == {"src/a/views/parts/C.vue", "src/pages/d.vue"}


def test_quasar(scan):
    files = {
        "package.json": manifest("quasar"),
        "quasar.config.js": "export default configure(function () {"
        " return {sourceFiles: {rootComponent: 'src/Root.vue'}} })",
        "src/router/index.js": "export default [() => import('pages/Home.vue')]",
    }
    assert unused(scan(files, "src/Root.vue src/App.vue src/pages/Home.vue")) == {"src/App.vue"}


def test_uni_app(scan):
    pages = """\ufeff{ // Pages
      "pages": [{"path": "pages/home"}],
      "subPackages": [{"root": "shop", "pages": [{"path": "cart"}]}],
      "easycom": {"custom": {"^k-(.*)": "@/kit/$1.vue"}}}"""
    files = {
        "package.json": manifest(),
        "pages.json": pages,
        "pages/home.vue": using("k-dial", "x-card"),
        "pages/native.nvue": using("x-bar"),
        "uni_modules/x/package.json": manifest(),
        "uni_modules/x/components/x-card/x-card.vue": using("scroll-view"),
    }
    others = "App.vue shop/cart.vue kit/dial.vue components/x-bar/x-bar.vue pages/old.vue"
    corpus = scan(files, others)
    assert unused(corpus) == {"pages/old.vue"}
    assert meanings(corpus) == {
        "k-dial": "kit/dial.vue",
        "x-card": "uni_modules/x/components/x-card/x-card.vue",
        "scroll-view": "@dcloudio/uni-app",
    }


def test_vitepress(scan):
    files = {
        "package.json": manifest("vitepress"),
        "docs/.vitepress/config.ts": UNPLUGIN
        + "export default {vite: {plugins: [Components({dirs: '.vitepress/parts'})]}}",
        "docs/a.md": "<Demo />\n\n<<< @/Shown.vue\n\n<!-- <Old /> -->\n~~~\n<Old />\n~~~\n",
    }
    corpus = scan(
        files, "docs/.vitepress/parts/Demo.vue docs/.vitepress/parts/Old.vue docs/Shown.vue"
    )
    assert unused(corpus) == {"docs/.vitepress/parts/Old.vue"}


def test_vuepress(scan):
    page = "---\nlayout: Wide\n---\n<Foo-Bar/>"
    files = {"package.json": manifest("vuepress"), "docs/README.md": page}
    names = "components/Foo/Bar components/Wide components/Old theme/layouts/Layout"
    corpus = scan(files, " ".join(f"docs/.vuepress/{name}.vue" for name in names.split()))
    assert unused(corpus) == {"docs/.vuepress/components/Old.vue"}


def test_an_auto_imported_script_is_in_use_although_only_its_test_imports_it(scan):
    files = vite("import Auto from 'unplugin-auto-import/vite'", "Auto({dirs: ['src/use']})") | {
        "src/use/dialog.js": "import Dialog from '../Dialog.vue'",
        "src/use/dialog.spec.js": "import './dialog'\nimport '../Old.vue'",
    }
    assert unused(scan(files, "src/Dialog.vue src/Old.vue")) == {"src/Old.vue"}


def test_slidev_and_where_a_page_uses_a_component(scan):
    files = {"package.json": manifest("@slidev/cli"), "slides.md": "# A\n\n<button/> <tide-dial/>"}
    corpus = scan(files, "components/TideDial.vue components/Button.vue layouts/wide.vue")
    assert unused(corpus) == {"components/Button.vue"}
    assert corpus.links.query("file == 'slides.md'")["line"].tolist() == [3]


@pytest.mark.parametrize(
    ("page", "dead"),
    [
        (
            using('component :is="tab"')
            + "<script>const tab = a ? 'tabs-cover' : `readers-${kind}`</script>",
            {"components/Old.vue"},
        ),
        (using('component :is="block.type"'), set()),
    ],
)
def test_any_component_of_nuxt_2_may_be_named_by_a_string(scan, page, dead):
    files = {
        "package.json": '{"dependencies": {"nuxt": "^2.15.8", "vue": "2.7.16"}}',
        "nuxt.config.js": "export default {components: true}",
        "pages/index.vue": page,
    }
    corpus = scan(files, "components/tabs/Cover.vue components/readers/Pdf.vue components/Old.vue")
    assert unused(corpus) == dead


def test_a_variable_from_resolve_component_is_the_component_that_it_names(scan):
    script = "<script setup>const Knob = resolveComponent('KitDial'), Sun = icon('a:sun')</script>"
    corpus = scan(nuxt() | {"app.vue": using("Knob", "Sun") + script}, "components/kit/Dial.vue")
    assert meanings(corpus) == {"Knob": "components/kit/Dial.vue", "Sun": "app.vue"}


def test_demos_that_a_page_names_by_path(scan):
    files = {
        "package.json": manifest("vitepress"),
        "docs/.vitepress/config.js": "export default {}",
        "docs/a.md": '<Demo dir="demos/alert" />\n\n:::demo\nbutton/basic\n:::\n',
    }
    components = "docs/demos/alert/index.vue examples/button/basic.vue examples/button/old.vue"
    assert unused(scan(files, components)) == {"examples/button/old.vue"}


@pytest.mark.parametrize("save", [lambda t: "\ufeff" + t, lambda t: t.replace("\n", "\r\n")])
def test_a_config_as_windows_saves_it(scan, save):
    files = nuxt("\ncomponents: [{path: '~/kit', prefix: 'G'}], // Ours\n")
    files["nuxt.config.ts"] = save(files["nuxt.config.ts"])
    corpus = scan(files | {"app.vue": using("GDial")}, "kit/Dial.vue kit/Old.vue")
    assert meanings(corpus) == {"GDial": "kit/Dial.vue"}
    assert unused(corpus) == {"kit/Old.vue"}


@pytest.mark.parametrize(
    ("source", "dead"), [("vue-router/auto-routes", set()), ("vue-router", {"src/pages/a.vue"})]
)
def test_file_routes_that_a_preset_sets_up(scan, source, dead):
    files = vite("import preset from 'preset'", "preset()", "vue-router")
    files["src/main.js"] += f"\nimport {{routes}} from '{source}'"
    assert unused(scan(files, "src/pages/a.vue")) == dead


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_nuxtignore_hides_files_in_every_layer(scan, newline):
    lines = [
        "# Drafts",
        "pages/draft-*",
        "!pages/draft-b.vue",
        "old/",
        "!old/x.vue",
        "/components/A.*",
    ]
    files = nuxt() | {".nuxtignore": newline.join(lines), "app.vue": using("A", "B")}
    hidden = "pages/draft-a.vue pages/old/x.vue components/A.vue layers/base/pages/draft-c.vue"
    corpus = scan(files, f"{hidden} pages/draft-b.vue components/B.vue components/a/index.vue")
    assert meanings(corpus) == {"A": "components/a/index.vue", "B": "components/B.vue"}
    assert unused(corpus) == set(hidden.split())


def test_easycom_prefers_what_it_scans_to_a_pattern(scan):
    custom = {"^k-b$": "@/kit/b.vue", "^k-(.*)": "@/kit/$1.vue"}
    files = {
        "package.json": manifest(),
        "pages.json": json.dumps({"pages": [{"path": "home"}], "easycom": {"custom": custom}}),
        "home.vue": using("k-a", "k-b", "k-c"),
        "components/k-c/k-c.tsx": "export default () => <p/>",
    }
    corpus = scan(
        files, "App.vue kit/a.vue kit/b.vue components/k-a/k-a.vue components/k-b/k-b.vue"
    )
    assert meanings(corpus) == {
        "k-a": "components/k-a/k-a.vue",
        "k-b": "kit/b.vue",
        "k-c": "components/k-c/k-c.tsx",
    }


def test_the_layouts_that_vuepress_finds_outside_layouts(scan):
    files = {
        "package.json": manifest("vuepress"),
        "README.md": "---\nlayout: Home\n---\n",
        ".vuepress/config.js": "module.exports = {globalLayout: __dirname + '/Shell.vue'}",
    }
    names = "Shell components/GlobalLayout theme/404 theme/Home theme/Old"
    corpus = scan(files, " ".join(f".vuepress/{name}.vue" for name in names.split()))
    assert unused(corpus) == {".vuepress/theme/Old.vue"}


def test_gridsome(scan):
    files = {
        "package.json": manifest("gridsome"),
        "gridsome.server.js": "api.createPage({path: '/a', component: './src/views/Made.vue'})",
        "src/pages/Index.vue": using("Card") + "<script>import Card from '~/Card.vue'\n"
        "export default {components: {Card}}</script>",
    }
    others = "src/App.vue src/Card.vue src/templates/Post.vue src/views/Made.vue src/views/Old.vue"
    corpus = scan(files, others)
    assert meanings(corpus) == {"Card": "src/Card.vue"}
    assert unused(corpus) == {"src/views/Old.vue"}


def test_vike(scan):
    corpus = scan({"package.json": manifest("vike")}, "pages/+Layout.vue a/+Page.vue a/Old.vue")
    assert unused(corpus) == {"a/Old.vue"}


def test_nuxts_own_module_is_not_the_folder_of_that_name(scan):
    files = nuxt() | {"app/app.vue": EMPTY, "app/types.ts": "import '#app'"}
    assert unused(scan(files, "app/components/Old.vue")) == {"app/components/Old.vue"}


def test_the_wrapper_of_markdown_pages_is_in_use(scan):
    plugin = "Markdown({wrapperComponent: id => id.includes('demo') ? 'DemoPage' : 'post-page'})"
    files = vite("import Markdown from 'unplugin-vue-markdown'", plugin, "unplugin-vue-markdown")
    assert unused(scan(files, "src/DemoPage.vue src/PostPage.vue src/Old.vue")) == {"src/Old.vue"}
