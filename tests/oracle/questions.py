"""vuenb's answers, in the form that `oracle.js` gives Vue's."""

import json

import vuenb

VERSIONS = ["2.5", "2.6", "2.7"]
STEP_FIELDS = {
    "regex": ["name", "start", "end", "groups"],
    "advance": ["start", "end"],
    "start": ["name", "attrs", "unary"],
    "end": ["name"],
    "chars": ["text"],
    "comment": ["text"],
    "warn": ["name"],
}


def trace(source, **options):
    return [
        [step.kind, *(getattr(step, field) for field in STEP_FIELDS[step.kind])]
        for step in vuenb.parse(source, **options).trace
        if step.function != "parse"  # The oracle traces the lexer alone.
    ]


def ast(source, **options):
    template = vuenb.parse(source, **options)
    return {"ast": template.to_dict(), "warnings": [w.code for w in template.warnings]}


def compile_(source, **options):
    compiled = vuenb.compile(source, **options)
    return {
        "render": compiled.render,
        "staticRenderFns": compiled.static_render_fns,
        "warnings": sorted(w.code for w in compiled.warnings),
    }


QUESTIONS = {"trace": trace, "ast": ast, "compile": compile_}


def answer(question, case, version):
    ours = QUESTIONS[question](case["source"], version=version, **case.get("options", {}))
    return json.loads(json.dumps(ours))
