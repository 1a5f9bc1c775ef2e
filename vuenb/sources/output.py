"""The one way to write a file: whole or not at all, and never over what was read."""

import errno
import hashlib
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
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
_FRAME = re.compile(r"frame-\d{4}\.svg")
_SEAL = b"<!-- A frame by vuenb: "


class Output:
    """A place to save to. It is refused at once if it is one of `inputs`, by any name."""

    def __init__(self, path: PathName, inputs: Iterable[PathName] = ()) -> None:
        self.path = Path(path).expanduser()
        if self.path.exists():
            self._check_replaceable(inputs)

    def _check_replaceable(self, inputs: Iterable[PathName]) -> None:
        if not self.path.is_file():
            raise _refusal(self.path, "exists and is not a file")
        if any(os.path.exists(each) and self.path.samefile(each) for each in inputs):
            raise _refusal(self.path, "is the input")
        if not os.access(self.path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(self.path))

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
        if head and not is_our_page(head):
            raise _refusal(self.path, "is a page that vuenb did not write")


class SeriesOutput:
    """A folder for numbered SVGs. Each ends with its own hash, so an edited one is the user's."""

    def __init__(self, path: PathName) -> None:
        self.path = Path(path).expanduser()
        if self.path.exists() and not self.path.is_dir():
            raise _refusal(self.path, "exists and is not a folder")

    def saved(self) -> list[Path]:
        """The earlier series, in order."""
        named = (file for file in self.path.glob("frame-*.svg") if _FRAME.fullmatch(file.name))
        return sorted(filter(_is_sealed, named))

    def write(self, svgs: Iterable[bytes]) -> Path:
        """The new series takes the place of the whole earlier one, or else nothing changes."""
        contents = {f"frame-{n:04}.svg": _sealed(svg) for n, svg in enumerate(svgs, 1)}
        earlier = self.saved()
        for file in sorted({self.path / name for name in contents} - set(earlier)):
            if os.path.lexists(file):
                raise _refusal(file, "is not a frame as vuenb wrote it")
        draft = self.path / (UNFINISHED + token_hex(4))
        (draft / "earlier").mkdir(parents=True)
        moves = [(file, draft / "earlier" / file.name) for file in earlier]
        moves += [(draft / name, self.path / name) for name in contents]
        try:
            for name, content in contents.items():
                with whole_file(draft / name) as written:
                    written.write(content)
            _move_all(moves)
        finally:
            shutil.rmtree(draft)
        return self.path


def _refusal(path: Path, why: str) -> FileExistsError:
    return FileExistsError(f"{path} {why}, so it is left alone. Choose another name.")


def _sealed(svg: bytes) -> bytes:
    return svg + _SEAL + hashlib.sha256(svg).hexdigest().encode() + b" -->\n"


def _is_sealed(file: Path) -> bool:
    if file.is_symlink() or not file.is_file():
        return False
    content = file.read_bytes().replace(b"\r\n", b"\n")  # As git may check it out.
    return content == _sealed(content.rpartition(_SEAL)[0])


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """If one fails, those before it are moved back."""
    with ExitStack() as undo:
        for source, target in moves:
            source.replace(target)
            undo.callback(target.replace, source)
        undo.pop_all()


def is_our_page(head: bytes) -> bool:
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
