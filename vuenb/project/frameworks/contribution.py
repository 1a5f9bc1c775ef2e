"""What a framework adds to a project. Paths are absolute, with forward slashes."""

from typing import NamedTuple


class Provided(NamedTuple):
    """What a name means although no script imports or registers it."""

    files: tuple[str, ...]  # The first is the target. A use keeps all alive, as of a pair.
    package: str | None  # For what is no file of the project.
    how: str  # auto-import, declaration, library or prefix


class Entry(NamedTuple):
    """A file that a framework loads, and the config or package.json that makes it do so."""

    config: str
    target: str


class DocumentTag(NamedTuple):
    """A component that a Markdown page names. `offset` counts characters."""

    file: str
    tag: str
    offset: int
