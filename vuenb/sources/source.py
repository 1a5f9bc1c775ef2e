"""A template's text and where it came from."""

from pathlib import Path
from typing import NamedTuple


class Source(NamedTuple):
    """The template is `text[start:stop]`."""

    text: str
    start: int
    stop: int
    path: Path | None = None
    is_block: bool = False  # Of a `.vue` file, which Vue's loader de-indents before compiling.
    working_folder: Path | None = None  # What a relative `path` started from.

    @property
    def files(self) -> list[Path]:
        """What it was read from, wherever the process has moved since."""
        return [] if self.path is None else [Path(self.working_folder or "", self.path)]
