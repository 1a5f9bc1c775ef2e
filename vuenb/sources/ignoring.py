"""What a walk leaves out: tools' own folders, and what `.gitignore` files name."""

from pathlib import Path
from typing import NamedTuple

from pathspec import GitIgnoreSpec

# JupyterLab keeps a copy of each file that it edits, which would count everything twice.
_ALWAYS = frozenset({"node_modules", ".git", ".ipynb_checkpoints"})


class _Rules(NamedTuple):
    base_length: int  # Of the path of the folder that holds the file, with its separator.
    spec: GitIgnoreSpec


class Ignores(NamedTuple):
    """The `.gitignore` files in force in one folder, innermost first."""

    rules: tuple[_Rules, ...] = ()

    def leave_out(self, path: str, name: str, *, is_folder: bool) -> bool:
        if name in _ALWAYS:
            return True
        for base_length, spec in self.rules:
            verdict = spec.check_file(path[base_length:] + "/" * is_folder).include
            if verdict is not None:
                return verdict
        return False

    def with_those_of(self, folder: str) -> "Ignores":
        file = Path(folder, ".gitignore")
        try:
            text = file.read_text("utf-8-sig", "surrogateescape") if file.is_file() else ""
        except OSError:  # Git, too, goes on without it.
            return self
        spec = GitIgnoreSpec.from_lines(filter(_is_pattern, text.splitlines()))
        if not spec:
            return self
        return Ignores((_Rules(len(str(file)) - len(file.name), spec), *self.rules))


def ignores_above(folder: Path) -> Ignores:
    """Those of the repository or, in a download that has no `.git`, of the package."""
    chain = [folder, *folder.parents]
    tops = [at for mark in (".git", "package.json") for at in chain if _has(at, mark)]
    ignores = Ignores()
    for index in range(chain.index(tops[0]) if tops else 0, 0, -1):
        ignores = ignores.with_those_of(str(chain[index]))
        inner = chain[index - 1]
        if ignores.leave_out(str(inner), inner.name, is_folder=True):
            ignores = Ignores()  # The user pointed straight at it.
    return ignores


def _has(folder: Path, name: str) -> bool:
    try:
        return (folder / name).exists()
    except OSError:
        return False


def _is_pattern(line: str) -> bool:
    """Git passes over a malformed line, where pathspec raises."""
    try:
        GitIgnoreSpec.from_lines([line], backend="simple")
    except ValueError:
        return False
    return True
