"""`unused` finds what no entry reaches, and nothing that may be in use."""

import json

import pytest

import vuenb
from vuenb.cli import main
from vuenb.corpus import scan_to_folder, workers
from vuenb.corpus.analysis import scanned_checkout as reading
from vuenb.corpus.analysis.answers import Answers
from vuenb.project import modules

LEAF = "<template><p/></template>"
APP = {"src/main.js": "import App from './App.vue'", "src/App.vue": LEAF, "src/Dead.vue": LEAF}


def using(*specifiers, tag="p"):
    imports = "".join(f"import '{specifier}'\n" for specifier in specifiers)
    return f"<template><{tag}/></template><script>{imports}</script>"


def reasons(corpus):
    return dict(corpus.unused[["file", "reason"]].to_numpy())


def test_each_reason(checkout, tmp_path):
    files = {
        "src/Dead.vue": using("./helper"),
        "src/helper.js": "import './Child.vue'",
        "src/Child.vue": LEAF,
        "src/Ping.vue": using("./Pong.vue"),
        "src/Pong.vue": using("./Ping.vue"),
        "src/Tested.spec.ts": "import './Tested.vue'; import './App.vue'",
        "src/Tested.vue": LEAF,
        "src/Shown.story.vue": using("./Shown.vue"),
        "src/Shown.vue": LEAF,
        "tests/Fixture.vue": LEAF,
    }
    corpus = checkout(APP | files)
    assert reasons(corpus) == reasons(vuenb.load(corpus.save(tmp_path / "saved")))
    assert reasons(corpus) == {
        "src/Dead.vue": "nothing refers to it",
        **dict.fromkeys(
            ["src/Child.vue", "src/Ping.vue", "src/Pong.vue"], "only unused files use it"
        ),
        "src/Tested.vue": "only tests use it",
        "src/Shown.vue": "only stories use it",
    }


@pytest.mark.parametrize(
    "files",
    [
        {"src/App.vue": using(tag="CartRow")},
        {"src/App.vue": using(tag="shop-cart-row")},
        {"src/App.vue": using(tag="""component :is="a ? 'CartRow' : 'p'" """)},
        {"src/App.vue": using(tag="by-option")},
        {"src/App.vue": using("./moved/CartRow.vue")},
        {"src/App.vue": using("$unknown/a/b/cart-row")},
        {"src/a.js": "import { CartRow } from 'virtual:parts'"},
        {"src/a.js": "const load = name => import(`${base}/${name}Row.vue`)"},
        {"src/a.js": "function f(n) { const path = `./cart/${n}.vue`; return import(path) }"},
        {"src/a.js": "import.meta.glob('$unknown/x/cart/*.vue')"},
        {
            "src/boot.js": "import './cart/CartRow.vue'; createApp(A)",
            "src/a.spec.js": "import './boot'",
        },
        {"src/views/test/routes.js": "import '../../cart/CartRow.vue'"},
        {
            "src/cart.js": "import R from './cart/CartRow.vue'\nexport const useCart = () => R",
            "src/cart.spec.js": "import './cart'",
            "src/App.vue": LEAF + "<script setup>useCart()</script>",
        },
    ],
)
def test_what_may_be_in_use_stays_with_all_that_it_uses(checkout, files):
    row = {
        "src/cart/CartRow.vue": LEAF + "<script>import '../Price.vue'\n"
        "export default { name: 'ByOption' }</script>",
        "src/Price.vue": LEAF,
    }
    assert len(checkout(APP | row).unused) == 3
    assert list(reasons(checkout(APP | row | files))) == ["src/Dead.vue"]


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"src/a.js": "const f = x => import(x)"}, "src/a.js imports by a path that only running"),
        ({"src/a.js": "import 'virtual:parts'"}, "src/a.js imports virtual:parts, which may load"),
        ({"src/a.js": "import * as all from '#src'"}, "src/a.js imports #src, which may be its"),
    ],
)
def test_a_doubt_that_hides_a_whole_package_is_told(checkout, tmp_path, capsys, files, reason):
    corpus = checkout(APP | files)
    assert main(["scan", str(tmp_path), "--table", "unused"]) == 0
    assert reason in capsys.readouterr().err
    corpus.save(tmp_path / "saved")
    for each in (corpus, vuenb.load(tmp_path / "saved")):
        with pytest.warns(vuenb.IncompleteWarning, match=f"1 more file may be unused.*{reason}"):
            assert each.unused.empty
        assert each.maybe_unused["file"].tolist() == ["src/Dead.vue"]
    assert reason in corpus.report().save(tmp_path / "report.html").read_text("utf-8")


@pytest.mark.filterwarnings("error")
def test_each_file_that_is_spared_says_what_may_load_it(checkout):
    files = {
        "src/App.vue": using(tag="CartRow"),
        "src/App.ios.vue": LEAF,
        "src/CartRow.vue": using("./Price.vue"),
        "src/Price.vue": LEAF,
        "src/UserList.vue": LEAF,
        "menu.json": '{"page": "UserList"}',
    }
    corpus = checkout(APP | files)
    assert list(reasons(corpus)) == ["src/Dead.vue"]
    assert dict(corpus.maybe_unused[["file", "reason"]].to_numpy()) == {
        "src/App.ios.vue": "src/App.vue is in use, and a build may take this variant",
        "src/CartRow.vue": "src/App.vue has <CartRow>, which may mean it",
        "src/Price.vue": "src/CartRow.vue leads to it, and may be in use",
        "src/UserList.vue": "menu.json names it",
    }


def test_what_an_unread_file_hides_may_be_unused(checkout):
    corpus = checkout(APP | {"tsconfig.json": "{,", "src/a.js": "import 'start'"})
    with pytest.warns(vuenb.IncompleteWarning):
        assert corpus.maybe_unused[["file", "reason"]].to_numpy().tolist() == [
            ["src/Dead.vue", "tsconfig.json was not read, and may use it"]
        ]


def test_a_missing_module_does_not_spare_a_folder_that_only_shares_its_last_name(checkout):
    corpus = checkout(APP | {"src/a.js": "import * as all from '#shared/generated/src'"})
    assert list(reasons(corpus)) == ["src/Dead.vue"]


def test_a_page_that_imports_the_entry_kills_nothing(checkout):
    assert list(reasons(checkout(APP | {"src/App.vue": using("./main")}))) == ["src/Dead.vue"]


def test_without_any_entry_only_what_nothing_refers_to_is_unused(checkout):
    assert list(reasons(checkout({"Top.vue": using("./Leaf.vue"), "Leaf.vue": LEAF}))) == [
        "Top.vue"
    ]


@pytest.mark.parametrize(
    "page",
    [
        "<template><cart-row/><!-- <Dead/> --></template>",
        '<template lang="pug">div\n  cart-row</template>',
        '<template src="./page.html"/>',
    ],
)
def test_templates_outside_the_scan_count(checkout, page):
    files = {
        "src/main.js": "import './Page.vue'",
        "src/Page.vue": page,
        "src/page.html": "<CartRow/>",
        "src/parts/CartRow.vue": LEAF,
        "src/parts/Dead.vue": LEAF,
    }
    assert list(reasons(checkout(files, "src/parts"))) == ["Dead.vue"]


def test_the_rest_of_a_workspace_counts(checkout):
    files = {
        "package.json": '{"workspaces": ["*"]}',
        "ui/package.json": '{"name": "ui", "dependencies": {"vue": "3"}}',
        "ui/Card.vue": LEAF,
        "ui/Dead.vue": LEAF,
        "web/package.json": '{"dependencies": {"ui": "^1"}}',
        "web/main.js": "import 'ui/Card.vue'",
    }
    assert list(reasons(checkout(files, "ui"))) == ["Dead.vue"]


def test_what_a_page_of_a_site_names_by_its_path_stays(checkout):
    files = {
        "package.json": '{"dependencies": {"vue": "3", "vitepress": "1"}}',
        ".vitepress/config.js": "export default {}",
        "guide.md": '<Demo dir="demos/button" />',
        "demos/button/index.vue": LEAF,
        "demos/old/index.vue": LEAF,
    }
    assert list(reasons(checkout(files))) == ["demos/old/index.vue"]


@pytest.mark.parametrize("entries", ["src/mail", ["src/mail/*.vue"], ("src/mail/Welcome.vue",)])
def test_entries(checkout, entries):
    files = APP | {"src/mail/Welcome.vue": using("../Logo.vue"), "src/Logo.vue": LEAF}
    assert len(checkout(files).unused) == 3
    assert list(reasons(checkout(files, entries=entries))) == ["src/Dead.vue"]


def test_an_entry_that_matches_nothing_is_an_error(checkout):
    with pytest.raises(FileNotFoundError, match="entry src/Gone"):
        checkout(APP, entries=["src/Gone.vue"])


@pytest.mark.parametrize("most", [1, 100])
def test_entries_on_the_command_line(checkout, tmp_path, monkeypatch, capsys, most):
    checkout(APP | {"src/Mail.vue": LEAF})
    monkeypatch.setattr(scan_to_folder, "MAX_FILES_RESOLVED", most)
    saving = ["--out", str(tmp_path / "saved")]
    main(["scan", str(tmp_path), "--entry", "src/Mail.vue", "--table", "unused", *saving])
    assert json.loads(capsys.readouterr().out)["file"] == "src/Dead.vue"


def test_a_corpus_that_was_saved_with_links_alone(checkout):
    files = {"src/App.vue": using(tag="shop-cart-row"), "src/CartRow.vue": LEAF, "app.vue": LEAF}
    answers = checkout(APP | files).answers
    stored = {name: answers.stored_tables()[name] for name in ("uses", "links")}
    old = Answers(answers.contents, stored)
    assert reasons(old) == {"src/Dead.vue": "nothing refers to it"}
    assert old.maybe_unused["file"].tolist() == ["app.vue", "src/CartRow.vue"]


def test_workers_give_the_same_links_and_show_progress(checkout, monkeypatch, capsys):
    files = APP | {f"src/{n}.vue": using(f"./{n + 1}.vue") for n in range(8)}
    alone = checkout(files).links
    monkeypatch.setattr(reading, "_BATCH_FILES", 2)
    monkeypatch.setattr(workers, "_WORTH_WORKERS", 1e-9)
    monkeypatch.setattr(workers, "_cores", lambda: 2)
    assert checkout(files, progress=True).links.equals(alone)
    assert "Following imports" in capsys.readouterr().err


def test_findings_parse_only_the_scripts_that_they_need(checkout, monkeypatch):
    parsed, read = [], modules.read_module
    monkeypatch.setattr(
        modules, "read_module", lambda path, *a, **k: parsed.append(path) or read(path, *a, **k)
    )
    page = """<template><Pick v-model="a"/></template>
    <script>import Pick from 'picker'; import Dead from './Dead.vue'
    export default { components: { Pick, Dead } }</script>"""
    corpus = checkout(APP | {"src/App.vue": page}, vue="2.7.16")
    assert corpus.findings["package"].tolist() == ["picker"]
    assert [path.rpartition("/")[2] for path in parsed] == ["App.vue"]


@pytest.mark.parametrize(
    "files",
    [
        {"src/page.svelte": "<script>import Live from './Live.vue'</script>"},
        {"src/start.coffee": "Live = require './Live'"},
        {"views/a.blade.php": "<script type=module>import Live from '../src/Live.vue'</script>"},
        {"index.html": "<script>httpVueLoader('src/Live.vue')</script>"},
        {"src/a.js": "define('a', ['./Live'], function (Live) {})"},
        {"src/a.js": "const load = () => System.import('./Live')"},
        {"src/a.js": "const load = () => import(small ? './Other' : './Live')"},
        {"src/a.js": "const load = name => import('./Li'.concat(name, '.vue'))"},
        {"src/a.js": "const Live = require /* why */ ('./Live')"},
        {"src/a.js": "import.meta.webpackContext('.', {regExp: /Live/})"},
        {"src/a.js": "export Live from './Live'"},
        {"src/a.js": "type A = {|a: ?string|}\nfunction f<T>(a: T) {}\nexport * from './Live'"},
        {"src/a.ts": "import Live = require('./Live')"},
        {"src/App.vue": "<template><p :is=\"lazy(() => import('./Live'))\"/></template>"},
        {"webpack.config.js": "plugins = [new Federation({exposes: {'./Live': './src/Live'}})]"},
        {
            "vite.config.js": "export default {build: {lib: {entry: resolve('src', 'lib.js')}}}",
            "src/lib.js": "import './Live.vue'",
            "src/lib.spec.js": "import './lib'",
        },
        {"package.json": '{"dependencies": {"vue": "3"}, "scripts": {"b": "build src/Live.vue"}}'},
        {
            ".gitignore": "generated.js",
            "src/generated.js": "import './generated'; import './Live.vue'",
            "src/router.js": "import routes from './generated'",
        },
    ],
    ids=lambda files: list(files.values())[-1][:40],
)
def test_other_ways_to_load_a_component(checkout, files):
    assert list(reasons(checkout(APP | {"src/Live.vue": LEAF} | files))) == ["src/Dead.vue"]


def test_an_import_may_mean_a_file_for_each_platform(checkout):
    files = {"src/App.vue": using("./Map"), "src/Map.ios.vue": LEAF, "src/Map.android.vue": LEAF}
    assert list(reasons(checkout(APP | files))) == ["src/Dead.vue"]


@pytest.mark.parametrize(
    ("code", "unused"),
    [
        ("routes = menu.map(row => ({component: () => import(row.file)}))", []),
        ("const Widget = defineAsyncComponent(() => import(props.path))", []),
        ("const load = path => import(path)", []),
        ("const words = await import(`${language}.json`)", ["src/Dead.vue"]),
        ("import fs from 'node:fs'\nconst plugin = await import(url)", ["src/Dead.vue"]),
    ],
)
def test_a_component_loaded_by_an_unknown_path_may_be_any(checkout, code, unused):
    assert list(reasons(checkout(APP | {"src/a.js": code}))) == unused


@pytest.mark.parametrize(("script", "unused"), [("start", ["components/Dead.vue"]), ("dev", [])])
def test_a_nuxt_layer_that_is_started_is_an_app(checkout, script, unused):
    manifest = {"main": "./nuxt.config.ts", "scripts": {script: "nuxt"}}
    files = {
        "package.json": json.dumps(manifest | {"dependencies": {"nuxt": "^3.9.0"}}),
        "nuxt.config.ts": "export default {}",
        "app.vue": LEAF,
        "components/Dead.vue": LEAF,
    }
    assert list(reasons(checkout(files))) == unused
