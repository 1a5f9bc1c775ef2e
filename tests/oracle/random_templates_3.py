"""Seeded random templates for Vue 3: mostly well formed, with static trees and some damage."""

import random

from random_code import expand


def _each(text):
    return [item.strip() for item in text.split("¦")]


ELEMENTS = _each("""
    div¦div¦div¦p¦span¦li¦a¦input¦input¦select¦option¦textarea¦pre¦br¦table¦tr¦svg¦foreignObject
    ¦math¦mi¦title¦script¦style¦template¦template¦template¦slot¦slot¦x-a
""")
COMPONENTS = _each("""
    Foo¦Foo¦foo-bar¦Foo.Bar¦component¦Teleport¦KeepAlive¦Suspense¦Transition¦transition-group
""")
VOID = {"input", "br"}
# `…` stands for an expression, and `§` for a handler.
ATTRIBUTES = _each("""
    id="a"¦class=" a  b"¦style="a: b; c-d: e"¦key="k"¦ref="r"¦disabled¦title=''¦a=b&amp;c¦name="n"
    ¦type="radio"¦type="checkbox"¦type="file"¦is="vue:a"¦is="b"¦:is="…"¦:id="…"¦:class="…"
    ¦:style="…"¦:key="…"¦:ref="…"¦:name="…"¦:type="…"¦:value="…"¦:a-b.camel="…"¦:a.prop="…"
    ¦:a.attr="…"¦.b="…"¦:[a]="…"¦:[a.b].camel="…"¦:a¦:key¦:item-id¦v-bind="…"¦v-on="…"¦@click="§"
    ¦@click="§"¦@a-b="§"¦@aB.once="§"¦@click.right.stop="§"¦@keyup.enter.left="§"¦@[a]="§"
    ¦@[b].middle.capture="§"¦@input¦@vue:mounted="§"¦@vue:before-update="§"¦@update:a="§"
    ¦v-model="a"¦v-model="item.b"¦v-model.trim="…"¦v-model:a.b="c"¦v-model:[a]="b[c]"¦v-show="…"
    ¦v-html="…"¦v-text="…"¦v-cloak¦v-a¦v-a:b.c="…"¦v-b:[a]¦v-once¦v-memo="[…]"
""")
STRUCTURE = _each("""
    v-if="…"¦v-if="…"¦v-else¦v-for="item in …"¦v-for="(a, b) of …"¦v-for="({a, b: c}, d, i) in …"
    ¦v-for="item in 3"¦v-for="a in b" :key="a"¦v-once¦v-memo="[a]"¦v-pre¦v-slot="a"¦v-for="a"¦v-if
""")
SLOTS = _each('#a¦#b="item"¦#default¦#default="{a, b = c}"¦#[a]¦v-slot¦v-slot:c.d="[a]"')
SLOT_STRUCTURE = _each('¦¦¦v-if="…"¦v-else-if="…"¦v-else¦v-for="(a, b) in …"')
EXPRESSIONS = _each("""
    a¦a¦b¦item¦item.a¦c.item¦a[b]¦a?.b¦1¦'s'¦true¦null¦undefined¦Math.PI¦!a¦a + item¦f(a)¦[a, 'b']
    ¦['a']¦{a}¦{ a: 1 }¦a ? b : c¦`a${b}`¦a as B¦a.map(b => b + c)¦a &amp;&amp; b
""")
HANDLERS = _each("f¦a.b¦f($event)¦item++¦a = 1; f(b)¦() => f(a)¦function (a) { a; b }¦item.f¦null")
TEXTS = ["a", " ", "\n  ", " b  c ", "&lt;", "&nbsp;&amp", "😀", "\r\n", "<!-- c -->", "{{ … }}"]
STATIC_TAGS = _each("p¦p¦span¦b¦li¦svg¦option¦td¦x-a")
STATIC_ATTRIBUTES = _each("""
    ¦class="a"¦class="a"¦id="&quot;"¦style="a:b"¦hidden¦data-a="b"¦:id="1"¦:class="'a'"¦foo
    ¦:disabled="false"¦:title="null"¦:value="'v'"¦v-text="'<'"¦v-html="'<i>'"
""")
STATIC_TEXTS = ["", "", "a", "'&amp;", "{{ 1 }}", "a {{ 'b' }}", "<!-- c -->", "<br>", "<i>a</i>"]
DAMAGE = [*"<>/=\"'&[].:@# \n😀", "</", "<!", "<?", "{{", "}}", "<!--", "-->", "<![CDATA[", "</p>"]
NAMES = _each("a¦b¦c¦d¦f¦r¦item¦$event¦Math¦é¦type¦Foo¦FooBar¦vA¦vB")
BINDINGS = _each("""
    setup-ref¦setup-ref¦setup-let¦setup-let¦setup-maybe-ref¦setup-maybe-ref¦setup-const
    ¦setup-reactive-const¦literal-const¦props¦props-aliased¦data¦options
""")
OPTIONS = [
    *[{}] * 8,
    {"whitespace": "preserve"},
    {"isCustomElement": ["x-a"]},
    {"delimiters": ["{", "}}"]},
    {"isTS": True},
    *[{"isBrowser": True}] * 2,
    {"scopeId": "data-v-1"},
    {"scopeId": "data-v-1", "slotted": False},
]


def _expression(rng, usual):
    if rng.random() < 0.08:
        return expand("‹E›", rng, 3).replace('"', "'")
    return rng.choice(usual)


def _with_code(rng, text):
    text = text.replace("§", _expression(rng, HANDLERS)) if "§" in text else text
    return text.replace("…", _expression(rng, EXPRESSIONS)) if "…" in text else text


def _tag(rng, tag, attributes, inside):
    start = " ".join([tag, *(_with_code(rng, each) for each in attributes if each)])
    if tag in VOID:
        return f"<{start}>"
    return f"<{start}>{inside}</{tag}>" if inside or rng.random() < 0.5 else f"<{start}/>"


def _element(rng, depth, structure):
    is_component = rng.random() < 0.3
    tag = rng.choice(COMPONENTS if is_component else ELEMENTS)
    attributes = [structure, *rng.sample(ATTRIBUTES, rng.choice([0, 0, 1, 1, 2, 4]))]
    rng.shuffle(attributes)
    inside = _children(rng, depth - 1)
    if is_component and rng.random() < 0.5:
        slots = [_slot(rng, depth - 1) for _ in range(rng.randint(1, 3))]
        inside = rng.choice(["", " "]).join(slots) + rng.choice(["", "", inside])
    return _tag(rng, tag, attributes, inside)


def _slot(rng, depth):
    attributes = [rng.choice(SLOTS), rng.choice(SLOT_STRUCTURE)]
    return _tag(rng, "template", attributes, _children(rng, depth))


def _chain(rng, depth):
    branches = ['v-if="…"', *['v-else-if="…"'] * rng.randint(0, 2), rng.choice(["v-else", ""])]
    between = rng.choice(["", " ", "\n", "<!-- c -->"])
    return between.join(_element(rng, depth - 1, branch) for branch in branches)


def _static_run(rng):
    tags, attributes = rng.sample(STATIC_TAGS, 2), rng.sample(STATIC_ATTRIBUTES, 3)
    return "".join(
        _tag(rng, rng.choice(tags), [rng.choice(attributes)], rng.choice(STATIC_TEXTS))
        for _ in range(rng.choice([1, 2, 5, 6, 11]))
    )


def _child(rng, depth):
    roll = rng.random()
    if depth <= 0 or roll < 0.3:
        return _with_code(rng, rng.choice(TEXTS))
    if roll < 0.4:
        return _static_run(rng)
    if roll < 0.5:
        return _chain(rng, depth)
    return _element(rng, depth, rng.choice(STRUCTURE) if roll < 0.7 else "")


def _children(rng, depth):
    return "".join(_child(rng, depth) for _ in range(rng.choice([0, 1, 1, 2, 3])))


def _damaged(rng, source):
    at = rng.randint(0, len(source))
    if rng.random() < 0.3:
        return source[:at]
    return source[:at] + rng.choice(DAMAGE) + source[at + rng.randint(0, 2) :]


def _options(rng):
    options = rng.choice(OPTIONS)
    if rng.random() < 0.6:
        return options
    bindings = {name: rng.choice(BINDINGS) for name in NAMES if rng.random() < 0.8}
    bindings["__propsAliases"] = {name: rng.choice(["k", "k-l"]) for name in bindings}
    return options | {"bindingMetadata": bindings, "inline": rng.random() < 0.8}


def random_case(seed):
    rng = random.Random(seed)
    depth = rng.randint(1, 3)
    source = _child(rng, depth) + _children(rng, depth)
    while rng.random() < 0.2:
        source = _damaged(rng, source)
    return {"name": f"seed-{seed}", "source": source, "options": _options(rng)}
