"""The explorer as code sees it, without a browser."""

import asyncio

import ipywidgets
import pytest
import traitlets
from IPython.core.error import UsageError

import vuenb
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.options import OPTIONS
from vuenb.widgets.examples import EXAMPLES
from vuenb.widgets.magic import vue
from vuenb.widgets.marks import marks
from vuenb.widgets.option_values import TYPED_KINDS
from vuenb.widgets.player_widget import PlayerWidget

EDITS = {
    "is_unary_tag": "img",
    "can_be_left_open_tag": "p",
    "whitespace": "condense",
    "delimiters": "[[ ]]",
    "mode": "function",
    "is_custom_element": "ion-icon",
    "binding_metadata": "count:setup-ref",
    "scope_id": "data-v-1",
}


def marked(explorer):
    controls = explorer.controls.options.items()
    return {name for name, control in controls if "vn-bites" in control._dom_classes}


def test_takes_a_template_text_a_path_or_nothing(tmp_path):
    file = tmp_path / "A.vue"
    file.write_text("<template><p/></template>")
    t = vuenb.parse("<p/>")
    assert vuenb.explore(t).template is t
    assert vuenb.explore().source == EXAMPLES[0].source
    assert vuenb.explore("").source == ""
    for given in (t, "<p/>", file, str(file)):
        explorer = vuenb.explore(given, version="2.6", comments=True)
        assert (explorer.source, explorer.controls.source.value) == ("<p/>", "<p/>")
        assert explorer.controls.version.value == "2.6"
        assert explorer.controls.options["should_keep_comment"].value
    with pytest.raises(FileNotFoundError):
        vuenb.explore(str(tmp_path / "Missing.vue"))


def test_traits_drive_each_other():
    explorer = vuenb.explore("<p/>", expect_html=False)
    explorer.source = "<b>bold</b>"
    assert explorer.template.root.tag == "b" and explorer.template.options == {"expect_html": False}
    assert explorer.controls.source.value == "<b>bold</b>"
    assert explorer.step == len(explorer.template.trace) - 1
    explorer.template = vuenb.parse("<i/>", version="3")
    assert (explorer.source, explorer.controls.version.value) == ("<i/>", "3")
    explorer.step = -2
    assert explorer.step == len(explorer.template.trace) - 2
    with pytest.raises(traitlets.TraitError, match="There is no step 99"):
        explorer.step = 99


def test_a_toggle_keeps_the_place():
    explorer = vuenb.explore('<div><!--a--><b id="c"/></div>')
    explorer.step = next(s.index for s in explorer.template.trace if s.name == "attribute")
    explorer.controls.options["should_keep_comment"].value = True
    assert explorer.template.trace[explorer.step].text == ' id="c"'
    assert [change.kind for change in explorer.diff.changes] == ["added"]


def test_every_option_is_a_widget_with_its_vue_name_and_help():
    controls = vuenb.explore(version="2.5").controls
    for option in OPTIONS:
        control = controls.options[option.name]
        assert isinstance(control, ipywidgets.ValueWidget)
        assert (control.description, control.tooltip) == (option.vue_name, option.help)


@pytest.mark.parametrize(
    ("version", "greyed"),
    [("2.5", {"whitespace", "outputSourceRange"}), ("2.7", set()), ("3", set())],
)
def test_a_version_shows_its_own_options(version, greyed):
    controls = vuenb.explore(version="3" if version != "3" else "2.7").controls
    controls.version.value = version
    shown = controls.box.children[1].children
    missing = DIALECTS[version].missing_options
    own = {option.vue_name for option in OPTIONS if option.name not in missing}
    assert {control.description for control in shown if not control.disabled} == own
    assert {control.description for control in shown if control.disabled} == greyed


# Vue always adds the one plugin that could change its code.
@pytest.mark.parametrize(
    "option", [o for o in OPTIONS if o.name != "expression_plugins"], ids=lambda o: o.vue_name
)
def test_each_option_has_an_example_on_which_it_bites(option):
    explorer = vuenb.explore("")
    explorer.controls.example.value = next(e.title for e in EXAMPLES if e.option == option.name)
    assert option.name in marked(explorer) or option.kind in TYPED_KINDS
    control = explorer.controls.options[option.name]
    control.value = EDITS.get(option.name, not control.value)
    diff = explorer.diff
    assert diff.changes or vuenb.compile(diff.a).code != vuenb.compile(diff.b).code


@pytest.mark.parametrize("version", ["2.6", "2.7", "3"])
def test_each_version_has_an_example_on_which_it_bites(version):
    explorer = vuenb.explore("")
    explorer.controls.example.value = next(e.title for e in EXAMPLES if e.other_version == version)
    explorer.controls.version.value = version
    assert explorer.diff.changes


def test_dead_toggles_have_no_mark():
    assert marked(vuenb.explore("<p>{{a}}</p>")) == {"output_source_range"}
    assert marked(vuenb.explore("<p>{{a}}</p>", version="3")) == {
        "mode",
        "inline",
        "is_ts",
        "is_browser",
    }


def test_an_example_does_not_lose_the_users_template():
    explorer = vuenb.explore("<p>mine</p>", comments=True)
    mine, menu = explorer.template, explorer.controls.example
    menu.index = 2
    menu.index = 3
    assert explorer.source == EXAMPLES[2].source
    menu.value = "Back to your template"
    assert explorer.template is mine


def test_each_edit_of_an_example_is_kept():
    explorer = vuenb.explore("<p>mine</p>")
    menu, box, example = explorer.controls.example, explorer.controls.source, EXAMPLES[1]
    for typed in ("<i/>", "<x>" * 600, "undone"):
        menu.value = example.title
        box.value = typed
    box.value = example.source
    edit = f"Back to your edit of “{example.title}”"
    kept = {"Back to your template": "<p>mine</p>", edit: "<i/>", f"{edit} (2)": "<x>" * 600}
    assert menu.options[:4] == (*kept, EXAMPLES[0].title)
    for entry, source in kept.items():
        menu.value = entry
        assert box.value == source


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_edited_file_keeps_its_name_and_lines(tmp_path, line_end):
    file = tmp_path / "A.vue"
    saved = "<script>\n</script>\n<template>\n  <p><b></p>\n</template>\n"
    file.write_bytes(saved.replace("\n", line_end).encode())
    explorer = vuenb.explore(file)
    opened, box = explorer.template, explorer.controls.source
    box.value = "\n\n  <p><b></p>\n"
    assert (explorer.template.path, explorer.template.warnings[0].line) == (file, 5)
    box.value = "\n  <p><b></p>\n"
    assert explorer.template.origin == opened.origin


def test_whitespace_reads_as_what_is_in_force():
    controls = vuenb.explore("<p/>").controls
    whitespace = controls.options["whitespace"]
    controls.version.value = "3"
    assert (whitespace.value, whitespace.options) == ("condense", ("preserve", "condense"))
    controls.version.value = "2.7"
    assert whitespace.value == "not set"


def test_defaults_follow_the_version():
    explorer = vuenb.explore("<p/>")
    comments = explorer.controls.options["should_keep_comment"]
    comments.value = True
    comments.value = False
    explorer.controls.version.value = "3"
    assert comments.value and explorer.template.options == {}


def test_one_edit_to_a_list_is_one_toggle():
    explorer = vuenb.explore("<p><ab>c</p>")
    before = explorer.template
    for typed in ("a", "ab", "ab "):
        explorer.controls.options["is_unary_tag"].value = typed
    assert explorer.diff.a is before and explorer.diff.changes


def test_a_function_as_an_option_survives_other_toggles():
    explorer = vuenb.explore("<p><x>a</p>", is_unary_tag=lambda tag: tag == "x")
    explorer.controls.options["expect_html"].value = False
    assert explorer.template.warnings == []
    assert explorer.controls.options["is_unary_tag"].placeholder == "a function"


def test_a_failure_is_shown_over_the_last_good_parse():
    explorer = vuenb.explore("<p/>")
    good, controls = explorer.template, explorer.controls
    controls.options["delimiters"].value = "[["
    assert "two marks" in controls.failure.value and explorer.template is good
    controls.source.value = "<x>" * 600
    assert "512 levels" in controls.failure.value and explorer.template is good
    controls.source.value = "<p/>"
    assert controls.failure.layout.display == "none"
    controls.source.value = "<x>" * 600
    controls.options["is_unary_tag"].value = "x"
    assert controls.failure.layout.display == "none" and len(explorer.template.tree.elements) == 600


@pytest.mark.parametrize(
    "line",
    [
        'version=2.6 comments=True whitespace=condense delimiters=("${", "}")',
        " version = '2.6', comments=true, whitespace='condense', delimiters=['${', '}'], ",
    ],
)
def test_magic_takes_options(line):
    t = vue(line, "<p>${a}</p>\n").template
    assert (t.source, t.version) == ("<p>${a}</p>", "2.6")
    expected = {"should_keep_comment": True, "whitespace": "condense", "delimiters": ("${", "}")}
    assert t.options == expected


@pytest.mark.parametrize("marks", ["[[ ]]", "${ }", "{{{ }}}", "( )", "<%= %>", "'[[ ]]'"])
@pytest.mark.parametrize("tags", ["br img", "br, img", "['br', 'img']"])
def test_magic_takes_what_the_controls_take(marks, tags):
    t = vue(f"isUnaryTag={tags} delimiters={marks} canBeLeftOpenTag=li", "<p/>").template
    assert t.options == {
        "is_unary_tag": {"br", "img"},
        "delimiters": tuple(marks.strip("'").split()),
        "can_be_left_open_tag": {"li"},
    }


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--comments", "name=value"),
        ("expectHtml=0", "expectHTML"),
        ("expectHTML=0", "expectHTML takes True or False, not 0"),
        ("delimiters=[[", "two marks"),
        ("version=4", "Unknown Vue"),
    ],
)
def test_magic_names_a_mistake(line, message):
    with pytest.raises(UsageError, match=message):
        vue(line, "<p/>")


def test_magic_takes_vue_3s_options_as_their_controls_do():
    line = "version=3 hoistStatic=false mode=function isCustomElement=a-b c-d"
    explorer = vue(f"{line} bindingMetadata=n:setup-ref m:props expressionPlugins=jsx", "<p/>")
    assert explorer.template.options == {
        "hoist_static": False,
        "mode": "function",
        "is_custom_element": {"a-b", "c-d"},
        "binding_metadata": {"n": "setup-ref", "m": "props"},
        "expression_plugins": {"jsx"},
    }
    bindings = explorer.controls.options["binding_metadata"]
    assert bindings.value == "n:setup-ref m:props"
    bindings.value = "n"
    assert "name:kind" in explorer.controls.failure.value


def test_the_insides_of_all_but_a_short_trace_are_made_after_explore_returns(monkeypatch):
    sent = []
    monkeypatch.setattr(PlayerWidget, "put", lambda self, part, content: sent.append(part))

    async def in_a_kernel():
        explorer = vuenb.explore("<p>" + "<b>a</b>" * 60 + "</p>")
        assert explorer._player._parse and "inside" not in sent
        while "inside" not in sent:
            await asyncio.sleep(0.01)

    asyncio.run(asyncio.wait_for(in_a_kernel(), 60))
    sent.clear()
    vuenb.explore("<p/>")
    assert "inside" in sent


def test_is_ts_is_ticked_where_the_script_turns_it_on(tmp_path):
    file = tmp_path / "A.vue"
    file.write_text('<script setup lang="ts">let a</script><template><p>{{ a }}</p></template>')
    explorer = vuenb.explore(file, version="3")
    boxes = explorer.controls.options
    assert not boxes["is_ts"].value
    boxes["inline"].value = True
    assert boxes["is_ts"].value
    assert dict(marks(explorer.template))["is_ts"]
    for is_ticked in (False, True):
        boxes["is_ts"].value = is_ticked
        assert boxes["is_ts"].value == is_ticked
        assert ("_ctx: any" in vuenb.compile(explorer.template).code) == is_ticked
