import json
import os
import pickle
import shutil

import pandas as pd
import pytest

import vuenb
from vuenb.cli import main


def test_every_file_has_a_row(project):
    files = vuenb.scan(project).files
    columns = ["file", "status", "version", "version_from", "functional", "elements", "warnings"]
    assert files[columns].to_numpy().tolist() == [
        ["Latin.vue", "failed", "2.7", "default", False, 0, 0],
        ["Lone.vue", "ok", "2.7", "default", False, 1, 0],
        ["new/Éa b.vue", "ok", "3", "package.json", False, 2, 0],
        ["old/App.vue", "ok", "2.6", "package.json", True, 3, 1],
        ["old/Pug.vue", "skipped", "2.6", "package.json", False, 0, 0],
        ["old/Split.vue", "ok", "2.6", "package.json", False, 1, 0],
    ]
    assert files.reason.notna().tolist() == (files.status != "ok").tolist()
    assert (files.lang[4], files.src[5]) == ("pug", "old/split.html")
    assert files.loc[3, ["lines", "depth"]].tolist() == [1, 2]


@pytest.mark.parametrize("name", ["elements", "attributes", "captures", "expressions"])
def test_a_corpus_has_each_templates_rows(project, name):
    c = vuenb.scan(project)
    table = getattr(c, name)
    for file in c.files.query("status == 'ok'").file:
        own = table[table.file == file].drop(columns=["file", "template"]).reset_index(drop=True)
        pd.testing.assert_frame_equal(own, getattr(vuenb.read(project / file), name))
        pd.testing.assert_frame_equal(own, getattr(c[file], name))


def test_warnings(project):
    [row] = vuenb.scan(project).warnings.itertuples()
    [warning] = vuenb.read(project / "old/App.vue").warnings
    assert (row.file, row.element) == ("old/App.vue", 2)
    assert tuple(getattr(row, field) for field in warning._fields) == warning


def test_bad_files_stop_nothing(project):
    (project / "Deep.vue").write_text(f"<template>{'<b>' * 600}</template>")
    (project / "Big.vue").touch()
    os.truncate(project / "Big.vue", 65 << 20)
    (project / "Link.vue").symlink_to("gone.vue")
    (project / "Nul.vue").write_text('<template src="a\0b"/>')
    os.mkfifo(project / "Pipe.vue")
    files = vuenb.scan(project).files.set_index("file")
    for file, words in {"Deep": "512", "Big": "64 MB", "Link": "link", "Pipe": "regular"}.items():
        assert files.status[f"{file}.vue"] == "failed"
        assert words in files.reason[f"{file}.vue"]
    assert (files.status == "ok").sum() == 4


def test_a_corpus_outlives_its_files(project, monkeypatch):
    monkeypatch.chdir(project.parent)
    c = vuenb.scan("project", comments=True)
    shutil.rmtree(project)
    for name in ["old/App.vue", "project/old/App.vue", project / "old/App.vue"]:
        assert name in c
        assert (c[name].root.tag, c[name].version) == ("p", "2.6")
    assert c["old/App.vue"].options == c.options == {"should_keep_comment": True}
    assert c["old/Split.vue"].text == '\n<i title="x"/>'
    assert c.text("old/Split.vue") == '<template src="./split.html"/>'
    assert list(pickle.loads(pickle.dumps(c))) == list(c) == c.files.file.tolist()


@pytest.mark.parametrize(
    ("file", "error", "words"),
    [
        ("App.vue", KeyError, "Did you mean old/App.vue"),
        ("old/Pug.vue", vuenb.NoTemplateError, "Line 1: Its Pug holds code"),
        ("Latin.vue", vuenb.Error, "not UTF-8"),
        (0, TypeError, "indexed by file"),
    ],
)
def test_a_file_without_a_template(project, file, error, words):
    with pytest.raises(error, match=words):
        vuenb.scan(project)[file]


def test_options_reach_every_file(project):
    assert vuenb.scan(project, encoding="cp1252")["Latin.vue"].source == "<p>café</p>"
    assert vuenb.scan(project, isUnaryTag=["b", "hr"]).warnings.empty
    (project / "a.html").write_text('<p></p><div id="app"><X/></div>')
    c = vuenb.scan(project / "*.html", el="#app")
    assert c.elements.tag.tolist() == c["a.html"].elements.tag.tolist() == ["div", "x"]
    with pytest.raises(TypeError, match="expectHTML"):
        vuenb.scan(project, expectHTMl=False)


def test_the_summary(project):
    (project / "<b>\x1b.vue").touch()
    c = vuenb.scan(project)
    for fact in ["7 files", "4 ok, 2 skipped, 1 failed", "1 guessed", "7 elements", "0xE9"]:
        assert fact in repr(c)
        assert fact in c._repr_html_()
    assert "\x1b" not in repr(c)
    assert "&lt;b&gt;" in c._repr_html_()


def test_progress(many, capsys):
    vuenb.scan(many)
    assert capsys.readouterr().err == ""
    vuenb.scan(many, progress=True)
    assert "/800" in capsys.readouterr().err


def test_the_command_prints_the_summary_or_a_table(project, capsys):
    assert main(["scan", str(project)]) == 0
    assert capsys.readouterr().out == f"{vuenb.scan(project)!r}\n"
    assert main(["scan", str(project), "--table", "attributes"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert '"old/App.vue"' in lines[1]
    rows = [json.loads(line) for line in lines]
    assert [(r["file"], r["value"], r["modifiers"], r["component"]) for r in rows] == [
        ("new/Éa b.vue", "名", [], None),
        ("old/App.vue", "b | c", ["sync"], "row"),
        ("old/Split.vue", "x", [], None),
    ]
    assert main(["scan", str(project / "Lone.vue"), "--table", "attributes"]) == 0
    assert capsys.readouterr().out == ""


def test_the_command_writes_a_report(project, tmp_path):
    assert main(["scan", str(project), "--report", str(tmp_path / "report.html")]) == 0
    assert "old/Pug.vue" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_the_command_fails_in_one_line(tmp_path, capsys):
    assert main(["scan", str(tmp_path / "gone")]) == 2
    assert capsys.readouterr().err == f"vuenb: {tmp_path / 'gone'} does not exist.\n"


def test_a_large_scan_keeps_each_files_text(many, monkeypatch, assert_same):
    plain = vuenb.scan(many)
    monkeypatch.setattr("vuenb.corpus.scan._FILES_WORTH_COMPRESSING", 0)
    monkeypatch.setattr("vuenb.corpus.scan._BATCH_FILES", 30)
    c = vuenb.scan(many)
    assert_same(c, plain)
    for file in sorted(c, key=lambda file: file[::-1]):
        assert c.text(file) == (many / file).read_text()
