"""Every save: whole or not at all, into a folder that it makes, and never over the user's work."""

import os
import signal
import stat
import subprocess
import sys

import pytest

import vuenb
from vuenb.cli import main

PAGE = "<!doctype html><title>Mine</title><body><p>my work</p>"
ICON = '<svg><path d="M0 0"/></svg>'
SAVES = {
    "report.html": lambda path: vuenb.scan(vuenb.sample_app_path() / "src/ui").report().save(path),
    "player.html": lambda path: vuenb.parse("<p/>").trace.save(path),
    "figure.svg": lambda path: vuenb.parse("<p/>").graph().save(path),
}
posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs POSIX files.")


@pytest.mark.parametrize("name", SAVES)
def test_a_save_makes_its_folder_and_can_be_repeated(tmp_path, name):
    file = SAVES[name](tmp_path / "new" / "folder" / name)
    whole = file.read_bytes()
    file.write_bytes(whole + b"earlier")
    assert not SAVES[name](file).read_bytes().endswith(b"earlier")
    assert list(file.parent.iterdir()) == [file]


@posix_only
@pytest.mark.parametrize("name", SAVES)
def test_a_full_disk_leaves_the_earlier_file_whole(tmp_path, name):
    import resource

    file = SAVES[name](tmp_path / name)
    whole, limits = file.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    try:
        with pytest.raises(OSError, match=name):
            resource.setrlimit(resource.RLIMIT_FSIZE, (300, limits[1]))
            SAVES[name](file)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert file.read_bytes() == whole
    assert list(tmp_path.iterdir()) == [file]


@posix_only
def test_a_link_and_a_mode_outlast_a_save(tmp_path):
    real = SAVES["player.html"](tmp_path / "real.html")
    real.chmod(0o600)
    (tmp_path / "link.html").symlink_to(real)
    assert vuenb.parse("<p>second</p>").trace.save(tmp_path / "link.html").is_symlink()
    assert "second" in real.read_text(encoding="utf-8")
    assert stat.S_IMODE(real.stat().st_mode) == 0o600


@pytest.mark.parametrize("name", ["report.html", "player.html"])
def test_a_page_of_the_users_is_left_alone(write, tmp_path, name):
    ours = SAVES[name](tmp_path / name).read_text(encoding="utf-8")
    for content in [PAGE, PAGE + ours, "<title>How Vue 2.7 parses HTML</title><body>My post"]:
        page = write("index.html", content)
        with pytest.raises(FileExistsError, match="did not write"):
            SAVES[name](page)
        assert page.read_text(encoding="utf-8") == content


def test_a_report_that_takes_the_first_name_of_a_glob_is_refused(write):
    a, b = write("a.html", PAGE), write("b.html", PAGE)
    assert main(["scan", "--report", str(a), str(b)]) == 2
    assert a.read_text() == PAGE


def test_a_report_replaces_an_earlier_one_that_the_glob_takes_in(write, tmp_path):
    write("a.html", PAGE)
    command = ["scan", str(tmp_path / "*.html"), "--report", str(tmp_path / "report.html")]
    assert (main(command), main(command)) == (0, 0)


def test_a_corpus_does_not_draw_over_its_files(write):
    icon = write("icon.svg", ICON)
    c = vuenb.scan([icon, write("A.vue")], version="2.7")
    for figure in [c.graph(), c["icon.svg"].graph()]:
        with pytest.raises(FileExistsError, match="is the input"):
            figure.save(icon)


def test_a_player_does_not_replace_the_page_that_it_plays(write, tmp_path):
    for page in [write("index.html", PAGE), SAVES["player.html"](tmp_path / "ours.html")]:
        before = page.read_bytes()
        with pytest.raises(FileExistsError, match="is the input"):
            vuenb.read(page).trace.save(page)
        assert page.read_bytes() == before


@pytest.mark.parametrize(
    "draw",
    [
        lambda t: t.graph(),
        lambda t: t.trace[:5].graph(),
        lambda t: t.trace[0].graph(),
        lambda t: t.reparse(version="2.6").graph(),
        lambda t: vuenb.compile(t).graph(),
        lambda t: vuenb.diff(vuenb.parse("<p/>"), t).graph(),
        vuenb.flowchart,
    ],
)
def test_a_figure_does_not_replace_what_it_shows(write, tmp_path, monkeypatch, draw):
    icon = write("art/icon.svg", ICON)
    monkeypatch.chdir(icon.parent)
    template = vuenb.read("icon.svg")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "alias.svg").symlink_to(icon)
    for name in ["art/icon.svg", "alias.svg"]:
        with pytest.raises(FileExistsError, match="is the input"):
            draw(template).save(name)
    assert icon.read_text() == ICON


@posix_only
def test_draw_does_not_replace_an_input_that_is_not_named(write):
    icon, component = write("icon.svg", ICON), write("A.vue", '<template src="./icon.svg"/>')
    assert main(["draw", str(component), "-o", str(icon)]) == 2
    program = "import sys; from vuenb.cli import main; sys.exit(main())"
    with icon.open("rb") as stdin:
        command = [sys.executable, "-c", program, "draw", "-", "-o", icon]
        assert b"is the input" in subprocess.run(command, stdin=stdin, capture_output=True).stderr
    assert icon.read_text() == ICON


def test_an_svg_that_is_cut_short_fails_the_check(write, tmp_path):
    svg = tmp_path / "a.svg"
    command = ["draw", str(write("A.vue")), "-o", str(svg)]
    assert (main(command), main([*command, "--check"])) == (0, 0)
    svg.write_bytes(svg.read_bytes()[:-20])
    assert main([*command, "--check"]) == 1


@posix_only
def test_a_file_name_cannot_drive_the_terminal(write, tmp_path, capsys):
    name = "a\x1b[2J\x9b"
    component, svg = str(write(f"{name}/{name}.vue")), str(tmp_path / f"{name}.svg")
    assert main(["trace", str(write(f"{name}.vue", "no template"))]) == 2
    assert main(["draw", component, "-o", svg, "--check"]) == 1
    with pytest.raises(SystemExit):
        main(["trace", component, component])
    printed = capsys.readouterr().err
    assert printed.count("\n") == 3
    assert printed.replace("\n", "").isprintable()
    assert "a\\x1b[2J" in printed
    main(["scan", str(tmp_path), "--report", str(tmp_path / f"{name}.html")])
    assert "".join(capsys.readouterr()).replace("\n", "").isprintable()
