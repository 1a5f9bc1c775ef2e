"""Puts a draft's entries in place of a folder's, so that a kill never shows some of each.

Each entry first becomes a link that leads, by way of `current`, to what it was. Turning `current`
to the draft then changes them all at once, and the links are swapped for what they lead to.
Where the system cannot swap, the old entries all leave before the first new one comes.
"""

import ctypes
import errno
import os
import sys
from collections.abc import Sequence
from pathlib import Path

ASIDE = "aside"

_AT_FDCWD = -100
_SWAP = 2  # Linux's RENAME_EXCHANGE, and macOS's RENAME_SWAP.


def switch(draft: Path, names: Sequence[str]) -> None:
    """`draft` is in the folder, and the last name is a file. Whatever happens, `settle` next."""
    if _can_swap(draft):
        _switch_by_links(draft, names)
    else:
        _switch_by_moves(draft, names)


def settle(draft: Path, names: Sequence[str]) -> None:
    """Finishes or undoes a switch, wherever it stopped. The draft can then be removed."""
    for name in names:
        entry = draft.parent / name
        if entry.is_symlink() and entry.readlink() == _by_way_of_current(draft, name):
            if entry.exists():
                _swap(entry, (draft / "current").resolve() / name)
            else:
                entry.unlink()
    if (draft / ASIDE).exists() and (draft / names[-1]).exists():
        _move_back(draft, names[:-1])


def _by_way_of_current(draft: Path, name: str) -> Path:
    return Path(draft.name, "current", name)


def _switch_by_links(draft: Path, names: Sequence[str]) -> None:
    (draft / "old").mkdir()
    (draft / "current").symlink_to("old")
    for name in names:
        entry, old = draft.parent / name, draft / "old" / name
        if os.path.lexists(entry):
            old.symlink_to(_by_way_of_current(draft, name))
            _swap(entry, old)
        else:
            entry.symlink_to(_by_way_of_current(draft, name))
    (draft / "next").symlink_to(".")
    (draft / "next").replace(draft / "current")


def _switch_by_moves(draft: Path, names: Sequence[str]) -> None:
    (draft / ASIDE).mkdir()
    for name in names[:-1]:
        if os.path.lexists(draft.parent / name):
            (draft.parent / name).replace(draft / ASIDE / name)
    for name in names:
        (draft / name).replace(draft.parent / name)


def _move_back(draft: Path, names: Sequence[str]) -> None:
    for name in names:
        if not (draft / name).exists():
            (draft.parent / name).replace(draft / name)
    for old in list((draft / ASIDE).iterdir()):
        old.replace(draft.parent / old.name)
    (draft / ASIDE).rmdir()


def _can_swap(draft: Path) -> bool:
    """Windows cannot, nor can most network file systems."""
    try:
        (draft / "trial-link").symlink_to("trial")
        (draft / "trial").mkdir()
        _swap(draft / "trial", draft / "trial-link")
    except OSError:
        return False
    return True


def _swap(a: Path, b: Path) -> None:
    """Exchanges two names in one step, which Python has no function for."""
    libc = None if sys.platform == "win32" else ctypes.CDLL(None, use_errno=True)
    if renameat2 := getattr(libc, "renameat2", None):
        failed = renameat2(_AT_FDCWD, bytes(a), _AT_FDCWD, bytes(b), _SWAP)
    elif renamex_np := getattr(libc, "renamex_np", None):
        failed = renamex_np(bytes(a), bytes(b), _SWAP)
    else:
        raise OSError(errno.ENOSYS, os.strerror(errno.ENOSYS))
    if failed:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()), str(a))
