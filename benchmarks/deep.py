"""How the CPU time of the deep trace grows, with every step's variables and sentence.

    python benchmarks/deep.py

It prints the microseconds for each step at two sizes. Linear growth keeps them alike.
"""

import time

import vuenb

SHAPES = {
    "elements": lambda n: "<div>" + '<a v-if="x" :y="z">{{ t }}</a> <b v-else/>' * n + "</div>",
    "attributes": lambda n: "<a " + " ".join(f':a{i}="b"' for i in range(n)) + "/>",
    "modifiers": lambda n: "<a @b" + ".c" * n + "/>",
    "text": lambda n: "<p>" + "{{ a }} &lt; < " * n + "</p>",
    "slots": lambda n: "<C>" + "".join(f"<template #s{i}>x</template>" for i in range(n)) + "</C>",
}


def microseconds_a_step(source: str, version: str) -> float:
    template = vuenb.parse(source, version=version)
    began = time.process_time()
    trace, steps = template.trace.deep, template.parse.deep_steps()
    sentences = [step.explanation for step in trace]
    variables = [steps.variables(index) for index in trace.indices]
    return (time.process_time() - began) * 1e6 / max(len(sentences), len(variables))


if __name__ == "__main__":
    print(f"{'':16}{'300':>8}{'3,000':>8}")
    for version in ("2.7", "3"):
        for name, shape in SHAPES.items():
            small, large = (microseconds_a_step(shape(n), version) for n in (300, 3000))
            print(f"{version:4}{name:12}{small:8.1f}{large:8.1f}")
