import os
import sys

import pytest

import vuenb
from vuenb.sources.listing import find_files


@pytest.fixture
def project(write, tmp_path, monkeypatch):
    names = """src/A.vue src/b/B.VUE src/b/page.html src/pages/[id].vue src/gen/G.vue
        src/gen/Keep.vue src/x.tmp.vue src/.ipynb_checkpoints/A-checkpoint.vue
        dist/D.vue dist/sub/E.vue node_modules/lib/L.vue node_modules/lib/node_modules/M.vue
        .git/H.vue .docs/I.vue"""
    for name in names.split():
        write(name)
    write(".gitignore", "\ufeff/dist/\r\n# note\r\n!\r\n*.tmp.vue\r\nbad\\")
    write("src/gen/.gitignore", "*.vue\n!Keep.vue\n")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("paths", "files"),
    [
        (".", ".docs/I.vue src/A.vue src/b/B.VUE src/gen/Keep.vue src/pages/[id].vue"),
        ("src", "A.vue b/B.VUE gen/Keep.vue pages/[id].vue"),
        ("dist", "D.vue sub/E.vue"),
        ("dist/sub", "E.vue"),
        ("node_modules/lib", "L.vue"),
        ("src/gen/G.vue", "G.vue"),
        ("src/pages/[id].vue", "[id].vue"),
        ("src/b/page.html", "page.html"),
        ("**/*.html", "src/b/page.html"),
        ("**/[A-L].vue", ".docs/I.vue src/A.vue"),
        ("src/**/*.{html,VUE}", "b/B.VUE b/page.html"),
        ("src/*/", "b/B.VUE gen/Keep.vue pages/[id].vue"),
        ("src/b/**", "B.VUE"),
        ("s*/b", "src/b/B.VUE"),
        ("**/node_modules/lib/*.vue", "node_modules/lib/L.vue"),
        (["src/b", "dist/D.vue", "src/b/B.VUE"], "dist/D.vue src/b/B.VUE"),
    ],
)
def test_files_folders_and_globs(project, paths, files):
    assert find_files(paths).files == files.split()


# What is kept is what `git ls-files --others --exclude-standard` lists.
@pytest.mark.parametrize(
    ("outer", "inner", "kept"),
    [
        ("a/b/ !/a/", "", "X.vue a/X.vue"),
        ("b/ !/*", "", "X.vue a/X.vue"),
        ("/* !/a/ a/*/", "", "a/X.vue"),
        ("* !*/ !X.vue", "", "X.vue a/X.vue a/b/X.vue"),
        ("a/**/ ?.vue !?.vue", "", "X.vue a/X.vue"),
        ("*.vue !/X.vue", "!/b/", "X.vue"),
        ("/a[!x]b", "", "X.vue a/X.vue a/b/X.vue"),
        ("a/** !a/X.vue", "", "X.vue a/X.vue"),
        ("b", "!b", "X.vue a/X.vue a/b/X.vue"),
        ("a !a/X.vue", "", "X.vue"),
        ("a/**/[[:upper:]].vue", "", "X.vue"),
    ],
)
def test_gitignore_is_read_as_git_reads_it(write, tmp_path, outer, inner, kept):
    for name in ["X.vue", "a/X.vue", "a/b/X.vue"]:
        write(name)
    write(".gitignore", outer.replace(" ", "\n"))
    write("a/.gitignore", inner)
    assert find_files(tmp_path).files == kept.split()


def test_a_repository_inside_another_obeys_only_its_own_gitignore(write, tmp_path):
    for name in [".git/HEAD", "repos/lib/No.vue", "repos/ui/.git", "repos/ui/lib/A.vue"]:
        write(name)
    write(".gitignore", "lib/")
    assert find_files(tmp_path / "repos").files == ["ui/lib/A.vue"]


def test_a_linked_folder_is_read_from_where_it_really_is(write, tmp_path):
    write("app/package.json", '{"dependencies": {"vue": "^3"}}')
    write("old/package.json", '{"dependencies": {"vue": "~2.6"}}')
    write("old/a.html", "<b/>")
    write("app/a.html", "<i/>")
    (tmp_path / "app/ui").symlink_to(write("old/ui/A.vue", '<template src="../a.html"/>').parent)
    for t in [vuenb.scan(tmp_path / "app")["ui/A.vue"], vuenb.read(tmp_path / "app/ui/A.vue")]:
        assert (t.version, t.source, t.path.read_text()) == ("2.6", "<b/>", "<b/>")


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such a name.")
def test_a_name_that_is_not_utf_8_is_found_by_its_path(write, tmp_path):
    file = write(os.fsdecode(b"caf\xe9.vue"))
    assert vuenb.scan(tmp_path)[file].source == "<p/>"


def test_links_add_nothing_twice_and_loops_end(write, tmp_path):
    real = write("app/z/A.vue")
    write("shared/S.vue")
    write("Outside.vue")
    (tmp_path / "app/a").symlink_to(real.parent)
    (tmp_path / "app/Alias.vue").symlink_to(real)
    (tmp_path / "app/z/up").symlink_to(tmp_path)
    (tmp_path / "app/self").symlink_to(tmp_path / "app/self")
    (tmp_path / "app/shared").symlink_to(tmp_path / "shared")
    (tmp_path / "shared/back").symlink_to(tmp_path / "app")
    assert find_files(tmp_path / "app").files == ["shared/S.vue", "z/A.vue"]


def test_a_folder_that_cannot_be_listed_has_a_row(write, tmp_path, monkeypatch):
    write("A.vue")
    write("locked/B.vue")
    scandir = os.scandir

    def refuse(path):
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refuse)
    files = vuenb.scan(tmp_path).files
    assert files[["file", "status"]].to_numpy().tolist() == [["A.vue", "ok"], ["locked", "failed"]]
    assert "Permission denied" in files.reason[1]


@pytest.mark.parametrize(
    ("paths", "error", "words"),
    [
        ("scr", FileNotFoundError, "scr does not exist"),
        (["src", "dists"], FileNotFoundError, "Did you mean dist"),
        ("src/*.jsx", FileNotFoundError, "No file matches"),
        ("empty", vuenb.NoTemplateError, "no .vue files in empty"),
        ([], ValueError, "nothing to scan"),
        ("", ValueError, "nothing to scan"),
        (None, TypeError, "takes a path"),
        (b"src", TypeError, "takes a path"),
        ("<p>a</p>", FileNotFoundError, "vuenb.parse"),
    ],
)
def test_a_path_with_nothing_in_it_is_an_error(project, tmp_path, paths, error, words):
    (tmp_path / "empty").mkdir()
    with pytest.raises(error, match=words):
        vuenb.scan(paths)
