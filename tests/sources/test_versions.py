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
