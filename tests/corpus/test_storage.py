import json
import shutil
from pathlib import Path

import duckdb
import pandas as pd
import pytest

import vuenb
from vuenb.cli import main


@pytest.fixture
def out(tmp_path):
    return tmp_path / "saved é"


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("by_command", [False, True])
def test_a_loaded_corpus_is_whole_without_its_sources(project, out, assert_same, by_command):
    c = vuenb.scan(project, delimiters=("[[", "]]"), is_unary_tag=["hr"], version="2.6")
    if by_command:
        flags = ["--delimiters", "[[", "]]", "--is-unary-tag", "hr", "--version", "2.6"]
        assert main(["scan", str(project), "--out", str(out), *flags]) == 0
    else:
        assert c.save(out) == out
    uses = c.uses
    shutil.rmtree(project)
    loaded = vuenb.load(out)
    shutil.rmtree(out)
    assert_same(loaded, c)
    assert (loaded.root, loaded.options, repr(loaded)) == (c.root, c.options, repr(c))
    assert loaded["old/App.vue"].to_dict() == c["old/App.vue"].to_dict()
    pd.testing.assert_frame_equal(loaded.uses, uses)
    assert loaded.uses.target.tolist() == ["old/Split.vue"]


def test_a_function_is_stored_as_its_answers(project, out):
    vuenb.scan(project, is_unary_tag=lambda tag: tag in ("b", "hr")).save(out)
    assert vuenb.load(out).options == {"is_unary_tag": {"b", "hr"}}


def test_pandas_and_duckdb_read_it(many, out):
    c = vuenb.scan(many)
    c.save(out)
    direct = pd.read_parquet(out / "attributes")
    assert list(direct) == list(c.attributes)
    assert direct[["file", "value"]].astype(str).equals(c.attributes[["file", "value"]].astype(str))
    query = "select count(distinct file) from read_parquet(?) where list_contains(filters, 'f')"
    assert duckdb.execute(query, [f"{out}/expressions/*.parquet"]).fetchall() == [(800,)]


def test_saving_again_replaces_the_corpus_and_keeps_the_users_files(many, project, out):
    vuenb.scan(many).save(out)
    for name in ["notes.txt", "attributes/mine.parquet"]:
        (out / name).write_text("mine")
    copy = out / "elements" / f"old-{next((out / 'elements').iterdir()).name}"
    copy.write_text("mine")
    vuenb.scan(project).save(out)
    vuenb.load(out / "vuenb.json").save(out)
    assert copy.exists()
    assert len(vuenb.load(out)) == len(pd.read_parquet(out / "files")) == 6
    assert (out / "notes.txt").read_text() == (out / "attributes/mine.parquet").read_text()


@pytest.mark.parametrize("name", ["notes.txt", "vuenb.json", "files/a.parquet"])
def test_a_folder_that_it_did_not_write_is_left_alone(project, out, name):
    (out / name).parent.mkdir(parents=True)
    (out / name).write_text("{}")
    before = contents(out)
    for target in [out, out / name]:
        with pytest.raises(FileExistsError, match="left alone"):
            vuenb.scan(project).save(target)
        assert main(["scan", str(project), "--out", str(target)]) == 2
    assert contents(out) == before


def test_what_a_killed_save_left_does_not_make_a_file_ours(project, out):
    (out / ".vuenb-draft-0123abcd").mkdir(parents=True)
    (out / "vuenb.json").write_text("mine")
    with pytest.raises(FileExistsError):
        vuenb.scan(project).save(out)
    (out / "vuenb.json").unlink()
    assert len(vuenb.load(vuenb.scan(project).save(out))) == 6


def test_what_cannot_be_loaded_says_why(project, out):
    with pytest.raises(vuenb.Error, match="not a saved corpus"):
        vuenb.load(project)
    vuenb.scan(project).save(out)
    [part] = (out / "elements").iterdir()
    part.write_bytes(part.read_bytes()[:100])
    with pytest.raises(vuenb.Error, match=r"damaged.*cut short"):
        vuenb.load(out)
    part.unlink()
    with pytest.raises(vuenb.Error, match=r"damaged.*missing"):
        vuenb.load(out)
    manifest = json.loads((out / "vuenb.json").read_text())
    (out / "vuenb.json").write_text(json.dumps({**manifest, "format_version": 99}))
    for use in [vuenb.load, vuenb.scan(project).save]:
        with pytest.raises(vuenb.Error, match="Upgrade"):
            use(out)


def test_format_1_still_opens():
    """The folder was written by the first release. Never write it again."""
    c = vuenb.load(Path(__file__).parent / "format_1")
    assert c.files.status.tolist() == ["failed", "ok", "ok", "ok", "skipped", "ok"]
    assert c.elements.tag.tolist() == ["hr", "a", "b", "p", "Row", "b", "i"]
    assert c.attributes.modifiers.tolist() == [(), ("sync",), ()]
    assert c.captures.match.tolist()[0] == ' href="名"'
    assert c.expressions.filters.tolist() == [("c",), ()]
    assert c.warnings.code.tolist() == ["unclosed-tag"]
    assert c["old/Split.vue"].root.tag == "i"
    assert c.users_of("old/Split.vue").file.tolist() == ["old/App.vue"]


def test_the_manifest_has_no_absolute_path(project, tmp_path, monkeypatch):
    c = vuenb.scan(project)

    def stored_root(folder):
        assert vuenb.load(c.save(folder)).root == c.root
        return json.loads((folder / "vuenb.json").read_text())["root"]

    assert stored_root(tmp_path / "beside") == "../project"
    assert stored_root(project / "inside") == "../../project"
    monkeypatch.setenv("HOME", str(project))
    monkeypatch.setenv("USERPROFILE", str(project))
    assert stored_root(tmp_path / "away") == "~"


def test_a_root_far_from_the_corpus_is_stored_by_its_name_alone(project, out):
    c = vuenb.scan(project)
    c.save(out)
    far = vuenb.load(out, root="/far/from/shop")
    assert far.root == Path("/far/from/shop").resolve()
    assert "far" not in (far.save(out) / "vuenb.json").read_text()
    assert vuenb.load(out).root.name == "shop"


def read_everything(folder):
    c = vuenb.load(folder)
    names = ["files", "elements", "attributes", "captures", "expressions", "warnings"]
    return [getattr(c, name) for name in [*names, "uses", "links"]], c["old/App.vue"], repr(c)


@pytest.mark.parametrize(
    "change",
    [
        {"parts": []},
        {"parts": None},
        {"parts": [""]},
        {"root": 1},
        {"options": {"version": "9"}},
        {"options": {"encoding": "none"}},
        {"options": {"whitespace": "x"}},
        {"analysis": {"uses": 1}},
    ],
)
def test_a_damaged_manifest_is_called_that(project, out, change):
    manifest = vuenb.scan(project).save(out) / "vuenb.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    with pytest.raises(vuenb.Error, match="damaged"):
        read_everything(out)


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("files/*", b"status", b"statuz"),
        ("elements/*", b"component", b"componenz"),
        ("captures/*", b"ARROW:schema", b"ARROW:schemz"),
        ("sources/*", b"in_src", b"in_\xffrc"),
        ("analysis/uses*", b'{"index_columns"', b'["index_columns"'),
        ("analysis/links*", b"\x06target", b"\x06targez"),
    ],
)
def test_a_damaged_footer_is_called_that(project, out, part, old, new):
    [file] = vuenb.scan(project).save(out).glob(part)
    if part.startswith("analysis"):  # Without Arrow's own copy of the schema, pandas' is read.
        file.write_bytes(file.read_bytes().replace(b"ARROW:schema", b"ARROW:schemz"))
    file.write_bytes(file.read_bytes().replace(old, new))
    with pytest.raises(vuenb.Error, match="damaged"):
        read_everything(out)
