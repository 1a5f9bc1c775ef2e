import json

import pytest

import vuenb


def found(path, **options):
    return tuple(vuenb.scan(path, **options).files.loc[0, ["version", "version_from"]])


@pytest.mark.parametrize(
    ("wanted", "version"),
    [
        ("2.5.17", "2.5"),
        ("2.5.21", "2.5"),
        ("=2.6.10", "2.6"),
        ("~2.6.11", "2.6"),
        ("2.6.x", "2.6"),
        ("2.6", "2.6"),
        ("^2.5.2", "2.7"),
        ("2", "2.7"),
        ("2.5.0 - 2.6", "2.6"),
        (">=2.5 <2.7", "2.6"),
        (">= 2.5.0 < 3", "2.7"),
        (">2.6.1 <2.6.9", "2.6"),
        ("~2.3.0", "2.5"),
        ("2.7.0-beta.1", "2.7"),
        (">=2.6", "3"),
        ("^2.7 || ^3.2", "3"),
        ("~3.2.0", "3"),
        ("^3.0.0-rc.1", "3"),
        ("*", "3"),
        ("", "3"),
        ("latest", "3"),
        ("legacy", "2.6"),
        ("catalog:", "3"),
        ("catalog:vue2.6", "3"),
        ("workspace:*", "3"),
        ("npm:vue@2.6.14", "2.6"),
        ("npm:@vue/compat@^3.1", "3"),
    ],
)
def test_a_range_means_the_newest_release_it_allows(write, wanted, version):
    write("package.json", json.dumps({"dependencies": {"vue": wanted}}))
    assert vuenb.read(write("src/deep/A.vue")).version == version


@pytest.mark.parametrize(("wanted", "version"), [("^2.15", "2.7"), ("4.1.0", "3"), ("latest", "3")])
def test_nuxt(write, wanted, version):
    write("package.json", "\ufeff" + json.dumps({"devDependencies": {"nuxt": wanted}}))
    assert found(write("A.vue")) == (version, "package.json")


def test_the_order_of_evidence(write):
    file = write("packages/a/src/A.vue")
    assert found(file) == ("2.7", "default")
    write("package.json", '{"dependencies": {"vue": "^3"}}')
    for silent in ['{"name": "a"}', "{broken", "[]", '{"dependencies": ["vue"]}']:
        write("packages/a/package.json", silent)
        assert found(file) == ("3", "package.json")
    write("packages/a/package.json", '{"peerDependencies": {"vue": "^2.5"}}')
    assert found(file) == ("2.7", "package.json")
    write("node_modules/vue/package.json", '{"version": "2.6.12"}')
    assert found(file) == ("2.6", "installed")
    assert found(file, version=2.5) == ("2.5", "option")


def test_a_relative_path_finds_the_project_above(write, monkeypatch):
    write("package.json", '{"dependencies": {"vue": "^3"}}')
    monkeypatch.chdir(write("src/A.vue").parent)
    assert vuenb.read("A.vue").version == "3"


def manifest(vue="^2.5.2", **more):
    return json.dumps({"name": "app", "dependencies": {"vue": vue}, **more})


@pytest.mark.parametrize(
    ("wanted", "version"),
    [
        ("npm:~2.6.1", "2.6"),
        ("npm:vue@legacy", "2.6"),
        ("patch:vue@npm%3A2.6.14#~/.yarn/patches/vue-npm-3.0.0.patch", "2.6"),
        ("patch:vue@2.5.17#./fix.patch", "2.5"),
        ("workspace:^2.6.0", "2.7"),
        ("github:vuejs/vue#v2.6.10", "2.6"),
        ("vuejs/vue#semver:~2.5.0", "2.5"),
        ("git+https://example.com/vuejs/vue.git#dev", "2.7"),
        ("github:vuejs/core#main", "3"),
        ("https://example.com/vue/-/vue-2.6.12.tgz", "2.6"),
        ("file:vendor/vue-2.5.16.tgz", "2.5"),
        ("file:vendor/fork", "2.6"),
        ("link:./vendor/fork", "2.6"),
        ("portal:vendor/fork", "2.6"),
        ("./vendor/fork", "2.6"),
        ("workspace:./vendor/fork", "2.6"),
        ("file:nowhere", "3"),
    ],
)
def test_protocols(write, wanted, version):
    write("package.json", manifest(wanted))
    write("vendor/fork/package.json", '{"version": "2.6.3"}')
    assert found(write("A.vue")) == (version, "package.json")


@pytest.mark.parametrize("wanted", ["workspace:*", "workspace:^"])
def test_vue_as_a_package_of_the_workspace(write, wanted):
    write("package.json", '{"workspaces": ["packages/*"]}')
    write("packages/fork/package.json", '{"name": "vue", "version": "2.6.3"}')
    write("packages/app/package.json", manifest(wanted))
    assert found(write("packages/app/A.vue"))[0] == "2.6"


CATALOGS = {"catalog": {"vue": "~2.6.1"}, "catalogs": {"old": {"vue": "npm:vue@2.5.1"}}}
YAML_CATALOGS = "catalog:\r\n  'vue': 2.6 # ours\r\ncatalogs:\r\n  old: {vue: npm:vue@2.5.1}\r\n"


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("pnpm-workspace.yaml", "\ufeff" + YAML_CATALOGS),
        (".yarnrc.yml", YAML_CATALOGS),
        ("package.json", json.dumps(CATALOGS)),
        ("package.json", json.dumps({"workspaces": CATALOGS})),
    ],
)
@pytest.mark.parametrize(("name", "version"), [("", "2.6"), ("default", "2.6"), ("old", "2.5")])
def test_catalogs(write, file, text, name, version):
    write(file, text)
    write("a/package.json", manifest(f"catalog:{name}"))
    assert found(write("a/A.vue")) == (version, "package.json")


@pytest.mark.parametrize("text", ["catalog: {vue: 'catalog:'}", "catalog: [", "- a", "[" * 5000])
def test_a_broken_catalog_says_nothing(write, text):
    write("pnpm-workspace.yaml", text)
    write("package.json", manifest("catalog:"))
    assert found(write("A.vue"))[0] == "3"


@pytest.mark.parametrize(
    "forced",
    [
        {"resolutions": {"**/vue": "2.6.14"}},
        {"overrides": {"vue": {".": "2.6.14"}}},
        {"pnpm": {"overrides": {"vue": "2.6.14"}}},
    ],
)
def test_overrides_bind_only_the_members_of_a_workspace(write, forced):
    write("package.json", json.dumps({"workspaces": ["apps/*"], **forced}))
    for folder, version in [("apps/a", "2.6"), ("examples/b", "2.7")]:
        write(f"{folder}/package.json", manifest())
        assert found(write(f"{folder}/A.vue"))[0] == version


@pytest.mark.parametrize(
    ("patterns", "version"),
    [
        (["apps/*"], "2.7"),
        (["apps/**"], "2.6"),
        (["{apps,libs}/*/*"], "2.6"),
        (["apps/**", "!**/demo/**"], "2.7"),
    ],
)
def test_a_workspace_lists_its_members_by_glob(write, patterns, version):
    write("package.json", json.dumps({"workspaces": patterns, "overrides": {"vue": "2.6.14"}}))
    write("apps/a/demo/package.json", manifest())
    assert found(write("apps/a/demo/A.vue"))[0] == version


@pytest.mark.parametrize(
    ("packages", "version"),
    [
        ({"vitepress": "^1"}, "3"),
        ({"vuepress": "^1.9"}, "2.7"),
        ({"vuepress": "2.0.0-rc.18"}, "3"),
        ({"quasar": "^1.15", "@quasar/app": "^2"}, "2.7"),
        ({"quasar": "^2.16"}, "3"),
        ({"nuxt": "npm:nuxt-nightly@latest"}, "3"),
        ({"@vitejs/plugin-vue": "^5"}, "3"),
        ({"vue-template-compiler": "~2.6.10"}, "2.6"),
        ({"element-ui": "^2", "vitepress": "^1"}, "2.5"),  # It takes the Vue around it.
        ({"vue": "^2.6 || ^3", "vue-template-compiler": "2.6.14"}, "2.6"),
        ({"vue": "2.6.10", "vitepress": "^1"}, "2.6"),
        ({"vue": "someone/fork#main", "nuxt": "^2"}, "2.7"),
    ],
)
def test_packages_that_imply_a_version(write, packages, version):
    write("package.json", manifest("2.5.1"))
    write("site/package.json", json.dumps({"devDependencies": packages}))
    assert found(write("site/A.vue")) == (version, "package.json")


def test_an_outer_install_counts_only_if_the_nearer_range_allows_it(write):
    file = write("old/A.vue")
    write("node_modules/vue/package.json", '{"version": "2.6.12"}')
    write("old/package.json", manifest("^2.5"))
    assert found(file) == ("2.6", "installed")
    write("old/package.json", '{"dependencies": {"nuxt": "^3"}}')
    assert found(file) == ("3", "package.json")
    write("old/package.json", manifest("^2.5"))
    write("old/yarn.lock", 'vue@^2.5:\n  version "2.5.17"\n')
    assert found(file) == ("2.5", "lock file")
    write("old/node_modules/vue/package.json", '{"version": "3.5.0"}')
    assert found(file) == ("3", "installed")


# In each, the root has 2.6, the package in apps/a has 2.5, and some other package has 2.7.
WORKSPACE_LOCKS = {
    "package-lock.json": """{"packages": {
        "": {"dependencies": {"vue": "^2.6.0"}},
        "node_modules/@icons/vue": {"version": "2.7.1"},
        "node_modules/x/node_modules/vue": {"version": "2.7.16"},
        "node_modules/vue": {"version": "2.6.14"},
        "apps/a/node_modules/vue": {"version": "2.5.17"}}}""",
    "package-lock.json (1)": """{"lockfileVersion": 1, "dependencies": {
        "a": {"version": "file:apps/a", "dependencies": {"vue": {"version": "2.5.17"}}},
        "vue": {"version": "2.6.14"},
        "x": {"version": "1.0.0", "dependencies": {"vue": {"version": "2.7.16"}}}}}""",
    "yarn.lock": """# yarn lockfile v1

vue@^2.5.2:
  version "2.5.17"

"vue@>= 2", vue@^2.6.0:
  version "2.6.14"

vue@^2.7.0:
  version "2.7.16"
""",
    "yarn.lock (Berry)": """__metadata:
  version: 8

"vue@npm:^2.5.2":
  version: 2.5.17

"vue@npm:>= 2, vue@npm:^2.6.0":
  version: 2.6.14

"vue@npm:^2.7.0":
  version: 2.7.16
""",
    "pnpm-lock.yaml": """lockfileVersion: '9.0'

importers:

  .:
    dependencies:
      vue:
        specifier: ^2.6.0
        version: 2.6.14(typescript@5.0.2)

  apps/a:
    dependencies:
      portal-vue:
        specifier: ^2.1.7
        version: 2.1.7(vue@2.5.17)
    devDependencies:
      vue:
        specifier: ^2.5.2
        version: 2.5.17

packages:

  vue@2.7.16:
    resolution: {}
""",
    "pnpm-lock.yaml (5)": """lockfileVersion: 5.4

importers:

  .:
    specifiers:
      vue: ^2.6.0
    dependencies:
      vue: 2.6.14

  apps/a:
    specifiers:
      vue: ^2.7.0 || ^2.5.2
    dependencies:
      vue: 2.5.17_typescript@4.9.5

packages:

  /vue/2.7.16:
    dev: false
""",
    "bun.lock": """{"packages": {
        "@icons/vue": ["@icons/vue@2.7.1", "", {}],
        "vue": ["vue@2.6.14", "", {}],
        "app/vue": ["vue@2.5.17", "", {}],
        "x/vue": ["vue@2.7.16", "", {}],
    }}""",
}


@pytest.mark.parametrize("name", WORKSPACE_LOCKS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_each_package_gets_its_own_entry_of_a_lock_file(write, name, line_end):
    write(name.split()[0], WORKSPACE_LOCKS[name].replace("\n", line_end))
    write("package.json", manifest("^2.6.0", name="root"))
    write("apps/a/package.json", manifest("^2.5.2"))
    write("apps/b/package.json", manifest("^3 || ^4"))
    assert found(write("A.vue")) == ("2.6", "lock file")
    assert found(write("apps/a/A.vue")) == ("2.5", "lock file")
    assert found(write("apps/b/A.vue")) == ("3", "package.json")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "npm-shrinkwrap.json",
            '{"dependencies": {"a": {"dependencies": {"vue": {"version": "2.7.1"}}},'
            '"vue": {"version": "2.6.12"}}}',
        ),
        ("pnpm-lock.yaml", "dependencies:\n  vue: 2.6.12\n\npackages:\n\n  /vue/2.7.1:\n"),
        ("pnpm-lock.yaml", "lockfileVersion: '6.0'\n\npackages:\n\n  /vue@2.6.12:\n"),
        ("yarn.lock", 'vue@^2.6.12:\n  version "2.6.12"\n\nvue@^3:\n  version "3.1.0"\n'),
        ("bun.lockb", "\0\1https://example.com/vue/-/vue-2.6.12.tgzvuex\0"),
    ],
)
def test_the_vue_that_a_framework_brings_is_in_the_lock_file(write, name, text):
    write("package.json", '{"dependencies": {"nuxt": "^2.14"}}')
    write(name, text)
    assert found(write("A.vue")) == ("2.6", "lock file")


def test_of_two_lock_files_the_package_managers_wins(write):
    write("package.json", manifest(packageManager="npm@10.0.0"))
    write("yarn.lock", 'vue@^2.5.2:\n  version "2.5.17"\n')
    write("package-lock.json", '{"packages": {"node_modules/vue": {"version": "2.6.1"}}}')
    assert found(write("A.vue"))[0] == "2.6"
