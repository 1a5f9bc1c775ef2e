"""The functions and components that render code takes from Vue's runtime."""

from typing import Final

NONE: Final = -1
FRAGMENT: Final = 0
TELEPORT: Final = 1
SUSPENSE: Final = 2
KEEP_ALIVE: Final = 3
BASE_TRANSITION: Final = 4
TRANSITION: Final = 5
TRANSITION_GROUP: Final = 6
OPEN_BLOCK: Final = 7
CREATE_BLOCK: Final = 8
CREATE_ELEMENT_BLOCK: Final = 9
CREATE_VNODE: Final = 10
CREATE_ELEMENT_VNODE: Final = 11
CREATE_COMMENT: Final = 12
CREATE_TEXT: Final = 13
CREATE_STATIC: Final = 14
RESOLVE_COMPONENT: Final = 15
RESOLVE_DYNAMIC_COMPONENT: Final = 16
RESOLVE_DIRECTIVE: Final = 17
WITH_DIRECTIVES: Final = 18
RENDER_LIST: Final = 19
RENDER_SLOT: Final = 20
CREATE_SLOTS: Final = 21
TO_DISPLAY_STRING: Final = 22
MERGE_PROPS: Final = 23
NORMALIZE_CLASS: Final = 24
NORMALIZE_STYLE: Final = 25
NORMALIZE_PROPS: Final = 26
GUARD_REACTIVE_PROPS: Final = 27
TO_HANDLERS: Final = 28
CAMELIZE: Final = 29
TO_HANDLER_KEY: Final = 30
SET_BLOCK_TRACKING: Final = 31
WITH_CTX: Final = 32
UNREF: Final = 33
WITH_MEMO: Final = 34
IS_MEMO_SAME: Final = 35
V_MODEL_RADIO: Final = 36
V_MODEL_CHECKBOX: Final = 37
V_MODEL_TEXT: Final = 38
V_MODEL_SELECT: Final = 39
V_MODEL_DYNAMIC: Final = 40
WITH_MODIFIERS: Final = 41
WITH_KEYS: Final = 42
V_SHOW: Final = 43
IS_REF: Final = 44

_NAMES: Final = """
    Fragment Teleport Suspense KeepAlive BaseTransition Transition TransitionGroup openBlock
    createBlock createElementBlock createVNode createElementVNode createCommentVNode
    createTextVNode createStaticVNode resolveComponent resolveDynamicComponent resolveDirective
    withDirectives renderList renderSlot createSlots toDisplayString mergeProps normalizeClass
    normalizeStyle normalizeProps guardReactiveProps toHandlers camelize toHandlerKey
    setBlockTracking withCtx unref withMemo isMemoSame vModelRadio vModelCheckbox vModelText
    vModelSelect vModelDynamic withModifiers withKeys vShow isRef
"""
NAMES: Final = _NAMES.split()
ALIASES: Final = ["_" + name for name in NAMES]
