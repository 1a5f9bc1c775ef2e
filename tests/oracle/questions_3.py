"""vuenb's answers for Vue 3, in the form that `oracle3.js` gives Vue's."""

import json
from pathlib import Path

import vuenb
from vuenb.syntax.vue3.checking import TOLERATED

PARSER_OPTIONS = {"comments", "delimiters", "isCustomElement", "isUnaryTag", "whitespace"}
PLAIN = {"mode": "function", "prefixIdentifiers": False, "hoistStatic": False}
VUES_DEFAULTS = PLAIN | {"cacheHandlers": False}
BUILT = {"mode": "module", "hoistStatic": True, "cacheHandlers": True}
OPTION_SETS = {
    "trace": [{}],
    "ast": [{}, {"whitespace": "preserve", "comments": False}],
    "compile": [
        {},
        PLAIN | {"cacheHandlers": False, "prefixIdentifiers": True, "hoistStatic": True},
        BUILT | {"expressionPlugins": ["typescript"], "comments": False},
    ],
    "refusal": [{}],
    "build": [BUILT],
}


def read_cases(name):
    return [json.loads(line) for line in Path(__file__).with_name(name).read_bytes().splitlines()]


def requests(case, question):
    """The case under each set of options that this question is asked with."""
    own = case.get("options", {})
    if question == "refusal" and own:
        return []
    if question in ("trace", "ast"):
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
    found = {"code": compiled.code, "warnings": sorted(each.code for each in compiled.warnings)}
    return found | {"preamble": compiled.preamble} if compiled.preamble else found


def refusal(template):
    found = template.warnings, vuenb.compile(template).warnings
    return [next((w.code for w in each if w.code not in TOLERATED), None) for each in found]


QUESTIONS = {"trace": trace, "ast": ast, "compile": compile_, "refusal": refusal}


def answer(request):
    options = VUES_DEFAULTS | request["options"]
    template = vuenb.parse(request["source"], version="3", **options)
    return json.loads(json.dumps(QUESTIONS[request["ask"]](template)))


def transform_requests(cases):
    """As a build compiles them. Cases with options of the parser or of a browser are left out."""
    return [
        case | {"options": BUILT | case.get("options", {})}
        for case in cases
        if case.get("options", {}).keys().isdisjoint({*PARSER_OPTIONS, "isBrowser"})
    ]


def transform_steps(request):
    """Those of elements and interpolations, and each branch and loop as it begins."""
    template = vuenb.parse(request["source"], version="3", **request["options"])
    steps = []
    for step in template.trace.deep.where(kind="pass"):
        changes = json.loads(json.dumps(step.changes))
        if step.name == "transformText":
            continue
        if step.name in ("transformIf", "transformFor"):
            changes.pop("codegenNode", None)
        elif isinstance(code := changes.get("codegenNode"), dict):
            code.pop("children", None)
        if changes and (isinstance(step.node, vuenb.Element) or step.name == "transformExpression"):
            steps.append([step.name, step.start, changes])
    return steps
