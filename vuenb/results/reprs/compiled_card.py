"""How a compiled template shows itself: its code, and a legend of the helpers that it calls."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from pygments.lexers.javascript import JavascriptLexer
from pygments.token import Comment, Keyword, Literal, Name, Number, String, is_token_subtype

from vuenb.results.code_listing import STRING, headings, indent
from vuenb.results.reprs.html_pieces import card, escape, fold, html_table, note, tinted
from vuenb.results.reprs.template_card import hint, left_out
from vuenb.syntax.messages import printable
from vuenb.wording import counted

if TYPE_CHECKING:
    from vuenb.results.compiled import Compiled
    from vuenb.results.warning import TemplateWarning

HELPERS = {
    "_c": ("createElement", "makes an element or a component"),
    "_v": ("createTextVNode", "makes text"),
    "_s": ("toString", "turns a value into text"),
    "_e": ("createEmptyVNode", "makes a comment, or holds the place of a false v-if"),
    "_l": ("renderList", "runs a v-for"),
    "_m": ("renderStatic", "reuses a hoisted tree from staticRenderFns"),
    "_o": ("markOnce", "marks a v-once tree inside a v-for"),
    "_t": ("renderSlot", "renders a <slot>"),
    "_u": ("resolveScopedSlots", "gathers scoped slots by name"),
    "_f": ("resolveFilter", "finds a filter"),
    "_k": ("checkKeyCodes", "tests a key modifier"),
    "_b": ("bindObjectProps", "merges in an object of bindings"),
    "_g": ("bindObjectListeners", "merges in an object of listeners"),
    "_d": ("bindDynamicKeys", "adds the keys of dynamic arguments"),
    "_p": ("prependModifier", "marks a dynamic event as capture, once or passive"),
    "_n": ("toNumber", "converts for v-model.number"),
    "_q": ("looseEqual", "compares values for v-model"),
    "_i": ("looseIndexOf", "finds a checkbox's value in an array"),
}
_HUES = {Comment: "muted", Keyword: "purple", String: "green", Number: "orange", Literal: "orange"}
_STRING_OR_CALL = re.compile(STRING + r"|(?<![\w$.])(_[a-z])\(")
_MOST_CHARACTERS = 20_000  # Of generated code in a repr.
_HTML_PROBLEMS = 100
_TEXT_PROBLEMS = 20
_LINES_IN_VIEW = 50  # The height of `.vn-code` in card.css.


def helpers_used(compiled: Compiled) -> list[str]:
    functions = [compiled.render, *compiled.static_render_fns]
    called = {name for code in functions for name in _STRING_OR_CALL.findall(code)}
    return [name for name in HELPERS if name in called]


def highlight(code: str) -> str:
    pieces = []
    for _, kind, text in JavascriptLexer().get_tokens_unprocessed(code):
        hue = next((hue for family, hue in _HUES.items() if is_token_subtype(kind, family)), None)
        if is_token_subtype(kind, Name) and text in HELPERS:
            hue = "blue"
        pieces.append(tinted(text, hue) if hue else escape(text))
    return "".join(pieces)


def compiled_html(compiled: Compiled) -> str:
    code, cut = _shown_code(compiled)
    body = f'<pre class="vn-scroll vn-code">{highlight(code)}</pre>'
    lines = len(code.splitlines())
    heading = "Code" if lines <= _LINES_IN_VIEW else f"Code ({lines:,} lines: scroll for the rest)"
    advice = hint(compiled._written)
    sections = [note(advice)] if advice else []
    sections.append(_problems_html("Syntax errors", compiled.syntax_errors))
    sections.append(fold(heading, body + (note(cut) if cut else "")))
    legend = [(name, *HELPERS[name]) for name in helpers_used(compiled)]
    sections.append(fold("Helpers", html_table(["helper", "Vue's name", "what it does"], legend)))
    sections.append(_problems_html("Warnings", compiled.warnings))
    return card("Render code", "".join(sections), _summary(compiled))


def _problems_html(heading: str, problems: list[TemplateWarning]) -> str:
    if not problems:
        return ""
    rows = [(f"{p.line}:{p.column}", p.code, p.message) for p in problems[:_HTML_PROBLEMS]]
    rest = "".join(map(note, left_out(len(problems), _HTML_PROBLEMS, "problem")))
    return fold(
        f"{heading} ({len(problems):,})", html_table(["at", "code", "message"], rows) + rest
    )


def compiled_text(compiled: Compiled) -> str:
    code, cut = _shown_code(compiled)
    lines = [f"<Compiled: {_summary(compiled)}>", *code.split("\n"), cut]
    lines += [f"{name}  {': '.join(HELPERS[name])}" for name in helpers_used(compiled)]
    problems = compiled.syntax_errors + compiled.warnings
    lines += map(str, problems[:_TEXT_PROBLEMS])
    lines += left_out(len(problems), _TEXT_PROBLEMS, "problem")
    if advice := hint(compiled._written):
        lines.append(f"Hint: {advice}")
    return "\n".join(printable(line) for line in lines)


def _summary(compiled: Compiled) -> str:
    hoisted = counted(len(compiled.static_render_fns), "hoisted tree")
    errors = (
        [counted(len(compiled.syntax_errors), "syntax error")] if compiled.syntax_errors else []
    )
    return ", ".join([f"Vue {compiled.template.version}", hoisted, *errors])


def _shown_code(compiled: Compiled) -> tuple[str, str]:
    functions = [compiled.render, *compiled.static_render_fns]
    length = sum(map(len, functions))
    if length <= _MOST_CHARACTERS:
        return compiled.code, ""
    shown, room = "", _MOST_CHARACTERS
    for heading, code in zip(headings(), functions, strict=False):
        if room > 0:
            shown += heading + indent(code[:room])
        room -= len(code)
    return shown, f"This is the start of {length:,} characters. All of it is in .code."
