"""What our pass finds in code, in the form that `identifiers.js` gives Vue's answer."""

from vuenb.syntax.expressions.analysis import EXPRESSION, PARAMETERS, STATEMENTS, analyze

GOALS = {"expression": EXPRESSION, "statements": STATEMENTS, "parameters": PARAMETERS}


def described(found):
    roles = {
        "reference": found.is_reference,
        "local": found.is_reference and found.is_local,
        "shorthand": found.is_shorthand,
        "part": found.in_call_or_member,
        "destructured": found.is_destructured,
        "new": found.is_reference and found.in_new,
    }
    write = found.write
    if write:
        write = [write.operator, write.start, write.end]
    return [found.start, found.end, found.name, " ".join(r for r in roles if roles[r]), write]


def code_answer(code, goal):
    analysis = analyze(code, GOALS[goal])
    if analysis.is_broken:
        return None
    return {
        "identifiers": [described(found) for found in analysis.identifiers],
        "declared": analysis.declared,
        "member": analysis.is_member,
        "function": analysis.is_function,
    }
