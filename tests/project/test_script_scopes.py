"""A variable in a script or a config means its own declaration, however that is written."""

import pytest

LEAF = "<template><p/></template>"
PAGE = "<template><Card/></template><script setup>import Card from 'ui/Card.vue'</script>"
CARDS = {"new/Card.vue": LEAF, "old/Card.vue": LEAF}


def target(corpus):
    return tuple(corpus.uses.fillna({"target": ""})[["target", "resolved_by"]].iloc[0])


@pytest.mark.parametrize(
    "loader",
    [
        "const path = './A.vue'; export function load(path) { return import(path) }",
        "let path = './A.vue'; path = chosen(); import(path)",
    ],
)
def test_an_unknown_path_may_load_any_component(checkout, loader):
    files = {"src/main.js": loader, "src/A.vue": LEAF, "src/B.vue": LEAF}
    assert checkout(files).unused.empty


@pytest.mark.parametrize("declared", ["const", "var", "export const"])
def test_a_known_path_loads_only_its_files(checkout, declared):
    loader = declared + " path = `./views/${name}.vue`; import(path)"
    files = {"src/main.js": loader, "src/views/A.vue": LEAF, "src/B.vue": LEAF}
    assert checkout(files).unused["file"].tolist() == ["src/B.vue"]


@pytest.mark.parametrize("load", ["import", "require"])
@pytest.mark.parametrize(
    "given",
    [
        "function other() { let path; path = `./${name}.vue` }; let path = `./views/${name}.vue`"
        "; require('./more/B.vue')",
        "let path = `./views/${name}.vue`; if (!name) path = './more/B.vue'",
        "let path = './more/B.vue'; if (name) { path = `./views/${name}.vue` }",
    ],
)
def test_a_variable_loads_each_path_that_it_is_given(checkout, load, given):
    files = dict.fromkeys(["src/views/A.vue", "src/more/B.vue", "src/C.vue"], LEAF)
    corpus = checkout(files | {"src/main.js": f"{given}; {load}(path)"})
    assert corpus.unused["file"].tolist() == ["src/C.vue"]


@pytest.mark.parametrize(
    "config",
    [
        "export default { resolve: { alias: { ui: './new' } satisfies Aliases } }",
        "const ui = './new'; export default { resolve: { alias: { ui } } }",
        "const dir = './new'; export default { resolve: { alias: { ui: dir } } }\n"
        "function clean() { const dir = './old' }",
    ],
)
def test_a_bundlers_alias(checkout, config):
    corpus = checkout(CARDS | {"Page.vue": PAGE, "vite.config.ts": config})
    assert target(corpus) == ("new/Card.vue", "import")


@pytest.mark.parametrize(
    ("config", "shared"),
    [
        ("export default <Config>{ components: ['new'] }", ""),
        ("const config = { components: ['new'] }; export { config as default }", ""),
        ("export { default } from './shared'", "export default { components: ['new'] }"),
        (
            "import { dirs } from './shared'; export default { components: dirs }",
            "const dirs = ['new']; export { dirs }; export default {}",
        ),
        (
            "import * as shared from './shared'; export default { components: shared.dirs }",
            "export const dirs = ['new']; export default {}",
        ),
    ],
)
def test_a_frameworks_setting(checkout, config, shared):
    files = {"app.vue": "<template><Card/></template>", "nuxt.config.ts": config}
    corpus = checkout(CARDS | files | {"shared.ts": shared})
    assert target(corpus) == ("new/Card.vue", "auto-import")


def test_configs_that_export_each_other(checkout):
    files = {
        "app.vue": "<template><Card/></template>",
        "nuxt.config.ts": "export { default } from './shared'",
        "shared.ts": "export { default } from './nuxt.config'",
    }
    assert target(checkout(CARDS | files)) == ("", "unresolved")


def test_a_parameter_with_a_default_value(checkout):
    main = """import Card from './new/Card.vue'
    function register(app, name, component = Missing) { app.component(name, component) }
    register(app, 'Card', Card)"""
    corpus = checkout(CARDS | {"Page.vue": "<template><Card/></template>", "main.js": main})
    assert target(corpus) == ("new/Card.vue", "global")


def test_positions_after_characters_of_many_bytes(checkout):
    script = f"// {'é中😀' * 500}\nconst a = '😀', b = require('./A.vue')"
    links = checkout({"main.js": script, "A.vue": LEAF}).links
    assert links[["line", "column"]].to_numpy().tolist() == [[2, 20]]
