"""Vue's `transformExpression`: gives each free name the prefix that says where it lives."""

from typing import Final, final

from librt.strings import StringWriter
from mypy_extensions import i64

from vuenb.errors import LimitError
from vuenb.syntax.expressions.analysis import EXPRESSION, PARAMETERS, STATEMENTS, Analysis, analyze
from vuenb.syntax.expressions.identifiers import Identifier, Write
from vuenb.syntax.javascript import skip_space
from vuenb.syntax.vue3 import flags, parsed
from vuenb.syntax.vue3.code import Expression, is_identifier
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.known import ALLOWED_GLOBALS
from vuenb.syntax.vue3.transformed import Binding, ElementNode
from vuenb.syntax.vue3.transforms.references import if_ref, inlined, prefixed

_LITERALS: Final = frozenset(["true", "false", "null", "this"])
_MAX_COPIES: Final = 8  # Of one within another. Each doubles the code.


@final
class _Copy:
    """The value of an assignment to a `let`, which inline code has twice."""

    def __init__(self, depth: i64, outer_locals: set[int]) -> None:
        self.depth: Final = depth
        self.outer_locals: Final = outer_locals  # Where it has names that the code around declares.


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
    _rewrite(exp, analysis, context, None)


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
        if context.settings.inline:
            exp.content = inlined(Identifier(name, 0, len(name), True), context)
        else:
            exp.content = prefixed(name, context.settings)


def _rewrite(exp: Expression, analysis: Analysis, context: Context, copy: _Copy | None) -> None:
    code = exp.content
    settings = context.settings
    out = StringWriter()
    written: i64 = 0
    exp.constancy = flags.CAN_STRINGIFY
    for index, identifier in enumerate(analysis.identifiers):
        name = identifier.name
        start, end = identifier.start, identifier.end
        if name.startswith("_filter_"):
            continue
        exp.is_compound = True
        is_variable = identifier.is_reference and name not in ALLOWED_GLOBALS and name != "require"
        if is_variable or identifier.in_call_or_member:
            exp.constancy = flags.NOT_CONSTANT
        if is_variable and not identifier.is_local and name not in context.scope:
            write = identifier.write
            if not settings.inline:
                reference = prefixed(name, settings)
            elif copy is not None and start in copy.outer_locals:
                reference = name
            elif write is None or settings.bindings.get(name) != "setup-let":
                reference = inlined(identifier, context)
            elif write.is_update:
                start, end = write.start, write.end
                reference = _let_update(name, write, code, context)
            else:
                inner = _copy_of(write, analysis.identifiers, index + 1, copy)
                reference = _let_assignment(name, write, exp, inner, context)
            name = f"{name}: {reference}" if identifier.is_shorthand else reference
        else:
            _note_bare_name(exp, name, context)
            if end - start == len(name):
                continue
        out.write(code[written:start])
        out.write(name)
        written = end
    if written:
        out.write(code[written:])
        exp.content = out.getvalue()


def _let_update(name: str, write: Write, code: str, context: Context) -> str:
    is_prefix = code.startswith(write.operator, write.start)
    before, after = (write.operator, "") if is_prefix else ("", write.operator)
    return if_ref(name, f"{before}{name}.value{after}", before + name + after, context)


def _copy_of(write: Write, identifiers: list[Identifier], first: i64, outer: _Copy | None) -> _Copy:
    """`first` is the index of the first identifier after the one that is assigned to."""
    depth: i64 = 1 if outer is None else outer.depth + 1
    if depth > _MAX_COPIES:
        raise LimitError(
            f"An expression nests more than {_MAX_COPIES} assignments to a `let`, and each doubles "
            "its inline code. Move it to the script."
        )
    outer_locals: set[int] = set()
    for index in range(first, i64(len(identifiers))):
        each = identifiers[index]
        if each.start >= write.end:
            break
        if each.is_local:
            outer_locals.add(each.start - write.start)
    return _Copy(depth, outer_locals)


def _let_assignment(name: str, write: Write, exp: Expression, copy: _Copy, context: Context) -> str:
    """It replaces only the name, so the assignment as written becomes the last branch."""
    code = exp.content[write.start : write.end]
    value = Expression(code, False, flags.NOT_CONSTANT, exp.start, exp.end)
    if not is_identifier(code):
        # Vue reads it again as a module, and this time as TypeScript only if it is told to.
        analysis = analyze(code, EXPRESSION, context.settings.has_typescript_plugin, is_async=True)
        if analysis.is_broken:
            context.report("invalid-expression", exp.start, exp.end, code)
        else:
            _rewrite(value, analysis, context, copy)
    elif not copy.outer_locals:
        _process_name(value, context, False)
    return if_ref(name, f"{name}.value {write.operator} {value.content}", name, context)


def _note_bare_name(exp: Expression, name: str, context: Context) -> None:
    """Only a name that is in scope here can be in scope for the components around it."""
    if context.scope and name in context.scope:
        if exp.bare_names is None:
            exp.bare_names = [name]
        else:
            exp.bare_names.append(name)
