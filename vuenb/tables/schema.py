"""Every table's columns and their types."""

from vuenb.syntax.columns.names import ATTRIBUTE_KINDS, BRANCHES, ELEMENT_KINDS, EXPRESSION_KINDS
from vuenb.syntax.dialects import DIALECTS

INTEGER = "integer"
REFERENCE = "reference"  # An integer that may be missing.
FLAG = "flag"
TEXT = "text"
EXCERPT = "excerpt"  # The text from the row's start to its end, which is not packed.
TEXTS = "texts"  # A tuple of strings.
FILE = "file"  # A category of the corpus's files.

# One of those, or the categories of a closed set. Names are TEXT and not categories, or else
# `value_counts()` after a `query()` would list every name that was filtered out, with a zero.
ColumnType = str | tuple[str, ...]

_POSITION = dict.fromkeys(["start", "end", "line", "column"], INTEGER)

# In the order that `syntax/columns/gathering.py` packs them.
ROWS: dict[str, dict[str, ColumnType]] = {
    "elements": {
        "element": INTEGER,
        "parent": REFERENCE,
        "depth": INTEGER,
        "tag": TEXT,
        "component": TEXT,
        "kind": ELEMENT_KINDS,
        "branch": BRANCHES,
        "in_for": FLAG,
        "has_spread": FLAG,
        "implied": FLAG,
        "in_v_pre": FLAG,
        **_POSITION,
    },
    "attributes": {
        "element": INTEGER,
        "tag": TEXT,
        "component": TEXT,
        "raw_name": TEXT,
        "kind": ATTRIBUTE_KINDS,
        "name": TEXT,
        "directive": TEXT,
        "modifiers": TEXTS,
        "dynamic": FLAG,
        "value": TEXT,
        "has_value": FLAG,
        **_POSITION,
    },
    "captures": {
        "element": REFERENCE,
        "regex": ("attribute", "dynamicArgAttribute"),
        "match": EXCERPT,
        "name": TEXT,
        "equals": ("=",),
        "double_quoted": TEXT,
        "single_quoted": TEXT,
        "unquoted": TEXT,
        "value": TEXT,
        **_POSITION,
    },
    "expressions": {
        "element": REFERENCE,
        "tag": TEXT,
        "component": TEXT,
        "raw_name": TEXT,
        "kind": EXPRESSION_KINDS,
        "name": TEXT,
        "directive": TEXT,
        "expression": TEXT,
        "base": TEXT,
        "filters": TEXTS,
        **_POSITION,
    },
    "warnings": {"element": REFERENCE, "code": TEXT, "message": TEXT, **_POSITION},
}

STATUSES = ("ok", "skipped", "failed")
FILES: dict[str, ColumnType] = {
    "file": TEXT,
    "status": STATUSES,
    "reason": TEXT,
    "version": tuple(DIALECTS),
    "version_from": ("option", "installed", "package.json", "default"),
    "lang": TEXT,
    "functional": FLAG,
    "src": TEXT,
    "lines": INTEGER,
    "depth": INTEGER,
    **dict.fromkeys(ROWS, INTEGER),
}

# The template is `(template_text or text)[start:stop]`.
TEXTS_OF_FILES: dict[str, ColumnType] = {
    "file": TEXT,
    "text": TEXT,
    "template_text": TEXT,
    "start": INTEGER,
    "stop": INTEGER,
    "is_block": FLAG,
}

CORPUS: dict[str, dict[str, ColumnType]] = {
    "files": FILES,
    **{name: {"file": FILE, **columns} for name, columns in ROWS.items()},
    "texts": TEXTS_OF_FILES,
}
