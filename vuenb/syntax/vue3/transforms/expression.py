"""Vue's `transformExpression`: gives each free name the prefix that says where it lives."""

from typing import Final

from librt.strings import StringWriter
from mypy_extensions import i64

from vuenb.syntax.expressions.analysis import EXPRESSION, PARAMETERS, STATEMENTS, Analysis, analyze
from vuenb.syntax.javascript import skip_space
from vuenb.syntax.vue3 import flags, parsed
from vuenb.syntax.vue3.code import Expression, is_identifier
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.known import ALLOWED_GLOBALS
from vuenb.syntax.vue3.settings import Settings
from vuenb.syntax.vue3.transformed import Binding, ElementNode

_LITERALS: Final = frozenset(["true", "false", "null", "this"])


def is_empty(exp: Expression) -> bool:
    length: i64 = len(exp.content)
    return skip_space(exp.content, 0, length) == length


def transform_expressions(node: ElementNode, context: Context) -> None:
    for prop in node.props:
        if prop.kind & (parsed.ATTRIBUTE | parsed.FOR):
            continue
        exp = prop.exp
        arg = prop.arg
        if exp is not None and (prop.kind != parsed.ON or arg is None):
            process(exp, context, _goal(prop, exp))
        if arg is None or arg.is_static:
            continue
        if prop.kind == parsed.SLOT:
            _process_slot_name(arg, context)
        else:
            process(arg, context)


def _process_slot_name(name: Expression, context: Context) -> None:
    """The `.b` of `#[a].b` joins the name only after Vue has parsed the `a`."""
    written = context.text[name.start : name.end]
    dot: i64 = written.find(".", written.find("]"))
    if dot < 0 or not context.settings.prefix_identifiers:
        process(name, context)
        return
    code = name.content.removesuffix(written[dot:])
    if is_identifier(code):
        _process_name(name, context, False)
    else:
        name.content = code
        process(name, context)
        name.content += written[dot:]


def _goal(prop: Binding, exp: Expression) -> i64:
    if prop.kind == parsed.SLOT:
        return PARAMETERS
    return STATEMENTS if prop.kind == parsed.ON and ";" in exp.content else EXPRESSION


def process(
    exp: Expression, context: Context, goal: i64 = EXPRESSION, known: Analysis | None = None
) -> None:
    if not context.settings.prefix_identifiers or exp.is_processed or is_empty(exp):
        return
    exp.is_processed = True
    if is_identifier(exp.content):
        _process_name(exp, context, goal == PARAMETERS)
        return
    analysis = analyze(exp.content, goal) if known is None else known
    if analysis.is_broken:
        context.report("invalid-expression", exp.start, exp.end, exp.content)
        return
    if goal == PARAMETERS:
        exp.declared = analysis.declared
    _rewrite(exp, analysis, context)


def _process_name(exp: Expression, context: Context, is_parameter: bool) -> None:
    name = exp.content
    if is_parameter:
        exp.declared = [name]
    if name in context.scope:
        return
    binding = context.settings.bindings.get(name) if context.settings.has_bindings else None
    if name in _LITERALS:
        exp.constancy = flags.CAN_STRINGIFY
    elif is_parameter or (binding is None and name in ALLOWED_GLOBALS):
        exp.constancy = flags.CAN_CACHE
    else:
        if binding is not None and binding in ("setup-const", "literal-const"):
            exp.constancy = flags.CAN_SKIP_PATCH
        exp.content = _prefixed(name, context.settings)


def _rewrite(exp: Expression, analysis: Analysis, context: Context) -> None:
    code = exp.content
    out = StringWriter()
    written: i64 = 0
    exp.constancy = flags.CAN_STRINGIFY
    for identifier in analysis.identifiers:
        name = identifier.name
        if name.startswith("_filter_"):
            continue
        exp.is_compound = True
        is_variable = identifier.is_reference and name not in ALLOWED_GLOBALS and name != "require"
        if is_variable or identifier.in_call_or_member:
            exp.constancy = flags.NOT_CONSTANT
        if is_variable and not identifier.is_local and name not in context.scope:
            prefixed = _prefixed(name, context.settings)
            name = f"{name}: {prefixed}" if identifier.is_shorthand else prefixed
        else:
            _note_bare_name(exp, name, context)
            if identifier.end - identifier.start == len(name):
                continue
        out.write(code[written : identifier.start])
        out.write(name)
        written = identifier.end
    if written:
        out.write(code[written:])
        exp.content = out.getvalue()


def _note_bare_name(exp: Expression, name: str, context: Context) -> None:
    """Only a name that is in scope here can be in scope for the components around it."""
    if context.scope and name in context.scope:
        if exp.bare_names is None:
            exp.bare_names = [name]
        else:
            exp.bare_names.append(name)


def _prefixed(name: str, settings: Settings) -> str:
    binding = settings.bindings.get(name) if settings.has_bindings else None
    if not binding:
        return "_ctx." + name
    if binding.startswith("setup") or binding == "literal-const":
        return "$setup." + name
    if binding == "props-aliased":
        return f"$props['{settings.prop_aliases.get(name, name)}']"
    return f"${binding}.{name}"
