"""Rules on tags, and on the attributes that change what a tag is."""

import re

import numpy as np
import pandas as pd

from vuenb.corpus.analysis.findings.rule import CHECK, rule
from vuenb.corpus.analysis.findings.subject import Subject
from vuenb.corpus.analysis.rows import at, cells, mask
from vuenb.syntax import tags
from vuenb.syntax.blocks import split_blocks, template_block
from vuenb.syntax.dialects import DIALECTS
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


@rule(
    "functional-template",
    "Vue 3 has no functional templates, and no props, data or listeners variable in them.",
    "Remove functional, declare the props, and use them as any component does.",
    on_2_7=True,
)
def functional_template(s: Subject) -> pd.DataFrame:
    found = []
    for number in np.flatnonzero(s.files["functional"]).tolist():
        file, dialect = s.files["file"].iat[number], DIALECTS[str(s.files["version"].iat[number])]
        text = s.contents.text(str(file))
        block = template_block(split_blocks(text, dialect), dialect)
        if attribute := block and find(block.attributes, "functional"):
            line, column = Lines(text[: attribute.end]).position(attribute.start)
            found.append((file, 0, None, "template", attribute.start, attribute.end, line, column))
    columns = ["file", "template", "element", "tag", "start", "end", "line", "column"]
    return pd.DataFrame(found, columns=columns).astype({"file": s.elements["file"].dtype})


@rule(
    "inline-template",
    "Vue 3 ignores inline-template, and passes the content as a slot.",
    "Move the content into the template of <{tag}>, or use a scoped slot.",
    on_2_7=True,
)
def inline_template(s: Subject) -> pd.DataFrame:
    return s.pick(s.written("inline-template"))


@rule(
    "html-element-is",
    "On a <{tag}>, Vue 3 takes {raw_name} for the browser's own attribute, and renders no "
    "component.",
    'Write <component {raw_name}="{value}">. In a page on Vue 3, is="vue:name" works too.',
    on_2_7=True,
)
def html_element_is(s: Subject) -> pd.DataFrame:
    chosen = s.given("is", any_case=True)
    found = s.pick(chosen)
    is_old = [
        tag in _NATIVE_TAGS
        and not (kind == "static" and value.startswith("vue:"))
        and not (kind == "static" and s.is_custom_element(row))
        for row, (tag, kind, value) in zip(
            s.owners[chosen], cells(found, "tag", "kind", "value"), strict=True
        )
    ]
    return found[mask(is_old)]


@rule(
    "v-is",
    "Vue 3.4 removed v-is.",
    'Write <component :is="{value}">. In a page on Vue 3, is="vue:name" works too.',
    on_2_7=True,
)
def v_is(s: Subject) -> pd.DataFrame:
    return s.pick(s.directive("is"))


@rule(
    "html-elements",
    "HTML no longer has <{tag}>, so Vue 3 looks for a component of that name first.",
    "Use a current element, and CSS for its look.",
    severity=CHECK,
    on_2_7=True,
)
def html_elements(s: Subject) -> pd.DataFrame:
    replaced = s.having(s.given("is", any_case=True) | s.directive("is"))
    tag = s.elements["tag"]
    is_foreign = ((s.elements["kind"] == "svg") | (tag == "math")) & ~tag.isin(_HOLDING_HTML)
    return s.elements[mask(tag.isin(_OBSOLETE_TAGS)) & ~replaced & ~at(is_foreign, s.parents)]


@rule(
    "bare-template",
    "Without v-if, v-for or v-slot, Vue 3 makes a real <template>, whose content is not shown.",
    "Remove this tag and its end tag, and keep the content.",
    on_2_7=True,
)
def bare_template(s: Subject) -> pd.DataFrame:
    has_purpose = s.given("slot", any_case=True) | s.given("is")
    has_purpose |= mask(s.attributes["directive"].isin(["if", "else-if", "else", "for", "slot"]))
    has_purpose |= s.written("slot-scope") | s.written("scope")
    # In Vue 3, these show that the browser's own element is meant.
    is_native = s.having(s.given("id") | s.given("ref") | s.named("shadowroot"))
    is_native &= s.in_vue_3(s.elements)
    is_compiled = ~mask(s.elements["in_v_pre"])
    return s.elements[s.tagged("template") & is_compiled & ~s.having(has_purpose) & ~is_native]
