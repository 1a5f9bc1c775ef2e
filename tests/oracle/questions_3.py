"""vuenb's answers for Vue 3, in the form that `oracle3.js` gives Vue's."""

import json

from questions import ast

import vuenb

STEP_FIELDS = {"state": ["name", "start"], "callback": ["name", "start", "end"]}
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


def trace(source, **options):
    return [
        [step.kind, *(getattr(step, field) for field in STEP_FIELDS[step.kind])]
        for step in vuenb.parse(source, **options).trace
        if step.kind in STEP_FIELDS
    ]


def compile_(source, **options):
    compiled = vuenb.compile(source, **options)
    return {"code": compiled.code, "warnings": sorted(w.code for w in compiled.warnings)}


QUESTIONS = {"trace": trace, "ast": ast, "compile": compile_}


def answer(request):
    ours = QUESTIONS[request["ask"]](request["source"], version="3", **request["options"])
    return json.loads(json.dumps(ours))
