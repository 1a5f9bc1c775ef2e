"""The patterns that we show are those of the real compilers, as record_patterns.js read them."""

import json
import re
from pathlib import Path

import pytest

from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.vue2.patterns import GROUP_NAMES, pattern, spellings

RECORDED = json.loads((Path(__file__).parents[1] / "oracle/patterns.json").read_bytes())


@pytest.mark.parametrize("version", ["2.5", "2.6", "2.7"])
def test_each_literal_is_vues(version):
    dialect = DIALECTS[version]
    names = GROUP_NAMES.keys() & spellings(dialect)
    literals = {name: pattern(name, dialect, "textarea") for name in names}
    assert literals == RECORDED[version]["literals"]
    for name, literal in literals.items():
        assert len(re.findall(r"(?<!\\)\((?!\?)", literal)) == len(GROUP_NAMES[name])
    for delimiters, literal in RECORDED[version]["delimited"]:
        assert pattern("tagRE", dialect, delimiters=tuple(delimiters)) == literal
