"""What Vue 3's compiler promises beyond giving Vue's answers."""

import gc

import pytest

import vuenb
from vuenb.errors import LimitError
from vuenb.syntax.blocks import split_blocks
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.limits import MAX_DEPTH
from vuenb.syntax.vue3.compiler import compile
from vuenb.syntax.vue3.transformed import ForNode, IfNode, StaticNode

BUSY = """<ul style="top: 0"><li v-if="a" v-for="x in xs" :key @click="go(x)">{{ x }} b</li>
<slot v-else my-prop="1"/><Tab v-model="c"><template #[d]="{ e }">{{ e }}</template></Tab></ul>"""


def compiled(text, **options):
    ast = vuenb.parse(text, version="3").parse.ast
    return compile(ast, ast.settings, **options)


def test_compiling_leaves_the_parsed_tree_as_it_was():
    template = vuenb.parse(BUSY, version="3")
    before = template.to_dict()
    assert vuenb.compile(template).code == vuenb.compile(template).code
    assert template.to_dict() == before


def test_a_template_is_freed_without_the_cycle_collector():
    gc.collect()
    assert vuenb.parse(BUSY, version="3").root.tag == "ul"
    assert len(vuenb.parse(BUSY, version="3").root.children) == 3
    assert gc.collect() == 0


def test_the_trees_hold_no_cycles():
    compiled(BUSY)
    gc.collect()
    compiled(BUSY)
    assert gc.collect() == 0


def test_v_if_is_outside_v_for():
    chain = compiled(BUSY).nodes[0].children[0]
    assert isinstance(chain, IfNode)
    assert isinstance(chain.branches[0].children[0], ForNode)


def test_spans_link_code_to_the_template():
    output = compiled(BUSY, with_spans=True)
    pairs = {
        (BUSY[s.origin.start : s.origin.end], output.code[s.start : s.end]) for s in output.spans
    }
    assert {("xs", "_ctx.xs"), ("click", "onClick"), ("go(x)", "$event => (_ctx.go(x))")} <= pairs


def test_a_stringified_run_keeps_its_nodes():
    (run,) = compiled("<p>" + '<b id="a"/>' * 5 + "</p>").nodes[0].children
    assert isinstance(run, StaticNode)
    assert (len(run.nodes), run.html) == (5, '<b id="a"></b>' * 5)


def test_a_style_attribute_is_stringified_in_normal_form():
    code = compiled("<p>" + '<b style="fontSize: 1px; --A: b"/>' * 5 + "</p>").code
    assert r"style=\"font-size:1px;--A:b;\"" in code


def test_a_constant_that_would_have_to_be_run_stays_a_node():
    assert "createStaticVNode" not in compiled("<p>" + '<b :id="1 + 1"/>' * 9 + "</p>").code


def test_a_slot_template_outside_a_component_is_reported():
    problems = compiled("<p><template #a>b</template></p>").problems
    assert [problem.code for problem in problems] == ["v-slot-misplaced"]


def test_a_file_is_split_into_blocks():
    text = '<template><p/></template><script>a<b></script><template lang="pug">p <i></template>'
    blocks = split_blocks(text, DIALECTS["3"])
    assert [text[b.content_start : b.content_end] for b in blocks] == ["<p/>", "a<b>", "p <i>"]


def test_the_deepest_template_compiles():
    source = '<A v-if="a" v-for="b in c" v-foo>' * MAX_DEPTH + "</A>" * MAX_DEPTH
    template = vuenb.parse(source, version="3")
    assert vuenb.compile(template).code.count("_renderList(") == MAX_DEPTH
    assert template.to_dict()["children"][0]["tag"] == "A"
    assert len(template.elements) == len(template.walk()) == MAX_DEPTH


@pytest.mark.parametrize(
    "text",
    [
        "<p>" * (MAX_DEPTH + 1),
        '<p v-if="a"/>' + '<p v-else-if="a"/>' * MAX_DEPTH,
        '<A><template #a v-if="a"/>' + '<template #a v-else-if="a"/>' * MAX_DEPTH + "</A>",
    ],
    ids=["depth", "chain", "slot chain"],
)
def test_limits(text):
    with pytest.raises(LimitError):
        compiled(text)
