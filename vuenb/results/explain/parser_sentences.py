"""The sentences for the acts of Vue 3's parser and transforms, by each one's situation."""

from vuenb.results.explain.act_words import Words

_PARSER = {
    "create": "The parser makes an element for {node}, and holds it as currentOpenTag.",
    "begin attribute": "currentProp is now a plain attribute, whose value will be a string.",
    "begin directive": "currentProp is now a directive, whose value will be code.",
    "set argument": "This is the directive's argument, a fixed name.",
    "set dynamic argument": "This is the directive's argument, and its brackets make it code.",
    "add modifier": "This is added to the directive's modifiers.",
    "extend name": "This is no directive here, so this part only lengthens the attribute's name.",
    "extend slot name": "A v-slot takes no modifiers, so this can only lengthen the slot's name.",
    "add prop": "currentProp is whole, and is added to the props of {node}.",
    "drop v-pre": (
        "v-pre has done its work on the parser, so it is left out of the props of {node}."
    ),
    "attach": "The start tag is whole, so {node} is added to the children of {other}.",
    "open": "{node} goes on the stack, so what follows is inside it.",
    "add text": "A text node is added to {other}, with all its whitespace for now.",
    "add interpolation": "An interpolation is added to {other}, with its code trimmed.",
    "add comment": "The comment is added to the children of {other}.",
    "extend text": "The last child is text already, so this is added to it.",
    "classify element": "{node} ends, and its tagType stays that of a plain element.",
    "classify component": "{node} ends, and its name or its is attribute makes it a component.",
    "classify slot outlet": "{node} ends, and is classed as an outlet for a slot.",
    "classify fragment": "{node} ends, and its v-if, v-for or v-slot makes it a mere wrapper.",
    "drop outer space": "Blank text at the start or the end of {other} is dropped.",
    "drop inner space": (
        "Blank text is dropped between elements on separate lines, and between a comment and an "
        "element or a comment."
    ),
    "condense": "In this text of {other}, each run of whitespace becomes one space.",
    "trim newlines": (
        "The whitespace of {other} is kept, but for a first line break or the CR of a CRLF."
    ),
    "close": "The parser is done with {node}.",
}

_TRANSFORMS = {
    "transformVBindShorthand": (
        "A v-bind on {node} has no value, so it gets the variable of its own name."
    ),
    "transformIf condition": (
        "transformIf takes the directive from {node}, and wraps it in a branch."
    ),
    "transformIf else": (
        "transformIf takes v-else from {node}, and wraps it in a branch with no condition."
    ),
    "transformIf exit": (
        "On the way out, the branch of {node} gets its key and its place in the chain's code."
    ),
    "transformFor": (
        "transformFor takes v-for from {node}, and wraps it in a loop, which renders as a fragment."
    ),
    "transformFor exit": (
        "On the way out, the loop around {node} gets the function that renders each item."
    ),
    "transformOnce": "On the way out, v-once has the code of {node} cached, so it runs only once.",
    "transformMemo": (
        "On the way out, v-memo has {node} rendered again only when its values change."
    ),
    "transformExpression": "transformExpression says where each free name in {node} comes from.",
    "transformStyle": "transformStyle turns the static style of {node} into a bound object.",
    "transformSlotOutlet": "transformSlotOutlet turns {node} into a call that renders the slot.",
    "transformTransition": (
        "The child of {node} is toggled by v-show, so it gets the prop persisted."
    ),
    "transformText": "transformText gives {node}, and any text next to it, one piece of code.",
    "transformElement": (
        "On the way out, transformElement makes the call that creates {node}, with its props and "
        "patch flag."
    ),
    "ignoreSideEffectTags": "{node} would have side effects, so it is removed.",
    "cacheStatic": (
        "cacheStatic finds that all or part of {node} never changes, so that is made only once."
    ),
    "createRootCodegen": (
        "{node} is the only root, so it becomes a block, which tracks what can change in it."
    ),
}

SENTENCES: Words = _PARSER | _TRANSFORMS
