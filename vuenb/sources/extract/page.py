"""The templates of an HTML page: x-template scripts, mounted elements and strings."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from vuenb.sources.extract.embedded import Embedded, Pointer
from vuenb.sources.extract.script import script_templates
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.javascript import trim
from vuenb.syntax.markup import Tag
from vuenb.syntax.options import resolve
from vuenb.syntax.source_map import verbatim
from vuenb.syntax.trace.recording import Recording
from vuenb.syntax.vue2.lexing.lexer import Hooks, Lexer

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser

_SCRIPT_TYPES = ("", "module", "text/javascript", "application/javascript", "text/babel")
_X_TEMPLATE_TYPES = ("text/x-template", "x-template")
_MARK = "data-vuenb-tag"


class PageTemplates(NamedTuple):
    templates: list[Embedded]  # In the page's order.
    script_sources: list[str]  # Each `<script src>`, as it is written.


def page_templates(text: str, elsewhere: Iterable[Pointer] = ()) -> PageTemplates:
    """Gives each template as it is written. `elsewhere` are the pointers of other files."""
    page = _Page(text)
    strings: list[Embedded] = []
    pointers: list[Pointer] = []
    sources: list[str] = []
    elements: dict[int, Embedded] = {}
    for tag in page.tags:
        if tag.name.lower() != "script":
            continue
        kind = _attribute(tag, "type").strip().lower()
        if kind in _X_TEMPLATE_TYPES:
            elements[tag.index] = page.template_in(tag, None)
        elif source := _attribute(tag, "src"):
            sources.append(source)
        elif kind in _SCRIPT_TYPES:
            found = script_templates(text, tag.content_start, tag.content_end)
            strings += found.templates
            pointers += found.pointers
    own = set(pointers)
    for pointer in reversed([*pointers, *elsewhere]):  # So the first to name an element wins.
        if (target := page.select(pointer.selector)) and page.is_template(target, pointer):
            template = page.template_in(target, pointer)
            elements[target.index] = template if pointer in own else template._replace(options=None)
    templates = sorted([*strings, *elements.values()], key=lambda template: template.start)
    return PageTemplates(templates, sources)


class _Page:
    def __init__(self, text: str) -> None:
        self._text = text
        recording = Recording()
        # Vue 2's lexer closes `<p>` and `<li>` much as a browser does, which Vue 3's does not.
        Lexer(text, 0, len(text), resolve(DIALECTS["2.7"], {}), Hooks(), recording).run()
        self.tags = recording.tags

    def select(self, selector: str) -> Tag | None:
        """The first match, as `querySelector` finds it."""
        from selectolax.lexbor import SelectolaxError

        if selector.startswith("#") and selector[1:] in self._ids:
            return self._ids[selector[1:]]
        try:
            element = self._document.css_first(selector)
        except SelectolaxError:
            return None
        index = None if element is None else element.attributes.get(_MARK)
        return self._by_index.get(index or "")

    @cached_property
    def _ids(self) -> dict[str, Tag]:
        return {name: tag for tag in reversed(self.tags) if (name := _attribute(tag, "id"))}

    @cached_property
    def _by_index(self) -> dict[str, Tag]:
        return {str(tag.index): tag for tag in self.tags if not tag.implied}

    @cached_property
    def _document(self) -> "LexborHTMLParser":
        """selectolax keeps no positions, so each start tag is given its number."""
        from selectolax.lexbor import LexborHTMLParser

        parts, at = [], 0
        for index, tag in self._by_index.items():
            name_end = tag.start + 1 + len(tag.name)
            parts += [self._text[at:name_end], f' {_MARK}="{index}"']
            at = name_end
        return LexborHTMLParser("".join([*parts, self._text[at:]]))

    def is_template(self, tag: Tag, pointer: Pointer) -> bool:
        """An empty element that is mounted with options from elsewhere is only a placeholder."""
        if pointer.how == "template" or pointer.options is not None:
            return True
        return bool(trim(self._text[tag.content_start : tag.content_end]))

    def template_in(self, tag: Tag, pointer: Pointer | None) -> Embedded:
        """Vue 2 compiles the element that it mounts. All others give what is inside them."""
        if pointer and pointer.how == "el":
            content = verbatim(self._text, tag.start, tag.end)
        else:
            content = verbatim(self._text, tag.content_start, tag.content_end)
        return Embedded(
            "x-template" if tag.name.lower() == "script" else "element",
            (pointer and pointer.name) or _attribute(tag, "id") or None,
            tag.start,
            content,
            pointer.options if pointer else None,
        )


def _attribute(tag: Tag, name: str) -> str:
    """As a browser reads it: the first of that name, in any case."""
    return next((each.value for each in tag.attributes if each.name.lower() == name), "")
