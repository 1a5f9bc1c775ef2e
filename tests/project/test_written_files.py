"""A file that some text of the project names is not unused, unless that text only lists files."""

import pytest

import vuenb

LEAF = "<template><p/></template>"
APP = {
    "src/main.js": "import App from './App.vue'",
    "src/App.vue": LEAF,
    "src/Dead.vue": LEAF,
    "src/views/user-list/index.vue": LEAF + "<script>import '../../Row.vue'</script>",
    "src/Row.vue": LEAF,
}
PATH = "src/views/user-list/index.vue"
ALL = ["src/Dead.vue", "src/Row.vue", PATH]


def unused(corpus):
    return sorted(corpus.unused["file"])


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("menu.json", '{"component": "user-list/index"}'),
        ("menu.json", r'["views\/user-list"]'),
        ("menu.json", '{"widget": "UserList"}'),
        ("menu.yaml", "pages: [views/user-list]"),
        ("pages.yaml", "load: src/views/**/*.vue"),
        ("server/menu.py", f"PAGE = '{PATH}'"),
        ("seed.sql", "insert into menu values ('views/user-list/index');"),
        ("src/menu.js", "export default [{page: '@/views/user-list'}]"),
        ("build.js", "glob.sync('./src/views/**/*.vue')"),
        ("webpack.config.js", "entry = globSync('src/views/*/*')"),
        ("styleguide.config.js", "module.exports = {components: 'src/views/**/[a-z]*.{js,vue}'}"),
        ("src/App.vue", LEAF + "<route lang=yaml>\naside: ./views/user-list/index.vue\n</route>"),
        ("src/App.vue", LEAF + '<style src="./views/user-list/index.vue"></style>'),
    ],
)
def test_what_a_text_names_stays_with_all_that_it_uses(checkout, file, text):
    assert unused(checkout(APP | {file: text})) == ["src/Dead.vue"]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        *((name, PATH) for name in ("yarn.lock", "CHANGELOG", "README.md", "tests/menu.yml")),
        ("eslint-suppressions.json", f'{{"{PATH}": 1}}'),
        ("components.d.ts", f"type A = typeof import('./{PATH}')"),
        ("tsconfig.json", '{"include": ["src/**/*.vue"]}'),
        ("tailwind.config.js", "export default {content: ['src/**/*.vue']}"),
        ("pnpm-workspace.yaml", "hoist:\n  - '@vue/*'"),
        ("lefthook.yml", "lint:\n  glob: '*.vue'\nformat:\n  glob: '**/*.{js,vue}'"),
        ("renovate.json", '{"matchPackageNames": ["*vue*", "@vueuse/**"]}'),
        ("src/a.js", "// page: 'views/user-list'"),
        ("src/Dead.vue", LEAF + "<docs>views/user-list</docs>"),
    ],
)
def test_being_listed_is_no_use(checkout, file, text):
    assert unused(checkout(APP | {file: text})) == ALL


def test_a_glob_that_spares_files_is_told(checkout):
    corpus = checkout(APP | {"build.js": "glob.sync('**/*.vue')"})
    with pytest.warns(vuenb.IncompleteWarning, match="3 more files .* build.js has the glob"):
        assert corpus.unused.empty


def test_our_own_answers_are_no_use(checkout, tmp_path):
    corpus = checkout(APP)
    corpus.unused.to_csv(tmp_path / "unused.csv")
    corpus.report().save(tmp_path / "report.html")
    corpus["src/Dead.vue"].trace.save(tmp_path / "player.html")
    corpus.save(tmp_path / "saved")
    assert unused(checkout(APP)) == ALL


@pytest.mark.parametrize(
    ("files", "left"),
    [
        ({"src/a.js": "import widgets from 'virtual:widgets'"}, []),
        ({"src/a.js": "import 'virtual:a'", "b.js": "id = 'virtual:a'; readdirSync(dir)"}, []),
        ({"src/a.js": "import 'virtual:a'", "b.js": "id = 'virtual:a'; code = 'run()'"}, ALL),
        ({"src/a.js": "import 'virtual:uno.css'"}, ALL),
    ],
)
def test_an_unknown_virtual_module_may_load_any(checkout, files, left):
    assert unused(checkout(APP | files)) == left


def test_a_variant_for_a_platform_stays_beside_a_live_file(checkout):
    variants = dict.fromkeys(["src/App.ios.vue", "src/App.old.vue", "src/Dead.ios.vue"], LEAF)
    assert unused(checkout(APP | variants)) == ["src/App.old.vue", "src/Dead.ios.vue", *ALL]


@pytest.mark.parametrize(
    ("data", "why"),
    [("{}".encode("utf-16"), "UTF-16"), ("{}".encode("utf-16-le"), "UTF-16"), (b"{,", "JSON")],
)
def test_a_tsconfig_that_cannot_be_read_may_lead_anywhere(checkout, tmp_path, data, why):
    (tmp_path / "tsconfig.json").write_bytes(data)
    corpus = checkout(APP | {"src/a.js": "import 'start'"})
    with pytest.warns(vuenb.IncompleteWarning, match=f"tsconfig.json: .*{why}"):
        assert corpus.unused.empty
