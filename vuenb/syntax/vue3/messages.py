"""Every error and warning of Vue 3, with our words for it.

A code is Vue's name in kebab-case, or our Vue 2 code for the same fault. `{}` is the tag, for a
fault of an element, or the attribute's name as written.
"""

from typing import Final

from mypy_extensions import i64

from vuenb.syntax.messages import MESSAGES as _IN_VUE_2
from vuenb.syntax.trace.recording import Problem

MESSAGES: Final = {
    # The tokenizer and the parser
    "cdata-in-html-content": "CDATA works only inside SVG or MathML. Write its text plainly.",
    "duplicate-attribute": _IN_VUE_2["duplicate-attribute"],
    "eof-before-tag-name": "The template ends where a tag begins. Finish it, or write &lt; for <.",
    "eof-in-cdata": "This CDATA section is never closed. Add ]]>.",
    "eof-in-comment": "This comment is never closed. Add -->.",
    "malformed-tag-at-end": (
        "The template ends inside a tag. Close its quotes and add >, or write &lt; for <."
    ),
    "missing-attribute-value": "Nothing follows this =. Add a value in quotes, or remove the =.",
    "missing-end-tag-name": "</> does not say what it closes. Add the name of the tag.",
    "unexpected-character-in-attribute-name": (
        "An attribute's name cannot hold a quote or <. Look for a missing =, quote or > before it."
    ),
    "unexpected-character-in-unquoted-attribute-value": (
        "A value without quotes cannot hold a quote, <, = or `. Put the value in quotes."
    ),
    "unexpected-equals-sign-before-attribute-name": (
        "This = has no attribute before it. Add the name, or remove the =."
    ),
    "unexpected-question-mark-instead-of-tag-name": (
        "<? belongs to XML, so Vue drops all up to the next >. Remove it, or write &lt;?."
    ),
    "unexpected-solidus-in-tag": "A / in a tag belongs just before its >. Move or remove it.",
    "invalid-end-tag": "</{0}> closes nothing that is open. Remove it, or add <{0}> before it.",
    "unclosed-tag": _IN_VUE_2["unclosed-tag"],
    "missing-interpolation-end": (
        "This interpolation is never closed, so it swallows the rest of the template. "
        "Add its closing delimiter."
    ),
    "missing-directive-name": "v- needs the name of a directive. Add one, as in v-if.",
    "missing-dynamic-directive-argument-end": (
        "This dynamic argument has no ]. Add it, and leave no space between the brackets."
    ),
    # v-if and v-for
    "v-if-no-expression": "This branch has no condition. Give it one.",
    "v-if-same-key": "Two branches of this v-if have the same key. Change one, or remove both.",
    "v-else-without-v-if": "No v-if or v-else-if comes just before this branch. Put it after one.",
    "v-for-no-expression": 'This v-for is empty. Write v-for="item in items".',
    "invalid-v-for": _IN_VUE_2["invalid-v-for"],
    "v-for-template-key-placement": (
        "Vue 3 keys a <template v-for> as a whole. Move this key up to the <template>."
    ),
    # v-bind and v-on
    "v-bind-no-expression": "{} has no expression. Give it one, or remove it.",
    "v-bind-invalid-same-name-argument": (
        "{} has a dynamic name, which cannot stand for its value too. Give it an expression."
    ),
    "v-on-no-expression": "{} has no handler. Give it one, or remove it.",
    "vnode-hooks": "Vue 3.4 removed hooks such as @vnode-mounted. Write @vue:mounted.",
    # Slots
    "v-slot-unexpected-directive-on-slot-outlet": (
        "A <slot> is no element, so a directive has nothing to act on. Move it to a wrapper."
    ),
    "v-slot-mixed-slot-usage": (
        "v-slot is on both the component and a <template> in it. Move the component's to a "
        "<template #default>."
    ),
    "v-slot-duplicate-slot-names": "This slot is filled twice. Merge the two, or rename one.",
    "v-slot-extraneous-default-slot-children": (
        "Vue drops this, since a <template> fills the default slot already. Move it in there."
    ),
    "v-slot-misplaced": (
        "v-slot works only on a component, or on a <template> directly inside one. Move it there."
    ),
    # v-model
    "v-model-no-expression": "v-model has nothing to write to. Give it a variable or a property.",
    "v-model-malformed-expression": (
        "v-model cannot assign to this expression. Bind a variable or a property."
    ),
    "v-model-on-scope-variable": (
        "v-model cannot write to a variable of a v-for or a slot. Bind list[index], or a property "
        "of the variable."
    ),
    "v-model-on-props": (
        "v-model cannot write to a prop. Use defineModel, or bind the value and emit an update."
    ),
    "v-model-on-const": "v-model cannot write to a constant. Make it a ref.",
    "v-model-on-invalid-element": (
        "This element has no value for v-model. Move it to an <input>, <textarea>, <select> or "
        "component."
    ),
    "v-model-arg-on-element": "Only a component's v-model takes an argument. Remove the argument.",
    "v-model-on-file-input": "Scripts cannot set a file input. Listen with @change, not v-model.",
    "v-model-unnecessary-value": "v-model binds the value already. Remove :value.",
    # The other directives
    "v-html-no-expression": "v-html has no expression. Give it one, or remove it.",
    "v-html-with-children": "v-html replaces what this element holds. Empty the element.",
    "v-text-no-expression": "v-text has no expression. Give it one, or remove it.",
    "v-text-with-children": "v-text replaces what this element holds. Empty the element.",
    "v-show-no-expression": "v-show has no condition. Give it one, or remove it.",
    # Elements
    "keep-alive-invalid-children": (
        "<KeepAlive> keeps one child. Chain these with v-if and v-else, or give each its own."
    ),
    "transition-invalid-children": (
        "<Transition> animates one child. Wrap these in an element, or use <TransitionGroup>."
    ),
    "side-effect-tag": _IN_VUE_2["side-effect-tag"],
    "invalid-html-nesting": (
        "HTML does not allow <{}> directly in this parent, so a browser may rearrange a "
        "server-rendered page. Move it, or change one of the two tags."
    ),
    # Options
    "cache-handler-not-supported": (
        "cacheHandlers needs prefixed names. Set prefixIdentifiers=True, or turn it off."
    ),
    "scope-id-not-supported": 'scopeId needs a module. Set mode="module", or leave it out.',
    # JavaScript
    "invalid-expression": _IN_VUE_2["invalid-expression"],
}

# After one of these, an element's end tag may well be there, in the text that was swallowed.
_SWALLOW_THE_REST: Final = frozenset(
    {"missing-interpolation-end", "eof-in-comment", "eof-in-cdata", "malformed-tag-at-end"}
)
_LEFT_OPEN: Final = "<{0}> stays open, since the rest is swallowed. Mend that first."


def placed(problems: list[Problem], start: i64, stop: i64) -> list[Problem]:
    """Gives them their words, and moves them to where the template is in its text."""
    is_swallowed = False
    for problem in problems:
        is_left_open = is_swallowed and problem.code == "unclosed-tag"
        is_swallowed = is_swallowed or problem.code in _SWALLOW_THE_REST
        problem.words = _LEFT_OPEN if is_left_open else MESSAGES[problem.code]
        problem.start = min(start + max(problem.start, 0), stop)
        problem.end = max(min(start + problem.end, stop), problem.start)
    return problems
