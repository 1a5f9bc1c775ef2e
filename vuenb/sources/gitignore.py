"""The lines of one `.gitignore`. pathspec translates them, and RE2 matches in linear time."""

import os
import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import re2
from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

from vuenb.errors import LimitError

_MAX_MEMORY = 256 * 1024 * 1024
# pathspec lacks Git's named classes, as in `[[:digit:]]`.
_NAMED_CLASS = re.compile(rb"\[:(\w+):\](?=.{0,255}\])")
_CLASSES = {
    b"alnum": b"A-Za-z0-9",
    b"alpha": b"A-Za-z",
    b"blank": b" \t",
    b"digit": b"0-9",
    b"lower": b"a-z",
    b"space": b" \t-\r",
    b"upper": b"A-Z",
    b"xdigit": b"0-9A-Fa-f",
}
_NEGATED_CLASS = re.compile(rb"\[\^(?![-/\]])")  # pathspec lets `[!a]` match a slash.


class _Line(NamedTuple):
    ignores: bool
    folders_only: bool


class Gitignore:
    """Like Git, it works on bytes, and passes over a line that is malformed."""

    def __init__(self, content: bytes) -> None:
        options = re2.Options()
        options.encoding = re2.Options.Encoding.LATIN1
        options.dot_nl, options.log_errors, options.max_mem = True, False, _MAX_MEMORY
        self._patterns = re2.Set.FullMatchSet(options)
        self._lines: list[_Line] = []
        for line in content.removeprefix(b"\xef\xbb\xbf").splitlines():
            with suppress(ValueError, re2.error):
                self._add(line if line.endswith(b"\\ ") else line.rstrip())
        try:
            self._patterns.Compile()
        except re2.error:
            raise LimitError("A .gitignore has more patterns than fit in 256 MB.") from None

    def _add(self, line: bytes) -> None:
        """pathspec's regexes also find what is inside a match, so they are matched whole."""
        glob = _NAMED_CLASS.sub(lambda named: _CLASSES.get(named[1], named[0]), line)
        glob = glob.removesuffix(b"/")
        if glob.endswith(b"/**"):
            glob += b"/*"
        source, ignores = GitIgnoreSpecPattern.pattern_to_regex(glob)
        if source is not None:
            self._patterns.Add(b".+" if source == b"." else _NEGATED_CLASS.sub(b"[^/", source))
            self._lines.append(_Line(bool(ignores), line.endswith(b"/")))

    def verdict(self, path: str, *, is_folder: bool) -> bool | None:
        """Whether the last line that matches ignores the path. None if no line matches."""
        matching: list[int] = self._patterns.Match(os.fsencode(path)) or []
        for index in sorted(matching, reverse=True):
            if is_folder or not self._lines[index].folders_only:
                return self._lines[index].ignores
        return None


def gitignore_in(folder: str) -> Gitignore | None:
    """Like Git, it passes over a file that it cannot read."""
    path = os.path.join(folder, ".gitignore")
    if not os.path.isfile(path):
        return None
    try:
        with open(path, "rb") as file:
            return _compiled(file.read())
    except OSError:
        return None


_compiled = lru_cache(maxsize=256)(Gitignore)
