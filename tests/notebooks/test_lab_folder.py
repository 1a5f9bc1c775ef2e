"""Where `vuenb lab` puts the notebooks."""

import pytest

from vuenb.cli.lab import copy_notebooks, default_folder


@pytest.mark.parametrize("name", ["vuenb-notebooks", "my-notes"])
@pytest.mark.parametrize("inside", [".", "drafts"])
def test_inside_its_own_folder_it_makes_no_second_one(tmp_path, monkeypatch, name, inside):
    folder = tmp_path.resolve() / name
    copy_notebooks(folder)
    (folder / inside).mkdir(exist_ok=True)
    monkeypatch.chdir(folder / inside)
    assert default_folder() == folder


def test_elsewhere_it_makes_a_folder(tmp_path, monkeypatch):
    (tmp_path / "01-tour.ipynb").touch()
    monkeypatch.chdir(tmp_path)
    assert default_folder() == tmp_path.resolve() / "vuenb-notebooks"
