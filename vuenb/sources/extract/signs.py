"""Quick tests that spare most scripts and pages a parse. A text that fails one has none."""

import re
import sys

TEMPLATE_KEY = r"""template(?<![-\w$.]template)(?=["']?\s*[:,}/])"""

_TEMPLATE_KEY = re.compile(TEMPLATE_KEY)
_MOUNTS = (re.compile(r"mount\s*\("), re.compile(r"Vue\s*\("))
_X_TEMPLATE = re.compile(r"-(?i:template)(?<=[xX].{9})")
_SCRIPT_SOURCE = re.compile(r"""<script\s[^<>]*?\bsrc\s*=\s*["']?([^"'\s<>]+)""", re.IGNORECASE)


def may_hold_template(text: str, start: int = 0, stop: int = sys.maxsize) -> bool:
    """Whether a script may have a `template` option."""
    return _TEMPLATE_KEY.search(text, start, stop) is not None


def may_use_template(text: str, start: int = 0, stop: int = sys.maxsize) -> bool:
    """Whether a script may have a `template` option, or mount an element."""
    return any(sign.search(text, start, stop) for sign in (_TEMPLATE_KEY, *_MOUNTS))


def page_may_hold_template(text: str) -> bool:
    """By its own text. A script that it loads may still point into it."""
    return _X_TEMPLATE.search(text) is not None or may_use_template(text)


def script_sources(page: str) -> list[str]:
    """Whatever looks like a `<script src>`, even in a comment."""
    return _SCRIPT_SOURCE.findall(page)
