"""vuenb's answers for Vue 3, in the form that `oracle3.js` gives Vue's."""

import json

from vuenb.syntax.vue3 import compiler
from vuenb.syntax.vue3.ast import to_dict
from vuenb.syntax.vue3.settings import Settings
from vuenb.syntax.vue3.steps import step_at, step_count
from vuenb.syntax.vue3.tokenizer import parse

PARSER_OPTIONS = {"comments", "delimiters", "isCustomElement", "isUnaryTag", "whitespace"}
PLAIN = {"mode": "function", "prefixIdentifiers": False, "hoistStatic": False}
BUILT = {"mode": "module", "hoistStatic": True, "cacheHandlers": True}
OPTION_SETS = {
    "trace": [{}],
    "ast": [{}, {"whitespace": "preserve", "comments": False}],
    "compile": [
        PLAIN | {"cacheHandlers": False},
        PLAIN | {"cacheHandlers": False, "prefixIdentifiers": True, "hoistStatic": True},
        BUILT | {"expressionPlugins": ["typescript"], "comments": False},
    ],
}


def requests(case, question):
    """The case under each set of options that this question is asked with."""
    own = case.get("options", {})
    if question != "compile":
        own = {name: value for name, value in own.items() if name in PARSER_OPTIONS}
    return [
        {"name": case["name"], "ask": question, "source": case["source"], "options": options | own}
        for options in OPTION_SETS[question]
    ]


def settings(options):
    """Vue's options, with the defaults of Vue's own `compile`."""
    bindings = options.get("bindingMetadata")
    special = bindings or {}
    void, custom = options.get("isUnaryTag"), options.get("isCustomElement")
    return Settings(
        preserve_whitespace=options.get("whitespace") == "preserve",
        comments=options.get("comments", True),
        delimiters=tuple(options.get("delimiters", ["{{", "}}"])),
        is_void_tag=void and void.__contains__,
        is_custom_element=custom and custom.__contains__,
        module=options.get("mode") == "module",
        prefix_identifiers=options.get("prefixIdentifiers", False),
        hoist_static=options.get("hoistStatic", False),
        cache_handlers=options.get("cacheHandlers", False),
        bindings=bindings and {k: v for k, v in bindings.items() if not k.startswith("__")},
        prop_aliases=special.get("__propsAliases"),
        script_setup=special.get("__isScriptSetup", True),
    )


def trace(tree):
    steps = [step_at(tree.steps, index) for index in range(step_count(tree.steps))]
    return [step[:3] if step.kind == "state" else step for step in steps]


def ast(tree):
    return {"ast": to_dict(tree), "warnings": [problem.code for problem in tree.problems]}


def compile_(tree):
    output = compiler.compile(tree)
    return {"code": output.code, "warnings": sorted(problem.code for problem in output.problems)}


QUESTIONS = {"trace": trace, "ast": ast, "compile": compile_}


def answer(request):
    tree = parse(request["source"], settings(request["options"]))
    return json.loads(json.dumps(QUESTIONS[request["ask"]](tree)))
