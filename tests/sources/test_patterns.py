import shutil
import subprocess

import pytest

import vuenb
from vuenb.sources.listing import find_files
from vuenb.user_patterns import may_match

needs_git = pytest.mark.skipif(shutil.which("git") is None, reason="Git is not installed.")


def unused_beside(write, tmp_path, script, names):
    write("package.json", "{}")
    write("main.js", script)
    for name in names:
        write(f"c/{name}", "<template><p/></template>" if name.endswith(".vue") else "")
    return [file.removeprefix("c/") for file in vuenb.scan(tmp_path).unused["file"]]


@pytest.mark.parametrize(
    ("regex", "unused"),
    [
        (r"/^\.\/(\w+\/?)+\.vue$/", ["b-c.vue"]),
        (r"/^\.\/(?!b-).*\.vue$/", ["b-c.vue"]),
        ("/a{99999999999}/", []),
        ("/((a{999}){999}){999}/", []),
        ("/" + "(" * 40 + "a" + ")+" * 40 + "/", []),
    ],
)
def test_no_regex_hangs_or_raises(write, tmp_path, regex, unused):
    script = f"require.context('./c', true, {regex})"
    assert unused_beside(write, tmp_path, script, ["A.vue", "b-c.vue", "a" * 60 + ".js"]) == unused


def test_a_regex_that_runs_out_of_time_may_match_anything():
    assert may_match("^(a|aa|a?)+b$", ["c", "a" * 200 + "bc"]) == [False, True]


@pytest.mark.parametrize(
    ("glob", "unused"),
    [
        ("./c/[!_]*.vue", "_b.vue d/E.vue"),
        ("./c/**/{A,E}.vue", "_b.vue"),
        ("./c/**/(A|E).vue", "_b.vue"),
        ("./c/!(A).vue", "A.vue d/E.vue"),
        ("./c/" + "*a" * 30 + "b", "A.vue _b.vue d/E.vue"),
        ("./c/" + "{a,b}" * 40, ""),
    ],
)
def test_globs_in_scripts(write, tmp_path, glob, unused):
    names = ["A.vue", "_b.vue", "d/E.vue", "a" * 60 + ".js"]
    assert unused_beside(write, tmp_path, f"import.meta.glob('{glob}')", names) == unused.split()


def test_many_stars_in_a_gitignore(write, tmp_path):
    write("a" * 80 + ".vue")
    write("a" * 80 + "b.vue")
    write(".gitignore", "*a" * 30 + "b.vue")
    assert find_files(tmp_path).files == ["a" * 80 + ".vue"]


def test_a_glob_of_too_many_braces_is_refused(tmp_path):
    with pytest.raises(vuenb.LimitError, match="1,000"):
        vuenb.scan(tmp_path / ("{a,b}" * 40))


def git(folder, *arguments):
    subprocess.run(["git", *arguments], cwd=folder, check=True, capture_output=True)


@needs_git
def test_what_git_tracks_is_not_ignored(write, tmp_path):
    tracked = ["src/a.gen.vue", "src/logs/Kept.vue", "src/logs/deep/Kept.vue"]
    for name in [*tracked, "src/b.gen.vue", "src/logs/New.vue", "src/logs/new/New.vue"]:
        write(name)
    write(".gitignore", "logs\n*.gen.vue\n!New.vue")
    git(tmp_path, "init")
    git(tmp_path, "add", "--force", *tracked)
    assert find_files(tmp_path).files == tracked
    assert find_files(tmp_path / "src").files == [name[4:] for name in tracked]
    assert "New.vue" in find_files(tmp_path / "src/logs").files


@needs_git
def test_a_repository_runs_nothing(write, tmp_path):
    write("logs/A.vue")
    write(".gitignore", "logs")
    git(tmp_path, "init")
    git(tmp_path, "add", "--force", "logs")
    git(tmp_path, "config", "core.fsmonitor", "echo > ran #")
    assert find_files(tmp_path).files == ["logs/A.vue"]
    assert not (tmp_path / "ran").exists()
