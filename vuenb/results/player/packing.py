"""How the player's data is made small, and safe to send."""

import json
import re
from array import array
from base64 import b64encode
from collections import defaultdict
from collections.abc import Hashable
from itertools import count
from typing import Any

Json = dict[str, Any]

_SURROGATE = re.compile("[\ud800-\udfff]")


def to_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), check_circular=False)


def whole_characters(text: str) -> str:
    """Lone surrogates cannot be sent, and two in a row would be one character to JavaScript."""
    return _SURROGATE.sub("\ufffd", text)


def packed(integers: "array[int]") -> str:
    return b64encode(integers).decode("ascii")


def numbering() -> dict[Hashable, int]:
    """Gives each new key the next number, so that what repeats is sent once."""
    return defaultdict(count().__next__)
