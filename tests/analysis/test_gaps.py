"""No answer passes for complete when it is not."""

import os
import shutil
import sys
import warnings

import pytest

import vuenb
from vuenb.cli import main
from vuenb.corpus import scan_to_folder
from vuenb.project import script_text
from vuenb.sources import snapshot

LEAF = "<template><p/></template>"
MAIN = "import Live from './Live.vue'\n"
APP = {
    "package.json": '{"dependencies": {"vue": "^2.7"}}',
    "src/Live.vue": LEAF,
    "src/Dead.vue": LEAF,
}
FILTER = "<template><x-a>{{ a | b }}</x-a></template>"
ANSWERS = [
    *(lambda c, name=name: getattr(c, name) for name in ["uses", "links", "components", "unused"]),
    lambda c: c.findings,
    lambda c: c.usage("p"),
    lambda c: c.users_of("src/Live.vue"),
    lambda c: c.affected_by(version="2.6"),
    lambda c: c.graph(),
    lambda c: vuenb.diff(c, c),
]


@pytest.mark.parametrize(
    "files",
    [
        {"src/main.js": MAIN + f"const logo = 'data:image/png;base64,{'A' * 100_000}'"},
        {"src/main.min.js": MAIN},
        {"src/main.js": MAIN.encode() + b"// caf\xe9"},
        {"src/main.js": MAIN, "README.md": "# Notes".encode("utf-16")},
    ],
)
def test_scripts_that_are_read(project, files):
    with warnings.catch_warnings(action="error"):
        assert project(APP | files).unused["file"].tolist() == ["src/Dead.vue"]


@pytest.mark.parametrize("templates", ["utf-16", "cp1252", "gbk"])
@pytest.mark.parametrize("same", [False, True])
def test_scripts_need_not_share_the_encoding_of_templates(project, templates, same):
    script = "import './Café.vue'".encode(templates if same else "utf-8")
    files = {name: LEAF.encode(templates) for name in ["Café.vue", "Dead.vue"]}
    corpus = project(files | {"main.js": script}, encoding=templates, version="2.7")
    assert corpus.unused["file"].tolist() == ["Dead.vue"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("main.js", MAIN.encode("utf-16")),
        ("main.js", MAIN.encode("utf-16-be")),
        ("main.js", "import './Café.vue'".encode("cp1252")),
        ("App.vue", "<template><Live/></template>".encode("utf-16")),
        ("App.vue", "<template><Live>é</Live></template>".encode("cp1252")),
        ("App.vue", '<template src="./gone.html"/>'),
        ("App.vue", '<template src="./a\0b.html"/>'),
    ],
)
def test_what_was_not_read_may_use_anything(project, tmp_path, name, content):
    corpus = project(APP | {f"src/{name}": content})
    for each in (corpus, vuenb.load(corpus.save(tmp_path / "saved"))):
        with pytest.warns(vuenb.IncompleteWarning, match=f"no file is called unused. src/{name}"):
            assert each.unused.empty
        assert "unused file" not in each.report().html


def test_a_script_that_cannot_be_opened_may_use_anything(project, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(script_text, "read_bytes", refuse)
    with pytest.warns(vuenb.IncompleteWarning, match="Permission denied"):
        assert project(APP | {"src/main.js": MAIN}).unused.empty


CHANGES = [
    lambda root: (root / "src/main.js").write_text("import './Dead.vue'"),
    lambda root: (root / "src/main.js").unlink(),
    lambda root: (root / "src/new.js").write_text("import './Dead.vue'"),
    lambda root: (root / "package.json").write_text("{}"),
    lambda root: shutil.rmtree(root / "src"),
]


@pytest.mark.parametrize("change", CHANGES)
def test_scripts_that_changed_are_refused(project, tmp_path, change):
    corpus = project(APP | {"src/main.js": MAIN})
    change(tmp_path)
    with pytest.warns(vuenb.IncompleteWarning, match="saved without uses"):
        loaded = vuenb.load(corpus.save(tmp_path / "saved"))
    assert len(loaded.elements) == 2
    for each in (corpus, loaded):
        with pytest.raises(vuenb.ChangedError, match="Scan again"):
            _ = each.unused


@pytest.mark.parametrize("change", CHANGES)
def test_a_large_saved_scan_notices_changes(project, tmp_path, monkeypatch, change):
    project(APP | {"src/main.js": MAIN})
    monkeypatch.setattr(scan_to_folder, "MAX_FILES_RESOLVED", 1)
    main(["scan", str(tmp_path), "--out", str(tmp_path / "saved")])
    assert vuenb.load(tmp_path / "saved").unused["file"].tolist() == ["src/Dead.vue"]
    change(tmp_path)
    with pytest.raises(vuenb.ChangedError):
        _ = vuenb.load(tmp_path / "saved").unused


def test_a_package_too_large_to_list_is_judged_by_time(project, tmp_path, monkeypatch):
    monkeypatch.setattr(snapshot, "_FOLDERS", 1)
    monkeypatch.setattr(snapshot, "_FOLDERS_A_FILE", 0)
    assert project(APP | {"src/main.js": MAIN}).unused["file"].tolist() == ["src/Dead.vue"]
    corpus = vuenb.scan(tmp_path)
    later = (tmp_path / "src/main.js").stat().st_mtime + 3600
    os.utime(tmp_path / "src/main.js", (later, later))
    with pytest.raises(vuenb.ChangedError, match=r"main\.js"):
        _ = corpus.unused


def test_changes_that_cannot_alter_an_answer(project, tmp_path):
    corpus = project(APP | {"src/main.js": MAIN})
    (tmp_path / "src/Dead.vue").unlink()
    (tmp_path / "src/Live.vue").write_text("<script>import './Dead.vue'</script>")
    (tmp_path / "new.html").write_text("<script>import './src/Dead.vue'</script>")
    assert corpus.unused["file"].tolist() == ["src/Dead.vue"]


@pytest.mark.parametrize("ask", ANSWERS)
def test_every_answer_says_what_it_lacks(project, tmp_path, ask):
    with warnings.catch_warnings(action="error", category=vuenb.IncompleteWarning):
        ask(project(APP | {"src/Bare.vue": "<script></script>"}))
    with pytest.warns(vuenb.IncompleteWarning, match="1 of 4 files. src/Bad.vue") as caught:
        ask(project({**APP, "src/Bad.vue": b"\xe9"}))
    assert caught.pop(vuenb.IncompleteWarning).filename == __file__
    with pytest.warns(vuenb.IncompleteWarning, match="Vue 2.7 was guessed"):
        ask(project({"src/Bad.vue": LEAF}))


def test_a_report_on_skipped_files_is_no_all_clear(project):
    page = project({"A.vue": '<template lang="haml">%p</template>'}).report().html
    assert "Nothing was found" not in page
    assert "No template was read from 1 of 1 file" in page


def test_a_table_on_the_command_line_fails_with_its_files(project, tmp_path, capsys):
    project(APP)
    assert main(["scan", str(tmp_path), "--table", "findings"]) == 0
    assert capsys.readouterr().err == ""
    project(APP | {"src/Bad.vue": b"\xe9"})
    assert main(["scan", str(tmp_path), "--table", "findings"]) == 1
    assert "src/Bad.vue: It is not UTF-8" in capsys.readouterr().err


def test_a_file_that_no_longer_decodes_has_lost_nothing(project):
    before = project(APP | {"src/A.vue": FILTER})
    after = project(APP | {"src/A.vue": FILTER.encode("utf-16")})
    with pytest.warns(vuenb.IncompleteWarning, match="leaves out src/A.vue"):
        compared = vuenb.diff(before, after)
    assert not compared
    assert "leaves out src/A.vue" in repr(compared)


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such a name.")
def test_a_script_whose_name_is_not_utf_8(project, tmp_path):
    corpus = project(APP | {os.fsdecode(b"src/caf\xe9.js"): MAIN, os.fsdecode(b"\xe9.vue"): LEAF})
    assert corpus.users_of("src/Live.vue")["file"].tolist() == ["src/caf\\udce9.js"]
    assert "Dead.vue" in corpus.report().html
    unused = vuenb.load(corpus.save(tmp_path / "saved")).unused
    assert set(unused["file"]) == {"src/Dead.vue", "\\udce9.vue"}


def test_a_clean_report_does_not_count_files_as_templates(project):
    two = "<template><p/></template><script>Vue.component('a', {template: '<b/>'})</script>"
    corpus = project({"A.vue": two}, version="3")
    assert len(corpus.templates) == 2
    assert "Nothing was found in the 1 file that" in corpus.report()._repr_html_()
