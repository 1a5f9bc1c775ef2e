"""What is not a template of the project is neither stored nor shown."""

import pandas as pd
import pytest

import vuenb

SCRIPT = "<script>\nconst key = 'SECRET'\n</script>\n"


@pytest.fixture
def app(write):
    write("app/.gitignore", ".env\nprivate/\n")
    write("app/src/Good.vue")
    for name in [".env", ".env.template", ".git/config", "private/a.html", "keys.json"]:
        write(f"app/{name}", "<b>SECRET</b>")
    write("outside.html", "<b>SECRET</b>")
    write("notes.txt", "SECRET")
    write("Outside.vue", f"<template><p/></template>{SCRIPT}")
    return write("app/package.json", "{}").parent


def assert_not_stored(app, file, status, reason):
    c = vuenb.scan(app)
    row = c.files.set_index("file").loc[file]
    assert row.status == status
    assert reason in row.reason
    for table in c.save(app.parent / "saved").glob("*/*.parquet"):
        assert "SECRET" not in pd.read_parquet(table).to_json()


TARGETS = [
    ("../outside.html", "outside the project"),
    ("../notes.txt", "outside the project"),
    ("../Outside.vue", "outside the project"),
    (".env", "not a template's file"),
    (".env.template", "not a template's file"),
    (".git/config", "not a template's file"),
    ("keys.json", "not a template's file"),
    ("private/a.html", ".gitignore"),
]


@pytest.mark.parametrize(("target", "reason"), TARGETS)
def test_a_link_does_not_bring_in_other_files(app, target, reason):
    (app / "Link.vue").symlink_to(target)
    assert_not_stored(app, "Link.vue", "failed", reason)


@pytest.mark.parametrize("through_a_link", [False, True])
@pytest.mark.parametrize(("target", "reason"), TARGETS)
def test_src_does_not_bring_in_other_files(app, write, target, reason, through_a_link):
    if through_a_link:
        (app / "view.html").symlink_to(target)
    file = write("app/A.vue", f'<template src="{"view.html" if through_a_link else target}"/>')
    assert_not_stored(app, "A.vue", "skipped", reason)
    with pytest.raises(vuenb.NoTemplateError, match=reason):
        vuenb.read(file)


def test_a_repository_of_dotfiles_is_not_the_project(write, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    write(".git/config", "")
    write("bank.html", "<b>SECRET</b>")
    with pytest.raises(vuenb.NoTemplateError, match="outside the project"):
        vuenb.read(write("app/A.vue", '<template src="../bank.html"/>'))


def test_links_and_src_within_the_project_are_followed(app, write, tmp_path):
    write("app/lib/Real.vue")
    (app / "src/Link.vue").symlink_to("../lib/Real.vue")
    write("app/views/a.html", "<b/>")
    write("app/src/Split.vue", '<template src="../views/a.html"/>')
    write("shared/b.html", "<i/>")
    write("shared/ui/B.vue", '<template src="../b.html"/>')
    (app / "src/shared").symlink_to(tmp_path / "shared")
    c = vuenb.scan(app / "src")
    assert dict(zip(c.elements.file, c.elements.tag, strict=True)) == {
        "Good.vue": "p",
        "Link.vue": "p",
        "Split.vue": "b",
        "shared/ui/B.vue": "i",
    }


@pytest.mark.parametrize("version", ["2.5", "2.7", "3"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "text",
    [
        f"<template>\n  <p>shown</p>\n{SCRIPT}",
        "<template><p>shown</p><script setup>SECRET</script>",
        "<template>\n  <p>shown</p>\n<style>.SECRET {}</style>",
        "<template>\n  <p>shown</p>\n\n<graphql>SECRET</graphql>",
        f"<template>\n  <p>shown<!-- a</p>\n</template>\n{SCRIPT}",
        f"<template>\n  <p>shown<template v-if='a'></p><template>\n</template>\n{SCRIPT}",
        f"<template>\n  <p>shown<a b='c></p>\n</template>\n{SCRIPT}",
        f"<template>\n  <p>shown<textarea></p>\n</template>\n{SCRIPT}",
        "<template><p>shown<!--</p></template><script>SECRET('--></template>')</script>",
        "<template><p>shown</p><script>SECRET('</template>')</script>",
    ],
)
def test_a_block_without_its_end_stops_before_the_next(write, tmp_path, text, version, line_end):
    t = vuenb.read(write("A.vue", text.replace("\n", line_end)), version=version)
    assert "shown" in t.source
    assert "SECRET" not in t.source
    assert "SECRET" not in vuenb.scan(tmp_path, version=version)["A.vue"].source


def test_figures_and_the_player_leave_out_the_script_of_such_a_file(write, tmp_path):
    t = vuenb.read(write("A.vue", f"<template>\n  <p>shown</p><!-- a\n</template>\n{SCRIPT}"))
    page = t.trace.save(tmp_path / "a.html").read_text(encoding="utf-8")
    for output in [page, t.graph().svg, t.trace.graph().svg]:
        assert "shown" in output
        assert "SECRET" not in output


def test_a_script_that_a_whole_template_shows_is_part_of_it(write):
    source = "\n  <textarea>\n<template></template>\n<script>a</script>\n</textarea>\n"
    assert vuenb.read(write("A.vue", f"<template>{source}</template>{SCRIPT}")).source == source


def test_a_link_to_a_script_elsewhere_declares_nothing(app, write):
    (app / "src/mixin.js").symlink_to(write("far.js", "export default {props: ['SECRET']}"))
    script = "import mixin from './mixin.js'; export default {mixins: [mixin], props: ['own']}"
    write("app/src/Good.vue", f"<template><p/></template><script>{script}</script>")
    assert vuenb.scan(app, version="2.7").declarations["name"].tolist() == ["own"]
