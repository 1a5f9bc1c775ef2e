"""Searches a text's codes several at a time. Over a short way, that beats `str.find`."""

from typing import Final

from librt.strings import read_i32_le, read_i64_le
from mypy_extensions import i64

# A word holds eight codes. The last is left alone, so that no sum can overflow.
_STRIDE: Final[i64] = 7
_ONES: Final[i64] = 0x01010101010101
_LOW_BITS: Final[i64] = 0x7F7F7F7F7F7F7F
_HIGH_BITS: Final[i64] = 0x80808080808080
_FOUR_SPACES: Final = 0x20202020


def codes_of(text: str) -> bytes:
    """One byte a character, `?` for any outside ASCII: much quicker to index than a str."""
    return text.encode("ascii", "replace")


def find_either(codes: bytes, one: i64, other: i64, at: i64, stop: i64) -> i64:
    """Where the next of two ASCII characters is, or `stop`."""
    ones, others = one * _ONES, other * _ONES
    while at + _STRIDE < stop:
        word = read_i64_le(codes, at)
        # A match leaves a zero byte, and only a zero stays under 0x80 when 0x7F is added.
        matches = ~(((word ^ ones) + _LOW_BITS) & ((word ^ others) + _LOW_BITS)) & _HIGH_BITS
        if matches:
            return at + _bytes_before(matches)
        at += _STRIDE
    while at < stop and codes[at] != one and codes[at] != other:
        at += 1
    return at


def _bytes_before(matches: i64) -> i64:
    """Each byte under the first match becomes a one, and the folds add those up."""
    count = ((matches - 1) & ~matches) >> 7 & _ONES
    count += count >> 32
    count += count >> 16
    return (count + (count >> 8)) & 0xFF


def skip_indent(codes: bytes, at: i64, stop: i64) -> i64:
    """Past one line break and nearly all the spaces after it, which are much of any template."""
    if at < stop and codes[at] == 0x0A:
        at += 1
        while at + 4 <= stop:
            four = read_i32_le(codes, at)
            if four != _FOUR_SPACES:  # Counted without a loop, whose end would be mispredicted.
                return at + i64(four & 0xFF == 0x20) + i64(four & 0xFFFF == 0x2020)
            at += 4
    return at
