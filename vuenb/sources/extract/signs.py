"""Quick tests that spare most scripts and pages a parse. A no is always right."""

import re
import sys

# What follows the word in a key: a value that could be a string, a comment, or the next key.
_AFTER_KEY = re.compile(
    r"""["']?\s*(?:/[/*]|:\s*+(?![{\d]|(?:string|boolean|true|false|null)\b))|\s*[,}]"""
)
_LOOK_BACK = 200
_MOUNTS = (re.compile(r"mount\s*\("), re.compile(r"Vue\s*\("))
_X_TEMPLATE = re.compile(r"-(?i:template)(?<=[xX].{9})")
_SCRIPT_SOURCE = re.compile(r"""<script\s[^<>]*?\bsrc\s*=\s*["']?([^"'\s<>]+)""", re.IGNORECASE)


def may_hold_template(text: str, start: int = 0, stop: int = sys.maxsize) -> bool:
    """Whether a script may have a `template` option."""
    at = text.find("template", start, stop)
    while at >= 0:
        if _AFTER_KEY.match(text, at + len("template"), stop) and _starts_a_key(text, at):
            return True
        at = text.find("template", at + 1, stop)
    return False


def _starts_a_key(text: str, at: int) -> bool:
    before = text[max(at - _LOOK_BACK, 0) : at].removesuffix('"').removesuffix("'").rstrip(" \t")
    return not before or before.endswith(("{", ",", "*/", "\n", "\r")) or before[-1].isspace()


def may_use_template(text: str, start: int = 0, stop: int = sys.maxsize) -> bool:
    """Whether a script may have a `template` option, or mount an element."""
    return may_hold_template(text, start, stop) or any(
        sign.search(text, start, stop) for sign in _MOUNTS
    )


def page_may_hold_template(text: str) -> bool:
    """By its own text. A script that it loads may still point into it."""
    return _X_TEMPLATE.search(text) is not None or may_use_template(text)


def script_sources(page: str) -> list[str]:
    """Whatever looks like a `<script src>`, even in a comment."""
    return _SCRIPT_SOURCE.findall(page)
