import copy
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import vuenb
from vuenb.syntax.dialects import DIALECTS

LEVELS = {
    "plain": ("<div>", "</div>"),
    "every wrapper": ('<a v-once v-for="a in b" :key="a" v-if="c">', "</a>"),
    "branches": ('<a v-if="b"/><a v-else>', "</a>"),
    "slots": ('<x-y v-if="a" #default="b">', "</x-y>"),
    "inline templates": ('<x-y is="a" inline-template>', "</x-y>"),
}


@pytest.mark.parametrize("level", LEVELS)
def test_the_greatest_depth_works_throughout(level):
    opening, closing = LEVELS[level]
    limit = sys.getrecursionlimit()
    template = vuenb.parse(
        "<p>" + opening * 510 + "<b>{{ deepest }}</b>" + closing * 510, expectHTML=False
    )
    compiled = vuenb.compile(template)
    assert "deepest" in compiled.render + "".join(compiled.static_render_fns)
    assert template.to_dict()["tag"] == "p"
    assert len(pickle.loads(pickle.dumps(template)).walk()) == len(template.walk()) >= 513
    assert copy.deepcopy(template.root).tag == pickle.loads(pickle.dumps(template.root)).tag == "p"
    assert sys.getrecursionlimit() == limit


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_the_deepest_tree_of_vue_3_is_copied_whole(clone):
    node = clone(vuenb.parse("<b>" * 512 + "deepest", version="3").root)
    for _ in range(512):
        (node,) = node.children
    assert node.text == "deepest"


def test_an_element_with_too_many_v_fors_is_refused():
    loop = "v-for='a in b' "
    assert "_renderList" in vuenb.compile(f"<p {loop * 16}/>", version="3").code
    with pytest.raises(vuenb.LimitError, match="16 v-fors"):
        vuenb.compile(f"<p {loop * 17}/>", version="3")


@pytest.mark.parametrize("version", DIALECTS)
def test_one_level_more_is_refused(version):
    assert vuenb.parse("<b>" * 512, version=version).root.tag == "b"
    with pytest.raises(vuenb.LimitError, match="512 levels"):
        vuenb.parse("<b>" * 513, version=version)


def test_a_source_over_64_mb_is_refused():
    with pytest.raises(vuenb.LimitError, match="64 MB"):
        vuenb.parse(" " * (64 * 2**20 + 1))


def test_a_long_chain_of_branches_needs_no_recursion():
    source = "<p><a v-if='a'/>" + "<a v-else-if='b'/>" * 3000 + "</p>"
    assert vuenb.compile(source).render.count("(b)?") == 3000


def test_more_names_than_are_remembered():
    names = [f"a{i}" for i in range(10_000)] + ["x" * 300]
    template = vuenb.parse(f"<p {' '.join(names)}></p>")
    assert [attribute.name for attribute in template.root.attributes] == names


def test_freeing_a_deep_tree_leaves_memory_whole():
    # Python's debug allocator aborts on a write outside an object, which is otherwise silent.
    code = """
import vuenb
for start in ['<div a="b">c', '<x-y #a>', '<b v-if="a"/><b v-else @c="d">']:
    vuenb.compile(start * 500)
for depth in range(60):
    nested = vuenb.compile('<p :a="b">c</p>')
    for _ in range(depth):
        nested = [nested]
"""
    beside_package = Path(vuenb.__file__).parents[1]
    environment = os.environ | {"PYTHONMALLOC": "debug"}
    subprocess.run([sys.executable, "-c", code], cwd=beside_package, env=environment, check=True)


def test_a_tag_name_has_a_limit():
    assert vuenb.parse(f"<{'a' * 256} b/>").root.tag == "a" * 256
    with pytest.raises(vuenb.LimitError, match="256 characters in a tag's name"):
        vuenb.parse(f"<{'a' * 257} b/>")
    with pytest.raises(vuenb.LimitError, match="256 characters in an is attribute"):
        vuenb.parse(f"<a is='{'a' * 257}' b/>")


def test_a_frame_of_steps_has_a_limit():
    trace = vuenb.parse("<p>" + "<" * 510_000).trace
    with pytest.raises(vuenb.LimitError, match="2,000,000 steps"):
        trace.to_frame()
    assert len(trace[:10].to_frame()) == 10


@pytest.mark.parametrize(
    ("start", "piece", "count", "words"),
    [
        ("", "<br>", 500_001, "500,000 elements"),
        ("<p", " a", 500_001, "500,000 attributes"),
        ("<p>", "{{a}}", 500_001, "500,000 interpolations"),
        ("<p>", "<", 2_600_000, "10,000,000 steps"),
    ],
)
def test_counts_have_limits(start, piece, count, words):
    with pytest.raises(vuenb.LimitError, match=words):
        vuenb.parse(start + piece * count)


def test_a_flat_vue_2_file_is_not_deep(tmp_path):
    (tmp_path / "A.vue").write_text(f"<template><p>{'<br>' * 70_000}</p></template>")
    assert len(vuenb.read(tmp_path / "A.vue", version="2.7").root.children) == 70_000
