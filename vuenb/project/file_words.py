"""The words of a text that may name a component's file, and the files whose words mean nothing."""

import os
import re
from contextlib import suppress
from typing import NamedTuple

from vuenb.errors import Error
from vuenb.project.roles import ONLY_DEAD, ONLY_STORIES, ONLY_TESTS, UNREFERENCED
from vuenb.sources.output import is_our_page
from vuenb.sources.text import read_bytes

_MOST_BYTES = 4_000_000

_ONLY_LISTS = re.compile(
    r"/(?:\.git|\.idea|\.vscode|\.nuxt|coverage)/|\.d\.[cm]?ts$"
    r"|/(?:change(?:s|log)[\w-]*|history|news|release[\w-]*)(?:\.(?:md|rst|txt))?$|/\.changeset/"
    r"|[./-]lock(?:b|\.json|\.ya?ml)?$|shrinkwrap\.json$|/\.[\w-]*ignore$|/codeowners$"
    r"|/[^/]*(?:baseline|suppressions|lint[\w-]*(?:todo|cache)|betterer|web-types)[^/]*$"
    r"|\.(?:log|map|snap|patch|diff|tsbuildinfo|ipynb|jsonl|dot|pot?|s?css|less)$"
    r"|\.(?:svg|png|jpe?g|gif|webp|ico|woff2?|ttf|mp[34]|pdf|zip|parquet)$",
    re.IGNORECASE,
)
# Their globs say what to check or to scan for classes, and cover files that nothing loads.
_TOOL_SETTINGS = re.compile(
    r"/\.|/package\.json$|\.(?:md|toml|properties)$|/(?:biome|knip|nx|turbo|project|deno)\.\w+$"
    r"|/(?!styleguid|docgen)[^/]*(?:config|\.conf\.|lint|tailwind)[^/]*$"
)
_CALLS_GLOB = re.compile(
    r"(?=[rgf])(?<!meta\.)\b(?:r?glob(?:by|Sync|bySync)?|fg|fastGlob)(?:\.\w+)?\("
)
# An import is followed exactly, and a comment loads nothing. Other strings are kept whole.
_NO_WORDS = re.compile(
    r"""(?=[fir"'`/<])(?:"""  # Their first characters, which rule most places out at once.
    r"""(?:\bfrom|\bimport|\brequire)\s*(?:\(\s*(?:/\*.{0,200}?\*/\s*)?)?["'`][^"'`\n]*["'`]"""
    r"""|import\.meta\.glob[^(]{0,200}\(\s*(?:\[(?:[^]"']|"[^"]*"|'[^']*'){0,200}|["'`][^"'`]*.)"""
    r"""|("[^"\n]*"|'[^'\n]*'|`[^`\n]*`)"""
    r"|(?<![\w:*])(?://.*|/\*(?s:.*?)(?:\*/|\Z))|<!--(?s:.*?)(?:-->|\Z))"
)
_WORD = re.compile(r"[\w.@~$/\\\[\]-]+")
_GLOB = re.compile(r"[\w.@~/*?!{},\[\]|()+-]+")
# The suffix, or a folder. `@vue/*` and `*vue*` are patterns for the names of packages.
_FOR_VUE = re.compile(r"[.{,(|]vue(?![\w-])|(?<![@\w-])vue/")
_MANY_WORDS = re.compile(r"[A-Za-z][a-z\d]*(?:[A-Z-][a-z\d]+)+")
_CHOSEN = re.compile(r"""(?:component|view|page|layout)["']?\s?[:=]>?\s?["']?(\w+)""", re.I)


class Words(NamedTuple):
    paths: set[str]
    globs: set[str]
    names: set[str]


def only_lists(inside_package: str) -> bool:
    """As a lock file, a changelog or a linter's baseline does."""
    return _ONLY_LISTS.search(f"/{inside_package}") is not None


def data_text(path: str) -> str:
    """Empty for a file that is binary, too large or unreadable."""
    with suppress(Error, OSError):
        data = read_bytes(path) if os.path.getsize(path) <= _MOST_BYTES else b""
        if data.startswith((b"\xff\xfe", b"\xfe\xff")):
            return data.decode("utf-16", "replace")
        return "" if b"\0" in data else data.decode("utf-8-sig", "replace")
    return ""


def words_in(inside_package: str, text: str, *, is_code: bool, with_names: bool) -> Words:
    """A name such as `UserList` counts only `with_names`. A saved list of unused files has none."""
    if is_code:
        text = " ".join(filter(None, _NO_WORDS.split(text)))
    elif _is_our_answer(text):
        text = ""
    runs = set(text.split())  # Most recur, and few can hold a path or a glob.
    telling = " ".join(runs if with_names else _path_like(runs))
    words = {_unbracketed(word.rstrip(".")) for word in set(_WORD.findall(telling))}
    paths = {re.sub(r"\\+/?", "/", word) for word in _path_like(words)}
    names = {*filter(_MANY_WORDS.fullmatch, words), *_CHOSEN.findall(text)} if with_names else set()
    globs = _globs_in(inside_package, text, runs, is_code) if "*" in text else set()
    return Words(paths, globs, names)


def _path_like(words: set[str]) -> list[str]:
    return [word for word in words if "/" in word or "\\" in word or ".vue" in word]


def _is_our_answer(text: str) -> bool:
    reasons = (UNREFERENCED, ONLY_DEAD, ONLY_TESTS, ONLY_STORIES)
    return any(each in text for each in reasons) or is_our_page(text.encode(errors="replace"))


def _globs_in(inside_package: str, text: str, runs: set[str], is_code: bool) -> set[str]:
    """In data, one without a folder only tells a tool what kind of file to take."""
    calls_glob = _CALLS_GLOB.search(text) is not None
    if not calls_glob and _TOOL_SETTINGS.search(f"/{inside_package}"):
        return set()
    starred = " ".join([run for run in runs if "*" in run])
    globs = (_unbracketed(glob.rstrip(",")) for glob in _GLOB.findall(starred) if "*" in glob)
    return {
        glob
        for glob in globs
        if not glob.startswith("!")
        and (is_code or calls_glob or re.search(r"[\w}]/", glob))
        and (_FOR_VUE.search(glob) or (calls_glob and re.search(r"\w/\*", glob)))
    }


def _unbracketed(word: str) -> str:
    """Without the brackets of a list around it. Those of `[id].vue` stay."""
    surplus = word.count("[") - word.count("]")
    if word.startswith("[") and (surplus > 0 or word.endswith("]")):
        word, surplus = word[1:], surplus - 1
    return word.rstrip("]") if surplus < 0 else word
