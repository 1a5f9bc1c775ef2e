"""Where a `src` or a link may lead. Only into the project, since what is read gets saved."""

import os
from collections.abc import Iterable
from pathlib import Path

from vuenb.scripts.suffixes import SCRIPT_SUFFIXES

_TEMPLATE_SUFFIXES = frozenset(
    {".html", ".htm", ".xhtml", ".svg", ".tpl", ".tmpl", ".template", ".pug", ".jade"}
)


def is_component_file(path: str) -> bool:
    """`.vue` in any case, and its relatives such as uni-app's `.nvue`."""
    return path.endswith(".vue") or os.path.splitext(path)[1].lower().endswith("vue")


def is_script_file(path: str) -> bool:
    return path.lower().endswith(SCRIPT_SUFFIXES)


def is_built(path: str, text: str) -> bool:
    """Whether a script is a build's output, whose templates are copies of others."""
    return path.lower().endswith(".min.js") or "\n//# sourceMappingURL=" in text


def out_of_reach(
    file: str, target: str, scanned: Iterable[Path] = (), *, as_script: bool = False
) -> str | None:
    """Why `file` may not lead to `target`, if so. The `scanned` folders count as its project."""
    if "\0" in target:
        return "is no file's name"
    folder, real = Path(file).parent.resolve(), Path(target).resolve()
    projects = [at for at in [_project_of(folder), *scanned] if not _is_too_wide(at)]
    if not any(map(real.is_relative_to, projects or [folder])):
        return "is outside the project"
    is_template = real.suffix.lower() in _TEMPLATE_SUFFIXES or is_component_file(real.name)
    if not (is_script_file(real.name) if as_script else is_template) or real.name.startswith("."):
        return "is not a template's file"
    if _is_ignored(real, Path(os.path.commonpath([folder, real]))):
        return "is in node_modules or named by a .gitignore"
    return None


def is_stray_link(path: str, scanned: Iterable[Path]) -> bool:
    return os.path.islink(path) and bool(
        out_of_reach(path, path, scanned, as_script=is_script_file(path))
    )


def _project_of(folder: Path) -> Path:
    """The repository or else the package. With neither, what holds the `src` folder."""
    chain = [at for at in [folder, *folder.parents] if not _is_too_wide(at)]
    marked = (at for mark in (".git", "package.json") for at in chain if (at / mark).exists())
    holders = (at.parent if at.parent in chain else at for at in chain if at.name == "src")
    return next(marked, None) or next(holders, folder)


def _is_too_wide(folder: Path) -> bool:
    """A home folder is no project, even with a `.git` for its dotfiles."""
    return Path(os.path.realpath(os.path.expanduser("~"))).is_relative_to(folder)


def _is_ignored(file: Path, start: Path) -> bool:
    """Whether a walk from `start` would leave it out."""
    from vuenb.sources.ignores import ignores_above  # Slow to load, and few files have a `src`.

    ignores, at = ignores_above(start), start
    for name in file.relative_to(start).parts:
        ignores, at = ignores.inside_unlisted(at), at / name
        if ignores.leave_out(str(at), name, is_folder=at != file):
            return True
    return False
