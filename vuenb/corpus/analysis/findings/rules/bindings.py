"""Rules on v-bind and v-model."""

import re

import numpy as np
import pandas as pd

from vuenb.corpus.analysis.findings.rule import CHANGES, CHECK, Advice, advised, rule
from vuenb.corpus.analysis.findings.subject import Subject, with_modifier
from vuenb.corpus.analysis.findings.variables import is_expression
from vuenb.corpus.analysis.rows import cells, mask
from vuenb.syntax.vue2.name_reader import in_any_version

_SUCCESSORS = {
    "bootstrap-vue": "bootstrap-vue-next",
    "element-ui": "element-plus",
    "iview": "view-ui-plus",
    "view-design": "view-ui-plus",
}
_NO_ATTRIBUTES = ["class", "style", "key", "ref", "is", "slot", "slot-scope", "scope"]
# Vue 3 still leaves these out when they are false, or Vue 2 wrote "false" too.
_TAKING_FALSE = re.findall(
    r"[\w-]+",
    """allowfullscreen async autofocus autoplay checked contenteditable controls default defer
    disabled draggable formnovalidate hidden indeterminate inert ismap itemscope loop multiple muted
    nomodule novalidate open playsinline readonly required reversed selected spellcheck value""",
)
_CAN_BE_DISABLED = (
    "button",
    "fieldset",
    "input",
    "link",
    "optgroup",
    "option",
    "select",
    "textarea",
)
_LITERAL_FALSE = re.compile(r"(^|[?:])\s*false\s*(:|$)")
_BOOLEAN = re.compile(r"^\s*!|[=!]=")
_NEVER_FALSE = re.compile(r"(\|\||:)\s*(null|undefined)\s*$")


@rule("v-bind-sync", "Vue 3 ignores .sync, so the child's updates are lost.")
def v_bind_sync(s: Subject) -> pd.DataFrame:
    bound = s.named(".sync", lambda name: in_any_version(name).directive == "bind")
    found = with_modifier(s.pick(bound & s.compiled), "sync")

    def advice(row: int, name: str, is_dynamic: bool, value: str) -> Advice:
        if not name:
            return Advice(
                fix=f'Write v-bind="{value}", and for each prop that the child updates, a listener '
                f'such as @update:title="{value}.title = $event".',
                fixable_on_2_7=True,
            )
        model = f"v-model:[{name}]" if is_dynamic else f"v-model:{name}"
        if s.is_native[row]:
            fix = f"Remove .sync. Only a component takes {model}."
            return Advice("A plain element emits no updates for .sync.", fix, CHECK, True)
        if library := s.origin(row).library:
            return Advice(fix=f"Write {model}, if {_successor(library)} still has that prop.")
        return Advice(fix=f"Write {model} instead.")

    names = found["name"].fillna("").str.replace(r"^\.|\.sync$", "", regex=True)
    return advised(
        found, map(advice, s.element_rows(found), names, found["dynamic"], found["value"])
    )


@rule(
    "v-model-on-component",
    "On a component, Vue 3's v-model passes modelValue and listens for update:modelValue, "
    "not value and input.",
    "In <{tag}>, rename the prop to modelValue and the event to update:modelValue. On 2.7, "
    "add model: {{ prop: 'modelValue', event: 'update:modelValue' }}.",
    on_2_7=True,
    in_vue_3=False,
)
def v_model_on_component(s: Subject) -> pd.DataFrame:
    on_component = mask(s.elements["kind"].isin(["component", "dynamic"])) & ~s.in_vue_3(s.elements)
    chosen = s.directive("model") & s.on(on_component) & mask(s.attributes["name"].isna())
    scanned = set(s.files["file"][s.files["status"] != "failed"])

    def advice(row: int) -> Advice | None:
        file, library, is_custom_element = s.origin(row)
        if library:
            fix = f"Upgrade {library} to {_SUCCESSORS.get(library, 'its release for Vue 3')}."
            return Advice(fix=fix, fixable_on_2_7=False, package=library)
        is_ready = file in scanned and "update:modelValue" in s.contents.text(file)
        return None if is_ready or is_custom_element else Advice()

    return advised(s.pick(chosen), map(advice, s.owners[chosen].tolist()))


def _successor(library: str) -> str:
    return _SUCCESSORS.get(library, f"{library} for Vue 3")


@rule(
    "v-bind-order",
    "In Vue 3 this object overrides the attributes before it. In Vue 2 they override it.",
    'Move v-bind="{value}" before the other attributes.',
    severity=CHECK,
    on_2_7=True,
    in_vue_3=False,
)
def v_bind_order(s: Subject) -> pd.DataFrame:
    attributes = s.attributes
    is_single = mask(attributes["kind"].isin(["static", "bind"]) & attributes["name"].notna())
    single = np.flatnonzero(is_single & ~mask(attributes["name"].isin(_NO_ATTRIBUTES)))
    first = np.full(len(s.elements), len(attributes))
    np.minimum.at(first, s.owners[single], single)
    return s.pick(s.written("v-bind") & s.compiled & (first[s.owners] < np.arange(len(attributes))))


@rule(
    "attrs-class-style",
    "In Vue 3, $attrs holds class and style too, so they come here from the root element.",
    'To keep them there, write v-bind="{{ ...$attrs, class: null, style: null }}" here, and '
    ':class="$attrs.class" :style="$attrs.style" on the root.',
    severity=CHECK,
    on_2_7=True,
    in_vue_3=False,
)
def attrs_class_style(s: Subject) -> pd.DataFrame:
    found = s.pick(s.written("v-bind") & s.compiled & s.on(s.parents >= 0))
    return found[found["value"].str.strip() == "$attrs"]


@rule(
    "false-attribute",
    'When this is false, Vue 3 writes {name}="false", where Vue 2 left the attribute out.',
    severity=CHANGES,
    on_2_7=True,
    in_vue_3=False,
)
def false_attribute(s: Subject) -> pd.DataFrame:
    names = s.attributes["name"]
    is_flag = mask(names == "disabled") & ~s.on(s.tagged(*_CAN_BE_DISABLED))
    is_text = mask(names.notna() & ~names.isin([*_NO_ATTRIBUTES, *_TAKING_FALSE]))
    found = s.pick(s.directive("bind") & s.on(s.is_native) & (is_flag | is_text))
    found = found[mask(found["modifiers"].map(len) == 0) & ~mask(found["dynamic"])]
    return advised(found, (_on_false(*row) for row in cells(found, "raw_name", "name", "value")))


def _on_false(raw_name: str, name: str, code: str) -> Advice | None:
    """`|| null` is only for booleans, as it would drop a 0 or an empty string too."""
    severity = CHECK if name.startswith("aria-") else None  # There, "false" has a meaning.
    condition, _, last = (part.strip() for part in code.rpartition("&&"))
    is_plain = "?" not in code.replace("?.", "") and "||" not in code
    if _LITERAL_FALSE.search(code):
        return Advice(fix="To leave it out, write null in place of false.", severity=severity)
    if _NEVER_FALSE.search(code) or not (is_plain or name == "disabled"):
        return None
    if name == "disabled" or _BOOLEAN.search(last):
        return Advice(
            fix=f'To leave it out, write {raw_name}="({code}) || null".', severity=severity
        )
    if condition and is_expression(last):
        fix = f'To leave it out, write {raw_name}="{condition} ? {last} : null".'
        return Advice(fix=fix, severity=CHECK)
    return None


@rule("enumerated-attribute", severity=CHANGES, on_2_7=True, in_vue_3=False)
def enumerated_attribute(s: Subject) -> pd.DataFrame:
    def advice(name: str, kind: str, value: str) -> Advice | None:
        if kind == "static" and name == "draggable" and value not in ("true", "false"):
            message = 'Vue 2 made this "true". Vue 3 leaves it as it is, which is not draggable.'
            return Advice(message, 'Write draggable="true".')
        if kind == "bind" and re.search(r"(^|[?:|])\s*null\s*(:|$)", value):
            message = f'For null, Vue 2 wrote {name}="false". Vue 3 leaves the attribute out.'
            return Advice(message, "Write false in place of null.")
        return None

    chosen = s.attributes["name"].isin(["contenteditable", "draggable", "spellcheck"])
    found = s.pick(mask(chosen) & s.on(s.elements["kind"] == "html"))
    return advised(found, (advice(*row) for row in cells(found, "name", "kind", "value")))
