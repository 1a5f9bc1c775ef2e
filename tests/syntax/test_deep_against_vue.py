"""The deep trace and the variables against the real parsers, watched by `oracle/deep.js`."""

import gzip
import json
from pathlib import Path

import pytest
from questions_deep import builder, variables

import vuenb

RECORDED = Path(__file__).parents[1] / "oracle" / "deep.jsonl.gz"
VUE_2 = "index html last lastTag textEnd rest next match unarySlash pos endTagLength"
VUE_2 += " root currentParent inVPre inPre"
VUE_3 = "state index sectionStart inRCDATA inXML inVPre inPre"
VUE_3 += " currentOpenTag currentProp currentAttrValue"


def parsed(wanted):
    for line in gzip.decompress(RECORDED.read_bytes()).splitlines():
        version, source, options, seen = json.loads(line)
        if version == wanted:
            yield vuenb.parse(source, version=version, **options), seen


@pytest.mark.parametrize("version", ["2.5", "2.6", "2.7"])
def test_attempts_and_passes_are_vues(version):
    for template, seen in parsed(version):
        assert builder(template) == seen["builder"], template.text


@pytest.mark.parametrize("version", ["2.5", "2.6", "2.7", "3"])
def test_variables_are_vues(version):
    names = set()
    for template, seen in parsed(version):
        for ours, real in zip(variables(template), seen["variables"], strict=True):
            assert ours == {name: real[name] for name in ours}, template.text
            names.update(ours)
    assert names == set((VUE_3 if version == "3" else VUE_2).split())
