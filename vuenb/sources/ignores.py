"""What a walk leaves out: tools' own folders, and untracked files that a `.gitignore` names."""

import os
from collections.abc import Container
from pathlib import Path
from typing import NamedTuple

from vuenb.sources.git_index import Repository
from vuenb.sources.gitignore import Gitignore, gitignore_in

# JupyterLab keeps a copy of each file that it edits, which would count everything twice.
_ALWAYS = frozenset({"node_modules", ".git", ".ipynb_checkpoints"})


class _Rules(NamedTuple):
    base_length: int  # Of the path of the folder that holds the file, with its separator.
    gitignore: Gitignore


class Ignores(NamedTuple):
    """What is in force in one folder."""

    rules: tuple[_Rules, ...] = ()  # Innermost first.
    repository: Repository | None = None
    only_tracked: bool = False  # The folder itself is ignored, and entered for what Git tracks.

    def leave_out(self, path: str, name: str, *, is_folder: bool) -> bool:
        """Judges this entry alone, as Git does: the walk has judged the folders above it."""
        if name in _ALWAYS:
            return True
        if not self._ignore(path, is_folder=is_folder):
            return False
        return self.repository is None or not self.repository.tracks(path, is_folder=is_folder)

    def inside(self, folder: str, names: Container[str]) -> "Ignores":
        """Those in force in a folder with these entries. A repository obeys only its own."""
        outer = self
        if ".git" in names:
            outer = Ignores(repository=Repository(folder))
        elif self.repository is not None and self._ignore(folder, is_folder=True):
            return self._replace(only_tracked=True)
        gitignore = gitignore_in(folder) if ".gitignore" in names else None
        if gitignore is None:
            return outer
        own = _Rules(len(os.path.join(folder, "")), gitignore)
        return outer._replace(rules=(own, *outer.rules))

    def inside_unlisted(self, folder: Path) -> "Ignores":
        """As `inside`, for a folder whose entries are not at hand."""
        names = [name for name in (".git", ".gitignore") if os.path.exists(folder / name)]
        return self.inside(str(folder), names)

    def lifted(self) -> "Ignores":
        """Without the outer rules, for an ignored folder that the user named."""
        return Ignores(repository=self.repository)

    def _ignore(self, path: str, *, is_folder: bool) -> bool:
        if self.only_tracked:
            return True
        for base_length, gitignore in self.rules:
            inside = path[base_length:].replace(os.sep, "/")
            if (verdict := gitignore.verdict(inside, is_folder=is_folder)) is not None:
                return verdict
        return False


def ignores_above(folder: Path) -> Ignores:
    """Those of the repository or, in a download that has no `.git`, of the package."""
    chain = [folder, *folder.parents]
    tops = (at for mark in (".git", "package.json") for at in chain if os.path.exists(at / mark))
    ignores = Ignores()
    for index in range(chain.index(next(tops, folder)), 0, -1):
        outer, inner = chain[index], chain[index - 1]
        ignores = ignores.inside_unlisted(outer)
        if inner.name in _ALWAYS or ignores._ignore(str(inner), is_folder=True):
            ignores = ignores.lifted()
    return ignores
