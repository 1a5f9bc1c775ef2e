"""The pass over JavaScript, against what Vue's walk finds in Babel's tree."""

import gzip
import json
import random
from pathlib import Path

import pytest
from code_questions import GOALS, code_answer
from random_code import random_code

from vuenb import LimitError
from vuenb.syntax.expressions.analysis import (
    PARAMETERS,
    STATEMENTS,
    analyze,
    is_member_expression,
)
from vuenb.syntax.expressions.literals import plain_literal

ANSWERS = Path(__file__).parents[1] / "oracle" / "code_answers.jsonl.gz"


def free(code, *arguments, **options):
    found = analyze(code, *arguments, **options).identifiers
    return [one.name for one in found if one.is_reference and not one.is_local]


def test_identifiers_equal_vues():
    pairs = map(json.loads, gzip.decompress(ANSWERS.read_bytes()).splitlines())
    valid = [(question, answer) for question, answer in pairs if answer is not None]
    assert len(valid) > 800
    differing = [question[0] for question, answer in valid if code_answer(*question) != answer]
    # After a type in a pattern's default, Vue's walk can lose track of where it is. Here it then
    # takes a declared name for an assigned one. We do not copy that.
    assert [code[:24] for code in differing] == ["é, {d = d >>>= class<T> "]


@pytest.mark.parametrize("code", ["a", "a.b.c", "a.class", "undefined", "undefined.a", "é.$"])
def test_a_path_reads_as_it_does_through_tokens(code):
    assert code_answer(code, "expression") == code_answer(code + " ", "expression")


@pytest.mark.parametrize("code", ["", "a.", ".a", "a..b", "a b", "a.b;", "(a", "a]", "a[b)", "if"])
def test_broken_code_is_no_member(code):
    assert analyze(code).is_broken
    assert not is_member_expression(code)


def test_one_piece_of_code_leaves_nothing_behind_for_the_next():
    expected = code_answer("/a/.class + b", "expression")
    for before in ["x + y + z.", "f(x) /[", "/[ a long line", "x\n", "(((x"]:
        analyze(before)
        assert code_answer("/a/.class + b", "expression") == expected


def test_kinds_of_expression():
    assert is_member_expression("(a?.[b] as C)!")
    assert not is_member_expression("this")
    assert analyze("async <T,>(a: T) => a").is_function
    assert not analyze("(() => a)()").is_function
    assert analyze("{ a, b: [c = d], ...e }: F, a", PARAMETERS).declared == ["a", "c", "e"]


def test_angle_brackets_compare_in_javascript():
    assert free("a < b > (c)", typescript=False) == ["a", "b", "c"]
    assert free("a < b > (c)") == ["a", "c"]
    assert free("f(a < (b + 1), c > (d))") == ["f", "a", "b", "c", "d"]


def test_an_assignment_knows_its_right_side_and_new_its_parts():
    code = "a >>= (b + 1), new c.d(e[f], g(h), i?.j, k!.l, (m).n, o + 1)"
    a, *others = analyze(code).identifiers
    assert (a.write.operator, code[a.write.start : a.write.end]) == (">>=", "b + 1")
    assert [one.name for one in others if one.in_new] == ["c", "e", "f", "m"]


def test_damaged_code_gives_identifiers_in_order():
    rng = random.Random(0)
    for seed in range(1500):
        code, goal = random_code(seed)
        for _ in range(3):
            at = rng.randint(0, len(code))
            code = code[:at] + rng.choice("()[]{}`'/<>,;:?=.\\# ") + code[at + rng.randint(0, 6) :]
        done = 0
        for found in analyze(code, GOALS[goal]).identifiers:
            assert found.start >= done and code.startswith(found.name, found.start), code
            done = found.end


@pytest.mark.parametrize(
    "opening",
    [
        "(",
        "[",
        "{a:",
        "`${",
        "a=>",
        "a?b:",
        "new ",
        "class extends ",
        "{",
        "if(a)",
        "function f(){",
    ],
)
def test_deep_nesting_is_refused(opening):
    assert free(opening * 50 + "z", STATEMENTS)[-1] == "z"
    with pytest.raises(LimitError, match="nests"):
        analyze(opening * 2000 + "z", STATEMENTS)


@pytest.mark.parametrize("piece", ["a+", "!", "a.", "a<", "a,", "if(a)b;else "])
def test_long_flat_code_is_not_nesting(piece):
    analysis = analyze(piece * 1000 + "z", STATEMENTS)
    assert analysis.identifiers[-1].name == "z"
    assert not analysis.is_broken


@pytest.mark.parametrize(
    ("code", "value", "text"),
    [
        (" 'a\"' ", 'a"', 'a"'),
        ("`a\r\n$`", "a\n$", "a\n$"),
        ("-12", -12, "-12"),
        ("-0", 0, "0"),
        ("false", False, "false"),
        ("null", None, "null"),
    ],
)
def test_plain_literals(code, value, text):
    literal = plain_literal(code)
    assert (literal.value, literal.text) == (value, text)


@pytest.mark.parametrize("code", ["", "'", "'a'+'b'", r"'\n'", "`${a}`", "010", "1.0", "²", "a"])
def test_anything_else_has_no_value(code):
    assert plain_literal(code) is None
