"""`bisect_right` for a `vec`, where the standard one would box every number."""

from librt.vecs import vec
from mypy_extensions import i64


def count_up_to(rising: vec[i64], limit: i64) -> i64:
    """How many of these numbers are `limit` or less."""
    low: i64 = 0
    high: i64 = len(rising)
    while low < high:
        middle = (low + high) >> 1
        if rising[middle] <= limit:
            low = middle + 1
        else:
            high = middle
    return low
