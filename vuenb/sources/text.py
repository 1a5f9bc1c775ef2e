"""A file's text."""

import errno
import os
import stat

from vuenb.errors import DecodeError, LimitError
from vuenb.syntax.limits import MAX_LENGTH
from vuenb.syntax.lines import Lines

DEFAULT_ENCODING = "utf-8"

# Without O_NONBLOCK, opening a named pipe would wait for a writer.
_FLAGS = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


def read_text(path: str, encoding: str) -> str:
    """Line ends stay as they are. A byte-order mark goes, as it does in Vue's loaders."""
    data = read_bytes(path)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, errors="replace")
        line = Lines(before).line(len(before))
        raise _not(encoding, f"line {line} has the byte 0x{data[error.start]:02X}") from None
    if "\0" in text[:2]:  # Valid UTF-8, but nothing that anyone typed.
        raise _not(encoding, "it starts with a zero byte")
    return text.removeprefix("\ufeff")


def _not(encoding: str, evidence: str) -> DecodeError:
    return DecodeError(
        f"It is not {encoding.upper()} text: {evidence}. Save it as UTF-8, or give its encoding, "
        'as in encoding="cp1252" or "utf-16".'
    )


def read_bytes(path: str) -> bytes:
    descriptor = os.open(path, _FLAGS)
    try:
        status = os.fstat(descriptor)
        if not stat.S_ISREG(status.st_mode):
            raise OSError(errno.EINVAL, "Not a regular file", path)
        if status.st_size > MAX_LENGTH:
            raise LimitError(f"It has {status.st_size:,} bytes, and the limit is 64 MB.")
        data = os.read(descriptor, status.st_size + 1)
        while len(data) < status.st_size and (more := os.read(descriptor, status.st_size)):
            data += more  # A network file system may give less than was asked for.
        return data
    finally:
        os.close(descriptor)
