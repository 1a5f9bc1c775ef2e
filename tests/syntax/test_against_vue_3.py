"""vuenb against the recorded answers of the real Vue 3 compiler."""

import gzip
import json
from pathlib import Path

import pytest
from questions_3 import QUESTIONS, answer, compile_, read_cases, transform_steps

import vuenb
from vuenb.syntax.vue3.messages import MESSAGES

ORACLE = Path(__file__).parents[1] / "oracle"


@pytest.fixture(scope="module")
def recorded_3():
    """Pairs of a request and Vue's answer; `oracle/record_3.py` writes them."""
    lines = gzip.decompress((ORACLE / "answers_3.jsonl.gz").read_bytes()).splitlines()
    return [json.loads(line) for line in lines]


@pytest.mark.parametrize("question", QUESTIONS)
def test_answers_equal_vues(recorded_3, question):
    for request, real in recorded_3:
        if request["ask"] == question:
            ours = answer(request)  # Must not raise, even where Vue does.
            assert real is None or ours == real, (request["name"], request["options"])


def test_whole_files_compile_as_in_a_build(recorded_3, tmp_path):
    file = tmp_path / "Case.vue"
    for request, real in recorded_3:
        if request["ask"] == "build":
            file.write_bytes(request["source"].encode())
            template = vuenb.read(file, version="3", **request["options"])
            assert compile_(template) == real, request["name"]


def test_each_transform_changes_what_vues_does():
    for line in gzip.decompress((ORACLE / "transforms_3.jsonl.gz").read_bytes()).splitlines():
        request, real = json.loads(line)
        ours = transform_steps(request)
        assert real is None or ours == real, request["name"]


def test_every_case_is_recorded(recorded_3):
    cases = read_cases("cases_3.jsonl") + read_cases("files_3.jsonl")
    assert {case["source"] for case in cases} <= {request["source"] for request, _ in recorded_3}


def test_the_cases_raise_every_warning_that_has_words(recorded_3):
    answers = [real for _, real in recorded_3 if isinstance(real, dict)]
    raised = {code for real in answers for code in real["warnings"]}
    # Vue has no answer with these: after the second, its generator throws.
    assert raised == set(MESSAGES) - {"invalid-expression", "v-slot-mixed-slot-usage"}
