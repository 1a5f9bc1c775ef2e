"""What holds for any input."""

import random

import pytest
from random_templates import DAMAGE, TEXTS, random_case

import vuenb
from vuenb.syntax.dialects import DIALECTS


@pytest.fixture(params=DIALECTS, scope="module")
def templates(request):
    cases = [random_case(seed) for seed in range(1000, 1200)]
    return [vuenb.parse(c["source"], version=request.param, **c["options"]) for c in cases]


@pytest.mark.parametrize("version", DIALECTS)
def test_any_string_parses(version):
    rng = random.Random(2)
    pieces = [
        *DAMAGE,
        *TEXTS,
        "\0",
        "\ud800",
        "\udc00",
        "<a",
        "<input :type=a v-model=b",
        "<title>",
    ]
    for _ in range(500):
        text = "".join(rng.choices(pieces, k=rng.randrange(30)))
        template = vuenb.parse(text, version=version, comments=True)
        assert template.source == text
        assert all(repr(step).startswith("Step(") for step in template.trace)
        assert all(warning.message for warning in template.warnings)
        compiled = vuenb.compile(template)
        if version == "3":
            assert "export function render(" in compiled.code
        else:
            assert compiled.render.startswith("with(this){return ")


def is_bogus(node, text):
    return isinstance(node, vuenb.Comment) and not text.startswith("<!--")


def test_nodes_point_at_their_text(templates):
    for template in templates:
        for visit in template.walk():
            node, text = visit.node, template.text[visit.node.start : visit.node.end]
            if isinstance(node, vuenb.Element):
                assert text.startswith(("</" if node.source.implied else "<") + node.source.name)
                assert template.trace[node.step].tag is node.source
                for attribute in node.source.attributes:
                    assert template.text.startswith(attribute.name, attribute.start)
            elif template.version == "3":  # Which joins texts, and takes `</1>` for a comment.
                assert template.trace[node.step].text in text
            elif isinstance(node, vuenb.Comment):
                assert text.startswith("<!--")
                assert text.endswith("-->")
            else:
                assert template.trace[node.step].text == text
            if visit.relation in ("child", "slot") and not is_bogus(node, text):
                assert visit.parent.start <= node.start <= node.end <= visit.parent.end


def test_the_cursor_only_moves_forward_and_each_advance_starts_at_it(templates):
    for template in templates:
        cursor = template.tree.start
        for step in template.trace:
            if step.kind == "advance":
                assert (step.start, step.end) == (cursor, step.cursor)
            assert cursor <= step.cursor <= len(template.text)
            cursor = step.cursor


def test_the_stack_follows_the_hooks(templates):
    for template in templates:
        stack = []
        for step in template.trace:
            if step.kind == "start" and not step.unary and not step.tag.implied:
                stack.append(step.name)
            elif step.kind == "end" and not step.tag.implied:
                assert stack.pop() == step.name
            elif step.name == "onopentagend" and not step.tag.unary:
                stack.append(step.tag.name)
            elif step.name == "onclosetag" and step.tag is not None:
                assert step.tag.name.lower() == step.text.lower()
                del stack[step.tag.depth :]
            assert step.stack == tuple(stack)
        assert stack == [] or template.version == "3"  # Which closes the rest without a callback.


def test_lines_and_columns_lead_back_to_the_offset(templates):
    for template in templates:
        lines = template.text.replace("\r\n", " \n").replace("\r", "\n").split("\n")
        for warning in template.warnings:
            before = sum(len(line) + 1 for line in lines[: warning.line - 1])
            assert before + warning.column - 1 == warning.start
            assert warning.column <= len(lines[warning.line - 1]) + 1
