"""vuenb's answers for Vue 3, in the form that `oracle3.js` gives Vue's."""

import json
from pathlib import Path

import vuenb

PARSER_OPTIONS = {"comments", "delimiters", "isCustomElement", "isUnaryTag", "whitespace"}
PLAIN = {"mode": "function", "prefixIdentifiers": False, "hoistStatic": False}
VUES_DEFAULTS = PLAIN | {"cacheHandlers": False}
BUILT = {"mode": "module", "hoistStatic": True, "cacheHandlers": True}
OPTION_SETS = {
    "trace": [{}],
    "ast": [{}, {"whitespace": "preserve", "comments": False}],
    "compile": [
        PLAIN | {"cacheHandlers": False},
        PLAIN | {"cacheHandlers": False, "prefixIdentifiers": True, "hoistStatic": True},
        BUILT | {"expressionPlugins": ["typescript"], "comments": False},
    ],
    "build": [BUILT],
}


def read_cases(name):
    return [json.loads(line) for line in Path(__file__).with_name(name).read_bytes().splitlines()]


def requests(case, question):
    """The case under each set of options that this question is asked with."""
    own = case.get("options", {})
    if question != "compile":
        own = {name: value for name, value in own.items() if name in PARSER_OPTIONS}
    return [
        {"name": case["name"], "ask": question, "source": case["source"], "options": options | own}
        for options in OPTION_SETS[question]
    ]


def trace(template):
    return [
        [step.kind, step.name, step.start, *([step.end] if step.kind == "callback" else [])]
        for step in template.trace
        if step.kind != "warn"
    ]


def ast(template):
    return {"ast": template.to_dict(), "warnings": [each.code for each in template.warnings]}


def compile_(template):
    compiled = vuenb.compile(template)
    return {"code": compiled.code, "warnings": sorted(each.code for each in compiled.warnings)}


QUESTIONS = {"trace": trace, "ast": ast, "compile": compile_}


def answer(request):
    options = VUES_DEFAULTS | request["options"]
    template = vuenb.parse(request["source"], version="3", **options)
    return json.loads(json.dumps(QUESTIONS[request["ask"]](template)))
