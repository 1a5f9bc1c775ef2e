"""How a compiled template shows itself: its code, and a legend of its helpers and flags."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from vuenb.results.code_listing import headings
from vuenb.results.reprs.code_colours import highlight
from vuenb.results.reprs.code_legend import VUE_2, VUE_3, Meaning, flags_used, helpers_used
from vuenb.results.reprs.html_pieces import card, fold, html_table, note
from vuenb.results.reprs.template_card import hint, left_out
from vuenb.results.vue3_code import Vue3Code
from vuenb.syntax.listing.code_layout import Layout
from vuenb.syntax.listing.code_tokens import tokens
from vuenb.syntax.messages import printable
from vuenb.syntax.vue3.checking import TOLERATED
from vuenb.syntax.vue3.outline import flags_of, outline
from vuenb.wording import counted

if TYPE_CHECKING:
    from vuenb.results.compiled import Compiled
    from vuenb.results.warning import TemplateWarning

_MOST_CHARACTERS = 20_000  # Of generated code in a repr.
_HTML_PROBLEMS = 100
_TEXT_PROBLEMS = 20
_LINES_IN_VIEW = 50  # The height of `.vn-code` in card.css.


class Legend(NamedTuple):
    helpers: list[Meaning]
    flags: list[Meaning]


def legend(compiled: Compiled) -> Legend:
    if isinstance(compiled.made, Vue3Code):
        code = tokens(compiled.whole_code)
        return Legend(helpers_used(code, VUE_3), flags_used(code))
    code = tokens("\n".join([compiled.render, *compiled.static_render_fns]))
    return Legend(helpers_used(code, VUE_2), [])


def compiled_html(compiled: Compiled) -> str:
    code, cut = _shown_code(compiled)
    body = f'<pre class="vn-scroll vn-code">{highlight(code)}</pre>'
    lines = len(code.splitlines())
    heading = "Code" if lines <= _LINES_IN_VIEW else f"Code ({lines:,} lines: scroll for the rest)"
    advice = hint(compiled._written)
    sections = [note(advice)] if advice else []
    sections.append(_problems_html("Syntax errors", compiled.syntax_errors))
    sections.append(_problems_html("Errors", _errors(compiled)))
    sections.append(fold(heading, body + (note(cut) if cut else "")))
    helpers, flags = legend(compiled)
    if flags:
        sections.append(fold("Flags", html_table(["flag", "what it tells Vue"], flags)))
    if helpers:
        sections.append(fold("Helpers", html_table(["helper", "what it does"], helpers)))
    sections.append(_problems_html("Warnings", _warnings(compiled)))
    return card("Render code", "".join(sections), _summary(compiled))


def _errors(compiled: Compiled) -> list[TemplateWarning]:
    """What stops a Vue 3 build, besides the syntax errors."""
    if not isinstance(compiled.made, Vue3Code):
        return []
    return [w for w in compiled.warnings if w.code not in (*TOLERATED, "invalid-expression")]


def _warnings(compiled: Compiled) -> list[TemplateWarning]:
    is_vue_3 = isinstance(compiled.made, Vue3Code)
    return [w for w in compiled.warnings if not is_vue_3 or w.code in TOLERATED]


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
    helpers, flags = legend(compiled)
    lines += [f"{name}  {words}" for name, words in helpers + flags]
    problems = compiled.syntax_errors + _errors(compiled) + _warnings(compiled)
    lines += map(str, problems[:_TEXT_PROBLEMS])
    lines += left_out(len(problems), _TEXT_PROBLEMS, "problem")
    if advice := hint(compiled._written):
        lines.append(f"Hint: {advice}")
    return "\n".join(printable(line) for line in lines)


def _summary(compiled: Compiled) -> str:
    parts = [f"Vue {compiled.template.version}"]
    if isinstance(compiled.made, Vue3Code):
        entries = outline(compiled.made.output.nodes)
        flagged = sum(bool(flags_of(entry)) for entry in entries if not entry.reuse)
        cached = sum(bool(entry.reuse) and not entry.is_inside for entry in entries)
        parts += [counted(flagged, "flagged node"), counted(cached, "cached tree")]
    else:
        parts.append(counted(len(compiled.static_render_fns), "hoisted tree"))
    for problems, noun in (compiled.syntax_errors, "syntax error"), (_errors(compiled), "error"):
        parts += [counted(len(problems), noun)] if problems else []
    return ", ".join(parts)


def _shown_code(compiled: Compiled) -> tuple[str, str]:
    is_vue_3 = isinstance(compiled.made, Vue3Code)
    whole = compiled.whole_code if is_vue_3 else ""
    functions = [whole] if is_vue_3 else [compiled.render, *compiled.static_render_fns]
    length = sum(map(len, functions))
    if length <= _MOST_CHARACTERS:
        return compiled.whole_code, ""
    where = ".whole_code" if compiled.preamble else ".code"
    cut = f"This is the start of {length:,} characters. All of it is in {where}."
    if is_vue_3:
        return whole[:_MOST_CHARACTERS], cut
    shown, room = "", _MOST_CHARACTERS
    for heading, code in zip(headings(), functions, strict=False):
        if room > 0:
            shown += heading + Layout(code[:room]).text
        room -= len(code)
    return shown, cut
