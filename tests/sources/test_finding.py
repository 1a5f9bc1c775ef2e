import os

import pytest

import vuenb
from vuenb.sources.finding import find_files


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
        ("s*/b", "src/b/B.VUE"),
        ("**/node_modules/lib/*.vue", "node_modules/lib/L.vue"),
        (["src/b", "dist/D.vue", "src/b/B.VUE"], "dist/D.vue src/b/B.VUE"),
    ],
)
def test_files_folders_and_globs(project, paths, files):
    assert find_files(paths).files == files.split()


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
    ],
)
def test_a_path_with_nothing_in_it_is_an_error(project, tmp_path, paths, error, words):
    (tmp_path / "empty").mkdir()
    with pytest.raises(error, match=words):
        vuenb.scan(paths)
