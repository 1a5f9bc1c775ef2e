"""The sentences for the acts of Vue 2's tree builder, by each one's situation."""

from vuenb.results.explain.act_words import Words

_MATCHES = {
    "forAliasRE": (
        "The in or of splits the v-for into its names, “{group1}”, and its source, “{group2}”."
    ),
    "no forAliasRE": "There is no in or of between spaces, so this v-for is no loop.",
    "forIteratorRE": "A comma follows the alias, so “{text}” names the item's key or index.",
    "no forIteratorRE": "No comma follows the alias, so “{subject}” is the loop's only name.",
    "tagRE": "Delimiters enclose “{group1}”, which makes it code that runs at each render.",
    "no tagRE": "The text holds no interpolation, so it is static.",
    "tagRE in attribute": (
        "“{text}” looks like an interpolation, but in an attribute it stays text, and Vue warns."
    ),
    "no tagRE in attribute": "The value holds no interpolation, so there is nothing to warn of.",
    "dirRE": "“{subject}” starts with “{text}”, so it is a directive, and its value is code.",
    "no dirRE": "“{subject}” does not start as a directive does, so its value is a string.",
    "modifierRE": "“{text}” is a modifier, which is noted and cut from the name.",
    "no modifierRE": "The name has no modifiers.",
    "bindRE": "“{text}” makes this a v-bind.",
    "no bindRE": "This is no v-bind, so v-on is tried.",
    "onRE": "“{text}” makes this a v-on.",
    "no onRE": "This is no v-on either, so it is kept as a directive for later.",
    "argRE": "What follows the colon, “{group1}”, is the directive's argument.",
    "no argRE": "“{subject}” has no colon, and so no argument.",
    "dynamicArgRE": "“{text}” is in brackets, so the name itself is code.",
    "no dynamicArgRE": "“{subject}” is not in brackets, so the name is fixed.",
    "slotRE": "“{subject}” is a v-slot, so it is taken from the attributes.",
    "no slotRE": "Vue looks for a v-slot among the attributes, and “{subject}” is none.",
}

_PASSES = {
    "preTransformNode": (
        "The type of this <input> is known only at run time, so three copies in a v-if chain "
        "replace it: a checkbox, a radio button and any other."
    ),
    "processPre": "processPre takes v-pre, so nothing in {node} is compiled until it closes.",
    "processRawAttrs": "Under v-pre, processRawAttrs keeps each attribute of {node} as a string.",
    "processFor": "processFor takes v-for from {node}, and writes {changes}.",
    "processIf": "processIf takes the condition from {node}, and writes {changes}.",
    "processOnce": "processOnce takes v-once, so {node} is rendered once and then reused.",
    "processKey": "processKey takes the key from {node}, and writes {changes}.",
    "processRef": "processRef takes the ref from {node}, and writes {changes}.",
    "processSlot": "processSlot reads which slot {node} is or fills, and writes {changes}.",
    "processSlotContent": (
        "processSlotContent reads the slot that {node} names, and writes {changes}."
    ),
    "processSlotOutlet": "processSlotOutlet takes the name of this <slot>, and writes {changes}.",
    "processComponent": "processComponent reads which component {node} is, and writes {changes}.",
    "class.transformNode": "The class module takes the class from {node}, and writes {changes}.",
    "style.transformNode": "The style module takes the style from {node}, and writes {changes}.",
    "processAttrs": (
        "processAttrs sorts the attributes that are left on {node}, and writes {changes}."
    ),
}

_DEEDS = {
    "create": "The builder makes an element for {node}, with its attributes still unread.",
    "forbid": "{node} would have side effects, so it is marked as forbidden.",
    "root": "There is no root yet, so {node} becomes it.",
    "check": "A root must be one element, so Vue checks that {node} is no slot, template or loop.",
    "open": "{node} goes on the stack and becomes currentParent, so what follows is inside it.",
    "attach": "{node} is added to the children of {other}.",
    "join": "{node} becomes no child: it joins the ifConditions of the {other} that has the v-if.",
    "slot": "{node} has a slot scope, so it goes into the scopedSlots of {other}.",
    "slot again": "{node} goes into the scopedSlots of {other}, in place of one of the same name.",
    "wrap": "{other} has a v-slot of its own, so its children move into a new <template> slot.",
    "sweep": (
        "The scoped slots leave the children of {node}, where they stayed for a v-else to find."
    ),
    "close": "The builder is done with {node}.",
    "add text": "{node} is added to the children of {other}.",
    "add expression": "{node} is added to {other}, with the code that will render it.",
    "add comment": "{node} is added to the children of {other}.",
    "drop last space": "{other} ends in a space, which is trimmed.",
    "drop text before v-else": (
        "{node} stands between a v-else and the element before it, so it is dropped."
    ),
    "drop stray v-else": (
        "No v-if comes just before {node}, so it is dropped, with all that it holds."
    ),
    "drop second root": (
        "The template has a root already, so {node} is dropped, with all that it holds."
    ),
    "drop forbidden": "{node} is forbidden, so it is never attached.",
    "ignore text outside root": "No element is open, so the text is ignored.",
    "ignore comment": "No element is open, so the comment is ignored.",
    "ignore placeholder": (
        "Internet Explorer copies a placeholder into its <textarea>, so this is ignored."
    ),
    "ignore first space": (
        "The text is blank and the element has no children yet, so it is ignored."
    ),
    "ignore space": "The text is blank, and the options say to keep no such whitespace.",
    "ignore second space": "The last child is a space already, so this one is ignored.",
}

SENTENCES: Words = _MATCHES | _PASSES | _DEEDS
