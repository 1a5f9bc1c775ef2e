"""What blocks Vue 3: one function for each kind of finding, which picks the rows that have it.

Where eslint-plugin-vue has a `no-deprecated-*` rule, the code is the rest of that rule's name.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd

from vuenb.corpus.analysis.rows import at, mask
from vuenb.corpus.analysis.subject import Subject, with_modifier
from vuenb.corpus.analysis.variables import is_expression, references_in
from vuenb.syntax import tags
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.expressions import split_filters
from vuenb.syntax.lexing.blocks import split_blocks, template_block
from vuenb.syntax.lines import Lines
from vuenb.syntax.markup import find

_NATIVE_TAGS = tags.HTML_3 | tags.SVG_3 | tags.MATH_3 | {"search", "slot"}
_OBSOLETE_TAGS = re.findall(
    r"\w+",
    """acronym applet basefont bgsound big blink center dir font frame frameset isindex keygen
    listing marquee menuitem multicol nextid nobr noembed noframes param plaintext rb rtc spacer
    strike tt xmp""",
)
_HOLDING_HTML = ("foreignObject", "desc", "title")
_WEB_COMPONENTS = r"(ion|sl|wa|vaadin|ui5|calcite|fluent|mdui|sp|swiper|media)-"
_HOOK = re.compile(r"(@|v-on:)[Hh]ook:")
_FILTER = re.compile(r"[^(]+(\(.*\))?", re.DOTALL)
_INTEGER = re.compile(r"[-+]?[0-9]{1,13}(e[0-2])?|0x[0-9a-f]{1,12}", re.IGNORECASE)
_KEY_NAMES = {
    **{"13": "enter", "27": "esc", "32": "space", "33": "page-up", "34": "page-down", "35": "end"},
    **{"36": "home", "37": "left", "38": "up", "39": "right", "40": "down", "46": "delete"},
    **{str(code): chr(code).lower() for code in range(ord("A"), ord("Z") + 1)},
}


class Rule(NamedTuple):
    """`message` and `fix` may name columns of the rows that `find` returns, as in `{tag}`."""

    code: str
    message: str
    fix: str
    find: Callable[[Subject], pd.DataFrame]
    in_vue_3: bool  # False for what is right in Vue 3, but means something else there.


RULES: list[Rule] = []


def rule(
    code: str, message: str, fix: str, *, in_vue_3: bool = True
) -> Callable[[Callable[[Subject], pd.DataFrame]], None]:
    return lambda find: RULES.append(Rule(code, message, fix, find, in_vue_3))


# Slots


@rule(
    "slot-attribute",
    "Vue 3 takes {raw_name} for a plain attribute, so this goes to the default slot.",
    "Put the content in <template #{slot}>.",
)
def _slot_attribute(s: Subject) -> pd.DataFrame:
    chosen = s.given("slot", any_case=True)
    in_vue_3 = s.in_vue_3(s.elements)
    if in_vue_3.any():
        in_web_component = at(s.elements["tag"].str.match(_WEB_COMPONENTS), s.parents)
        chosen &= ~s.on(in_web_component & in_vue_3)
    found = s.pick(chosen)
    slots = [
        (value or "default") if name.lower() == "slot" else f"[{value or 'slot'}]"
        for name, value in zip(found["raw_name"].tolist(), found["value"].tolist(), strict=True)
    ]
    return found.assign(slot=slots)


_SCOPE_MESSAGE = "Vue 3 ignores {raw_name}, so the slot's variables are undefined."
_SCOPE_FIX = 'Write <template #default="{value}">, or the slot\'s name in place of default.'


@rule("slot-scope-attribute", _SCOPE_MESSAGE, _SCOPE_FIX)
def _slot_scope_attribute(s: Subject) -> pd.DataFrame:
    return s.pick(s.written("slot-scope") & s.compiled)


@rule("scope-attribute", _SCOPE_MESSAGE, _SCOPE_FIX)
def _scope_attribute(s: Subject) -> pd.DataFrame:
    return s.pick(s.written("scope") & s.compiled & s.on(s.elements["tag"] == "template"))


# Expressions


@rule(
    "filter",
    "Vue 3 has no filters, and reads the | as a bitwise or.",
    "Call a method or use a computed property: {call}",
)
def _filter(s: Subject) -> pd.DataFrame:
    has_bar = mask(s.expressions["expression"].str.contains("|", regex=False))
    found = s.expressions[has_bar & mask(s.expressions["kind"].isin(["interpolation", "bind"]))]
    calls = []
    for code, file, row, is_3 in zip(
        found["expression"], found["file"], s.element_rows(found), s.in_vue_3(found), strict=True
    ):
        value, *filters = split_filters(code)
        is_meant = is_3 and not all(_is_leftover_filter(s, file, row, each) for each in filters)
        # Vue 2 also splits at a bar in a comment, in some regexes and between `?` and `:`.
        is_filter = filters and all(map(_FILTER.fullmatch, filters)) and is_expression(value)
        calls.append(_as_call(value, filters) if is_filter and not is_meant else "")
    return found.assign(call=calls)[mask([bool(call) for call in calls])]


def _as_call(value: str, filters: list[str]) -> str:
    heads, tails = [], []
    for each in filters:
        name, _, arguments = each.partition("(")
        heads.append(f"{name.strip()}(")
        tails.append(f", {arguments}" if arguments.strip() not in ("", ")") else ")")
    return "".join([*reversed(heads), value, *tails])


def _is_leftover_filter(s: Subject, file: str, row: int, operand: str) -> bool:
    """In Vue 3, `n | 0` and `flags | mask` are meant. A name that nothing defines is not."""
    name = re.fullmatch(r"([a-z][\w-]*)\s*(\(.*\))?", operand, re.DOTALL)
    if name is None or s.scopes.declares(row, name[1]):
        return False
    words = s.words_in_scripts(file)
    return "filters:" in words or not {name[1], f"{name[1]}:"} & words


@rule(
    "dollar-listeners-api",
    "$listeners is undefined in Vue 3, so no listener is passed on.",
    'Use v-bind="$attrs", which holds the listeners too.',
)
def _dollar_listeners_api(s: Subject) -> pd.DataFrame:
    return s.scopes.references_to("$listeners")


@rule(
    "dollar-scopedslots-api",
    "$scopedSlots is undefined in Vue 3.",
    "Use $slots, where every slot is a function.",
)
def _dollar_scopedslots_api(s: Subject) -> pd.DataFrame:
    return s.scopes.references_to("$scopedSlots")


@rule("dollar-children-api", "$children is undefined in Vue 3.", "Reach the child through a ref.")
def _dollar_children_api(s: Subject) -> pd.DataFrame:
    return s.scopes.references_to("$children")


# Bindings and events


@rule(
    "v-bind-sync",
    "Vue 3 ignores .sync, so the child's updates are lost.",
    "Write v-model:{prop} instead.",
)
def _v_bind_sync(s: Subject) -> pd.DataFrame:
    bound = s.named(".sync", re.compile(r":|\.|v-bind[:.]").match)
    found = with_modifier(s.pick(bound & s.compiled), "sync", once=True)
    name = found["name"].fillna("name").str.replace(r"^\.|\.sync$", "", regex=True)
    return found.assign(prop=name.mask(found["dynamic"], "[" + name + "]"))


@rule(
    "v-on-native-modifier",
    "Vue 3 has no .native: a listener reaches the root element unless the component declares "
    "the event.",
    "Remove .native, and check the emits of <{tag}>.",
)
def _v_on_native_modifier(s: Subject) -> pd.DataFrame:
    return with_modifier(s.pick(s.named(".native") & s.directive("on") & s.compiled), "native")


@rule(
    "v-on-number-modifiers",
    "Vue 3 knows no key codes, so this listener never runs for key {number}.",
    "Write .{key} in place of .{number}.",
)
def _v_on_number_modifiers(s: Subject) -> pd.DataFrame:
    has_number = s.named(".", re.compile(r"\.[-+]?[0-9]").search)
    found = s.pick(has_number & s.directive("on") & s.compiled)
    numbers = [next(filter(_INTEGER.fullmatch, modifiers), "0") for modifiers in found["modifiers"]]
    # A single digit is also the name of a key.
    is_code = mask([not 0 <= (int(n, 16) if "x" in n.lower() else float(n)) <= 9 for n in numbers])
    keys = [_KEY_NAMES.get(number, "<the key's name>") for number in numbers]
    return found.assign(number=numbers, key=keys)[is_code]


@rule(
    "hook-event",
    "Vue 3 emits no hook: events, so this listener never runs.",
    "Write @vue:{hook} instead.",
)
def _hook_event(s: Subject) -> pd.DataFrame:
    found = s.pick(s.directive("on") & s.named("hook:", _HOOK.match))
    return found.assign(hook=found["name"].str[len("hook:") :].str.replace("destroy", "unmount"))


@rule(
    "v-model-on-component",
    "On a component, Vue 3's v-model passes modelValue and listens for update:modelValue, "
    "not value and input.",
    "Rename the prop and the event in <{tag}>, or move to its Vue 3 release.",
    in_vue_3=False,
)
def _v_model_on_component(s: Subject) -> pd.DataFrame:
    on_component = s.on(s.elements["kind"].isin(["component", "dynamic"]))
    return s.pick(s.directive("model") & on_component)


# Loops


@rule(
    "ref-in-v-for",
    "Inside v-for, Vue 3 fills a ref's array in no set order, and before 3.2.25 made no array.",
    'Do not index it by position, or collect the elements with :ref="el => …".',
    in_vue_3=False,
)
def _ref_in_v_for(s: Subject) -> pd.DataFrame:
    return s.pick(s.given("ref") & s.compiled & s.on(s.elements["in_for"]))


@rule(
    "v-if-with-v-for",
    "Vue 3 tests v-if before it loops, so the condition cannot see the loop's variables.",
    "Filter the list in a computed property, or move v-for to a <template> around this.",
)
def _v_if_with_v_for(s: Subject) -> pd.DataFrame:
    chosen = s.directive("if") & s.on(s.having(s.directive("for")))
    found = s.pick(chosen)

    def needs_loop(row: int, condition: str) -> bool:
        names = s.scopes.loop_of(row) & {name for name, _ in references_in(condition, "if")}
        return any(not s.scopes.declares(s.parents[row], name) for name in names)

    cases = zip(s.in_vue_3(found), s.owners[chosen], found["value"], strict=True)
    return found[mask([not is_3 or needs_loop(row, code) for is_3, row, code in cases])]


@rule(
    "v-for-template-key-on-child",
    "Vue 3 wants the key on the <template v-for> itself, not on its children.",
    "Move the key to the <template>.",
)
def _v_for_template_key_on_child(s: Subject) -> pd.DataFrame:
    loops = s.having(s.directive("for"))
    children = at(loops & mask(s.elements["tag"] == "template"), s.parents) & ~loops
    # In Vue 3 a branch's key is its own, and the compiler takes it.
    branches = mask(s.elements["branch"].notna()) & s.in_vue_3(s.elements)
    return s.pick(s.given("key") & s.compiled & s.on(children & ~branches))


# Elements


@rule(
    "functional-template",
    "Vue 3 has no functional templates, and no props, data or listeners variable in them.",
    "Remove functional, declare the props, and use them as any component does.",
)
def _functional_template(s: Subject) -> pd.DataFrame:
    found = []
    for number in np.flatnonzero(s.files["functional"]).tolist():
        file, dialect = s.files["file"].iat[number], DIALECTS[str(s.files["version"].iat[number])]
        text = s.corpus.text(str(file))
        block = template_block(split_blocks(text, dialect), dialect)
        if attribute := block and find(block.attributes, "functional"):
            line, column = Lines(text[: attribute.end]).position(attribute.start)
            found.append((file, None, "template", attribute.start, attribute.end, line, column))
    columns = ["file", "element", "tag", "start", "end", "line", "column"]
    return pd.DataFrame(found, columns=columns).astype({"file": s.elements["file"].dtype})


@rule(
    "inline-template",
    "Vue 3 ignores inline-template, and passes the content as a slot.",
    "Move the content into the template of <{tag}>, or use a scoped slot.",
)
def _inline_template(s: Subject) -> pd.DataFrame:
    return s.pick(s.written("inline-template"))


@rule(
    "html-element-is",
    "On a <{tag}>, Vue 3 takes {raw_name} for the browser's own attribute, and renders no "
    "component.",
    'Write <component {raw_name}="{value}">, or in a page give the name as is="vue:name".',
)
def _html_element_is(s: Subject) -> pd.DataFrame:
    found = s.pick(s.given("is", any_case=True))
    cells = zip(*(found[name].tolist() for name in ("tag", "kind", "value")), strict=True)
    is_old = [
        tag in _NATIVE_TAGS and not (kind == "static" and value.startswith("vue:"))
        for tag, kind, value in cells
    ]
    return found[mask(is_old)]


@rule(
    "v-is",
    "Vue 3.4 removed v-is.",
    'Write <component :is="{value}">, or in a page give the name as is="vue:name".',
)
def _v_is(s: Subject) -> pd.DataFrame:
    return s.pick(s.directive("is"))


@rule(
    "html-elements",
    "HTML no longer has <{tag}>.",
    "Use a current element, and CSS for its look.",
)
def _html_elements(s: Subject) -> pd.DataFrame:
    replaced = s.having(s.given("is", any_case=True) | s.directive("is"))
    tag = s.elements["tag"]
    is_foreign = ((s.elements["kind"] == "svg") | (tag == "math")) & ~tag.isin(_HOLDING_HTML)
    return s.elements[mask(tag.isin(_OBSOLETE_TAGS)) & ~replaced & ~at(is_foreign, s.parents)]


@rule(
    "router-link-tag-prop",
    "Vue Router 4 has no tag prop, and always renders an <a>.",
    'Write <{tag} custom v-slot="{{ navigate }}"> around the element that you want.',
)
def _router_link_tag_prop(s: Subject) -> pd.DataFrame:
    is_link = s.elements["tag"].isin(["router-link", "RouterLink"])
    is_link |= s.elements["component"] == "router-link"
    found = s.pick(s.given("tag", any_case=True) & s.on(is_link))
    return found.drop_duplicates(["file", "element"])


@rule(
    "router-view-in-wrapper",
    "With Vue Router 4, a <keep-alive> or <transition> around <{tag}> has no effect.",
    'Turn it inside out: <{tag} v-slot="{{ Component }}">, the wrapper, then '
    '<component :is="Component" />.',
)
def _router_view_in_wrapper(s: Subject) -> pd.DataFrame:
    component = s.elements["component"]
    wrapped = at(component.isin(["keep-alive", "transition", "transition-group"]), s.parents)
    wrapped |= at(wrapped & mask(s.elements["tag"] == "template"), s.parents)
    return s.elements[wrapped & mask(component == "router-view")]
