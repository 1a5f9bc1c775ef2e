"""Patch flags, which tell the runtime what to compare, and the degrees of being constant."""

from typing import Final

from mypy_extensions import i64

TEXT: Final = 1
CLASS: Final = 2
STYLE: Final = 4
PROPS: Final = 8
FULL_PROPS: Final = 16
NEED_HYDRATION: Final = 32
STABLE_FRAGMENT: Final = 64
KEYED_FRAGMENT: Final = 128
UNKEYED_FRAGMENT: Final = 256
NEED_PATCH: Final = 512
DYNAMIC_SLOTS: Final = 1024
DEV_ROOT_FRAGMENT: Final = 2048
CACHED: Final = -1

NOT_CONSTANT: Final = 0
CAN_SKIP_PATCH: Final = 1
CAN_CACHE: Final = 2
CAN_STRINGIFY: Final = 3

_BIT_NAMES: Final = """
    TEXT CLASS STYLE PROPS FULL_PROPS NEED_HYDRATION STABLE_FRAGMENT KEYED_FRAGMENT
    UNKEYED_FRAGMENT NEED_PATCH DYNAMIC_SLOTS DEV_ROOT_FRAGMENT
"""
_written: Final[dict[int, str]] = {}


def flag_names(flag: int) -> list[str]:
    if flag == CACHED:
        return ["CACHED"]
    return [name for bit, name in enumerate(_BIT_NAMES.split()) if flag >> bit & 1]


def flag_code(flag: i64) -> str:
    """Such as `9 /* TEXT, PROPS */`."""
    code = _written.get(flag)
    if code is None:
        code = _written[flag] = f"{flag} /* {', '.join(flag_names(flag))} */"
    return code
