"""The one way to write a file: whole or not at all, and never over what was read."""

import errno
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

PathName = str | os.PathLike[str]

UNFINISHED = ".vuenb-unfinished-"

_PAGE_HEAD_BYTES = 1 << 20
_TITLE = re.compile(rb"<title>([^<]*)")
_BODY = re.compile(rb"<body\b[^>]*")
_OUR_TITLE = re.compile(rb"How Vue [\d.]+ parses .*|.*: Vue templates", re.DOTALL)
_OUR_BODY = re.compile(rb'<body class="(vuenb|vn-page)[ "]')


class Output:
    """A place to save to. It is refused at once if it is one of `inputs`, by any name."""

    def __init__(self, path: PathName, inputs: Iterable[PathName] = ()) -> None:
        self.path = Path(path).expanduser()
        if self.path.exists():
            self._check_replaceable(inputs)

    def _check_replaceable(self, inputs: Iterable[PathName]) -> None:
        if not self.path.is_file():
            raise self._refusal("exists and is not a file")
        if any(os.path.exists(each) and self.path.samefile(each) for each in inputs):
            raise self._refusal("is the input")
        if not os.access(self.path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(self.path))

    def _refusal(self, why: str) -> FileExistsError:
        return FileExistsError(f"{self.path} {why}, so it is left alone. Choose another name.")

    def write(self, content: bytes) -> Path:
        """Makes the folder if need be. A link stays a link, and its target gets the content."""
        target = Path(os.path.realpath(self.path))
        target.parent.mkdir(parents=True, exist_ok=True)
        with whole_file(target) as file:
            file.write(content)
        return self.path


class PageOutput(Output):
    """For a report or a player, which replaces only another: any other page is someone's work."""

    def __init__(self, path: PathName, inputs: Iterable[PathName] = ()) -> None:
        if Path(path).suffix.lower() not in (".html", ".htm"):
            raise ValueError(f"This is a web page, so {Path(path).name!r} must end in .html.")
        super().__init__(path, inputs)

    def _check_replaceable(self, inputs: Iterable[PathName]) -> None:
        super()._check_replaceable(inputs)
        with self.path.open("rb") as file:
            head = file.read(_PAGE_HEAD_BYTES)
        if head and not _is_our_page(head):
            raise self._refusal("is a page that vuenb did not write")


def _is_our_page(head: bytes) -> bool:
    """By the first title and body, so that a page which embeds ours does not count."""
    title, body = _TITLE.search(head), _BODY.search(head)
    return bool(title and body and _OUR_TITLE.fullmatch(title[1]) and _OUR_BODY.match(body[0]))


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """What is written takes the place of `path` in one step, once all of it is on the disk."""
    unfinished = path.with_name(UNFINISHED + token_hex(4))
    try:
        with unfinished.open("xb") as file:
            with suppress(OSError):  # There is no earlier file, or this disk has no modes.
                shutil.copymode(path, unfinished)
            yield file
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    except OSError as error:
        if error.errno is None:
            raise
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        unfinished.unlink(missing_ok=True)
