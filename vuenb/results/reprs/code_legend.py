"""What each helper and flag in render code is for."""

from typing import NamedTuple

from vuenb.syntax.listing.code_tokens import CodeToken


class Meaning(NamedTuple):
    name: str
    words: str


VUE_2 = {
    "_c": "createElement: makes an element or a component",
    "_v": "createTextVNode: makes text",
    "_s": "toString: turns a value into text",
    "_e": "createEmptyVNode: makes a comment, or holds the place of a false v-if",
    "_l": "renderList: runs a v-for",
    "_m": "renderStatic: reuses a hoisted tree from staticRenderFns",
    "_o": "markOnce: marks a v-once tree inside a v-for",
    "_t": "renderSlot: renders a <slot>",
    "_u": "resolveScopedSlots: gathers scoped slots by name",
    "_f": "resolveFilter: finds a filter",
    "_k": "checkKeyCodes: tests a key modifier",
    "_b": "bindObjectProps: merges in an object of bindings",
    "_g": "bindObjectListeners: merges in an object of listeners",
    "_d": "bindDynamicKeys: adds the keys of dynamic arguments",
    "_p": "prependModifier: marks a dynamic event as capture, once or passive",
    "_n": "toNumber: converts for v-model.number",
    "_q": "looseEqual: compares values for v-model",
    "_i": "looseIndexOf: finds a checkbox's value in an array",
}
VUE_3 = {
    "_openBlock": "starts a block: a flat list of the nodes beneath that can change",
    "_createElementBlock": "makes an element or a fragment, and gives it the open block",
    "_createBlock": "makes a component, and gives it the open block",
    "_createElementVNode": "makes an element",
    "_createVNode": "makes a component",
    "_createTextVNode": "makes text",
    "_createCommentVNode": "makes a comment, or holds the place of a false v-if",
    "_createStaticVNode": "makes a long constant run from one string of HTML",
    "_toDisplayString": "turns a value into text",
    "_Fragment": "groups nodes without an element around them",
    "_Teleport": "renders its children somewhere else in the page",
    "_Suspense": "shows a fallback until what it holds has loaded",
    "_KeepAlive": "keeps a component alive while it is not shown",
    "_BaseTransition": "runs hooks as its child enters and leaves",
    "_Transition": "animates its child as that enters and leaves",
    "_TransitionGroup": "animates the items of a list",
    "_resolveComponent": "finds a component by its name",
    "_resolveDynamicComponent": "finds the component that `is` names",
    "_resolveDirective": "finds a directive by its name",
    "_withDirectives": "attaches directives to a node",
    "_renderList": "runs a v-for",
    "_renderSlot": "renders a <slot>",
    "_createSlots": "adds the slots that are under a v-if or a v-for",
    "_withCtx": "ties a slot's function to the component that wrote it",
    "_mergeProps": "merges objects of props, joining classes, styles and listeners",
    "_normalizeClass": "turns an array or an object into a string of classes",
    "_normalizeStyle": "turns an array of styles into one object",
    "_normalizeProps": "normalizes the class and the style in an object of props",
    "_guardReactiveProps": "copies an object of props if it is reactive",
    "_toHandlers": "turns the object of a v-on into props",
    "_toHandlerKey": "turns an event's name into a prop's, as in onClick",
    "_camelize": "turns a dynamic name into camelCase",
    "_setBlockTracking": "keeps a v-once tree out of the open block",
    "_unref": "takes the value out of a ref, and leaves any other as it is",
    "_isRef": "asks whether a variable holds a ref, which is then written through .value",
    "_withMemo": "reuses the last node while the values of v-memo stay the same",
    "_isMemoSame": "compares the values of v-memo for an item of a v-for",
    "_vModelText": "is v-model for text",
    "_vModelCheckbox": "is v-model for a checkbox",
    "_vModelRadio": "is v-model for a radio button",
    "_vModelSelect": "is v-model for a <select>",
    "_vModelDynamic": "is v-model for an input whose type is known only at run time",
    "_vShow": "is v-show",
    "_withModifiers": "runs modifiers such as .stop before a listener",
    "_withKeys": "runs a listener only for certain keys",
    "_ctx": "is the component, where the template's names are looked up",
    "__props": "holds the component's props, inside its setup function",
    "_cache": "keeps constant nodes and listeners from one render to the next",
    "_hoisted_1": "and the like are constants, made once for all instances",
}
FLAGS = {
    "TEXT": "compare the text",
    "CLASS": "compare the class",
    "STYLE": "compare the style",
    "PROPS": "compare the props that are listed next",
    "FULL_PROPS": "compare all props, as their names can change",
    "NEED_HYDRATION": "attach its listeners or props when hydrating a server's HTML",
    "STABLE_FRAGMENT": "its children keep their order, so compare only those that can change",
    "KEYED_FRAGMENT": "match its children by their keys",
    "UNKEYED_FRAGMENT": "match its children by their positions",
    "NEED_PATCH": "compare no props, but update its ref, hooks or directives",
    "DYNAMIC_SLOTS": "update the component whenever its parent updates",
    "DEV_ROOT_FRAGMENT": "a fragment only for its comments, so attributes still fall through",
    "CACHED": "it never changes: skip it",
    "STABLE": "these slots do not make the component update with its parent",
    "DYNAMIC": "these slots can change with the parent's render",
    "FORWARDED": "these slots hold a <slot>, so they are as stable as the parent's",
}


def helpers_used(code: list[CodeToken], known: dict[str, str]) -> list[Meaning]:
    names, previous = set(), ""
    for token in code:
        if previous != ".":
            names.add(token.text)
        previous = token.text
    return [Meaning(name, words) for name, words in known.items() if name in names]


def flags_used(code: list[CodeToken]) -> list[Meaning]:
    """Vue writes their names in a comment after each number."""
    comments = {token.text for token in code if token.kind == "comment"}
    names = {name for comment in comments for name in comment.strip("/* ").split(", ")}
    return [Meaning(name, words) for name, words in FLAGS.items() if name in names]
