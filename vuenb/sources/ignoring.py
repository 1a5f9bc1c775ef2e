"""What a walk leaves out: tools' own folders, and what `.gitignore` files name."""

import os
import re
from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gitmatch import InvalidPatternError, Regex, pattern2regex

# JupyterLab keeps a copy of each file that it edits, which would count everything twice.
_ALWAYS = frozenset({"node_modules", ".git", ".ipynb_checkpoints"})


class _Patterns:
    """One expression for many patterns, the last one first, since the last to match decides."""

    def __init__(self, patterns: list[Regex[str]]) -> None:
        self._patterns = patterns[::-1]
        self._any = re.compile("|".join(f"{each.regex}()" for each in self._patterns))

    def verdict(self, path: str) -> bool | None:
        found = self._any.fullmatch(path)
        if found is None or found.lastindex is None:
            return None
        return not self._patterns[found.lastindex - 1].negative


class _Rules(NamedTuple):
    base_length: int  # Of the path of the folder that holds the file, with its separator.
    for_folders: _Patterns
    for_files: _Patterns


class Ignores(NamedTuple):
    """The `.gitignore` files in force in one folder, innermost first."""

    rules: tuple[_Rules, ...] = ()

    def leave_out(self, path: str, name: str, *, is_folder: bool) -> bool:
        """Judges this entry alone, as Git does: the walk has judged the folders above it."""
        if name in _ALWAYS:
            return True
        for base_length, for_folders, for_files in self.rules:
            patterns = for_folders if is_folder else for_files
            verdict = patterns.verdict(path[base_length:].replace(os.sep, "/"))
            if verdict is not None:
                return verdict
        return False

    def inside(self, folder: str, names: Container[str]) -> "Ignores":
        """Those in force in a folder with these entries. A repository obeys only its own."""
        outer = Ignores() if ".git" in names else self
        patterns = _patterns_in(folder) if ".gitignore" in names else []
        if not patterns:
            return outer
        for_files = _Patterns([each for each in patterns if not each.dir_only])
        own = _Rules(len(os.path.join(folder, "")), _Patterns(patterns), for_files)
        return Ignores((own, *outer.rules))


def ignores_above(folder: Path) -> Ignores:
    """Those of the repository or, in a download that has no `.git`, of the package."""
    chain = [folder, *folder.parents]
    tops = (at for mark in (".git", "package.json") for at in chain if os.path.exists(at / mark))
    ignores = Ignores()
    for index in range(chain.index(next(tops, folder)), 0, -1):
        ignores = ignores.inside(str(chain[index]), [".gitignore"])
        inner = chain[index - 1]
        if ignores.leave_out(str(inner), inner.name, is_folder=True):
            ignores = Ignores()  # The user pointed straight at it.
    return ignores


def _patterns_in(folder: str) -> list[Regex[str]]:
    """Like Git, it passes over a file that it cannot read and a line that is malformed."""
    file = Path(folder, ".gitignore")
    try:
        text = file.read_text("utf-8-sig", "surrogateescape") if file.is_file() else ""
    except OSError:
        return []
    patterns = []
    for line in text.split("\n"):
        with suppress(InvalidPatternError):
            patterns.append(pattern2regex(line))
    return list(filter(None, patterns))
