from pathlib import PurePosixPath, PureWindowsPath

import pytest

from vuenb.project.paths import inside, joined, upward


@pytest.mark.parametrize(
    "path",
    [PureWindowsPath(r"\\server\share\a\b"), PureWindowsPath(r"C:\a\b"), PurePosixPath("/a/b")],
)
def test_every_kind_of_root(path):
    folders = [each.as_posix() for each in [path, *path.parents]]
    assert list(upward(folders[0])) == folders
    assert joined(folders[-1], "a", "/b/") == folders[0]
    assert joined(folders[0], "../../../..") == folders[-1]
    assert inside(folders[-1], folders[0]) == "a/b"
