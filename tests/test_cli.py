import re

import pytest

from vuenb.cli import main
from vuenb.cli.lab import copy_notebooks


def test_version_names_the_build(capsys):
    assert main(["--version"]) == 0
    printed = capsys.readouterr().out
    assert re.fullmatch(r"vuenb [\d.]+ \((compiled with mypyc|pure Python)\)\n", printed)


@pytest.mark.parametrize("command", [[], ["lab"], ["trace"], ["draw"], ["scan"]])
def test_help_has_examples(command, capsys):
    with pytest.raises(SystemExit) as stop:
        main([*command, "--help"])
    assert stop.value.code == 0
    assert "examples:" in capsys.readouterr().out


def test_an_unknown_flag_is_one_line(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["trace", "-", "--nonsense"])
    assert stop.value.code == 2
    assert capsys.readouterr().err.count("\n") == 1


def test_lab_never_overwrites_a_users_edits(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    tour, second, *_ = copy_notebooks(tmp_path / "mine")
    assert "tour" in tour.name
    shipped = second.read_bytes()
    tour.write_text("edited")
    second.unlink()
    copy_notebooks(tmp_path / "mine")
    assert (tour.read_text(), second.read_bytes()) == ("edited", shipped)
