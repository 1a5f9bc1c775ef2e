"""A script's text, for following its imports."""

import re
from contextlib import suppress

from vuenb.errors import DecodeError
from vuenb.scripts.line_ends import with_line_feeds
from vuenb.scripts.suffixes import DOCUMENT_SUFFIXES
from vuenb.sources.text import DEFAULT_ENCODING, read_bytes

_BUNDLE_LINE = 20_000  # No person writes a script whose lines are so long on average.
_LOADS = re.compile(r"""\b(?:import|from)\s*["']|\b(?:import|require)\s*[(.]|\.vue\b""")


def script_text(path: str, encoding: str) -> str:
    """Bundlers read UTF-8, whatever `encoding` the templates have, and pass over a stray byte.

    A bundle that cannot load any of the project's files is empty.
    """
    data = read_bytes(path)
    if path.endswith(DOCUMENT_SUFFIXES) and b"\0" in data[:64]:  # Only its paths matter.
        return data.replace(b"\0", b"").decode(errors="replace")
    text = script_decoded(data, encoding)
    is_bundle = path.endswith(".min.js") or len(text) >= _BUNDLE_LINE * (text.count("\n") + 1)
    return "" if is_bundle and not _LOADS.search(text) else text


def script_decoded(data: bytes, encoding: str = DEFAULT_ENCODING) -> str:
    is_wide, expects_wide = b"\0" in data[:64], b"\0" in "a".encode(encoding)
    if not is_wide:
        with suppress(UnicodeDecodeError):
            return with_line_feeds(data.decode("utf-8-sig"))
    text = data.decode(encoding if is_wide == expects_wide else "utf-8", "replace")
    if "\0" in text[:64]:
        raise DecodeError("It is not UTF-8 text: it has zero bytes, as UTF-16 does.")
    return with_line_feeds(text.removeprefix("\ufeff"))
