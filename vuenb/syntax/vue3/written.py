"""The markup of Vue 3's AST, at its place in the text around the template."""

from typing import Final

from mypy_extensions import i64

from vuenb.syntax import markup, names, tags
from vuenb.syntax.dialects import Dialect
from vuenb.syntax.javascript import skip_space
from vuenb.syntax.markup import Attribute, Interpolation, Markup, Tag, TextRun
from vuenb.syntax.names import AttributeName, TagName, remember
from vuenb.syntax.vue3 import parsed, traits

_NAMESPACES: Final[list[str | None]] = [None, "svg", "math"]
_GROUPS: Final = [markup.NO_VALUE, markup.UNQUOTED, markup.SINGLE_QUOTED, markup.DOUBLE_QUOTED]

_tag_names: Final[dict[str, TagName]] = {}
_plain_names: Final[dict[str, AttributeName]] = {}
_directive_names: Final[dict[str, AttributeName]] = {}


def markup_of(ast: parsed.Tree, text: str, base: i64, dialect: Dialect) -> Markup:
    """`base` is where the template starts in `text`."""
    found = Markup(text, base, base + len(ast.text), dialect, [])
    found.abandoned = abandoned_attributes(ast, text, base)
    _add_children(found, ast.children, None)
    return found


def _add_children(found: Markup, children: list[parsed.Node], parent: Tag | None) -> None:
    text, base = found.text, found.start
    parent_index = i64(-1) if parent is None else parent.index
    run_start: i64 = 0
    for at in range(i64(len(children))):
        node = children[at]
        if isinstance(node, parsed.Interpolation):
            start, end = base + node.code_start, base + node.code_end
            found.interpolations.append(Interpolation(node.code, start, end, parent_index))
        elif not isinstance(node, parsed.Text):
            if run_start < at:
                _add_run(found, children[run_start:at], parent_index)
            run_start = at + 1
            if isinstance(node, parsed.Element):
                tag = tag_of(node, parent, text, base)
                found.tags.append(tag)
                if node.children:
                    _add_children(found, node.children, tag)
    if run_start < len(children):
        _add_run(found, children[run_start:], parent_index)


def _add_run(found: Markup, run: list[parsed.Node], parent_index: i64) -> None:
    text, base = found.text, found.start
    start, end = base + parsed.start_of(run[0]), base + run[-1].end
    if skip_space(text, start, end) < end:
        pieces = [
            n.content if isinstance(n, parsed.Text) else text[base + n.start : base + n.end]
            for n in run
        ]
        found.texts.append(TextRun("".join(pieces), start, end, parent_index))


def tag_of(element: parsed.Element, parent: Tag | None, text: str, base: i64) -> Tag:
    attributes = _attributes(element, text, base)
    tag = Tag(tag_name(element.tag), attributes, base + element.start, base + element.content_start)
    if ord(text[tag.content_start - 1]) != ord(">"):  # An end tag stands in for the `>`.
        tag.content_start -= 1
    tag.index = element.index
    if parent is not None:
        tag.parent_index = parent.index
        tag.depth = parent.depth + 1
    for attribute in attributes:
        tag.passes |= attribute.parsed.passes
    tag.unary = element.is_unary
    tag.in_v_pre = element.in_v_pre
    tag.namespace = _NAMESPACES[element.namespace]
    tag.content_end = base + element.content_end
    tag.end = tag.vue_end = base + element.end
    return tag


def abandoned_attributes(ast: parsed.Tree, text: str, base: i64) -> list[Attribute]:
    return [] if ast.unfinished is None else _attributes(ast.unfinished, text, base)


def tag_name(text: str) -> TagName:
    name = _tag_names.get(text)
    if name is None:
        is_native = traits.traits_of(text) & traits.NATIVE != 0
        name = TagName(text, svg=text in tags.SVG_3, reserved=is_native)
        remember(_tag_names, text, name)
    return name


def _attributes(element: parsed.Element, text: str, base: i64) -> list[Attribute]:
    props = element.props
    if element.v_pre is not None:
        props = sorted([*props, element.v_pre], key=_start)
    attributes: list[Attribute] = []
    before = base + element.start + 1 + len(element.tag)
    for prop in props:
        attribute = _attribute(prop, text, base)
        attribute.match_start = before
        before = attribute.end
        attributes.append(attribute)
    return attributes


def _start(prop: parsed.Prop) -> int:
    return prop.start


def _attribute(prop: parsed.Prop, text: str, base: i64) -> Attribute:
    name = _name(prop, text[base + prop.start : base + prop.written_name_end])
    attribute = Attribute(name, "", base + prop.start, base + prop.end)
    if prop.quote != parsed.NO_VALUE:
        attribute.value_group = _GROUPS[prop.quote]
        end = attribute.value_end = attribute.end - i64(prop.quote != parsed.UNQUOTED)
        start = attribute.value_start = base + prop.value_start if prop.has_data else end
        attribute.value = text[start:end] if prop.decoded is None else prop.decoded
    return attribute


def _name(prop: parsed.Prop, text: str) -> AttributeName:
    """The tokenizer has taken the name apart already."""
    known = _plain_names if prop.kind == parsed.ATTRIBUTE else _directive_names
    name = known.get(text)
    if name is None:
        name = AttributeName(text)
        if text in ("is", ":is", "v-bind:is"):
            name.passes = names.COMPONENT
        if prop.kind != parsed.ATTRIBUTE:
            _take_parts(name, prop)
        remember(known, text, name)
    return name


def _take_parts(name: AttributeName, prop: parsed.Prop) -> None:
    roles = {parsed.BIND: names.BINDING, parsed.ON: names.LISTENER}
    name.role = roles.get(prop.kind, names.DIRECTIVE)
    name.directive = prop.name
    name.argument = prop.arg
    name.dynamic = prop.has_arg and not prop.arg_is_static
    name.written_modifiers = tuple([each.name for each in prop.modifiers or [] if each.name])
    if prop.kind == parsed.SLOT:
        name.slot, name.dynamic_slot = prop.arg or "default", name.dynamic
    elif prop.kind == parsed.PRE:
        name.passes = names.PRE
