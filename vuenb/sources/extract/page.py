"""The templates of an HTML page: x-template scripts, mounted elements and strings."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from vuenb.errors import NoTemplateError
from vuenb.sources.extract.browser import Page
from vuenb.sources.extract.embedded import Embedded, Pointer
from vuenb.sources.extract.page_overruns import element_html
from vuenb.sources.extract.page_tags import PageTag, value_of
from vuenb.sources.extract.refusal import UnreadableError
from vuenb.sources.extract.script import script_templates
from vuenb.syntax.javascript import trim
from vuenb.syntax.source_map import SourceMap, verbatim

_SCRIPT_TYPES = ("", "module", "text/javascript", "application/javascript", "text/babel")
_X_TEMPLATE_TYPES = ("text/x-template", "x-template")


class PageTemplates(NamedTuple):
    templates: list[Embedded]  # In the page's order.
    ids: list[str]  # Of the elements that hold them.


def page_templates(
    text: str, pointers_in: Callable[[str], Iterable[Pointer]] = lambda _: ()
) -> PageTemplates:
    """`pointers_in` takes a `<script src>` as it is written, and reads that script."""
    page = _Page(text)
    loose: list[Embedded] = []
    pointers: list[Pointer] = []
    elsewhere: list[Pointer] = []
    elements: dict[PageTag, Pointer | None] = {}
    for tag in page.tags:
        if not _is_script(tag):
            continue
        kind = value_of(text, tag, "type").strip().lower()
        if kind in _X_TEMPLATE_TYPES:
            elements[tag] = None
        elif source := value_of(text, tag, "src"):
            elsewhere += pointers_in(source)
        elif kind in _SCRIPT_TYPES:
            found = script_templates(text, tag.content_start, tag.content_end)
            loose += found.templates
            pointers += found.pointers
    own = set(pointers)
    for pointer in reversed([*pointers, *elsewhere]):  # So the first to name an element wins.
        target = page.first(pointer.selector)
        if target and page.is_template(target, pointer):
            elements[target] = pointer if pointer in own else pointer._replace(options=None)
        elif not target and pointer in own and _needs_a_template(pointer):
            loose.append(unmatched(pointer, "and the page has no such element"))
    templates = [*loose, *(page.template_in(*each) for each in elements.items())]
    ids = [name for tag in elements if (name := value_of(text, tag, "id"))]
    return PageTemplates(sorted(templates, key=lambda template: template.start), ids)


def selected_templates(text: str, selector: str, *, outer: bool) -> list[Embedded]:
    """Each match's outer HTML, as Vue 2's `el` takes it, or its inner, as `template` does."""
    page, found = Page(text), []
    for node in page.select(selector):
        content, name = element_html(page, node, outer=outer), node.attributes.get("id") or None
        is_script = node.tag == "script" and not outer
        start = content.start_of(0)
        found.append(Embedded("x-template" if is_script else "element", name, start, content, None))
    if not found:
        advice = f" For an id, write '#{selector}'." if selector.isidentifier() else ""
        raise NoTemplateError(f"It has no element that matches {selector!r}.{advice}")
    return found


def unmatched(pointer: Pointer, why: str) -> Embedded:
    """A refusal in place of a template that a script points to, and that is not there."""
    refusal = UnreadableError(f"The template is in {pointer.selector!r}, {why}.", pointer.start)
    return Embedded("element", pointer.name, pointer.start, refusal, pointer.options)


class _Page(Page):
    def first(self, selector: str) -> PageTag | None:
        """As `querySelector` finds it."""
        tag = self._by_id_or_class.get(selector)
        if tag is not None and (_is_script(tag) or self.node_of(tag) is not None):
            return tag
        try:
            node = next(self.select(selector), None)
        except ValueError:
            return None
        return None if node is None else self.tag_of(node)

    @cached_property
    def _by_id_or_class(self) -> dict[str, PageTag]:
        """The usual selectors, so that each need not search the page."""
        tags: dict[str, PageTag] = {}
        for tag in reversed(self.tags):
            names = value_of(self.text, tag, "class").split()
            tags |= {f".{name}": tag for name in names if name.replace("-", "_").isidentifier()}
            tags[f"#{value_of(self.text, tag, 'id')}"] = tag
        return tags

    def is_template(self, tag: PageTag, pointer: Pointer) -> bool:
        """An empty element that is mounted with options from elsewhere is only a placeholder."""
        return _needs_a_template(pointer) or bool(trim(self._content(tag, outer=False).text))

    def _content(self, tag: PageTag, *, outer: bool) -> SourceMap:
        node = None if _is_script(tag) else self.node_of(tag)
        if node is None:
            return verbatim(self.text, tag.content_start, tag.content_end)
        return element_html(self, node, outer=outer)

    def template_in(self, tag: PageTag, pointer: Pointer | None) -> Embedded:
        """Vue 2 compiles the element that it mounts. All others give what is inside them."""
        content = self._content(tag, outer=pointer is not None and pointer.how == "el")
        return Embedded(
            "x-template" if _is_script(tag) else "element",
            (pointer and pointer.name) or value_of(self.text, tag, "id") or None,
            tag.start,
            content,
            pointer.options if pointer else None,
        )


def _is_script(tag: PageTag) -> bool:
    return tag.name == "script"


def _needs_a_template(pointer: Pointer) -> bool:
    return pointer.how == "template" or pointer.options is not None
